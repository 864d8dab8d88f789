#include "levels/source_text.hpp"

#include "io/lines.hpp"
#include "levels/pasted_text.hpp"

#include <algorithm>

namespace skn {
namespace {

bool endsLine(char byte) {
    return byte == '\n' || byte == '\r';
}

} // namespace

SourceText::SourceText(const TextLayout& layout)
    : layout_(layout), saved_(viewOf(layout.saved)), text_(viewOf(layout.text)), lineEnd_(lineEndOf(saved_)),
      parts_(1) {
    if (layout.levels.empty())
        return;
    if (!endsLine(saved_.back())) {
        saved_ += lineEnd_;
        text_.append(lineEnd_.size() - 1, ' ').push_back('\n');
    }
    const Span firstBoard = spanOf(layout.levels.front().board);
    const std::string_view lead = textOf({linesAround(firstBoard).begin, firstBoard.begin});
    newQuote_ = quote_ = lead.substr(0, lead.size() - afterQuoteMarks(lead).size());

    std::size_t lastBoardEnd = 0;
    for (const LevelSource& level : layout.levels) {
        std::size_t start = std::max(startOf(level), lastBoardEnd);
        // A fence or a tag right above goes with the level, unless it closes the board before.
        if (start > lastBoardEnd) {
            const std::size_t lineEnd =
                start - (start > 1 && text_.compare(start - 2, 2, "\r\n") == 0 ? 2 : 1);
            const Span above = linesAround({lineEnd, lineEnd});
            const std::string_view line = trimmed(unquoted(LineReader(textOf(above)).next().value().text));
            const bool closes =
                lastBoardEnd > 0 && above.begin <= linesAround({lastBoardEnd, lastBoardEnd}).end;
            if (!line.empty() && findCodeTag(line) == line && !closes)
                start = above.begin;
        }
        parts_.back().end = endOfText({parts_.back().begin, start});
        parts_.push_back({start, start});
        lastBoardEnd = spanOf(level.board).end;
    }
    parts_.back().end = endOfText({parts_.back().begin, text_.size()});
}

std::size_t SourceText::startOf(const LevelSource& level) const {
    std::size_t start = spanOf(level.board).begin;
    const std::string_view firstSave = level.saves.empty() ? std::string_view() : level.saves.front();
    // A lone level may share its title with the collection. That line stays in the header.
    for (const std::string_view part : {level.title, level.titleLine, level.author, firstSave})
        if (!part.empty() && part.data() != layout_.title.data() && part.data() != layout_.author.data())
            start = std::min(start, spanOf(part).begin);
    return linesAround({start, start}).begin;
}

Span SourceText::spanOf(std::string_view view) const {
    if (view.empty())
        return {};
    const auto begin = static_cast<std::size_t>(view.data() - layout_.text.constData());
    return {begin, begin + view.size()};
}

Span SourceText::linesAround(Span span) const {
    while (span.begin > 0 && !endsLine(text_[span.begin - 1]))
        --span.begin;
    while (span.end < text_.size() && !endsLine(text_[span.end]))
        ++span.end;
    span.end = std::min(text_.size(), span.end + (text_.compare(span.end, 2, "\r\n") == 0 ? 2 : 1));
    return span;
}

std::string_view SourceText::unquoted(std::string_view line) const {
    line = withoutLeadingInvisibles(line);
    return trimmedRight(quote_.empty() ? line : afterQuoteMarks(line));
}

std::vector<Span> SourceText::linesIn(Span span) const {
    std::vector<Span> lines;
    LineReader reader(textOf(span));
    while (const std::optional<Line> line = reader.next()) {
        const std::string_view text = unquoted(line->text);
        const auto begin = static_cast<std::size_t>((text.empty() ? line->text : text).data() - text_.data());
        lines.push_back({begin, begin + text.size()});
    }
    return lines;
}

std::size_t SourceText::endOfText(Span span) const {
    while (span.end > span.begin) {
        std::size_t last = span.end - 1;
        if (last > span.begin && text_.compare(last - 1, 2, "\r\n") == 0)
            --last;
        if (!endsLine(text_[last]))
            break;
        std::size_t begin = last;
        while (begin > span.begin && !endsLine(text_[begin - 1]))
            --begin;
        const std::string_view line = trimmed(unquoted(textOf({begin, last})));
        if (!line.empty() && line != "~" && line != std::string_view("\0", 1))
            break;
        span.end = begin;
    }
    return span.end;
}

std::string SourceText::newText(const QString& text) const {
    return text.toUtf8().replace('\n', QByteArray::fromStdString(lineEnd_ + newQuote_)).toStdString();
}

std::string SourceText::newLines(const QString& lines) const {
    return lines.isEmpty() ? std::string() : newQuote_ + newText(lines.chopped(1)) + lineEnd_;
}

std::string SourceText::finished(std::string text) const {
    if (std::ssize(saved_) > layout_.saved.size() && text.ends_with(lineEnd_))
        text.resize(text.size() - lineEnd_.size());
    return text;
}

} // namespace skn
