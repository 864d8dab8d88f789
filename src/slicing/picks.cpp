#include "slicing/picks.hpp"

#include "io/message.hpp"
#include "io/spelling.hpp"
#include "slicing/sheet.hpp"
#include "slicing/sources.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

QString withoutFolders(const QString& name) {
    return name.section('/', -1);
}

/// From 0, for the whole name, up; nothing if the text does not name the sprite.
std::optional<int> distanceOfName(const QString& name, const QString& text) {
    const auto is = [&](const QString& form) { return form.compare(text, Qt::CaseInsensitive) == 0; };
    const auto endsSo = [&](const QString& form) { return form.endsWith('/' + text, Qt::CaseInsensitive); };
    if (name == text)
        return 0;
    if (is(name) || is(bareName(name)))
        return 1;
    return endsSo(name) || endsSo(bareName(name)) ? std::optional(2) : std::nullopt;
}

std::vector<int> spritesNamed(const ArtSource& source, const QString& text) {
    std::map<int, std::vector<int>> byDistance;
    for (int index = 0; index < std::ssize(source.sprites); ++index)
        for (const QString& name : QStringList(source.sprites[index].name) + source.sprites[index].aliases)
            if (const std::optional<int> distance = distanceOfName(name, text)) {
                byDistance[*distance].push_back(index);
                break;
            }
    return byDistance.empty() ? std::vector<int>() : byDistance.begin()->second;
}

Failure unknownSprite(const ArtSource& source, const QString& text) {
    if (source.kind == ArtSource::Kind::Sheet)
        return fail(Code::BadPick, {source.path},
                    i18n("{} is no pick from a sheet; expected a cell such as 3,0, a block such as 3,0-3,1, "
                         "or pixels such as @48,0,16x28",
                         quoted(text)));
    constexpr qsizetype longestCompared = 80;
    const std::string wanted = bareName(withoutFolders(text)).left(longestCompared).toStdString();
    QStringList names;
    for (const ArtSource& part : source.parts)
        names << sourceNameOf(part.path);
    for (const ArtSprite& sprite : source.sprites)
        names << sprite.aliases << bareName(withoutFolders(sprite.name));
    QString nearest;
    std::size_t least = std::string::npos;
    for (const QString& name : names)
        if (const std::size_t distance = editDistance(wanted, name.left(longestCompared).toStdString());
            distance < least) {
            least = distance;
            nearest = name;
        }
    return fail(Code::UnknownSprite, {source.path},
                i18n("there is no sprite {}; the nearest name is {}", quoted(text), quoted(nearest)));
}

Result<int> findNamed(const ArtSource& source, const QString& text) {
    const std::vector<int> found = spritesNamed(source, text);
    if (found.empty())
        return unknownSprite(source, text);
    if (found.size() > 1)
        return fail(Code::AmbiguousName, {source.path},
                    i18np("{} names %n sprites, such as {} and {}; give more of the name", std::ssize(found),
                          quoted(text), quoted(source.sprites[found[0]].name),
                          quoted(source.sprites[found[1]].name)));
    return found.front();
}

const QRegularExpression& cellsPattern() {
    static const QRegularExpression cells(R"(^(-?\d+)\s*,\s*(-?\d+)(?:\s*-\s*(\d+)\s*,\s*(\d+))?$)");
    return cells;
}

const QRegularExpression& pixelsPattern() {
    static const QRegularExpression pixels(
        R"(^@\s*(-?\d{1,8})\s*,\s*(-?\d{1,8})\s*,\s*(\d{1,8})\s*[xX]\s*(\d{1,8})$)");
    return pixels;
}

bool isPlaceInSheet(const QString& text) {
    return text.contains(cellsPattern()) || text.contains(pixelsPattern());
}

