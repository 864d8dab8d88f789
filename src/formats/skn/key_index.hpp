#pragma once

#include "formats/skn/skn_text.hpp"
#include "io/diagnostic.hpp"

#include <map>

namespace skn {

/// The known keys of a .skn, found in one pass that reports every line which has no effect.
class KeyIndex {
public:
    KeyIndex(const SknText& text, QString file, Diagnostics& diagnostics);

    /// The value without quotes; empty if the key is missing.
    std::string_view value(SknKey key) const;
    /// The key's line, or else the header of its section.
    Place placeOf(SknKey key) const;

private:
    void readSection(const SknText::Section& section);
    void readEntry(const char* section, const SknText::Entry& entry);
    void reportUnknownKey(const char* section, const SknText::Entry& entry);

    const SknText& text_;
    QString file_;
    Diagnostics& diagnostics_;
    std::map<std::string_view, SknText::Entry> entries_; ///< By the key's documented spelling.
    std::map<std::string_view, int> sectionLines_;
};

} // namespace skn
