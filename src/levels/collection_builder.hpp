#pragma once

#include "levels/budget.hpp"
#include "levels/move_lines.hpp"
#include "levels/passage.hpp"
#include "levels/text_layout.hpp"
#include "levels/text_lines.hpp"

#include <deque>

namespace skn {

/// Makes levels of the boards in a text file and the lines between them: titles, notes and moves.
/// The lines' text must outlive the builder.
class CollectionBuilder {
public:
    CollectionBuilder(QString file, ExpansionBudget& budget, Diagnostics& diagnostics);

    Status addLine(const TextLine& line);
    Status addBoard(Board board, int line, std::string_view source);
    Result<Collection> finish(TextLayout& layout) &&;

private:
    /// What comes after a paragraph.
    enum class Next { Text, BoardAfterBlank, Board, End };

    /// The latest lines without a blank between them. They wait, since the next board's title may be one.
    struct Paragraph {
        std::vector<TextLine> lines;
        bool afterBlank = true; ///< Or at the start of the file.
        bool whole = true;      ///< False if its first lines have been read already.
    };

    /// The block of moves that is being read.
    struct Block {
        std::string moves;
        std::string name;
        std::string leadingDigits; ///< The lines of digits right above it.
        int firstLine = 0;
        std::string_view source;
    };

    bool inHeader() const { return collection_.levels.empty(); }
    bool canBeTitle(const TextLine& line) const;
    std::string_view takeTitle(Next next);
    Status readParagraph(Next next);
    Status readLine(const TextLine& line, Next next);
    Result<bool> readAsMoves(const TextLine& line);
    bool readKey(const Note& note, Next next);
    void addNote(std::string_view text);
    void storeNotes();
    Status endMoves();

    ExpansionBudget& budget_;
    Diagnostics& diagnostics_;
    Collection collection_;
    std::vector<Passage> passages_ = std::vector<Passage>(1);
    std::string_view collectionName_;
    std::string_view setName_;
    std::deque<std::string> twoLineTitles_; ///< Passages point into them, and a deque never moves one.

    Paragraph paragraph_;
    int linesSinceBoard_ = 0;
    bool blankSeen_ = false;

    std::string notes_;                     ///< Since the last board or block of moves.
    std::optional<std::size_t> headingAt_;  ///< Where in them the line starts that would name a block.
    std::optional<std::size_t> afterTitle_; ///< Where in them a `Title:` stood that leans down.
    std::string_view headingLine_;

    Block block_;
    std::string digits_; ///< Lines of digits just read.
    int lastMovesLine_ = 0;
};

} // namespace skn