Result<QRect> cellsNamed(const ArtSource& sheet, const QRegularExpressionMatch& match) {
    if (!sheet.grid)
        return noCellSize(sheet);
    const QSize count = sheet.grid->countIn(sheet.sheet.size());
    std::vector<QPoint> corners;
    for (int first = 1; first < match.lastCapturedIndex(); first += 2) {
        const double column = match.captured(first).toDouble();
        const double row = match.captured(first + 1).toDouble();
        if (column < 0 || row < 0 || column >= count.width() || row >= count.height())
            return fail(Code::BadPick, {sheet.path},
                        i18n("{} is outside the sheet, which has {} cells; expected 0,0 to {},{}",
                             quoted(match.captured()), count, count.width() - 1, count.height() - 1));
        corners.emplace_back(static_cast<int>(column), static_cast<int>(row));
    }
    return QRect::span(corners.front(), corners.back());
}

Pick pickOfNew(ArtSource& whole, const ArtSource& part, ArtSprite sprite, QSize cells) {
    if (&part != &whole)
        sprite.name.prepend(sourceNameOf(part.path) + '/');
    whole.sprites.push_back(std::move(sprite));
    return {.sprite = static_cast<int>(whole.sprites.size()) - 1, .cells = cells};
}

Result<Pick> pickOfPixels(ArtSource& whole, const ArtSource& part, QRect area) {
    SKN_TRY(sprite, spriteOfPixels(part, area));
    const QSize cell = part.grid ? part.grid->cell : QSize();
    const bool isCells = part.grid && area.width() % cell.width() == 0 && area.height() % cell.height() == 0;
    return pickOfNew(whole, part, sprite, isCells ? SheetGrid{cell}.countIn(area.size()) : QSize());
}

Pick pickOfCells(ArtSource& whole, SourcePart part, QRect cells) {
    const ArtSource& sheet = *part.source;
    if (cells.size() != QSize(1, 1))
        return pickOfNew(whole, sheet, spriteOfCells(sheet, cells), cells.size());
    const int columns = sheet.grid.value_or(SheetGrid()).countIn(sheet.sheet.size()).width();
    return {.sprite = part.firstSprite + cells.y() * columns + cells.x(), .cells = {1, 1}};
}

Result<Pick> findInPart(ArtSource& whole, SourcePart part, const QString& text) {
    const ArtSource& source = *part.source;
    if (const auto match = pixelsPattern().match(text); match.hasMatch() && !source.sheet.isNull())
        return pickOfPixels(whole, source,
                            {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt(),
                             match.captured(4).toInt()});
    if (const auto match = cellsPattern().match(text);
        match.hasMatch() && (source.grid || source.kind == ArtSource::Kind::Sheet))
        return cellsNamed(source, match).map([&](QRect cells) { return pickOfCells(whole, part, cells); });
    if (isPlaceInSheet(text) && spritesNamed(source, text).empty())
        return fail(
            Code::BadPick, {source.path},
            i18n("{} is a place in a sheet, but here the sprites have names; a picture from a folder can "
                 "be given as a source of its own",
                 quoted(text)));
    return findNamed(source, text).map([&](int sprite) { return Pick{part.firstSprite + sprite}; });
}

Result<Pick> findWhole(ArtSource& whole, SourcePart part) {
    const ArtSource& source = *part.source;
    if (source.grid)
        return pickOfCells(whole, part, {{}, source.grid->countIn(source.sheet.size())});
    if (source.kind == ArtSource::Kind::Sheet)
        return pickOfPixels(whole, source, source.sheet.rect());
    return Pick{part.firstSprite};
}

