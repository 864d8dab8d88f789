#include "vision/kinds.hpp"

#include "sokoban/sketch.hpp"

#include <algorithm>
#include <utility>

namespace skn::vision {

Kinds::Kinds(const Grid<CellLook>& looks) : looks_(looks), map_(looks.width(), looks.height()) {
    // A run of equal cells, as in a plain background, is joined at once.
    for (const Cell cell : Area{{0, 0}, {looks.width() - 1, looks.height() - 1}}.cells())
        if (!kinds_.empty() && kinds_.back().look.mayBeWithin(0.2F, looks[cell]) &&
            kinds_.back().look.distanceTo(looks[cell]) < 0.2F)
            kinds_.back().cells.push_back(cell);
        else
            kinds_.push_back({looks[cell], {cell}});
}

void Kinds::joinOnce() {
    // A photograph has as many kinds as cells. Comparing each with the largest and the latest few keeps its
    // time linear, and a board's cells are near each other in reading order.
    constexpr std::size_t largest = 150;
    constexpr std::size_t latest = 250;
    std::vector<Kind> joined;
    for (Kind& kind : kinds_) {
        Kind* nearest = nullptr;
        float distance = tolerance_;
        for (std::size_t at = 0; at < joined.size(); ++at) {
            if (at == largest && joined.size() > largest + latest)
                at = joined.size() - latest;
            if (!kind.look.mayBeWithin(distance, joined[at].look))
                continue;
            if (const float each = kind.look.distanceTo(joined[at].look); each < distance) {
                distance = each;
                nearest = &joined[at];
            }
        }
        if (nearest == nullptr) {
            joined.push_back(std::move(kind));
            continue;
        }
        nearest->cells.insert(nearest->cells.end(), kind.cells.begin(), kind.cells.end());
        // Further cells would hardly move the mean of many.
        if (const float share =
                static_cast<float>(kind.cells.size()) / static_cast<float>(nearest->cells.size());
            share > 0.02F)
            nearest->look = nearest->look.blendedWith(kind.look, share);
    }
    kinds_ = std::move(joined);
    std::ranges::stable_sort(kinds_, std::greater(), [](const Kind& kind) { return kind.cells.size(); });
}

bool Kinds::joinWithin(float tolerance) {
    const bool isFirst = std::exchange(tolerance_, tolerance) == 0;
    const std::size_t before = kinds_.size();
    // The means have less noise than the first cells had, and may now be near each other.
    joinOnce();
    joinOnce();
    for (int kind = 0; kind < std::ssize(kinds_); ++kind)
        for (const Cell cell : kinds_[kind].cells)
            map_[cell] = kind;
    return isFirst || kinds_.size() < before;
}

} // namespace skn::vision
