#include "levels/quoted_rows.hpp"

#include "levels/move_text.hpp"
#include "levels/string_literals.hpp"
#include "levels/text_reader.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace skn {
namespace {

enum class Field { Title, Author, Solution, Notes, Licence };

std::optional<Field> fieldOf(std::string_view key) {
    constexpr auto fields =
        std::to_array<std::pair<std::string_view, Field>>({{"title", Field::Title},
                                                           {"name", Field::Title},
                                                           {"author", Field::Author},
                                                           {"solution", Field::Solution},
                                                           {"notes", Field::Notes},
                                                           {"comment", Field::Notes},
                                                           {"description", Field::Notes},
                                                           {"licence", Field::Licence},
                                                           {"license", Field::Licence},
                                                           {"copyright", Field::Licence}});
    const auto* found =
        std::ranges::find_if(fields, [key](const auto& each) { return sameName(each.first, key); });
    return found == fields.end() ? std::nullopt : std::optional(found->second);
}

/// The text without white space and line ends at either end.
std::string_view stripped(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

/// The name in code that ends in `name:` or `name =`.
std::string_view bareKeyOf(std::string_view code) {
    code = trimmedRight(code);
    if (!code.ends_with(':') && !code.ends_with('='))
        return {};
    code = trimmedRight(code.substr(0, code.size() - 1));
    return code.substr(code.find_last_of(" \t\r\n{(,.") + 1);
}

/// Whether the code between two strings puts them into different boards. It does if it closes their list,
/// starts another variable, or holds a blank line.
bool partsBoards(std::string_view code, int listsToClose) {
    // `rows[1] =` and `rows +=` go on with the same board, and so does `add("…"); add("…")`.
    static const QRegularExpression parting(R"((\w|\[\])\s*=|\)\s*,\s*\(|\n[ \t\r]*\n)");
    int depth = 0;
    for (const char mark : code) {
        depth += mark == '[' || mark == '{' ? 1 : 0;
        depth -= mark == ']' || mark == '}' ? 1 : 0;
        if (depth <= -listsToClose)
            return true;
    }
    return toQString(code.substr(0, 1000)).contains(parting);
}

/// Whether a row may be the top or the bottom of a board: a run of walls, and nothing but floor beside it.
bool mayBeEdge(std::string_view row) {
    return row.find("###") != std::string_view::npos &&
           row.find_first_not_of("# -_") == std::string_view::npos;
}

/// Remarks follow their mark after a space.
void addRemarks(QString& remarks, const QString& text) {
    for (const QString& line : text.split(u'\n'))
        if (!line.trimmed().isEmpty())
            appendLines(remarks, ' ' + line.trimmed());
}

/// Each block of comment lines that speaks of an author or a licence.
QString creditsInComments(std::string_view text) {
    static const QRegularExpression credit("author|copyright|licen[cs]e|©",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr std::array marks{"//", "/*", "*", "#", "--", ";"};
    QString credits;
    QString block;
    const auto endBlock = [&] {
        if (block.contains(credit))
            addRemarks(credits, block);
        block.clear();
    };
    bool isOpen = false; // Between `/*` and `*/`, lines need no mark.
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view code = trimmed(line->text);
        if (isOpen || std::ranges::any_of(marks, [code](const char* mark) { return code.starts_with(mark); }))
            block += toQString(code) + u'\n';
        else
            endBlock();
        isOpen = (isOpen || code.starts_with("/*")) && code.find("*/") == std::string_view::npos;
    }
    endBlock();
    return credits;
}

class QuotedLevelReader {
public:
    QuotedLevelReader(const Legend& legend, const QString& file, ExpansionBudget& budget,
                      Diagnostics& diagnostics)
        : legend_(legend), budget_(budget), diagnostics_(diagnostics), collection_{.file = file} {}

    Status add(const StringLiteral& literal) {
        const bool isCell = literal.text.size() == 1 && literal.text != "\n";
        const std::string_view key =
            afterKey_ && literal.before.find_first_of("[{,") == std::string_view::npos
                ? std::string_view(key_)
                : bareKeyOf(literal.before);
        if (listedField_ && !literal.isKey && stripped(literal.before) == ",") {
            objects_[open_.back()].values[*listedField_].back() += u'\n' + toQString(literal.text);
            return {};
        }
        listedField_ = fieldListedFrom(literal);
        const std::optional<Field> field = listedField_ || literal.isKey ? listedField_ : fieldOf(key);
        if (literal.isKey || field || partsBoards(literal.before, isCell && afterCell_ ? 2 : 1) ||
            startsBoardUnderLabel(literal))
            SKN_CHECK(endList());
        followBraces(literal.before);
        if (literal.isKey)
            key_ = literal.text;
        else if (field)
            objects_[open_.back()].values[*field].push_back(toQString(literal.text));
        else
            addToList(literal, isCell);
        afterKey_ = literal.isKey;
        afterCell_ = isCell;
        return {};
    }

    Result<Collection> finish() && {
        SKN_CHECK(endList());
        if (collection_.levels.empty() && refusal_)
            return Failure(*refusal_);
        for (const auto& [number, object] : objects_) {
            for (const auto& [field, values] : object.values)
                SKN_CHECK(assign(object, number <= 1, field, values));
            addRemarks(object.levels.size() == 1 ? collection_.levels[object.levels.front()].remarks
                                                 : collection_.remarks,
                       object.others);
        }
        return std::move(collection_);
    }

private:
    /// What stands directly between one pair of braces.
    struct Object {
        std::vector<std::size_t> levels;
        std::map<Field, std::vector<QString>> values;
        QString others; ///< Its other keys with their strings, since one may be a credit.
    };

    /// The field whose value is a list of strings, as in `"solution": ["up", "left"]`, if this is the first.
    std::optional<Field> fieldListedFrom(const StringLiteral& literal) const {
        const std::string_view code = stripped(literal.before);
        if (literal.isKey || !code.ends_with('['))
            return std::nullopt;
        const std::string_view lead = stripped(code.substr(0, code.size() - 1));
        const std::optional<Field> field = fieldOf(afterKey_ && lead == ":" ? key_ : bareKeyOf(lead));
        return field == Field::Title || field == Field::Author ? std::nullopt : field;
    }

    /// Whether a line without strings, such as a label or a comment, stands between a bottom and a top row.
    bool startsBoardUnderLabel(const StringLiteral& literal) const {
        if (list_.empty() || std::ranges::count(literal.before, '\n') < 2)
            return false;
        const std::string_view rows = stripped(list_);
        return mayBeEdge(legend_.appliedTo(rows.substr(rows.rfind('\n') + 1))) &&
               mayBeEdge(legend_.appliedTo(stripped(literal.text)));
    }

    void followBraces(std::string_view code) {
        for (const char mark : code) {
            if (mark == '{')
                open_.push_back(++objectCount_);
            else if (mark == '}' && open_.size() > 1)
                open_.pop_back();
        }
    }

    void addToList(const StringLiteral& literal, bool isCell) {
        if (list_.empty()) {
            listLine_ = literal.line;
            listObject_ = open_.back();
            listKey_ = afterKey_ ? key_ : std::string();
        } else if (isCell && afterCell_ && literal.before.find_first_of("]})") == std::string_view::npos) {
            list_.pop_back();
        }
        std::string_view text = literal.text;
        text.remove_suffix(text.ends_with('\n') ? 1 : 0);
        const bool isWholeBoard = std::ranges::count(text, '\n') + std::ranges::count(text, '|') >= 2;
        // A row of spaces would be a blank line.
        list_.append(!isCell && !text.empty() && trimmed(text).empty() ? "-" : text);
        list_.append(isWholeBoard ? "\n\n\n" : "\n");
    }

    Status endList() {
        const std::string list = std::exchange(list_, {});
        const std::size_t levelsBefore = collection_.levels.size();
        if (std::ranges::count(list, '\n') >= 3)
            SKN_CHECK(addLevelsOf(list));
        if (!list.empty() && !listKey_.empty() && collection_.levels.size() == levelsBefore)
            objects_[listObject_].others += toQString(listKey_ + ": " + list);
        return {};
    }

    Status addLevelsOf(const std::string& list) {
        TextLayout unused;
        Diagnostics found;
        Result<Collection> part = readTextLevels(list, legend_, collection_.file, unused, budget_, found);
        if (!part) {
            part.error().place.line = listLine_;
            if (part.error().code != Code::UnknownSymbols)
                return Failure(part.error());
            diagnostics_.warn(Code::UnknownSymbols, part.error().place, part.error().message);
            refusal_ = refusal_.value_or(part.error());
            return {};
        }
        for (const Diagnostic& each : found.all())
            diagnostics_.warn(each.code, {collection_.file, listLine_}, each.message);
        static const QRegularExpression noTitle(
            "^(board|data|grid|layout|level|line|map|puzzle|row|tile|xsb)s?$",
            QRegularExpression::CaseInsensitiveOption);
        for (Level& level : part->levels) {
            objects_[listObject_].levels.push_back(collection_.levels.size());
            level.number = static_cast<int>(collection_.levels.size()) + 1;
            level.line = listLine_;
            if (level.title.isEmpty() && part->levels.size() == 1 && !toQString(listKey_).contains(noTitle))
                level.title = toQString(listKey_);
            collection_.levels.push_back(std::move(level));
        }
        return {};
    }

    /// Values go to the levels of their object if there is one for each, wherever they stand in it.
    Status assign(const Object& object, bool isOutermost, Field field, const std::vector<QString>& values) {
        const auto give = [field](auto& owner, const QString& value) {
            if (field == Field::Title || field == Field::Author)
                (field == Field::Title ? owner.title : owner.author) = value.simplified();
            else
                appendLines(owner.notes, value.trimmed());
        };
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values.size() != object.levels.size() && object.levels.size() != 1) {
                if (isOutermost && values.size() == 1)
                    give(collection_, values[index]);
                else
                    addRemarks(collection_.remarks, values[index]);
                continue;
            }
            Level& level = collection_.levels[object.levels[index % object.levels.size()]];
            if (field == Field::Solution)
                SKN_CHECK(addSolution(level, values[index]));
            else
                give(level, values[index]);
        }
        return {};
    }

