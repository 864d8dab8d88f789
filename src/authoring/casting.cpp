#include "authoring/casting.hpp"

#include "authoring/joined_walls.hpp"
#include "io/message.hpp"
#include "io/spelling.hpp"
#include "slicing/sources.hpp"

#include <QRegularExpression>

#include <set>

namespace skn {
namespace {

QString listOfNames(const QStringList& names) {
    constexpr qsizetype mostListed = 3;
    return shortList(names, mostListed);
}

/// As it must be typed after a key.
QString typedPickOf(const ArtSource& source, int sprite) {
    static const QRegularExpression special(R"([\s()&;'*?<>|])");
    const QString text = pickTextOf(source, sprite);
    return text.contains(special) ? '"' + text + '"' : text;
}

Failure unknownKey(const QString& key) {
    const std::optional<Slot> loose = slotOfLooseName(key);
    const std::string meant = loose ? keyOf(*loose) : key.left(40).toStdString();
    std::vector<Role> roles(allSlots.begin(), allSlots.end());
    roles.insert(roles.end(), {Extra::Background, Extra::WallFill, Extra::Walls, Extra::Walk});
    const Role nearest =
        std::ranges::min(roles, {}, [&](Role role) { return editDistance(meant, keyOf(role)); });
    return fail(Code::Usage, {},
                i18n("{} is no key of a skin; the nearest is {}", quoted(key), keyOf(nearest)));
}

/// Man, Pack or Wall, for each role that shows that same thing.
std::optional<Slot> subjectOf(Role role) {
    if (isJoinedWall(role) || role == Role(Slot::Wall))
        return Slot::Wall;
    const Slot* slot = std::get_if<Slot>(&role);
    return slot != nullptr ? pieceShownBy(*slot) : std::nullopt;
}

/// Walls and Walk can only be picked: a file named so may hold anything.
std::optional<Role> roleOfPickedKey(const QString& key) {
    for (const Role block : {Extra::Walls, Extra::Walk})
        if (key.compare(keyOf(block), Qt::CaseInsensitive) == 0)
            return block;
    return roleOfKey(key);
}

std::vector<Candidate> candidatesOfParts(const ArtSource& source) {
    std::vector<Candidate> all;
    for (const SourcePart part : partsOf(source)) {
        for (Candidate& candidate : candidatesByName(*part.source)) {
            candidate.tile += part.firstSprite;
            for (int& frame : candidate.frames)
                frame += part.firstSprite;
            all.push_back(candidate);
        }
    }
    return all;
}

class Caster {
public:
    Caster(ArtSource& source, const BuildOptions& options, Diagnostics& diagnostics)
        : source_(source), options_(options), diagnostics_(diagnostics) {}

    Result<Cast> cast() && {
        std::vector<Candidate> candidates = candidatesOfParts(source_);
        for (const QString& text : options_.picks)
            SKN_CHECK(takePick(text));
        std::erase_if(candidates,
                      [this](const Candidate& each) { return comesFromBlock(subjectOf(each.role)); });
        for (const Slot subject : {Slot::Man, Slot::Pack, Slot::Wall})
            dropReplaced(candidates, subject);
        takeNames(candidates, Candidate::Key);
        takeNames(candidates, Candidate::Everyday);
        // A terrain named for walls says more than a name such as "wall_old" does. Any other may be roads.
        if (source_.terrain.isNamedForWalls)
            takeTerrain();
        takeNames(candidates, Candidate::WithOtherWords);
        if (!source_.terrain.isNamedForWalls && !canDraw(Slot::Wall) && !disputed_.contains(Slot::Wall))
            takeTerrain();
        requireNeeded();
        if (!faults_.isEmpty() && !options_.mayBeIncomplete)
            return fail(disputed_.empty() ? Code::MissingKey : Code::AmbiguousName, {source_.path},
                        faults_.join("; "));
        warnOfGuesses();
        warnOfUnused();
        return std::move(cast_);
    }

private:
    Status takePick(const QString& text) {
        const QString key = text.section('=', 0, 0).trimmed();
        const std::optional<Role> role = roleOfPickedKey(key);
        if (!text.contains('='))
            return fail(Code::Usage, {},
                        i18n("{} is no pick; expected KEY=PICK, such as Floor=3,0", quoted(text)));
        if (!role)
            return unknownKey(key);
        if (cast_.contains(*role))
            return fail(Code::Usage, {}, i18n("{} is picked twice", keyOf(*role)));
        SKN_TRY(picks, parsePicks(source_, text.section('=', 1)));
        const Slot* slot = std::get_if<Slot>(&*role);
        if (picks.size() > 1 && (slot == nullptr || !mayHaveFrames(*slot)))
            return fail(Code::BadPick, {source_.path},
                        i18n("{} cannot have frames; only the man and the boxes can", keyOf(*role)));
        if ((role == Role(Extra::Walls) || role == Role(Extra::Walk)) && !picks.front().turns.empty())
            return fail(Code::BadPick, {source_.path},
                        i18n("the block for {} cannot be turned", keyOf(*role)));
        give(*role, {picks.front(), picks.size() > 1 ? picks : std::vector<Pick>(), true});
        return {};
    }

