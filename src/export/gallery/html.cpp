#include "export/gallery/html.hpp"

#include "io/links.hpp"
#include "io/message.hpp"
#include "io/text.hpp"

namespace skn {

QString htmlLine(const QString& text) {
    return singleLine(text).toHtmlEscaped();
}

QString htmlLines(const QString& text) {
    QStringList lines;
    for (const QString& line : text.trimmed().split('\n'))
        lines << htmlLine(line);
    return lines.join('\n');
}

QString skinCreditHtml(const Description& skin) {
    QString credit = "Skin: " + htmlLine(skin.title);
    if (!skin.credit().isEmpty())
        credit += " &middot; " + htmlLine(skin.credit());
    if (const std::optional<QUrl> link = safeLink(skin.url))
        credit += qformat(R"( &middot; <a href="{}" rel="noopener">{}</a>)",
                          htmlLine(link->toString(QUrl::FullyEncoded)), htmlLine(skin.url));
    return credit;
}

} // namespace skn
