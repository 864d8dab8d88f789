#include "formats/skn/skn_text.hpp"

#include "io/text.hpp"

#include <algorithm>

namespace skn {
namespace {

/// In newer versions of Qt, a null array's constEnd() does not belong to its constData().
const char* endOf(const QByteArray& text) {
    return text.constData() + text.size();
}

std::optional<std::string_view> headerName(std::string_view line) {
    line = trimmed(line);
    const std::size_t close = line.starts_with('[') ? line.find(']') : std::string_view::npos;
    return close == std::string_view::npos ? std::nullopt : std::optional(trimmed(line.substr(1, close - 1)));
}

bool isQuoted(std::string_view value) {
    if (value.size() < 2 || !value.starts_with('"') || !value.ends_with('"'))
        return false;
    // In "A" and "B" the first quote is closed before the end, so the outer two are no pair.
    const std::string_view inner = value.substr(1, value.size() - 2);
    const std::size_t next = inner.find('"');
    const bool closesEarly = next != inner.rfind('"') && next > 0 &&
                             std::string_view(" (").find(inner[next - 1]) == std::string_view::npos;
    return !closesEarly || trimmed(inner) != inner;
}

/// In descriptions and paths, ";" is plain text.
bool isFreeText(std::string_view section, std::string_view key) {
    return !sameName(section, sections::skin) || sameName(key, keys::imageFile.name) ||
           sameName(key, keys::backgroundFile.name);
}

QByteArray writtenForm(const QString& value) {
    const QByteArray text = singleLine(value).toUtf8();
    return isQuoted(viewOf(text)) || trimmed(viewOf(text)) != viewOf(text) ? '"' + text + '"' : text;
}

} // namespace

std::string_view SknText::Entry::value() const {
    return isQuoted(written) ? written.substr(1, written.size() - 2) : written;
}

SknText::SknText(QByteArray utf8) : text_(std::move(utf8)) {
    index();
}

bool SknText::hasSection(std::string_view text, std::string_view name) {
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next())
        if (const std::string_view header = headerName(line->text).value_or("");
            sameName(header, name) || sameName(header, sections::end))
            return sameName(header, name);
    return false;
}

void SknText::index() {
    sections_.clear();
    LineReader lines(viewOf(text_));
    const char* const end = endOf(text_);
    while (const std::optional<Line> line = lines.next()) {
        const std::optional<std::string_view> name = headerName(line->text);
        if (!name)
            continue;
        const char* const start = line->text.data();
        if (!sections_.empty()) {
            Section& previous = sections_.back();
            previous.whole = {previous.whole.data(), start};
            previous.body = {previous.body.data(), start};
        }
        sections_.push_back({*name, line->number, {start, end}, lines.rest()});
        if (sameName(*name, sections::end))
            break;
    }
}

const SknText::Section* SknText::section(std::string_view name) const {
    const auto found =
        std::ranges::find_if(sections_, [name](const Section& each) { return sameName(each.name, name); });
    return found == sections_.end() ? nullptr : &*found;
}

void SknText::forEachEntry(const Section& section, const std::function<void(const Entry&)>& visit) {
    LineReader lines(section.body, section.line + 1);
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view text = trimmed(line->text);
        if (text.empty() || text.starts_with(';'))
            continue;
        Entry entry{.written = text, .whole = {line->text.data(), lines.rest().data()}, .line = line->number};
        if (const std::size_t equals = line->text.find('='); equals != std::string_view::npos) {
            entry.key = trimmed(line->text.substr(0, equals));
            const std::string_view rest = line->text.substr(equals + 1);
            entry.written =
                trimmed(isFreeText(section.name, entry.key) ? rest : rest.substr(0, rest.find(';')));
        }
        visit(entry);
    }
}