    bool comesFromBlock(std::optional<Slot> subject) const {
        return (subject == Slot::Wall && cast_.contains(Extra::Walls)) ||
               (subject == Slot::Man && cast_.contains(Extra::Walk));
    }

    void give(Role role, const Part& part) {
        cast_.emplace(role, part);
        used_.insert(part.tile.sprite);
        for (const Pick& frame : part.frames)
            used_.insert(frame.sprite);
    }

    /// A picked man, box or wall must not be mixed with the poses, the box on a goal or the joined walls that
    /// are named for the one which it replaces.
    void dropReplaced(std::vector<Candidate>& candidates, Slot subject) const {
        const auto picked = cast_.find(subject);
        if (picked == cast_.end())
            return;
        // Any of several plain walls says nothing about the joined ones.
        const auto isOfSet = [&](const Candidate& each) {
            return subject == Slot::Wall ? isJoinedWall(each.role) : subjectOf(each.role) == subject;
        };
        const int sprite = picked->second.tile.sprite;
        const bool belongs = std::ranges::any_of(candidates, [&](const Candidate& each) {
            return isOfSet(each) && (each.tile == sprite || std::ranges::count(each.frames, sprite) > 0);
        });
        const bool replaces =
            subject == Slot::Wall || std::ranges::count(candidates, Role(subject), &Candidate::role) > 0;
        if (replaces && !belongs)
            std::erase_if(candidates, isOfSet);
    }

    WallSet givenWalls() const {
        WallSet walls;
        for (const WallMask mask : allWallMasks)
            walls[mask.bits] = cast_.contains(wallSlot(mask));
        return walls;
    }

    bool canDraw(Slot slot) const {
        return std::ranges::any_of(fallbacksOf(slot), [this](Slot each) { return cast_.contains(each); }) ||
               (slot == Slot::Wall && holdsEveryQuarter(givenWalls())) || comesFromBlock(slot);
    }

    /// Whether a vague name is not worth a dispute, since the role is filled in another way.
    bool isCovered(Role role) const {
        const Slot* slot = std::get_if<Slot>(&role);
        return slot != nullptr && std::ranges::count(neededSlots, *slot) > 0 && canDraw(*slot);
    }

    // Roles come in the order of the slots, so that the goal has its turn before the box on a goal.
    void takeNames(const std::vector<Candidate>& candidates, Candidate::Rank rank) {
        const bool vague = rank == Candidate::WithOtherWords;
        std::map<Role, std::vector<const Candidate*>> byRole;
        for (const Candidate& candidate : candidates)
            if (candidate.rank == rank)
                byRole[candidate.role].push_back(&candidate);
        for (auto& [role, rivals] : byRole) {
            std::erase_if(rivals,
                          [&](const Candidate* rival) { return vague && used_.contains(rival->tile); });
            if (rivals.empty() || cast_.contains(role) || disputed_.contains(role) ||
                (vague && isCovered(role)))
                continue;
            if (rivals.size() == 1)
                giveNamed(*rivals.front());
            else if (!vague || (!options_.base && role != Role(Extra::Background)))
                dispute(role, rivals);
        }
    }

    void giveNamed(const Candidate& candidate) {
        Part part{{candidate.tile}};
        for (const int frame : candidate.frames)
            part.frames.push_back({frame});
        give(candidate.role, part);
        if (candidate.rank == Candidate::WithOtherWords)
            guessed_.push_back(candidate.role);
        else if (isJoinedWall(candidate.role))
            namedWalls_.push_back(candidate.role);
    }

    void dispute(Role role, std::vector<const Candidate*> rivals) {
        // The fewer other words a name has, the likelier it is meant.
        std::ranges::stable_sort(rivals, {}, [this](const Candidate* rival) {
            return std::pair(wordCountOf(source_.sprites[rival->tile].name), rival->tile);
        });
        QStringList names;
        for (const Candidate* rival : rivals) {
            names << source_.sprites[rival->tile].name;
            rivals_.insert(rival->tile);
        }
        disputed_.insert(role);
        faults_ << i18n("{0} could be any of {1}: choose one, as in {0}={2}", keyOf(role), listOfNames(names),
                        typedPickOf(source_, rivals.front()->tile));
    }

