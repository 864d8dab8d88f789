#include "formats/skn/key_index.hpp"

#include "formats/skn/frame_keys.hpp"
#include "formats/skn/skn_file.hpp"
#include "io/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace skn {
namespace {

const std::vector<SknKey>& knownKeys() {
    static const std::vector<SknKey> known = [] {
        std::vector<SknKey> all(keys::others.begin(), keys::others.end());
        std::ranges::transform(allSlots, std::back_inserter(all), sknKeyOf);
        for (const Slot slot : allSlots)
            if (mayHaveFrames(slot))
                all.push_back(framesKeyOf(slot));
        return all;
    }();
    return known;
}

/// The message, and "did you mean X?" after a near miss.
QString withSuggestion(const QString& message, std::string_view written, std::span<const char* const> known) {
    constexpr std::size_t longestName = 24;
    if (written.size() > longestName)
        return message;
    const std::optional<Slot> slot = slotOfLooseName(toQString(written));
    const std::string_view meant = slot ? keyOf(*slot) : written;
    const char* nearest =
        std::ranges::min(known, {}, [&](const char* name) { return editDistance(meant, name); });
    return editDistance(meant, nearest) <= (meant.size() <= 3 ? 1U : 2U)
               ? i18n("{}; did you mean {}?", message, nearest)
               : message;
}

} // namespace

KeyIndex::KeyIndex(const SknText& text, QString file, Diagnostics& diagnostics)
    : text_(text), file_(std::move(file)), diagnostics_(diagnostics) {
    for (const SknText::Section& section : text.sections())
        readSection(section);
}

void KeyIndex::readSection(const SknText::Section& section) {
    const auto* known =
        std::ranges::find_if(sections::all, [&](const char* name) { return sameName(name, section.name); });
    if (known == sections::all.end()) {
        const QString message =
            i18n("unknown section {}, which is kept but not read", quoted(toQString(section.name)));
        diagnostics_.advise(Code::UnknownSection, {file_, section.line},
                            diagnostics_.isFull(Severity::Advice)
                                ? message
                                : withSuggestion(message, section.name, sections::all));
        return;
    }
    const auto [first, isFirst] = sectionLines_.emplace(*known, section.line);
    if (sameName(*known, sections::description) || sameName(*known, sections::skin))
        SknText::forEachEntry(section, [&](const SknText::Entry& entry) { readEntry(*known, entry); });
    else if (!isFirst)
        diagnostics_.warn(
            Code::DuplicateSection, {file_, section.line},
            i18n("[{}] is here a second time; the one on line {} is used", *known, first->second));
}

void KeyIndex::readEntry(const char* section, const SknText::Entry& entry) {
    const auto known =
        std::ranges::find_if(knownKeys(), [&](SknKey key) { return sameName(entry.key, key.name); });
    if (known == knownKeys().end()) {
        reportUnknownKey(section, entry);
    } else if (!sameName(known->section, section)) {
        diagnostics_.warn(
            Code::MisplacedKey, {file_, entry.line, known->name},
            i18n("{} has no effect in [{}]; it belongs in [{}]", known->name, section, known->section));
    } else if (const auto [first, isFirst] = entries_.emplace(known->name, entry); !isFirst) {
        diagnostics_.warn(Code::DuplicateKey, {file_, entry.line, known->name},
                          i18n("{} is set on line {} and again on line {}; the first is used", known->name,
                               first->second.line, entry.line));
    }
}

void KeyIndex::reportUnknownKey(const char* section, const SknText::Entry& entry) {
    const Place place{file_, entry.line};
    if (diagnostics_.isFull(Severity::Advice)) {
        diagnostics_.advise(Code::UnknownKey, place, {});
    } else if (entry.key.empty()) {
        // "Outside 3" was meant to change the picture; a remark in the description was not.
        const bool meantAsKey = sameName(section, sections::skin) && !entry.written.starts_with('#');
        diagnostics_.add({meantAsKey ? Severity::Warning : Severity::Advice, Code::NotAKey, place,
                          i18n("{} is not read; expected Key = value, or a comment that starts with ;",
                               quoted(toQString(entry.written)))});
    } else {
        std::vector<const char*> names;
        for (const SknKey key : knownKeys())
            if (sameName(key.section, section))
                names.push_back(key.name);
        diagnostics_.advise(
            Code::UnknownKey, place,
            withSuggestion(i18n("unknown key {}, which is kept but not read", quoted(toQString(entry.key))),
                           entry.key, names));
    }
}

std::string_view KeyIndex::value(SknKey key) const {
    const auto found = entries_.find(key.name);
    return found == entries_.end() ? std::string_view() : found->second.value();
}

Place KeyIndex::placeOf(SknKey key) const {
    if (const auto found = entries_.find(key.name); found != entries_.end())
        return {file_, found->second.line, key.name};
    const SknText::Section* section = text_.section(key.section);
    return {file_, section == nullptr ? 1 : section->line, key.name};
}

} // namespace skn
