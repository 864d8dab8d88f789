#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace skn {

/// The bytes of a text from `begin` up to `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin == end; }
    bool holds(Span other) const { return begin <= other.begin && other.end <= end; }
    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    friend bool operator==(Span, Span) = default;
};

/// Changes to one span of a text, all given by their places in the unchanged text.
class Splice {
public:
    explicit Splice(Span whole) : whole_(whole) {}

    /// Does nothing if the span is not within the whole, or overlaps one that starts before it.
    void replace(Span span, std::string text);
    /// Insertions at one place keep their order.
    void insert(std::size_t at, std::string text) { replace({at, at}, std::move(text)); }
    void remove(Span span) { replace(span, {}); }

    std::string appliedTo(std::string_view text) &&;

private:
    struct Change {
        Span span;
        std::string text;
    };

    Span whole_;
    std::vector<Change> changes_;
};

/// The first line end in the text, with any surplus CRs; LF if it has none.
std::string lineEndOf(std::string_view text);

} // namespace skn
