#include "levels/level_document.hpp"

#include "io/files.hpp"
#include "io/limits.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"
#include "levels/slc_document.hpp"
#include "levels/slc_reader.hpp"
#include "levels/slc_writer.hpp"
#include "levels/text_document.hpp"
#include "levels/text_lines.hpp"

#include <QFileInfo>

#include <algorithm>

namespace skn {

struct LevelDocument::Original {
    QByteArray bytes;
    QString encoding;
    TextLayout layout;
    Collection collection;
    bool hasLegend = false;

    LevelFormat format() const { return layout.text.isEmpty() ? LevelFormat::Slc : LevelFormat::Sok; }
    /// Whether its bytes read as the same levels without a legend.
    bool standsAlone() const {
        return format() == LevelFormat::Sok && !layout.isCode
                   ? std::ranges::none_of(layout.levels, &LevelSource::hasOwnSymbols)
                   : !hasLegend;
    }
    bool keepsMarkup(const Collection& now, const QByteArray& text) const;
    Result<QByteArray> asText(const Collection& now, const QString& path) const;
    std::optional<QByteArray> asSlc(const Collection& now) const;
};

namespace {

bool isUnchanged(const Collection& now, const Collection& was) {
    const auto sameMoves = [](const SavedMoves& one, const SavedMoves& other) {
        return std::tie(one.lurd, one.played, one.name, one.notes) ==
               std::tie(other.lurd, other.played, other.name, other.notes);
    };
    const auto sameLevel = [&](const Level& one, const Level& other) {
        return std::tie(one.line, one.title, one.author, one.board, one.notes, one.remarks) ==
                   std::tie(other.line, other.title, other.author, other.board, other.notes, other.remarks) &&
               std::ranges::equal(one.saves, other.saves, sameMoves);
    };
    return std::tie(now.title, now.author, now.notes, now.remarks) ==
               std::tie(was.title, was.author, was.notes, was.remarks) &&
           std::ranges::equal(now.levels, was.levels, sameLevel);
}

Status requireWithinLimits(const Collection& collection, const QString& path) {
    if (collection.levels.empty())
        return fail(Code::NoLevels, {path},
                    i18n("there is no level to write; a collection needs at least one"));
    int number = 0;
    for (const Level& level : collection.levels) {
        ++number;
        if (std::max(level.board.width(), level.board.height()) > limits::boardSide)
            return fail(
                Code::BoardTooLarge, {path},
                i18n("level {0} is larger than the limit of {1}x{1} cells", number, limits::boardSide));
    }
    return {};
}

void warnOfUnplayable(const Collection& collection, const QString& path, Diagnostics& diagnostics) {
    int number = 0;
    for (const Level& level : collection.levels) {
        ++number;
        // A level that could not be read may have been drawn anew since.
        const QString why = level.board.width() > 0 ? whyUnplayableBoard(level.board) : whyUnplayable(level);
        if (!why.isEmpty())
            diagnostics.warn(Code::Unplayable, {path}, i18n("level {} cannot be played: {}", number, why));
    }
}

/// Reads the XML back, to refuse what is past a limit and to say what it does not hold.
Status warnOfLossInSlc(const Collection& collection, const QByteArray& bytes, const QString& encoding,
                       const QString& path, Diagnostics& diagnostics) {
    if (bytes.size() > limits::fileBytes)
        return fail(Code::FileTooLarge, {path},
                    i18n("the file would be larger than the limit of {} MiB", limits::fileBytes >> 20));
    Diagnostics ignored;
    SKN_TRY(read, parseLevels(bytes, {encoding}, path, ignored));
    if (!std::ranges::equal(read.levels, collection.levels, {}, &Level::board, &Level::board))
        return fail(Code::CannotWrite, {path},
                    i18n("the levels cannot be written as SLC that reads back the same"));
    qint64 blocks = 0;
    qint64 notes = 0;
    for (std::size_t index = 0; index < read.levels.size(); ++index) {
        blocks += std::ssize(collection.levels[index].saves);
        notes += read.levels[index].notes.simplified() != collection.levels[index].notes.simplified() ? 1 : 0;
    }
    if (blocks > 0)
        diagnostics.warn(Code::LostInConversion, {path},
                         i18np("SLC holds no moves, so it leaves out %n block of them (solutions and saved "
                               "games); SOK keeps them",
                               "SLC holds no moves, so it leaves out %n blocks of them (solutions and saved "
                               "games); SOK keeps them",
                               blocks));
    if (notes > 0)
        diagnostics.warn(
            Code::LostInConversion, {path},
            i18np("SLC holds no notes on a level, so those of %n level become XML comments; SOK keeps them",
                  "SLC holds no notes on a level, so those of %n levels become XML comments; SOK keeps them",
                  notes));
    return {};
}

bool hasSuffixAmong(const QString& path, const QString& suffixes) {
    return suffixes.split(' ').contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// Whether other programs expect a syntax in a file of that name, which the text of levels would break.
bool namesCode(const QString& path) {
    return hasSuffixAmong(
        path,
        "c cc cpp cs csv dart go h hpp hs htm html ipynb java js json jsonl jsx kt lua mjs php py rb rs "
        "swift toml ts tsx yaml yml");
}

Failure wouldBreak(const QString& path) {
    return fail(
        Code::CannotWrite, {path},
        i18n("levels are written as SOK text, which would break the JSON, Markdown or source code of this "
             "file; save them under a name that ends in .sok"));
}

std::vector<std::string_view> tagsIn(const QByteArray& text) {
    std::vector<std::string_view> tags;
    TextLineReader lines(viewOf(text));
    while (const std::optional<TextLine> line = lines.next())
        if (line->kind == TextLine::Kind::Tag)
            tags.push_back(line->text);
    return tags;
}

} // namespace

/// Whether each board is still between its fences. That is sure only while the levels keep their places.
bool LevelDocument::Original::keepsMarkup(const Collection& now, const QByteArray& text) const {
    return std::ranges::equal(now.levels, collection.levels, {}, &Level::line, &Level::line) &&
           tagsIn(text) == tagsIn(layout.saved);
}

Result<QByteArray> LevelDocument::Original::asText(const Collection& now, const QString& path) const {
    SKN_TRY(text, revisedText(layout, collection, now, path));
    if (hasSuffixAmong(path, "md markdown") && !keepsMarkup(now, text))
        return wouldBreak(path);
    return text == layout.saved ? bytes : encodeText(text, TextEncoding::of(bytes, encoding, layout.saved));
}

std::optional<QByteArray> LevelDocument::Original::asSlc(const Collection& now) const {
    const QString name = encoding.isEmpty() ? declaredEncoding(bytes) : encoding;
    const QByteArray before = decodeText(bytes, name, {}).value();
    const TextEncoding saved = TextEncoding::of(bytes, name, before);
    // With character references the file keeps its encoding, and so its declaration stays true.
    const std::optional<QByteArray> text =
        revisedSlc(before, collection, now, !saved.name.toUpper().startsWith("UTF"));
    if (!text)
        return std::nullopt;
    return *text == before ? bytes : encodeText(*text, saved);
}

std::optional<LevelFormat> levelFormatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == "slc")
        return LevelFormat::Slc;
    return extension == "sok" || extension == "xsb" || extension == "txt" ? std::optional(LevelFormat::Sok)
                                                                          : std::nullopt;
}

