#include "game/progress.hpp"

#include <algorithm>
#include <utility>

namespace skn {
namespace {

Status branchFromPosition(const Level& level, const Moves& history, ProgressStore& store) {
    SKN_TRY(position, store.positionOf(level.board));
    const Replay stored = replay(level.board, position ? position->lurd : "");
    const auto fork = std::ranges::mismatch(stored.moves, history).in1;
    // A position that solves the level is among its solutions.
    if (fork == stored.moves.end() || stored.solves)
        return {};
    const QString name = branchName + QString::number(fork - stored.moves.begin());
    SavedLine branch = SavedLine::snapshot(stored.moves, position->played, name);
    // Undated, it never renames a snapshot of the same moves.
    branch.date = {};
    SKN_CHECK(store.add(level, branch));
    return {};
}

} // namespace

PlayerProgress::PlayerProgress(const QString& path) : path_(path), writer_(path) {
    // Only opens the database, so that a refusal is known from the start.
    read([](const ProgressStore&) { return Status(); });
}

/// Leaves `reader_` empty while a migration runs.
Status PlayerProgress::openReader() {
    // Enough to sit out an ordinary write, and too short to be felt.
    constexpr std::chrono::milliseconds patience(30);
    if (migration_.valid()) {
        if (migration_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return {};
        SKN_CHECK(migration_.get());
    }
    SKN_TRY(takesLong, ProgressStore::takesLongToOpen(path_, patience));
    if (takesLong) {
        migration_ = writer_.open();
        return {};
    }
    SKN_TRY(store, ProgressStore::open(path_, patience));
    reader_ = std::move(store);
    return {};
}

bool PlayerProgress::read(const std::function<Status(const ProgressStore&)>& reading) {
    if (!reader_ && !refusal_) {
        if (const Status opened = openReader(); !opened && opened.error().code != Code::ProgressBusy)
            refusal_ = opened.error();
        else if (!reader_)
            return false;
    }
    // Any other fault would only come again, and the next write reports it.
    const Status done = reader_ ? reading(*reader_) : Status();
    return done || done.error().code != Code::ProgressBusy;
}

bool PlayerProgress::readSolved() {
    return read([this](const ProgressStore& store) -> Status {
        const bool upToDate = writer_.hasWrittenAll();
        SKN_TRY(keys, store.solvedKeys());
        SKN_TRY(rated, store.difficulties());
        solved_ = std::move(keys);
        difficulties_.insert(rated);
        for (auto level = levels_.cbegin(); !upToDate && level != levels_.cend(); ++level)
            if (!level->edits.empty())
                markSolved(level.key(), level->progress);
        return {};
    });
}

bool PlayerProgress::readLevel(const Board& board) {
    return read([&](const ProgressStore& store) -> Status {
        // With all of ours written, what the database holds is as new, or another window's and newer.
        const bool upToDate = writer_.hasWrittenAll();
        SKN_TRY(lines, store.linesOf(board));
        SKN_TRY(position, store.positionOf(board));
        const QString key = ProgressStore::keyOf(board);
        KnownLevel& known = levels_[key];
        if (upToDate)
            known = {};
        const std::optional<SavedMoves> own = known.movedOn ? known.on(board).position : position;
        known.board = board;
        known.progress = {.bests = bestsAmong(lines), .position = own};
        known.progress.lines = std::move(lines);
        // Some of these may be written already. Making one twice does no harm.
        for (const Edit& each : known.edits)
            each.applyTo(known.progress, board);
        markSolved(key, known.progress);
        return {};
    });
}

bool PlayerProgress::isSolved(const Board& board) const {
    return !solved_.isEmpty() && solved_.contains(ProgressStore::keyOf(board));
}

LevelProgress PlayerProgress::of(const Board& board) const {
    const auto known = levels_.constFind(ProgressStore::keyOf(board));
    return known == levels_.cend() ? LevelProgress() : known->on(board);
}

LevelProgress PlayerProgress::KnownLevel::on(const Board& other) const {
    if (other == board)
        return progress;
    LevelProgress there;
    if (progress.position)
        there.position = carried(board, *progress.position, other);
    DistinctLines lines(other);
    for (const SavedLine& line : progress.lines)
        lines.add(board, line);
    there.lines = lines.take();
    there.bests = bestsAmong(there.lines);
    return there;
}

void PlayerProgress::Edit::applyTo(LevelProgress& progress, const Board& other) const {
    const std::optional<SavedLine> carriedOver = carriedLine(board, line, other);
    if (!carriedOver)
        return;
    const SavedLine& there = *carriedOver;
    std::vector<SavedLine>& lines = progress.lines;
    const auto found =
        std::ranges::find_if(lines, [&](const SavedLine& each) { return each.isSameAs(there); });
    if (found == lines.end()) {
        if (action == Action::Add)
            lines.push_back(there);
    } else if (action == Action::Add) {
        found->absorb(there);
    } else if (action == Action::Rename) {
        found->moves.name = there.moves.name;
    } else {
        lines.erase(found);
    }
    progress.bests = bestsAmong(lines);
}

void PlayerProgress::markSolved(const QString& key, const LevelProgress& progress) {
    if (progress.bests)
        solved_.insert(key);
    else
        solved_.remove(key);
}

PlayerProgress::KnownLevel& PlayerProgress::knownOn(const Board& board) {
    KnownLevel& known = levels_[ProgressStore::keyOf(board)];
    if (known.board != board) {
        known.progress = known.on(board);
        known.board = board;
    }
    return known;
}

void PlayerProgress::make(Edit edit, ProgressWriter::Write write) {
    KnownLevel& known = knownOn(edit.board);
    edit.applyTo(known.progress, edit.board);
    // The level's lines may be unread as yet, so only a removal can take its mark away.
    if (known.progress.bests || edit.action == Edit::Action::Remove)
        markSolved(ProgressStore::keyOf(edit.board), known.progress);
    known.edits.push_back(std::move(edit));
    if (!refusal_)
        writer_.post(std::move(write));
}

bool PlayerProgress::add(const Level& level, const SavedLine& line) {
    const bool isBest = line.counts() && beats(line.moves.score, of(level.board).bests);
    make({Edit::Action::Add, level.board, line},
         [level, line](ProgressStore& store) { return store.add(level, line).map([](bool) {}); });
    return isBest;
}

void PlayerProgress::rename(const Board& board, const SavedLine& line, const QString& name) {
    SavedLine renamed = line;
    renamed.moves.name = lineName(name);
    make({Edit::Action::Rename, board, std::move(renamed)},
         [board, line, name](ProgressStore& store) { return store.rename(board, line, name); });
}

void PlayerProgress::remove(const Board& board, const SavedLine& line) {
    make({Edit::Action::Remove, board, line},
         [board, line](ProgressStore& store) { return store.remove(board, line); });
}

void PlayerProgress::keepDifficulty(const QString& key, std::optional<Difficulty> difficulty) {
    difficulties_[key] = difficulty;
    if (!refusal_)
        writer_.post(
            [key, difficulty](ProgressStore& store) { return store.keepDifficulty(key, difficulty); });
}

void PlayerProgress::keepPositionAsBranch(const Level& level, const Moves& history) {
    if (!refusal_)
        writer_.post(
            [level, history](ProgressStore& store) { return branchFromPosition(level, history, store); });
}

void PlayerProgress::savePosition(const Board& board, const Moves& history, int played) {
    KnownLevel& known = knownOn(board);
    known.progress.position = SavedMoves{.lurd = toLurd(history), .played = played};
    known.movedOn = true;
    if (!refusal_)
        writer_.post([board, history, played](ProgressStore& store) {
            return store.savePosition(board, history, played);
        });
}

} // namespace skn
