#pragma once

#include "levels/budget.hpp"
#include "levels/level.hpp"
#include "levels/text_lines.hpp"

namespace skn {

/// Makes levels of the boards in a text file and the lines between them: titles, notes and moves.
/// The lines' text must outlive the builder.
class CollectionBuilder {
public:
    CollectionBuilder(QString file, ExpansionBudget& budget, Diagnostics& diagnostics);

    Status addLine(const TextLine& line);
    Status addBoard(Board board, int line);
    Result<Collection> finish() &&;

private:
    /// The ways in which the text names a level.
    struct Titles {
        std::string_view note;        ///< `Title:` below the board.
        std::string_view above;       ///< The line above the board.
        std::string_view numberBelow; ///< `; N` directly below the board.
    };

    /// The last line of text so far. It is read only when it is known not to be the next board's title.
    struct HeldLine {
        TextLine line;
        bool mayBeTitle = false;
    };

    Place placeOf(int line) const { return {collection_.file, line}; }
    bool isTitle(const HeldLine& held) const;
    Status readHeldLine();
    Status readLine(const TextLine& line);
    void readNote(const Note& note);
    Status endMoves();
    void chooseTitles();
    void warnOfShiftedTitles();

    ExpansionBudget& budget_;
    Diagnostics& diagnostics_;
    Collection collection_;
    std::vector<Titles> titles_;
    std::array<std::string_view, 3> collectionNames_; ///< From Collection:, Set: and Title:, best first.

    std::optional<HeldLine> held_;
    int linesSinceBoard_ = 0;
    bool nextMayBeTitle_ = true;

    std::string moves_;
    std::string digits_;        ///< Lines of digits just read.
    std::string leadingDigits_; ///< Those right above the block.
    int firstMovesLine_ = 0;
    int lastMovesLine_ = 0;
};

} // namespace skn
