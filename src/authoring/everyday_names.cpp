#include "authoring/everyday_names.hpp"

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
                                               {"walking", Walk}};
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

/// Whether the role needs every one of the words.
bool usesAll(Role role, const std::set<Word>& words) {
    const bool pose = std::holds_alternative<Slot>(role) && posePartsOf(std::get<Slot>(role));
    return std::ranges::all_of(words, [&](Word word) {
        std::set<Word> rest = words;
        rest.erase(word);
        return word == Word::On || word == Word::Docked ||
               (pose && (word == Word::Man || word == Word::Walk)) || roleOfWords(rest) != role;
    });
}

std::vector<Reading> everydayReadings(QStringList words, const QString& folder) {
    bool numbered = false;
    const int number = words.isEmpty() ? 0 : words.back().toInt(&numbered);
    if (numbered)
        words.removeLast();
    std::set<Word> meanings;
    std::ranges::transform(words, std::inserter(meanings, meanings.end()), meaningOf);
    const std::optional<Role> role = roleOfWords(meanings);
    if (!role)
        return {};
    // A number is a frame's only where there can be frames. Elsewhere it tells variants apart.
    const bool isFrame = numbered && isAnimated(*role);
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
std::optional<Reading> keyReading(const QString& stem, const QString& folder) {
    static const QRegularExpression numbered(R"(^(.+)[_.](\d{1,6})$)");
    if (const std::optional<Role> role = roleOfKey(stem))
        return Reading{*role, Candidate::Key, {}, folder};
    const QRegularExpressionMatch match = numbered.match(stem);
    if (const std::optional<Role> role = roleOfKey(match.captured(1)); role && isAnimated(*role))
        return Reading{*role, Candidate::Key, match.captured(2).toInt(), folder};
    return std::nullopt;
}

std::vector<Reading> readingsOf(const QString& name, qsizetype prefixLength) {
    const QString stem = fileStemOf(name);
    const QString folder = name.section('/', 0, -2);
    if (const std::optional<Reading> reading = keyReading(stem, folder))
        return {*reading};
    const QStringList words = wordsOf(stem);
    // After the shared prefix, as in "my-pack-floor", the rest may be a key too.
    if (const std::optional<Reading> reading =
            prefixLength > 0 ? keyReading(words.mid(prefixLength).join('_'), folder) : std::nullopt)
        return {{reading->role, Candidate::Everyday, reading->frame, folder}};
    // The prefix or the folder may be what says "player".
    for (const QStringList& tried :
         {words.mid(prefixLength), words, wordsOf(folder.section('/', -2)) + words})
        if (std::vector<Reading> readings = everydayReadings(tried, folder); !readings.empty())
            return readings;
    return {};
}

/// A further name says more than a file's does, unless it needs that, as the tag "left" of "player 3" does.
std::vector<Reading> readingsOf(const ArtSprite& sprite, qsizetype prefixLength) {
    if (sprite.aliases.isEmpty())
        return readingsOf(sprite.name, prefixLength);
    static const QRegularExpression lastNumber(R"(\d+$)");
    std::vector<Reading> readings;
    for (const QString& alias : sprite.aliases) {
        std::vector<Reading> some = readingsOf(alias, 0);
        if (some.empty())
            some = readingsOf(fileStemOf(sprite.name).remove(lastNumber) + ' ' + alias, 0);
        readings.insert(readings.end(), some.begin(), some.end());
    }
    return readings;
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
    std::vector<int> frames;
    for (const auto& [number, sprite] : family.byNumber)
        frames.push_back(sprite);
    // One numbered sprite alone is no animation.
    if (family.plain.empty())
        candidates.push_back({role, rank, frames.front(), frames.size() > 1 ? frames : std::vector<int>()});
    for (const int sprite : family.plain)
        candidates.push_back({role, rank, sprite, frames});
}

} // namespace

const char* keyOf(Role role) {
    if (const Slot* slot = std::get_if<Slot>(&role))
        return keyOf(*slot);
    return role == Role(Extra::Background) ? "Background" : "Wall_Fill";
}

std::optional<Role> roleOfKey(const QString& key) {
    for (const Role extra : {Extra::Background, Extra::WallFill})
        if (key.compare(keyOf(extra), Qt::CaseInsensitive) == 0)
            return extra;
    return slotOfKey(key.toStdString());
}

std::vector<Candidate> candidatesByName(const ArtSource& source) {
    if (source.kind == ArtSource::Kind::Sheet || source.sprites.empty())
        return {};
    const bool keysOnly = isTileFolder(source);
    const qsizetype prefixLength = sharedPrefixLength(source);
    std::map<std::tuple<Role, Candidate::Rank, QString>, Family> families;
    for (int index = 0; index < std::ssize(source.sprites); ++index) {
        const ArtSprite& sprite = source.sprites[index];
        for (const Reading& reading : readingsOf(sprite, prefixLength)) {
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
