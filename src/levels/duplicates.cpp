#include "levels/duplicates.hpp"

#include "io/message.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"
#include "sokoban/same_level.hpp"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <unordered_map>

namespace skn {
namespace {

/// The block as it is played on `to`, if it can be.
std::optional<SavedMoves> carriedBlock(const Board& from, SavedMoves save, const Board& to) {
    if (from == to)
        return save;
    const std::optional<Moves> moves =
        save.allLegal ? carryMoves(from, replay(from, save.lurd).moves, to) : std::nullopt;
    if (!moves)
        return std::nullopt;
    // Only the first walk changes, so as many moves as before are left to redo.
    const auto toRedo = std::ssize(save.lurd) - save.played;
    save.played = static_cast<int>(std::max<std::ptrdiff_t>(0, std::ssize(*moves) - toRedo));
    save.lurd = toLurd(*moves);
    const Score before = save.score;
    save = replayedOn(to, std::move(save));
    save.name.replace(qformat(" {}/{}", before.moves, before.pushes),
                      qformat(" {}/{}", save.score.moves, save.score.pushes));
    return save;
}

const MergedPart* partOf(const Level& level, std::span<const MergedPart> parts) {
    const auto after = std::ranges::upper_bound(parts, level.number, {}, &MergedPart::firstNumber);
    return after == parts.begin() ? nullptr : &*std::prev(after);
}

/// Gives a level what its duplicates hold, and nothing twice.
class Heir {
public:
    explicit Heir(Level& kept)
        : kept_(kept), said_{{wholeLevel, kept.notes}, {remarks, kept.remarks.trimmed()}} {
        for (std::size_t index = 0; index < kept.saves.size(); ++index) {
            blocks_.try_emplace({kept.saves[index].lurd, kept.saves[index].played}, index);
            said_.emplace(index, kept.saves[index].notes);
        }
    }

    Duplicate inherit(const Level& level, std::span<const MergedPart> parts) {
        Duplicate duplicate{level.number, level.title, kept_.number, kept_.title};
        QString text = said_.contains({wholeLevel, level.notes}) ? QString() : level.notes;
        for (const SavedMoves& save : level.saves) {
            if (std::optional<SavedMoves> carried = carriedBlock(level.board, save, kept_.board)) {
                duplicate.blocksGiven += addBlock(std::move(*carried)) ? 1 : 0;
                continue;
            }
            if (duplicate.blocksLost++ == 0)
                appendLines(text,
                            "These moves fit only its own board:\n" + boardText(level.board).chopped(1));
            appendLines(text, qformat("{}: {}\n{}", headingOf(save), save.lurd, save.notes).trimmed());
        }
        const MergedPart* part = partOf(level, parts);
        const bool isForeign = part != partOf(kept_, parts);
        const bool hasOwnTitle = level.title != kept_.title && level.title != QString::number(level.number);
        if (hasOwnTitle || level.author != kept_.author || isForeign || !text.isEmpty()) {
            QString credit = qformat("Also known as \"{}\"{}", level.title,
                                     level.author.isEmpty() ? QString() : ", by " + level.author);
            appendLines(credit, text);
            appendLines(credit, isForeign ? part->credit : QString());
            addOnce(wholeLevel, kept_.notes, kept_.notes.isEmpty() ? credit : '\n' + credit);
        }
        addOnce(remarks, kept_.remarks, level.remarks);
        return duplicate;
    }

private:
    /// Places for text, beside the indices of blocks.
    static constexpr std::size_t wholeLevel = SIZE_MAX;
    static constexpr std::size_t remarks = SIZE_MAX - 1;

    void addOnce(std::size_t place, QString& text, const QString& more) {
        if (said_.emplace(place, more.trimmed()).second)
            appendLines(text, more);
    }

    /// Whether the moves are new. Known ones pass on their name and notes.
    bool addBlock(SavedMoves save) {
        if (save.lurd.empty())
            return false;
        const auto [block, isNew] = blocks_.try_emplace({save.lurd, save.played}, kept_.saves.size());
        if (isNew) {
            said_.emplace(block->second, save.notes);
            kept_.saves.push_back(std::move(save));
            return true;
        }
        static const QRegularExpression saysNothing(R"(^(Solution|SaveGame|Snapshot|Moves)?[ \d/]*$)");
        SavedMoves& known = kept_.saves[block->second];
        if (save.name != known.name && !save.name.contains(saysNothing))
            addOnce(block->second, known.notes, qformat("Also known as \"{}\"", save.name));
        addOnce(block->second, known.notes, save.notes);
        return false;
    }

    Level& kept_;
    std::map<std::pair<std::string, int>, std::size_t> blocks_;
    std::set<std::pair<std::size_t, QString>> said_;
};

} // namespace

std::vector<std::size_t> firstSameLevels(std::span<const Level> levels) {
    std::unordered_map<std::string, std::size_t> firstByKey(levels.size());
    std::vector<std::size_t> firsts;
    firsts.reserve(levels.size());
    for (const Level& level : levels) {
        // Nothing is known of a board that could not be read, and other rules make another puzzle.
        const std::size_t own = firsts.size();
        firsts.push_back(level.board.width() == 0 || level.hasOtherRules()
                             ? own
                             : firstByKey.try_emplace(levelKeyOf(level.board), own).first->second);
    }
    return firsts;
}

std::vector<Duplicate> removeDuplicates(std::vector<Level>& levels, std::span<const MergedPart> parts) {
    const std::vector<std::size_t> firsts = firstSameLevels(levels);
    std::vector<Duplicate> removed;
    std::unordered_map<std::size_t, Heir> heirs;
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (const std::size_t first = firsts[index]; first != index)
            removed.push_back(
                heirs.try_emplace(first, levels[first]).first->second.inherit(levels[index], parts));
    std::vector<Level> kept;
    kept.reserve(levels.size() - removed.size());
    for (std::size_t index = 0; index < levels.size(); ++index)
        if (firsts[index] == index)
            kept.push_back(std::move(levels[index]));
    levels = std::move(kept);
    return removed;
}

} // namespace skn
