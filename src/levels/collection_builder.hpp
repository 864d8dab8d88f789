#pragma once

#include "levels/attribution.hpp"
#include "levels/budget.hpp"
#include "levels/move_lines.hpp"
#include "levels/passage.hpp"
#include "levels/text_layout.hpp"
#include "levels/text_lines.hpp"

namespace skn {

/// Makes levels of the boards in a text file and the lines between them: titles, notes and moves.
/// The lines' text must outlive the builder.
class CollectionBuilder {
public:
    /// `habits` are those that an earlier reading found.
    CollectionBuilder(QString file, TextLayout& layout, std::optional<TextHabits> habits,
                      ExpansionBudget& budget, Diagnostics& diagnostics);

    Status addLine(const TextLine& line);
    Status addBoard(Board board, int line, BoardSource source);
    Result<Collection> finish();
    /// Those of the whole file. If the layout has others, the file must be read again.
    TextHabits habitsFound() const { return attribution_.evidence().habits(); }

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
        bool spelled = false;
    };

    bool inHeader() const { return collection_.levels.empty(); }
    bool canBeTitle(const TextLine& line) const;
    std::string takeTitle(Next next);
    Status readParagraph(Next next);
    Status readLine(const TextLine& line, Next next);
    void readText(const TextLine& line, bool hasKey);
    bool spellsMovesByChance(const MovesLine& line) const;
    Result<bool> readAsMoves(const TextLine& line);
    bool readKey(const Note& note, Next next);
    void addNote(std::string_view text);
    void storeNotes();
    Status endMoves();
    Status endPassage(bool isLast);

    ExpansionBudget& budget_;
    Diagnostics& diagnostics_;
    Collection collection_;
    TextLayout& layout_;
    Attribution attribution_;
    Passage passage_;
    std::string_view collectionName_;
    std::string_view setName_;

    Paragraph paragraph_;
    int linesSinceBoard_ = 0;
    bool blankSeen_ = false;

    std::string notes_;                     ///< Since the last board or block of moves.
    std::optional<std::size_t> headingAt_;  ///< Where in them the line starts that would name a block.
    std::optional<std::size_t> afterTitle_; ///< Where in them a `Title:` stood that leans down.
    TextLine headingLine_;
    bool headingAnnounces_ = false; ///< It is a real heading, such as "Solution".
    QString lastName_;              ///< Most blocks of a file have the same name, and share it.

    Block block_;
    std::string digits_; ///< Lines of digits just read.
    int lastMovesLine_ = 0;
};

} // namespace skn
