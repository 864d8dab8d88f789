#pragma once

#include "io/lines.hpp"

#include <string>

namespace skn {

/// A string in quotes on one line of JSON or source code.
struct StringLiteral {
    std::string text;        ///< With its escapes undone.
    std::string_view before; ///< All between the previous string and this one.
    bool isKey = false;      ///< A colon or `=>` follows it.
    int line = 0;
};

/// Finds strings in `"`, `'` and backticks, without knowing the language.
class StringLiteralReader {
public:
    explicit StringLiteralReader(std::string_view text) : lines_(text), previousEnd_(text.data()) {}
    std::optional<StringLiteral> next();

private:
    LineReader lines_;
    Line unread_;
    const char* previousEnd_;
};

} // namespace skn
