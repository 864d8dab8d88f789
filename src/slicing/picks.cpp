#include "slicing/picks.hpp"

#include "io/message.hpp"
#include "io/spelling.hpp"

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
                    i18n("{} is no cell; expected column,row from 0, such as 3,0", quoted(text)));
    constexpr qsizetype longestCompared = 80;
    const std::string wanted = bareName(withoutFolders(text)).left(longestCompared).toStdString();
    QString nearest;
    std::size_t least = std::string::npos;
    for (const ArtSprite& sprite : source.sprites)
        for (const QString& name : sprite.aliases + QStringList(bareName(withoutFolders(sprite.name))))
            if (const std::size_t distance = editDistance(wanted, name.left(longestCompared).toStdString());
                distance < least) {
                least = distance;
                nearest = name;
            }
    return fail(Code::UnknownSprite, {source.path},
                i18n("there is no sprite {}; the nearest name is {}", quoted(text), quoted(nearest)));
}

Result<int> findSprite(const ArtSource& source, const QString& text) {
    static const QRegularExpression cell(R"(^(-?\d+)\s*,\s*(-?\d+)$)");
    if (const QRegularExpressionMatch match = cell.match(text); match.hasMatch() && source.grid) {
        const QSize count = source.grid->countIn(source.sheet.size());
        const double column = match.captured(1).toDouble();
        const double row = match.captured(2).toDouble();
        if (column < 0 || row < 0 || column >= count.width() || row >= count.height())
            return fail(Code::BadPick, {source.path},
                        i18n("{} is outside the sheet, which has {} cells; expected 0,0 to {},{}",
                             quoted(text), count, count.width() - 1, count.height() - 1));
        return static_cast<int>(row * count.width() + column);
    }
    const std::vector<int> found = spritesNamed(source, QString(text).replace('\\', '/'));
    if (found.empty())
        return unknownSprite(source, text);
    if (found.size() > 1)
        return fail(Code::AmbiguousName, {source.path},
                    i18np("{} names %n sprites, such as {} and {}; give more of the name", std::ssize(found),
                          quoted(text), quoted(source.sprites[found[0]].name),
                          quoted(source.sprites[found[1]].name)));
    return found.front();
}

Result<Pick> parsePick(const ArtSource& source, QString text) {
    static const std::map<QString, Turn> turns{
        {"flip", Turn::Flip}, {"cw", Turn::Clockwise}, {"ccw", Turn::Anticlockwise}, {"half", Turn::Half}};
    Pick pick;
    while (text.contains(':') && spritesNamed(source, text).empty()) {
        const auto turn = turns.find(text.section(':', -1).toLower());
        if (turn == turns.end())
            return fail(Code::BadPick, {source.path},
                        i18n("{} ends in no known turn; expected :flip, :cw, :ccw or :half", quoted(text)));
        pick.turns.insert(pick.turns.begin(), turn->second);
        text = text.section(':', 0, -2);
    }
    SKN_TRY(sprite, findSprite(source, text.trimmed()));
    pick.sprite = sprite;
    return pick;
}

} // namespace

QString bareName(const QString& name) {
    // In "Man.1" the number is part of the name.
    static const QRegularExpression extension(R"(\.(png|bmp|jpe?g|gif|tga|psd|ase|aseprite|webp|svg)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return QString(name).remove(extension);
}

Result<std::vector<Pick>> parsePicks(const ArtSource& source, const QString& text) {
    std::vector<Pick> picks;
    // A name may hold a plus itself.
    for (const QString& part : spritesNamed(source, text).empty() ? text.split('+') : QStringList(text)) {
        SKN_TRY(pick, parsePick(source, part));
        picks.push_back(pick);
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
