#pragma once

#include "levels/splice.hpp"
#include "levels/text_layout.hpp"

#include <QString>

namespace skn {

/// A text file as a header and a passage for each level, with blank lines between them. The layout must
/// outlive it.
class SourceText {
public:
    explicit SourceText(const TextLayout& layout);

    const TextLayout& layout() const { return layout_; }
    /// The bytes to copy from. They end with a line end, even if the file does not.
    std::string_view saved() const { return saved_; }
    std::string_view textOf(Span span) const { return span.in(text_); }
    /// Empty, at 0, for an empty view.
    Span spanOf(std::string_view view) const;

    Span header() const { return parts_.front(); }
    Span passage(std::size_t index) const { return parts_[index + 1]; }
    Span gapAbove(std::size_t index) const { return {parts_[index].end, parts_[index + 1].begin}; }
    Span gapAtEnd() const { return {parts_.back().end, saved_.size()}; }

    /// The whole lines that the span touches, with their last line end.
    Span linesAround(Span span) const;
    /// Each line, without its quote marks, its line end and the white space before that.
    std::vector<Span> linesIn(Span span) const;
    /// Where the blank lines start that end the span.
    std::size_t endOfText(Span span) const;

    /// New lines, with the file's line ends and quote marks.
    std::string newLines(const QString& lines) const;
    /// The same for text that starts within a line and ends within one.
    std::string newText(const QString& text) const;
    void dropQuoteMarks() { newQuote_.clear(); }
    /// A whole file's text, which ends with a line end only if the original does.
    std::string finished(std::string text) const;

private:
    std::string_view unquoted(std::string_view line) const;
    std::size_t startOf(const LevelSource& level) const;

    const TextLayout& layout_;
    std::string saved_;
    std::string text_;
    std::string lineEnd_;
    std::string quote_;
    std::string newQuote_;
    std::vector<Span> parts_;
};

} // namespace skn
