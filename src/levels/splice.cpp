#include "levels/splice.hpp"

#include <algorithm>

namespace skn {

void Splice::replace(Span span, std::string text) {
    if (span.begin <= span.end && whole_.holds(span))
        changes_.push_back({span, std::move(text)});
}

std::string Splice::appliedTo(std::string_view text) && {
    std::ranges::stable_sort(changes_, {},
                             [](const Change& each) { return std::pair(each.span.begin, each.span.end); });
    std::string result;
    std::size_t copied = whole_.begin;
    for (const Change& change : changes_) {
        if (change.span.begin < copied)
            continue;
        result.append(Span{copied, change.span.begin}.in(text)).append(change.text);
        copied = change.span.end;
    }
    return std::move(result.append(Span{copied, whole_.end}.in(text)));
}

std::string lineEndOf(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    if (first == std::string_view::npos)
        return "\n";
    constexpr std::size_t longestEnd = 4;
    const std::string_view end = text.substr(first, longestEnd);
    const std::size_t last = end.find_first_not_of('\r');
    return std::string(last != std::string_view::npos && end[last] == '\n' ? end.substr(0, last + 1) : "\r");
}

} // namespace skn
