#include "levels/slc_writer.hpp"

#include "io/message.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {

QString xmlEscaped(const QString& text, bool asciiOnly) {
    std::u32string escaped;
    for (const char32_t character : text.toHtmlEscaped().replace('\'', "&apos;").toStdU32String()) {
        // XML has no way to hold these.
        if ((character < U' ' && character != U'\n') || character == 0xFFFE || character == 0xFFFF)
            escaped += U' ';
        else if (asciiOnly && character > U'~')
            escaped += qformat("&#{};", std::uint32_t{character}).toStdU32String();
        else
            escaped += character;
    }
    return QString::fromStdU32String(escaped);
}

QString xmlComment(const QString& text, const QString& indent, bool asciiOnly) {
    if (text.trimmed().isEmpty())
        return {};
    // A comment knows no references, so the usual ones are left as the characters themselves.
    static const QRegularExpression doubleHyphen("-(?=-)");
    QString safe = xmlEscaped(text.trimmed(), asciiOnly).replace(doubleHyphen, "- ");
    safe.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&apos;", "'")
        .replace("&amp;", "&");
    return "<!-- " + safe.replace('\n', '\n' + indent) + " -->\n" + indent;
}

QString slcLevel(const LevelRevision& level, const QString& inherited, const QString& indent,
                 bool asciiOnly) {
    const Board& board = level.now->board;
    QString text =
        xmlComment(level.now->remarks, indent, asciiOnly) + xmlComment(level.now->notes, indent, asciiOnly);
    text += qformat(R"(<Level Id="{}" Width="{}" Height="{}")", xmlEscaped(level.title, asciiOnly),
                    board.width(), board.height());
    if (level.author != inherited)
        text += qformat(R"( Copyright="{}")", xmlEscaped(level.author, asciiOnly));
    text += ">\n";
    for (const std::string& row : board.rows())
        text += indent + "  <L>" + QString::fromStdString(row) + "</L>\n";
    return text + indent + "</Level>";
}

QByteArray writeSlc(const Collection& collection) {
    const QString author = asValue(collection.author);
    QString levels;
    QSize largest(0, 0);
    for (const LevelRevision& level : revisionsOf(collection, {}, {})) {
        levels += "    " + slcLevel(level, author, "    ", false) + '\n';
        largest = largest.expandedTo({level.now->board.width(), level.now->board.height()});
    }
    return qformat(R"(<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  {}<Title>{}</Title>
  <Description>{}</Description>
  <LevelCollection Copyright="{}" MaxWidth="{}" MaxHeight="{}">
{}  </LevelCollection>
</SokobanLevels>
)",
                   xmlComment(collection.remarks, "  ", false), xmlEscaped(asValue(collection.title), false),
                   xmlEscaped(collection.notes, false), xmlEscaped(author, false), largest.width(),
                   largest.height(), levels)
        .toUtf8();
}

} // namespace skn
