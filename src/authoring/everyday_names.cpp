#include "authoring/everyday_names.hpp"

#include "skin/basic_walls.hpp"
#include "skin/skin.hpp"
#include "slicing/picks.hpp"

#include <QRegularExpression>
#include <set>

namespace skn {
namespace {

enum class Word {
    Floor,
    Goal,
    Box,
    Man,
    Wall,
    Background,
    Up,
    Right,
    Down,
    Left,
    Push,
    On,
    Docked,
    Walk,
    Animated,
    Other
};

Word meaningOf(const QString& word) {
    using enum Word;
    static const std::map<QString, Word> words{{"floor", Floor},
                                               {"ground", Floor},
                                               {"goal", Goal},
                                               {"target", Goal},
                                               {"dock", Goal},
                                               {"store", Goal},
                                               {"box", Box},
                                               {"crate", Box},
                                               {"pack", Box},
                                               {"object", Box},
                                               {"man", Man},
                                               {"player", Man},
                                               {"worker", Man},
                                               {"pusher", Man},
                                               {"mover", Man},
                                               {"wall", Wall},
                                               {"background", Background},
                                               {"up", Up},
                                               {"north", Up},
                                               {"back", Up},
                                               {"right", Right},
                                               {"east", Right},
                                               {"down", Down},
                                               {"south", Down},
                                               {"front", Down},
                                               {"left", Left},
                                               {"west", Left},
                                               {"push", Push},
                                               {"pushing", Push},
                                               {"on", On},
                                               {"docked", Docked},
                                               {"walk", Walk},
                                               {"walking", Walk},
                                               {"idle", Animated},
                                               {"anim", Animated},
                                               {"animation", Animated},
                                               {"frame", Animated}};
    const auto found = words.find(word);
    return found == words.end() ? Other : found->second;
}

QStringList wordsOf(const QString& name) {
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words << match.captured().toLower();
    return words;
}

QString fileStemOf(const QString& name) {
    return bareName(name).section('/', -1).trimmed();
}

qsizetype sharedPrefixLength(const ArtSource& source) {
    QStringList prefix = wordsOf(fileStemOf(source.sprites.front().name));
    for (const ArtSprite& sprite : source.sprites) {
        const QStringList words = wordsOf(fileStemOf(sprite.name));
        prefix.resize(std::ranges::mismatch(prefix, words).in1 - prefix.begin());
    }
    return prefix.size();
}

/// What one name says.
struct Reading {
    Role role;
    Candidate::Rank rank;
    std::optional<int> frame;
    QString family; ///< The name without its frame number, which the frames of one cycle share.
};

std::optional<Role> roleOfWords(const std::set<Word>& words) {
    const auto has = [&](Word word) { return words.contains(word); };
    const bool onGoal = has(Word::Goal) || has(Word::Docked);
    const auto way = std::ranges::find_if(allSides, [&](Side side) {
        return has(static_cast<Word>(static_cast<int>(Word::Up) + static_cast<int>(side)));
    });
    if (way != allSides.end() && (has(Word::Man) || has(Word::Push) || has(Word::Walk)))
        return poseSlot(has(Word::Push) ? Action::Push : Action::Walk, *way, onGoal);
    if (has(Word::Man))
        return onGoal ? Slot::ManGoal : Slot::Man;
    if (has(Word::Box))
        return onGoal ? Slot::PackGoal : Slot::Pack;
    for (const auto& [word, role] : {std::pair<Word, Role>(Word::Goal, Slot::Goal),
                                     {Word::Wall, Slot::Wall},
                                     {Word::Floor, Slot::Floor},
                                     {Word::Background, Extra::Background}})
        if (has(word))
            return role;
    return std::nullopt;
}

bool isAnimated(Role role) {
    return std::holds_alternative<Slot>(role) && mayHaveFrames(std::get<Slot>(role));
}

bool isPose(Role role) {
    return std::holds_alternative<Slot>(role) && posePartsOf(std::get<Slot>(role));
}

/// Whether the role needs every one of the words.
bool usesAll(Role role, const std::set<Word>& words) {
    return std::ranges::all_of(words, [&](Word word) {
        std::set<Word> rest = words;
        rest.erase(word);
        return word == Word::On || word == Word::Docked ||
               (isPose(role) && (word == Word::Man || word == Word::Walk)) || roleOfWords(rest) != role;
    });
}

/// What the rest of a source says about one of its names.
struct NameContext {
    qsizetype prefixLength = 0; ///< The words that all names start with.
    bool hasWallKeys = false;   ///< See wallNamesAreKeys().
    bool numbersAreFrames = false;
};

std::vector<Reading> everydayReadings(QStringList words, const QString& folder, const NameContext& context) {
    bool numbered = false;
    const int number = words.isEmpty() ? 0 : words.back().toInt(&numbered);
    if (numbered)
        words.removeLast();
    std::set<Word> meanings;
    std::ranges::transform(words, std::inserter(meanings, meanings.end()), meaningOf);
    const std::optional<Role> role = roleOfWords(meanings);
    if (!role)
        return {};
    // Packs number their variants, as in "crate_07". A number is a frame's only if something speaks of
    // motion.
    const bool moves = context.numbersAreFrames || isPose(*role) || meanings.contains(Word::Walk) ||
                       meanings.contains(Word::Animated);
    const bool isFrame = numbered && isAnimated(*role) && moves;
    if (isFrame)
        meanings.erase(Word::Animated);
    const QString family =
        folder + '/' + words.join(' ') + (numbered && !isFrame ? QString::number(number) : "");
    const bool plain = usesAll(*role, meanings) && numbered == isFrame;
    const std::optional<int> frame = isFrame ? std::optional(number) : std::nullopt;
    if (role == Role(Slot::PackGoal) && !meanings.contains(Word::On) && !meanings.contains(Word::Docked))
        return {{Slot::Goal, Candidate::WithOtherWords, {}, family + QString::number(number)},
                {*role, Candidate::WithOtherWords, frame, family}};
    return {{*role, plain ? Candidate::Everyday : Candidate::WithOtherWords, frame, family}};
}

/// "Wall_A", or "Man_Right_2" for a frame.
std::optional<Reading> keyReading(const QString& stem, const QString& folder, const NameContext& context) {
    static const QRegularExpression numbered(R"(^(.+)[_.](\d{1,6})$)");
    if (const std::optional<Role> role = roleOfKey(stem))
        return !isJoinedWall(*role) || context.hasWallKeys
                   ? std::optional(Reading{*role, Candidate::Key, {}, folder})
                   : std::nullopt;
    const QRegularExpressionMatch match = numbered.match(stem);
    // "Pack_2" is a frame as we write it, but "pack_2" is likelier a second box.
    if (const std::optional<Role> role = roleOfKey(match.captured(1));
        role && isAnimated(*role) &&
        (isPose(*role) || context.numbersAreFrames || match.captured(1) == keyOf(*role)))
        return Reading{*role, Candidate::Key, match.captured(2).toInt(), folder};
    return std::nullopt;
}

std::vector<Reading> readingsOf(const QString& name, const NameContext& context) {
    const QString stem = fileStemOf(name);
    const QString folder = name.section('/', 0, -2);
    if (const std::optional<Reading> reading = keyReading(stem, folder, context))
        return {*reading};
    const QStringList words = wordsOf(stem);
    const QStringList rest = words.mid(context.prefixLength);
    // After the shared prefix, as in "my-pack-floor", the rest may be a key too.
    if (const std::optional<Reading> reading =
            context.prefixLength > 0 ? keyReading(rest.join('_'), folder, context) : std::nullopt)
        return {{reading->role, Candidate::Everyday, reading->frame, folder}};
    // The prefix or the folder may be what says "player".
    for (const QStringList& tried : {rest, words, wordsOf(folder.section('/', -2)) + words})
        if (std::vector<Reading> readings = everydayReadings(tried, folder, context); !readings.empty())
            return readings;
    return {};
}

/// A further name says more than a file's does, unless it needs that, as the tag "left" of "player 3" does.
std::vector<Reading> readingsOf(const ArtSprite& sprite, ArtSource::Kind kind, NameContext context) {
    if (sprite.aliases.isEmpty())
        return readingsOf(sprite.name, context);
    static const QRegularExpression lastNumber(R"(\d+$)");
    context.prefixLength = 0;
    // The further names of an atlas are its tags, which are animations.
    context.numbersAreFrames = kind == ArtSource::Kind::Atlas;
    std::vector<Reading> readings;
    for (const QString& alias : sprite.aliases) {
        std::vector<Reading> some = readingsOf(alias, context);
        if (some.empty())
            some = readingsOf(fileStemOf(sprite.name).remove(lastNumber) + ' ' + alias, context);
        readings.insert(readings.end(), some.begin(), some.end());
    }
    return readings;
}

/// Artists write "wall_d" for a wall that faces down, "wall_2" for a second one and "wall_top" for the far
/// side of a room. Such names are our keys only if the four basic walls are among them, or if the source was
/// written in our keys: all are spelled as we do, and none is like "Wall_L".
bool wallNamesAreKeys(const ArtSource& source, qsizetype prefixLength) {
    static const QRegularExpression likeKey(R"(^wall_(\w|\d+|bottom|left|right)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::set<Role> found;
    bool allAreOurs = true;
    for (const ArtSprite& sprite : source.sprites) {
        for (const QString& name : sprite.aliases + QStringList(fileStemOf(sprite.name))) {
            std::optional<Role> role = roleOfKey(name);
            if (role ? isJoinedWall(*role) && name != keyOf(*role) : name.contains(likeKey))
                allAreOurs = false;
            if (!role && prefixLength > 0) {
                role = roleOfKey(wordsOf(name).mid(prefixLength).join('_'));
                allAreOurs = allAreOurs && !(role && isJoinedWall(*role));
            }
            if (role)
                found.insert(*role);
        }
    }
    return allAreOurs ||
           std::ranges::all_of(BasicWalls::slotsInOrder, [&](Slot slot) { return found.contains(slot); });
}

/// A folder with the five needed keys at its top is a tile folder, in which only those files count.
bool isTileFolder(const ArtSource& source) {
    Skin named{.tiles = {{}}};
    for (const ArtSprite& sprite : source.sprites)
        if (const std::optional<Slot> slot = slotOfKey(bareName(sprite.name).trimmed().toStdString()))
            named.indices[*slot] = 0;
    return source.kind == ArtSource::Kind::Folder &&
           std::ranges::all_of(neededSlots, [&](Slot slot) { return named.resolve(slot).has_value(); });
}

/// The sprites that share a role and a family.
struct Family {
    std::vector<int> plain;
    std::multimap<int, int> byNumber;
};

void addCandidates(Role role, Candidate::Rank rank, const Family& family,
                   std::vector<Candidate>& candidates) {
    // A number that comes again starts a rival cycle, as from another layer or document.
    std::vector<std::vector<int>> cycles(1);
    std::map<int, std::size_t> uses;
    for (const auto& [number, sprite] : family.byNumber) {
        const std::size_t cycle = uses[number]++;
        cycles.resize(std::max(cycles.size(), cycle + 1));
        cycles[cycle].push_back(sprite);
    }
    for (const int sprite : family.plain)
        candidates.push_back({role, rank, sprite, cycles.front()});
    // One numbered sprite alone is no animation.
    for (const std::vector<int>& frames : std::span(cycles).subspan(family.plain.empty() ? 0 : 1))
        candidates.push_back({role, rank, frames.front(), frames.size() > 1 ? frames : std::vector<int>()});
}

} // namespace

const char* keyOf(Role role) {
    if (const Slot* slot = std::get_if<Slot>(&role))
        return keyOf(*slot);
    constexpr std::array keys{"Background", "Wall_Fill", "Walls", "Walk"};
    return keys[static_cast<std::size_t>(std::get<Extra>(role))];
}

bool isJoinedWall(Role role) {
    const Slot* slot = std::get_if<Slot>(&role);
    return slot != nullptr ? wallMaskOf(*slot) || *slot == Slot::WallTop : role == Role(Extra::WallFill);
}

std::optional<Role> roleOfKey(const QString& key) {
    for (const Role extra : {Extra::Background, Extra::WallFill})
        if (key.compare(keyOf(extra), Qt::CaseInsensitive) == 0)
            return extra;
    return slotOfKey(key.toStdString());
}

qsizetype wordCountOf(const QString& name) {
    return std::ranges::count_if(wordsOf(fileStemOf(name)),
                                 [](const QString& word) { return !word.front().isDigit(); });
}

std::vector<int> likelySprites(const ArtSource& source, const std::vector<int>& sprites, Slot slot) {
    static const std::map<Slot, QStringList> hints{
        {Slot::Floor, {"grass", "dirt", "sand", "tile", "plain", "stone", "empty"}},
        {Slot::Goal, {"selector", "spot", "mark", "marker", "dot", "plate", "switch", "star", "environment"}},
        {Slot::Pack, {"chest", "barrel", "ball", "boulder", "rock", "gem", "block"}},
        {Slot::Man, {"hero", "character", "char", "boy", "girl", "knight", "robot", "stand", "idle"}},
        {Slot::Wall, {"walls", "brick", "bricks", "block", "stone", "rock"}}};
    std::multimap<qsizetype, int> byHint;
    for (const int sprite : sprites) {
        const QStringList words = wordsOf(source.sprites[sprite].name);
        const QStringList& wanted = hints.at(slot);
        if (const auto hint = std::ranges::find_first_of(wanted, words); hint != wanted.end())
            byHint.emplace(hint - wanted.begin(), sprite);
    }
    std::vector<int> likely;
    likely.reserve(byHint.size());
    for (const auto& [rank, sprite] : byHint)
        likely.push_back(sprite);
    return likely;
}

std::vector<Candidate> candidatesByName(const ArtSource& source) {
    if (source.kind == ArtSource::Kind::Sheet || source.sprites.empty())
        return {};
    const bool keysOnly = isTileFolder(source);
    const qsizetype prefixLength = sharedPrefixLength(source);
    const NameContext context{.prefixLength = prefixLength,
                              .hasWallKeys = wallNamesAreKeys(source, prefixLength),
                              .numbersAreFrames = keysOnly && source.notes};
    std::map<std::tuple<Role, Candidate::Rank, QString>, Family> families;
    for (int index = 0; index < std::ssize(source.sprites); ++index) {
        const ArtSprite& sprite = source.sprites[index];
        for (const Reading& reading : readingsOf(sprite, source.kind, context)) {
            if (keysOnly && (reading.rank != Candidate::Key || sprite.name.contains('/')))
                continue;
            Family& family = families[{reading.role, reading.rank, reading.family}];
            if (reading.frame)
                family.byNumber.emplace(*reading.frame, index);
            else
                family.plain.push_back(index);
        }
    }
    std::vector<Candidate> candidates;
    for (const auto& [key, family] : families)
        addCandidates(std::get<Role>(key), std::get<Candidate::Rank>(key), family, candidates);
    return candidates;
}

} // namespace skn