Result<Pick> findSprite(ArtSource& source, const QString& text) {
    std::vector<SourcePart> parts = partsOf(source);
    const bool isNamed = !spritesNamed(source, text).empty();
    for (const SourcePart part : parts) {
        const QString name = sourceNameOf(part.source->path);
        const QString before = text.section('/', 0, 0);
        if (name.compare(before, Qt::CaseInsensitive) != 0 &&
            name.compare(bareName(before), Qt::CaseInsensitive) != 0)
            continue;
        if (const QString rest = text.section('/', 1); !rest.isEmpty() && (!isNamed || isPlaceInSheet(rest)))
            return findInPart(source, part, rest);
        if (!text.contains('/') &&
            (part.source->kind == ArtSource::Kind::Sheet || part.source->sprites.size() == 1))
            return findWhole(source, part);
    }
    if (parts.size() == 1)
        return findInPart(source, parts.front(), text);
    if (!isPlaceInSheet(text.section('/', -1)))
        return findNamed(source, text).map([](int sprite) { return Pick{sprite}; });
    QStringList choices;
    std::erase_if(parts, [](SourcePart part) {
        return !part.source->grid && part.source->kind != ArtSource::Kind::Sheet;
    });
    for (const SourcePart part : parts)
        choices << sourceNameOf(part.source->path) + '/' + text.section('/', -1);
    if (parts.empty() || (parts.size() == 1 && !text.contains('/')))
        return findInPart(source, parts.empty() ? partsOf(source).front() : parts.front(), text);
    return fail(Code::AmbiguousName, {},
                i18n("{} does not begin with the name of a sheet; expected one of {}", quoted(text),
                     choices.join(", ")));
}

Result<Pick> parsePick(ArtSource& source, QString text) {
    static const std::map<QString, Turn> turns{
        {"flip", Turn::Flip}, {"cw", Turn::Clockwise}, {"ccw", Turn::Anticlockwise}, {"half", Turn::Half}};
    std::vector<Turn> wanted;
    while (text.contains(':') && spritesNamed(source, text).empty()) {
        const auto turn = turns.find(text.section(':', -1).toLower());
        if (turn == turns.end())
            return fail(Code::BadPick, {source.path},
                        i18n("{} ends in no known turn; expected :flip, :cw, :ccw or :half", quoted(text)));
        wanted.insert(wanted.begin(), turn->second);
        text = text.section(':', 0, -2);
    }
    SKN_TRY(pick, findSprite(source, text.trimmed().replace('\\', '/')));
    pick.turns = wanted;
    return std::move(pick);
}

/// A tag has named its frames `tag_0`, `tag_1` and so on. Empty if the text is no tag: files with such names
/// may be mere variants.
std::vector<Pick> framesOfTag(ArtSource& source, const QString& text) {
    const QString tag = text.section(':', 0, 0).trimmed();
    const QString turns = text.contains(':') ? text.sliced(text.indexOf(':')) : QString();
    std::vector<Pick> frames;
    for (;;) {
        const QString name = qformat("{}_{}", tag, frames.size());
        const auto isIt = [&](const QString& alias) {
            return distanceOfName(alias, withoutFolders(name)).has_value();
        };
        const Result<Pick> frame = parsePick(source, name + turns);
        if (!frame || std::ranges::none_of(source.sprites[frame->sprite].aliases, isIt))
            return frames;
        frames.push_back(*frame);
    }
}

} // namespace

QString bareName(const QString& name) {
    // In "Man.1" the number is part of the name.
    static const QRegularExpression extension(R"(\.(png|bmp|jpe?g|gif|tga|psd|ase|aseprite|webp|svg)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return QString(name).remove(extension);
}

Result<std::vector<Pick>> parsePicks(ArtSource& source, const QString& text) {
    std::vector<Pick> picks;
    // A name may hold a plus itself.
    for (const QString& part : spritesNamed(source, text).empty() ? text.split('+') : QStringList(text)) {
        const Result<Pick> pick = parsePick(source, part);
        const std::vector<Pick> found = pick ? std::vector{*pick} : framesOfTag(source, part);
        if (found.empty())
            return Failure(pick.error());
        picks.insert(picks.end(), found.begin(), found.end());
    }
    return picks;
}

QString pickTextOf(const ArtSource& source, int sprite) {
    const QString& name = source.sprites[sprite].name;
    for (const QString& text : {bareName(withoutFolders(name)), bareName(name)})
        if (spritesNamed(source, text) == std::vector{sprite})
            return text;
    return name;
}

} // namespace skn