std::vector<SknText::Entry> SknText::entriesOf(SknKey key) const {
    std::vector<Entry> found;
    for (const Section& each : sections_)
        if (sameName(each.name, key.section))
            forEachEntry(each, [&](const Entry& entry) {
                if (sameName(entry.key, key.name))
                    found.push_back(entry);
            });
    return found;
}

std::optional<SknText::Entry> SknText::find(SknKey key) const {
    const std::vector<Entry> found = entriesOf(key);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

QString SknText::value(SknKey key) const {
    return toQString(find(key).value_or(Entry{}).value());
}

QByteArray SknText::lineEnd() const {
    const std::string_view text = viewOf(text_);
    const std::size_t at = text.find_first_of("\r\n");
    return at == std::string_view::npos || text.substr(at).starts_with("\r\n") ? "\r\n"
                                                                               : QByteArray(1, text[at]);
}

void SknText::replace(std::string_view part, const QByteArray& with) {
    const qsizetype start = part.data() - text_.constData();
    text_ = text_.first(start) + with + text_.sliced(start + std::ssize(part));
    index();
}

void SknText::insertLines(const char* at, const QByteArray& lines) {
    const bool startsLine = at == text_.constData() || at[-1] == '\n' || at[-1] == '\r';
    replace({at, at}, startsLine ? lines : lineEnd() + lines);
}

const SknText::Section& SknText::ensureSection(const char* name) {
    if (section(name) == nullptr) {
        // Before the first section that follows it in the documented order.
        const char* at = endOf(text_);
        for (auto later = sections::all.rbegin(); !sameName(*later, name); ++later)
            if (const Section* found = section(*later))
                at = std::min(at, found->whole.data());
        insertLines(at, '[' + QByteArray(name) + ']' + lineEnd());
    }
    return *section(name);
}

void SknText::set(SknKey key, const QString& value) {
    const QByteArray written = writtenForm(value);
    if (const std::optional<Entry> entry = find(key)) {
        if (toQString(entry->value()) != value)
            replace(entry->written, written);
        return;
    }
    const Section& home = ensureSection(key.section);
    const char* afterLastEntry = home.body.data();
    forEachEntry(home, [&](const Entry& entry) { afterLastEntry = entry.whole.data() + entry.whole.size(); });
    insertLines(afterLastEntry, QByteArray(key.name) + " = " + written + lineEnd());
}

void SknText::remove(SknKey key) {
    QByteArray kept;
    const char* from = text_.constData();
    for (const Entry& entry : entriesOf(key)) {
        kept.append(from, entry.whole.data() - from);
        from = entry.whole.data() + entry.whole.size();
    }
    replace({text_.constData(), from}, kept);
}

QByteArray SknText::commentsIn(const Section& section) const {
    QByteArray comments;
    const QByteArray end = lineEnd();
    LineReader lines(section.body);
    while (const std::optional<Line> line = lines.next())
        if (trimmed(line->text).starts_with(';'))
            comments.append(line->text.data(), std::ssize(line->text)).append(end);
    return comments;
}

void SknText::setData(const char* sectionName, const QByteArray& data) {
    constexpr qsizetype lineLength = 64;
    const Section& home = ensureSection(sectionName);
    const QByteArray base64 = data.toBase64();
    const QByteArray end = lineEnd();
    const char headerEnd = home.body.data()[-1];
    QByteArray body = (headerEnd == '\n' || headerEnd == '\r' ? QByteArray() : end) + commentsIn(home);
    for (qsizetype start = 0; start < base64.size(); start += lineLength)
        body.append(base64.mid(start, lineLength)).append(end);
    replace(home.body, body);
}

void SknText::removeSection(const char* name) {
    QByteArray kept;
    const char* from = text_.constData();
    for (const Section& each : sections_) {
        if (sameName(each.name, name)) {
            kept.append(from, each.whole.data() - from).append(commentsIn(each));
            from = each.whole.data() + each.whole.size();
        }
    }
    replace({text_.constData(), from}, kept);
}

} // namespace skn
