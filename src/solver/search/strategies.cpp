#include "solver/search/strategies.hpp"

namespace skn::solver {

std::span<const Strategy> strategies() {
    using Style = SearchStyle;
    static const std::vector<Strategy> all{
        {.plan = {{.nearDistance = 3}}, .search = {.straysFirst = true, .prefersFewTrips = true}, .share = 5},
        {.kind = Strategy::BothEnds, .share = 1},
        {.way = Way::Backwards,
         .plan = {{.nearDistance = 6, .endlessSupply = true, .oneByOne = true, .parksFar = true}},
         .search = {.straysFirst = true,
                    .keepsBestCell = true,
                    .draws = true,
                    .novelty = Style::NewSquares,
                    .mainAdvisorsOnly = true}},
        {.plan = {{.nearDistance = 6, .parksFar = true}},
         .search = {.keepsBestCell = true,
                    .draws = true,
                    .cellsByConflicts = true,
                    .tangles = Style::TanglesFirst}},
        {.plan = {{.oneByOne = true}},
         .search = {.straysFirst = true, .keepsBestCell = true, .doubtsAdvice = true}},
        {.plan = {{.parksFar = true}},
         .search = {.doubtsAdvice = true, .cellsByConflicts = true, .tangles = Style::TanglesInCells}},
        {.plan = {{.nearDistance = 6, .endlessSupply = true, .oneByOne = true, .parksFar = true}},
         .search = {.novelty = Style::NothingIsNew,
                    .prefersFewTrips = true,
                    .doubtsAdvice = true,
                    .tangles = Style::TanglesInCells}},
        {.way = Way::Backwards,
         .search = {.straysFirst = true,
                    .keepsBestCell = true,
                    .draws = true,
                    .novelty = Style::NewSquares,
                    .tangles = Style::TanglesInCells}},
        {.plan = std::nullopt,
         .search = {.keepsBestCell = true, .draws = true, .prefersFewTrips = true},
         .share = 1},
        {.way = Way::Backwards,
         .plan = std::nullopt,
         .search = {.draws = true, .prefersFewTrips = true},
         .share = 1},
    };
    return all;
}

} // namespace skn::solver
