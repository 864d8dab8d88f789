#include "io/message.hpp"

#include "io/native_paths.hpp"

#include <algorithm>

namespace skn {

QString counted(qint64 count, const QString& noun) {
    const char* plural = noun.endsWith('x') || noun.endsWith("sh") ? "es" : "s";
    return qformat("{} {}{}", count, noun, count == 1 ? "" : plural);
}

QString quoted(const QString& text) {
    constexpr qsizetype longest = 80;
    return '"' + (text.size() > longest ? text.left(longest) + "..." : text) + '"';
}

QString printable(const QString& text) {
    // Nearly every line is plain ASCII, and a listing may have a million.
    if (std::ranges::all_of(text, [](QChar character) { return character >= u' ' && character <= u'~'; }))
        return text;
    QString safe;
    for (const QChar character : text) {
        if (character.category() == QChar::Other_Control)
            safe += qformat("\\x{:02X}", static_cast<int>(character.unicode()));
        else if (character.category() == QChar::Other_PrivateUse && hasRawBytes(character))
            safe += qformat("\\x{:02X}", static_cast<uchar>(toNativeBytes(character).front()));
        else
            safe += character;
    }
    return safe;
}

} // namespace skn
