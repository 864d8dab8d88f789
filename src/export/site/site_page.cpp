#include "export/site/site_page.hpp"

#include "export/gallery/html.hpp"
#include "io/files.hpp"
#include "io/message.hpp"
#include "levels/level_files.hpp"
#include "levels/sok_writer.hpp"

#include <QHash>
#include <QRegularExpression>

namespace skn {
namespace {

QString boardListHtml(const Collection& collection) {
    QString list = "<ol>\n";
    for (const Level& level : collection.levels) {
        list += qformat("<li><h2>{}</h2>", htmlLine(level.title));
        if (!level.author.isEmpty())
            list += qformat("<p>{}</p>", htmlLine(level.author));
        // English like the rest of the page, whatever the language of the window that writes it.
        if (const QString why = qformat("{}", fmt::join(level.problems(), "; ")); !why.isEmpty())
            list += qformat("<p>Cannot be played: {}</p>", htmlLine(why));
        list += qformat("<pre>{}</pre></li>\n", boardText(level.board).toHtmlEscaped());
    }
    return list + "</ol>";
}

// In one pass, so that a title which holds "{{notes}}" stays as it is.
QString withFieldsFilled(const QString& page, const QHash<QString, QString>& fields) {
    static const QRegularExpression field(R"(\{\{(\w+)\}\})");
    QString filled;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(page)) {
        filled += page.sliced(from, match.capturedStart() - from);
        filled += fields.value(match.captured(1), match.captured());
        from = match.capturedEnd();
    }
    return filled + page.sliced(from);
}

} // namespace

Result<QByteArray> sitePage(const Collection& collection, std::span<const SiteSkin> skins,
                            const SitePaths& paths) {
    SKN_TRY(page, readFile(":/sknkit/web/index.html"));
    QStringList credits;
    for (const SiteSkin& skin : skins)
        credits << skinCreditHtml(skin.description);
    return withFieldsFilled(QString::fromUtf8(page), {{"title", htmlLine(displayTitle(collection))},
                                                      {"author", htmlLine(collection.author)},
                                                      {"notes", htmlLines(collection.notes)},
                                                      {"style", paths.style},
                                                      {"data", paths.data},
                                                      {"script", paths.script},
                                                      {"edition", paths.edition},
                                                      {"credits", credits.join("<br>\n")},
                                                      {"boards", boardListHtml(collection)}})
        .toUtf8();
}

} // namespace skn
