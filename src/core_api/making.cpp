#include "core/generated_play.hpp"
#include "core/handles.hpp"
#include "generator/generator.hpp"

using namespace skn;
using namespace skn::c;

struct sknkit_generator : Handle<0x536B4765> {
    explicit sknkit_generator(Wish wish) : generator(std::move(wish)) {}

    Generator generator;
    int attempts = 0;
    int made = 0;
};

namespace {

Wish wishOf(const sknkit_wish& given) {
    const auto sideOf = [](int side) { return side == 0 ? Wish::usualSide : side; };
    Wish wish{.effort = given.effort == 0 ? 1 : given.effort, .seed = given.seed == 0 ? 1 : given.seed};
    if (given.width != 0 || given.height != 0)
        wish.size = Cell{sideOf(given.width), sideOf(given.height)};
    if (given.boxes != 0)
        wish.boxes = given.boxes;
    if (given.least_difficulty != 0 || given.most_difficulty != 0)
        wish.difficulty = DifficultyRange::between(given.least_difficulty,
                                                   given.most_difficulty == 0 ? 10 : given.most_difficulty);
    return wish;
}

} // namespace

sknkit_status sknkit_board_rate(const sknkit_board* board, sknkit_rating* rating) {
    return guarded(isLive(board) && isSized(rating), [&] {
        const Rating rated = rate(board->play.board());
        return give(rating, {.result = static_cast<int>(rated.verdict.result),
                             .difficulty = rated.tenths ? *rated.tenths / 10.0 : -1,
                             .pushes = rated.pushes()});
    });
}

sknkit_status sknkit_generator_new(const sknkit_wish* wish, sknkit_generator** out) {
    return guarded(clear(out) && (wish == nullptr || isSized(wish)), [&]() -> sknkit_status {
        const Wish wanted = wish == nullptr ? Wish() : wishOf(*wish);
        if (const char* fault = wanted.fault())
            return misuse(fault);
        *out = new sknkit_generator(wanted);
        return SKNKIT_OK;
    });
}

sknkit_status sknkit_generator_next(sknkit_generator* generator, sknkit_board** out) {
    return guarded(clear(out) && isLive(generator), [&]() -> sknkit_status {
        for (Generator& series = generator->generator; !series.isHopeless();) {
            const int number = ++generator->attempts;
            if (const Attempt attempt = series.settle(number, series.attempt(number, {}), {});
                attempt.level) {
                *out = new sknkit_board(playOf(*attempt.level, ++generator->made));
                return SKNKIT_OK;
            }
        }
        return sknkit_error_set(SKNKIT_NO_WAY, "not-reached", 0,
                                "no further level meets the wish; ask for less, or give more effort");
    });
}

void sknkit_generator_free(sknkit_generator* generator) {
    release(generator);
}
