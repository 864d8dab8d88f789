#include "solver/search.hpp"
#include "core/handles.hpp"

using namespace skn;
using namespace skn::c;

struct sknkit_search : Handle<0x536B5365> {
    explicit sknkit_search(std::unique_ptr<Search> begun) : search(std::move(begun)) {}

    /// Null if the board was solved already.
    std::unique_ptr<Search> search;
    bool isOver = false;
    std::string lurd;
};

namespace {

std::optional<sknkit_search_options> soundOptions(const sknkit_search_options* given) {
    if (given == nullptr)
        return sknkit_search_options{};
    const bool areSound = isSized(given) && given->metric >= 0 && given->metric <= SKNKIT_BY_PUSHES &&
                          given->memory_mebibytes >= 0 && given->first_push >= 0 &&
                          (given->last_push == 0 || given->last_push >= given->first_push);
    return areSound ? std::optional(*given) : std::nullopt;
}

Search::Room roomOf(const sknkit_search_options& options) {
    // On a system of 32 bits the bytes would overflow.
    const std::size_t mebibytes =
        std::min<std::size_t>(options.memory_mebibytes, std::numeric_limits<std::size_t>::max() >> 20);
    return mebibytes == 0 ? Search::Room() : Search::Room{mebibytes << 20};
}

Metric metricOf(const sknkit_search_options& options) {
    return options.metric == SKNKIT_BY_PUSHES ? Metric::Pushes : Metric::Moves;
}

constexpr const char* unsoundOptions = "the options have too small a size, or a number that is out of range";

} // namespace

sknkit_status sknkit_search_solve(const sknkit_board* board, const sknkit_search_options* options,
                                  sknkit_search** out) {
    return guarded(clear(out) && isLive(board), [&]() -> sknkit_status {
        const std::optional<sknkit_search_options> chosen = soundOptions(options);
        if (!chosen)
            return misuse(unsoundOptions);
        const std::optional<Metric> optimal =
            chosen->metric == 0 ? std::nullopt : std::optional(metricOf(*chosen));
        *out = new sknkit_search(board->play.isSolved()
                                     ? nullptr
                                     : Search::solving(board->play.board(), roomOf(*chosen), optimal));
        return SKNKIT_OK;
    });
}

sknkit_status sknkit_search_optimize(const sknkit_board* board, const char* lurd,
                                     const sknkit_search_options* options, sknkit_search** out) {
    return guarded(clear(out) && isLive(board) && lurd != nullptr, [&]() -> sknkit_status {
        const std::optional<sknkit_search_options> chosen = soundOptions(options);
        if (!chosen)
            return misuse(unsoundOptions);
        const Replay played = replay(board->play.board(), lurd);
        if (!played.solves)
            return sknkit_error_set(SKNKIT_BAD_INPUT, "not-a-solution", 0,
                                    "the moves do not solve the level");
        const PushRange range{std::max(1, chosen->first_push),
                              chosen->last_push == 0 ? PushRange().last : chosen->last_push};
        *out = new sknkit_search(
            Search::shortening(board->play.board(), played.moves, metricOf(*chosen), roomOf(*chosen), range));
        return SKNKIT_OK;
    });
}

sknkit_status sknkit_search_run(sknkit_search* search, int slices, sknkit_verdict* verdict) {
    return guarded(isLive(search) && slices >= 0 && isSized(verdict), [&] {
        search->isOver = search->isOver || !search->search;
        for (; slices > 0 && !search->isOver; --slices) {
            // A search that has run out of memory in the middle of a slice cannot go on.
            search->isOver = true;
            search->isOver = search->search->step(0) == Search::Slice::Over;
        }
        const Verdict known = search->search ? search->search->verdict()
                                             : Verdict{.result = Verdict::Result::Solved, .optimal = true};
        search->lurd = toLurd(known.moves);
        const Score score = scoreOf(known.moves);
        return give(verdict, {.is_over = search->isOver ? 1 : 0,
                              .result = static_cast<int>(known.result),
                              .moves = score.moves,
                              .pushes = score.pushes,
                              .is_optimal = known.optimal ? 1 : 0,
                              .lurd = search->lurd.c_str(),
                              .positions = known.positions});
    });
}

void sknkit_search_free(sknkit_search* search) {
    release(search);
}