    void takeTerrain() {
        const Terrain& terrain = source_.terrain;
        const auto wall = cast_.find(Slot::Wall);
        if (terrain.walls.empty() || comesFromBlock(Slot::Wall) ||
            (wall != cast_.end() && wall->second.wasPicked))
            return;
        const std::size_t before = cast_.size();
        for (const auto& [neighbours, pick] : terrain.walls)
            give(neighbours == Terrain::solid ? Role(Extra::WallFill) : wallSlot({neighbours}), {pick});
        if (cast_.size() > before && (!terrain.isNamedForWalls || !terrain.rivals.isEmpty()))
            diagnostics_.warn(
                Code::Guessed, {source_.path},
                i18n("the walls are taken from the terrain {}; to use another, make it the only "
                     "one with \"wall\" in its name, or pick Wall",
                     quoted(terrain.name)));
        // Tiled cannot label the lone wall, so that one is not missed.
        if (const auto lacking = static_cast<qint64>((~givenWalls().set(0)).count());
            lacking > 0 && wall != cast_.end())
            diagnostics_.warn(Code::WallsIncomplete, {source_.path},
                              i18np("the terrain {} lacks %n of the walls, which Wall stands for", lacking,
                                    quoted(terrain.name)));
    }

    void warnOfGuesses() {
        // Without the four basic ones, "Wall_1" and "Wall_2" may still be two kinds of wall.
        if (!source_.notes && !holdsEveryQuarter(givenWalls()))
            guessed_.insert(guessed_.end(), namedWalls_.begin(), namedWalls_.end());
        QStringList picks;
        for (const Role role : guessed_)
            picks << qformat("{}={}", keyOf(role), typedPickOf(source_, cast_.at(role).tile.sprite));
        if (!picks.isEmpty())
            diagnostics_.warn(Code::Guessed, {source_.path},
                              i18n("guessed from names that may mean something else: {}; pick what is wrong",
                                   picks.join(", ")));
    }

    std::vector<int> unusedSprites() const {
        std::vector<int> unused;
        for (int index = 0; index < std::ssize(source_.sprites); ++index)
            if (!used_.contains(index) && !source_.sprites[index].cell)
                unused.push_back(index);
        return unused;
    }

    QStringList namesOf(const std::vector<int>& sprites) const {
        QStringList names;
        for (const int sprite : sprites)
            names << source_.sprites[sprite].name;
        return names;
    }

    void requireNeeded() {
        std::vector<int> unused = unusedSprites();
        std::erase_if(unused, [this](int sprite) { return rivals_.contains(sprite); });
        QStringList unnamed;
        for (const Slot slot : neededSlots) {
            if (canDraw(slot) || disputed_.contains(slot) || options_.base)
                continue;
            if (const std::vector<int> likely = likelySprites(source_, unused, slot); likely.empty())
                unnamed << keyOf(slot);
            else
                faults_ << i18n(
                    "nothing is named as {0}: pick a sprite, as in {0}={1}; the likeliest are {2}",
                    keyOf(slot), typedPickOf(source_, likely.front()), listOfNames(namesOf(likely)));
        }
        if (unnamed.isEmpty())
            return;
        if (unused.empty())
            faults_ << i18n("nothing is named as {}: pick a sprite for each, as in {}={}", unnamed.join(", "),
                            unnamed.front(),
                            source_.sprites.empty() ? QString("0,0") : typedPickOf(source_, 0));
        else
            faults_ << i18n("nothing is named as {}: pick a sprite for each, as in {}={}, from {}",
                            unnamed.join(", "), unnamed.front(), typedPickOf(source_, unused.front()),
                            listOfNames(namesOf(unused)));
    }

    void warnOfUnused() const {
        const QStringList unused = namesOf(unusedSprites()) + source_.otherFiles;
        if (unused.size() == 1 && source_.kind == ArtSource::Kind::Folder)
            diagnostics_.warn(Code::UnplacedFile, {source_.path + '/' + unused.front()},
                              i18n("this file is not used"));
        else if (!unused.isEmpty())
            diagnostics_.warn(
                Code::UnplacedFile, {source_.path},
                i18np("one is not used: {}", "%n are not used: {}", unused.size(), listOfNames(unused)));
    }

    ArtSource& source_;
    const BuildOptions& options_;
    Diagnostics& diagnostics_;
    Cast cast_;
    std::vector<Role> guessed_;
    std::vector<Role> namedWalls_;
    std::set<int> used_;
    std::set<Role> disputed_;
    std::set<int> rivals_;
    QStringList faults_;
};

} // namespace

Result<Cast> castSprites(ArtSource& source, const BuildOptions& options, Diagnostics& diagnostics) {
    return Caster(source, options, diagnostics).cast();
}

} // namespace skn
