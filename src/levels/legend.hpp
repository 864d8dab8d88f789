#pragma once

#include "io/result.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skn {

/// What the symbols of a file stand for. A symbol that it does not name keeps its usual meaning.
class Legend {
public:
    /// Reads pairs such as "X=#,*=$". A symbol is told by its place, so it may be a comma, `=` or a space.
    static Result<Legend> parse(const QString& text);
    /// That of the MF8 forum's `[soko]` tag.
    static const Legend& ofMf8();

    bool empty() const { return meanings_.empty(); }
    /// A line of UTF-8 with each symbol replaced by its square.
    std::string appliedTo(std::string_view line) const;
    /// Whether the rows are a playable board in the usual symbols, and the legend would spoil it. So one
    /// legend serves for files of both kinds, and for a file that has been saved since.
    bool wouldSpoil(std::span<const std::string> rows) const;

private:
    std::vector<std::pair<std::string, char>> meanings_;
};

} // namespace skn
