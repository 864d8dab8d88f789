#pragma once

#include <optional>
#include <string>
#include <string_view>

/// What web pages, mail and forums do to boards and moves, and how it is undone. All text is UTF-8.
namespace skn {

/// The text with look-alikes as the ASCII that they stand for (NFKC), and without invisible format
/// characters. Nothing if it holds any other character, since it is then neither a row nor moves.
std::optional<std::string> asPlainAscii(std::string_view text);

std::string_view withoutLeadingInvisibles(std::string_view line);
/// What follows the `>` and `|` with which a mail quotes the line.
std::string_view afterQuoteMarks(std::string_view line);
/// The first tag such as `[code]` or `</pre>`, as a part of `line`; empty if there is none.
std::string_view findCodeTag(std::string_view line);

} // namespace skn