    Status addSolution(Level& level, const QString& moves) {
        const Place place{collection_.file, level.line};
        SKN_CHECK(budget_.spendOnReplay(level.board, place));
        Result<SavedMoves> save = readMoves(moves.toStdString(), level.board, place);
        if (!save) {
            diagnostics_.warn(Code::BadMoves, place, i18n("{}; the block is skipped", save.error().message));
        } else if (!save->lurd.empty()) {
            SKN_CHECK(budget_.spend(std::ssize(save->lurd), place));
            save->name = "Solution";
            save->line = level.line;
            level.saves.push_back(std::move(*save));
        }
        return {};
    }

    const Legend& legend_;
    ExpansionBudget& budget_;
    Diagnostics& diagnostics_;
    Collection collection_;
    std::optional<Diagnostic> refusal_;

    std::map<int, Object> objects_; ///< By the number of their opening brace; 0 is the file.
    std::vector<int> open_{0};
    int objectCount_ = 0;
    std::string key_;
    std::optional<Field> listedField_;
    bool afterKey_ = false;
    bool afterCell_ = false;

    std::string list_; ///< The latest strings that belong together, one on each line.
    std::string listKey_;
    int listLine_ = 0;
    int listObject_ = 0;
};

} // namespace

Result<Collection> readQuotedLevels(std::string_view text, const Legend& legend, const QString& file,
                                    ExpansionBudget& budget, Diagnostics& diagnostics) {
    QuotedLevelReader reader(legend, file, budget, diagnostics);
    StringLiteralReader literals(text);
    while (const std::optional<StringLiteral> literal = literals.next())
        SKN_CHECK(reader.add(*literal));
    SKN_TRY(collection, std::move(reader).finish());
    appendLines(collection.remarks, creditsInComments(text));
    return std::move(collection);
}

} // namespace skn