Result<LevelDocument> LevelDocument::open(const QByteArray& bytes, const LevelOptions& options,
                                          const QString& file, Diagnostics& diagnostics) {
    auto original = std::make_shared<Original>(
        Original{bytes, options.encoding, {.notesLevels = true}, {}, !options.legend.isEmpty()});
    SKN_TRY(read, parseLevels(bytes, options, file, original->layout, diagnostics));
    LevelDocument document;
    document.collection = read;
    original->collection = std::move(read);
    document.original_ = std::move(original);
    return document;
}

LevelFormat LevelDocument::format() const {
    return original_ ? original_->format() : LevelFormat::Sok;
}

Result<QByteArray> LevelDocument::bytes(LevelFormat format, const QString& path,
                                        Diagnostics& diagnostics) const {
    SKN_CHECK(requireWithinLimits(collection, path));
    warnOfUnplayable(collection, path, diagnostics);
    const bool revises = original_ && original_->format() == format;
    const bool fromCode = revises && original_->layout.isCode;
    const bool inPlace = original_ && isSameFile(original_->collection.file, path);
    if (format == LevelFormat::Sok && (namesCode(path) || (fromCode && inPlace && levelFormatOf(path))))
        return wouldBreak(path);
    const bool asksForText = fromCode && (levelFormatOf(path) || path == "-");
    if (revises && original_->standsAlone() && !asksForText && isUnchanged(collection, original_->collection))
        return original_->bytes;
    if (inPlace && collection.levelsLeftOut > 0)
        return fail(Code::CannotWrite, {path},
                    i18n("the file has too many unreadable levels to be saved with all of them"));
    if (format == LevelFormat::Sok) {
        if (fromCode && inPlace)
            return wouldBreak(path);
        return revises && !fromCode ? original_->asText(collection, path)
                                    : revisedText({}, {}, collection, path);
    }

    const bool revisesSlc = revises && original_->standsAlone();
    const std::optional<QByteArray> revised = revisesSlc ? original_->asSlc(collection) : std::nullopt;
    if (revisesSlc && !revised)
        diagnostics.warn(Code::LostInConversion, {path},
                         i18n("the levels were not all in one LevelCollection, so the file is written anew, "
                              "without its comments and unknown elements"));
    const QByteArray written = revised ? *revised : writeSlc(collection);
    SKN_CHECK(
        warnOfLossInSlc(collection, written, revised ? original_->encoding : QString(), path, diagnostics));
    return written;
}

} // namespace skn
