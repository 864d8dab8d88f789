#include "formats/sokobanpp/skin_ini.hpp"

#include "io/lines.hpp"

namespace skn {
namespace {

Properties* iniSectionNamed(SkinIni& ini, std::string_view name) {
    if (sameName(name, "header"))
        return &ini.header;
    if (sameName(name, "background"))
        return &ini.background;
    return sameName(name, "tiles") ? &ini.tiles : nullptr;
}

QString iniValueOf(std::string_view text, bool isProse) {
    // In prose, a semicolon starts no comment.
    if (!isProse)
        text = text.substr(0, std::min({text.find(" ;"), text.find("\t;"), text.find(" # ")}));
    text = trimmed(text);
    const bool isQuoted =
        text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
    return toQString(isQuoted ? text.substr(1, text.size() - 2) : text);
}

} // namespace

std::string_view iniSectionOf(std::string_view line) {
    line = trimmed(line);
    const std::size_t end = line.starts_with('[') ? line.find(']') : std::string_view::npos;
    return end == std::string_view::npos ? std::string_view() : trimmed(line.substr(1, end - 1));
}

SkinIni parseSkinIni(const QByteArray& utf8, const QString& path, Diagnostics& diagnostics) {
    SkinIni ini;
    Properties* section = nullptr;
    LineReader lines(viewOf(utf8));
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view text = trimmed(line->text);
        if (const std::string_view name = iniSectionOf(text); !name.empty()) {
            section = iniSectionNamed(ini, name);
            continue;
        }
        if (section == nullptr || text.empty() || text.starts_with(';') || text.starts_with('#'))
            continue;
        // Without its "=", a line's key ends with its first word.
        const std::size_t equals = text.find('=');
        const std::size_t keyEnd =
            equals != std::string_view::npos ? equals : std::min(text.find_first_of(" \t:"), text.size());
        const QString key = toQString(trimmed(text.substr(0, keyEnd))).toLower();
        const bool isProse = section == &ini.header;
        const QString value = iniValueOf(text.substr(std::min(keyEnd + 1, text.size())), isProse);
        const Place place{path, line->number};
        if (equals == std::string_view::npos) {
            diagnostics.add({isProse ? Severity::Advice : Severity::Warning, Code::NotAKey, place,
                             i18n("this line has no \"=\"; it is read as the key {} with the value {}",
                                  quoted(key), quoted(value))});
        }
        Property& kept = (*section)[key];
        if (kept.value.isEmpty())
            kept = {value, line->number};
        else if (kept.value != value)
            diagnostics.warn(Code::DuplicateKey, place,
                             i18n("{} is given again; the value in line {} is used", quoted(key), kept.line));
    }
    return ini;
}

} // namespace skn
