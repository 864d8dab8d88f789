#include "generator/finishing.hpp"
#include "rating/rating.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace skn::generator {
namespace {

int boxesFor(const Wish& wish, int aim, Cell inside, Random& random) {
    if (wish.boxes)
        return *wish.boxes;
    // One more box soon gets past each of these difficulties.
    constexpr std::array steps{8, 28, 48, 60, 66, 72, 78};
    const int fewest = 1 + static_cast<int>(std::ranges::upper_bound(steps, aim) - steps.begin());
    const int wanted = wish.difficulty ? fewest + random.below(2) : 4;
    return std::clamp(inside.x * inside.y / 5, 1, wanted);
}

/// More room than the boxes can fill would only be walked through.
Frame<Squares> frameFor(Cell inside, int boxes, Random& random) {
    const int area = std::min(mostSquares, 32 + 12 * boxes);
    constexpr int longestSide = 16;
    int width = std::min(inside.x, longestSide);
    int height = std::min(inside.y, longestSide);
    while (width * height > area)
        --(random.below(width * width + height * height) < width * width ? width : height);
    return {width, height};
}

/// Lets designers work, and looks at those of their designs that could be the level.
class NewLevel {
public:
    explicit NewLevel(Commission& commission)
        : commission_(commission), wish_(commission.wish),
          // Each level aims at a difficulty of its own, or all would lie at the easy end of the range.
          aim_(wish_.difficulty ? commission.random.between(wish_.difficulty->least, wish_.difficulty->most)
                                : 0) {}

    void make() {
        const Cell size = wish_.size.value_or(Cell{Wish::usualSide, Wish::usualSide});
        const Cell inside{size.x - 2, size.y - 2};
        const int boxes = boxesFor(wish_, aim_, inside, commission_.random);
        do
            design(frameFor(inside, boxes, commission_.random), boxes);
        while (!isDone_ && goesOn());
    }

private:
    /// The least effort is no reason to come back with nothing.
    bool goesOn() const {
        constexpr solver::Work leastWork = 50 * solver::millisecond;
        const bool hasSome = commission_.attempt.level.has_value() || waiting_.has_value();
        return commission_.hasWorkLeft() ||
               (!hasSome && commission_.work < leastWork && !commission_.stop.stop_requested());
    }

    /// Ends early if the room has become too hard.
    void design(const Frame<Squares>& frame, int wantedBoxes) {
        // What cannot fit is tried with fewer boxes, to be able to say how many do.
        const int boxes = std::clamp(countOf(frame.all()) / 2, 1, wantedBoxes);
        Designer designer(frame, boxes, commission_.random.branch(commission_.work), commission_.work,
                          commission_.mostWork);
        int bestScore = std::numeric_limits<int>::min();
        int scoreToLookAt = bestScore;
        for (bool isTooHard = false; !isDone_ && !isTooHard && goesOn();) {
            if (!designer.step())
                continue;
            const Design& design = designer.design();
            const int moved = boxes - countOf(design.start.idleBoxes);
            commission_.attempt.noteMiss(Attempt::Miss::TooFewBoxes, moved, wish_);
            if (moved < wantedBoxes || design.score <= bestScore)
                continue;
            waiting_ = design;
            bestScore = design.score;
            if (design.score < scoreToLookAt || (!wish_.difficulty && !commission_.isTwin))
                continue;
            const std::optional<int> tenths = lookAtWaiting(frame);
            isTooHard = tenths && *tenths > wish_.difficulty->most;
            // Rating is dear, so the farther the aim is, the more the score must rise before the next look.
            scoreToLookAt = design.score + (tenths ? std::max(design.score, 200) * (aim_ - *tenths) / 60 : 0);
        }
        if (waiting_)
            lookAtWaiting(frame);
    }

    /// Gives its difficulty, if the wish has one.
    std::optional<int> lookAtWaiting(const Frame<Squares>& frame) {
        MadeLevel level = finished(*std::exchange(waiting_, std::nullopt), frame, commission_);
        if (!wish_.difficulty) {
            commission_.offer(std::move(level));
            return std::nullopt;
        }
        const Rating rating = rate(level.sketch.board(), commission_.stop, Patience::Brief);
        commission_.work += rating.work;
        if (!rating.isSolved())
            return std::nullopt;
        level.tenths = rating.tenths;
        const std::optional<MadeLevel>& best = commission_.attempt.level;
        if (!best || *level.tenths > *best->tenths)
            isDone_ = commission_.offer(std::move(level)) && *rating.tenths >= aim_;
        return rating.tenths;
    }

    Commission& commission_;
    const Wish& wish_;
    int aim_;
    std::optional<Design> waiting_;
    bool isDone_ = false;
};

} // namespace

void makeNewLevel(Commission& commission) {
    NewLevel(commission).make();
}

} // namespace skn::generator
