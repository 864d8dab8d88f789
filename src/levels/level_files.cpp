#include "levels/level_files.hpp"

#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/lines.hpp"
#include "io/text.hpp"
#include "levels/board_rows.hpp"
#include "levels/level_folder.hpp"
#include "levels/quoted_rows.hpp"
#include "levels/slc_reader.hpp"
#include "levels/sok_writer.hpp"
#include "levels/text_reader.hpp"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skn {
namespace {

constexpr const char* bundledLevelFolder = ":/sknkit/levels/";

bool isXml(const QByteArray& bytes, const QString& encoding) {
    // A web page or Markdown may start with a DOCTYPE or a comment too, and hold boards as text.
    static const QRegularExpression start(R"(^\s*<(?:\?xml|!DOCTYPE(?!\s+html)|SokobanLevels|(!--)))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QByteArray head = decodeText(bytes.left(1024), encoding, {}).value_or(bytes.left(1024));
    const QRegularExpressionMatch found = start.match(QString::fromUtf8(head));
    return found.hasMatch() &&
           (found.capturedLength(1) == 0 ||
            decodeText(bytes, encoding, {}).value_or(bytes).toLower().contains("<sokobanlevels"));
}

bool hasRealLevel(const Result<Collection>& collection) {
    return collection && !std::ranges::all_of(collection->levels, isMereDrawing, &Level::board);
}

/// Boards in plain rows or, if there are none, in quoted ones. Only the reading that counts gives warnings.
Result<Collection> parseText(const QByteArray& bytes, const QString& encoding, const Legend& legend,
                             const QString& file, TextLayout& layout, ExpansionBudget& budget,
                             Diagnostics& diagnostics) {
    SKN_TRY(text, decodeText(bytes, encoding, file));
    if (text == bytes)
        text = bytes; // One copy will do.
    layout.saved = text;
    // Each copy in text mode on Windows puts one more CR before a line end. Spaces keep all else in its
    // place.
    if (text.contains("\r\r\n"))
        text.replace("\r\r\r\n", "  \r\n").replace("\r\r\n", " \r\n");
    layout.text = text;
    Diagnostics found = diagnostics;
    Result<Collection> read = readTextLevels(viewOf(layout.text), legend, file, layout, budget, found);
    if (!hasRealLevel(read) && (read || read.error().code == Code::UnknownSymbols) && !budget.onlyCounts()) {
        Diagnostics ofCode = diagnostics;
        Result<Collection> inCode = readQuotedLevels(viewOf(layout.text), legend, file, budget, ofCode);
        layout.isCode = hasRealLevel(inCode);
        if (layout.isCode || (!inCode && read && read->levels.empty())) {
            read = std::move(inCode);
            found = std::move(ofCode);
        }
    }
    if (read || read.error().code != Code::UnknownSymbols)
        diagnostics = std::move(found);
    return read;
}

Failure noLevelIn(const QByteArray& bytes, const QString& file) {
    QString message = i18n("no level found; expected boards in XSB, SOK or SLC form");
    if (imageTypeOf(bytes))
        message = i18n("no level found; expected boards in XSB, SOK or SLC form, but this is a picture");
    else if (bytes.contains(QByteArrayView("#\0#\0#", 5))) // A wall, with two bytes for each character.
        message = i18n("no level found; expected boards in XSB, SOK or SLC form (if it is UTF-16 without a "
                       "BOM, name the encoding UTF-16LE)");
    return fail(Code::NoLevels, {file}, message);
}

void fillInDefaults(Collection& collection) {
    for (Level& level : collection.levels) {
        if (level.title.isEmpty())
            level.title = QString::number(level.number);
        if (level.author.isEmpty())
            level.author = collection.author;
    }
}

void warnOfWrongCodePage(const Collection& collection, Diagnostics& diagnostics) {
    for (const Level& level : collection.levels)
        if (warnOfControlCharacters(level.title + level.author, {collection.file, level.line}, diagnostics))
            return;
    warnOfControlCharacters(collection.title, {collection.file}, diagnostics);
}

/// Hexoban is written so, and some people spread out their squares.
bool hasSpacedSquares(const Board& board) {
    for (int y = 0; y < board.height(); ++y)
        for (int x = 1; x < board.width(); ++x)
            if (board.isWall({x - 1, y}) && board.isWall({x, y}))
                return false;
    return true;
}

/// The rows of a block comment or a list start so, and real levels have such decoration too.
bool hasStarBeforeEachRow(const Board& board) {
    for (int y = 0; y < board.height(); ++y)
        if (!board.hasBox({0, y}) || !board.isGoal({0, y}) || !board.isOutside({1, y}))
            return false;
    return board.height() > 0;
}

void warnOfOddLevels(const Collection& collection, Diagnostics& diagnostics) {
    for (const Level& level : collection.levels) {
        const Place place{collection.file, level.line};
        const bool isOpen = level.board.isOpen() && level.problems().empty();
        if (isOpen && hasSpacedSquares(level.board))
            diagnostics.warn(
                Code::Guessed, place,
                i18n("level {} has a space between all its walls, as a hexagonal board has; each of "
                     "those is read as a square of floor",
                     level.number));
        else if (isOpen)
            diagnostics.warn(Code::OpenLevel, place,
                             i18n("level {} is open: its wall has a gap, so the edge of the board stops the "
                                  "man and the boxes",
                                  level.number));
        else if (level.fault.empty() && isMereDrawing(level.board))
            diagnostics.warn(
                Code::Guessed, place,
                i18n("this is counted as level {}, but it has no man and nothing to push, so it may "
                     "be only a drawing",
                     level.number));
        if (hasStarBeforeEachRow(level.board))
            diagnostics.warn(Code::Guessed, place,
                             i18n("each row of level {} starts with a *, which is read as a box on a goal; "
                                  "if those mark a comment or a list, remove them",
                                  level.number));
        if (level.hasOtherRules())
            diagnostics.warn(
                Code::OtherRules, place,
                i18n("level {} numbers its boxes and goals with boxorder or goalorder; those rules of "
                     "another game are ignored, so any box may go to any goal",
                     level.number));
    }
}

bool namesBundledCollection(const QString& source) {
    return !isRegularFile(source) && bundledCollections().contains(source, Qt::CaseInsensitive);
}

} // namespace

QString levelSourceName(const QString& source) {
    return source == "-" ? "<stdin>" : source;
}

bool isLevelFolder(const QString& source) {
    return source != "-" && !namesBundledCollection(source) && LevelFolder::isAt(source);
}

Result<QByteArray> readLevelSource(const QString& source) {
    if (source == "-")
        return readStandardInput();
    if (namesBundledCollection(source))
        return readFile(bundledCollectionPath(source));
    if (!pathExists(source))
        return fail(Code::FileNotFound, {source},
                    i18n("no such file; the bundled levels are: {}", bundledCollections().join(", ")));
    return readFile(source);
}

Result<Collection> parseLevels(const QByteArray& bytes, const LevelOptions& options, const QString& file,
                               Diagnostics& diagnostics) {
    TextLayout unused;
    return parseLevels(bytes, options, file, unused, diagnostics);
}

Result<Collection> parseLevels(const QByteArray& bytes, const LevelOptions& options, const QString& file,
                               TextLayout& layout, Diagnostics& diagnostics) {
    const QString& encoding = options.encoding;
    SKN_TRY(legend, Legend::parse(options.legend));
    const bool xml = isXml(bytes, encoding);
    const auto read = [&](TextLayout& seen, ExpansionBudget& spent, Diagnostics& found) {
        return xml ? readSlc(bytes, encoding, file, spent, found, legend)
                   : parseText(bytes, encoding, legend, file, seen, spent, found);
    };
    ExpansionBudget budget(bytes.size(), [&](ExpansionBudget& counting) -> Status {
        Diagnostics ignored;
        TextLayout unused;
        SKN_CHECK(read(unused, counting, ignored));
        return {};
    });
    SKN_TRY(collection, read(layout, budget, diagnostics));
    if (collection.levels.empty())
        return noLevelIn(bytes, file);
    fillInDefaults(collection);
    warnOfWrongCodePage(collection, diagnostics);
    warnOfOddLevels(collection, diagnostics);
    return std::move(collection);
}

Result<Collection> loadLevels(const QString& source, const LevelOptions& options, Diagnostics& diagnostics) {
    if (isLevelFolder(source)) {
        SKN_TRY(folder, LevelFolder::open(source, options));
        return folder.onlyCollection(diagnostics);
    }
    SKN_TRY(bytes, readLevelSource(source));
    return parseLevels(bytes, options, levelSourceName(source), diagnostics);
}

QStringList bundledCollections() {
    QStringList names;
    for (const QString& file : QDir(bundledLevelFolder).entryList(QDir::Files, QDir::Name))
        names << stemOf(file);
    return names;
}

QString bundledCollectionPath(const QString& name) {
    return bundledLevelFolder + name.toLower() + ".sok";
}

QString displayTitle(const Collection& collection) {
    return collection.title.isEmpty() ? stemOf(collection.file) : collection.title;
}

QString shownLevelTitle(const Level& level) {
    return isNumeral(level.title) ? i18n("Level {}", level.title) : level.title;
}

QString numberedTitle(int number, const QString& title) {
    static const QRegularExpression lastNumber("[0-9]+$");
    if (lastNumber.match(title).captured().toInt() != number)
        return qformat("{}. {}", number, title);
    return isNumeral(title) ? i18n("Level {}", number) : title;
}

// Board::problems() in the user's language, which the sokoban layer cannot know.
QString whyUnplayableBoard(const Board& board) {
    int men = board.man() ? 1 : 0;
    for (int y = 0; y < board.height() && !board.man(); ++y)
        for (int x = 0; x < board.width(); ++x)
            men += board.hasMan({x, y}) ? 1 : 0;
    const qsizetype boxes = std::ssize(board.boxes());
    const qsizetype goals = std::ssize(board.goals());
    QStringList reasons;
    if (men != 1)
        reasons << (men == 0 ? i18n("there is no man") : i18np("there are %n men", men));
    if (boxes != goals)
        reasons << i18n("it has {} and {}", i18np("%n box", "%n boxes", boxes),
                        i18np("%n goal", "%n goals", goals));
    else if (boxes == 0)
        reasons << i18n("there is no box");
    return reasons.join("; ");
}

QString whyUnplayable(const Level& level) {
    if (level.fault.empty())
        return whyUnplayableBoard(level.board);
    return level.translatedFault.isEmpty() ? QString::fromStdString(level.fault) : level.translatedFault;
}

Status requireBoard(const Level& level, const QString& file) {
    if (level.fault.empty())
        return {};
    return fail(Code::BadRow, {file, level.line},
                i18n("level {} cannot be read: {}", level.number, whyUnplayable(level)));
}

} // namespace skn
