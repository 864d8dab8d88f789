#include "formats/jsoko/properties.hpp"

#include "io/limits.hpp"
#include "io/lines.hpp"
#include "io/message.hpp"
#include "io/text.hpp"

namespace skn {
namespace {

// Other backslashes stay, because people write Windows paths without doubling them.
QString unescaped(const QString& text) {
    QString plain;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar next = text[at] == '\\' && at + 1 < text.size() ? text[at + 1] : QChar();
        bool isCode = false;
        const char16_t code = next == 'u' && at + 6 <= text.size()
                                  ? QStringView(text).sliced(at + 2, 4).toUShort(&isCode, 16)
                                  : 0;
        if (isCode) {
            plain += QChar(code);
            at += 5;
        } else {
            plain += QStringView(u"\\:=#! ").contains(next) ? text[++at] : text[at];
        }
    }
    return plain;
}

bool goesOn(std::string_view line) {
    return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1;
}

} // namespace

Properties parseProperties(const QByteArray& utf8) {
    Properties properties;
    LineReader lines(viewOf(utf8));
    while (const std::optional<Line> line = lines.next()) {
        std::string_view part = trimmed(line->text);
        if (part.empty() || part.starts_with('#') || part.starts_with('!'))
            continue;
        std::string text;
        for (; goesOn(part); part = trimmed(lines.next().value_or(Line{}).text))
            text += part.substr(0, part.size() - 1);
        text += part;
        const std::size_t keyEnd = std::min(text.find_first_of("=: \t"), text.size());
        std::string_view value = trimmed(std::string_view(text).substr(keyEnd));
        if (value.starts_with('=') || value.starts_with(':'))
            value = trimmed(value.substr(1));
        properties[toQString(text.substr(0, keyEnd)).toLower()] = {unescaped(toQString(value)), line->number};
    }
    return properties;
}

std::optional<int> pixelsIn(const Property& property, const QString& key, int least, const QString& file,
                            Diagnostics& diagnostics) {
    const std::optional<int> value = toInteger(property.value.toStdString());
    if (value && *value >= least && *value <= limits::tileSide)
        return value;
    if (!property.value.isEmpty())
        diagnostics.error(Code::BadNumber, {file, property.line},
                          i18n("{} is {}; expected a whole number from {} to the limit of {}", key,
                               quoted(property.value), least, limits::tileSide));
    return std::nullopt;
}

QString propertyLine(const QString& key, const QString& value) {
    QString escaped;
    for (const QChar character : singleLine(value).trimmed()) {
        if (character.unicode() > 0xFF)
            escaped += qformat("\\u{:04X}", static_cast<int>(character.unicode()));
        else
            escaped += character == '\\' ? QString("\\\\") : character;
    }
    return qformat("{} = {}\n", key, escaped);
}

} // namespace skn
