#include "solver/solver.hpp"

#include "solver/spelling_out.hpp"

namespace skn::solver {

Solver::Solver(const Layout& layout, Search::Room room, Shortening shortening)
    : layout_(layout), room_(room), shortening_(shortening),
      team_(std::make_shared<Team>(layout, lanesFor(room.workers), room.workers, memory_, room.memoryBytes)) {
}

Work Solver::step(int worker) {
    std::shared_ptr<Team> team;
    {
        const Lock lock(mutex_);
        team = team_;
    }
    if (!team) {
        if (isOver_)
            return 0;
        const Work work = shortener_->step(worker);
        if (shortener_->isOver())
            isOver_ = true;
        return work;
    }
    const Work work = team->step(worker);
    positions_ = team->positions();
    if (team->state() != Team::State::Running)
        conclude(*team);
    return work;
}

void Solver::conclude(const Team& team) {
    const Lock lock(mutex_);
    if (!team_)
        return;
    if (team.state() == Team::State::Solved) {
        const Moves moves = spellOut(layout_, team.solution());
        task_.emplace(layout_, Way::Forwards);
        if (shortening_ == ToFewestPushes)
            shortener_.emplace(*task_, moves, Metric::Pushes, room_.workers, room_.memoryBytes);
        else
            shortener_.emplace(*task_, moves, Metric::Moves, room_.workers, room_.memoryBytes,
                               tidyingWork(moves, team.work()));
    } else {
        verdict_ = team.state() == Team::State::Unsolvable ? Verdict{.result = Verdict::Result::Unsolvable}
                                                           : Verdict{.reason = Verdict::Reason::Memory};
        isOver_ = true;
    }
    team_.reset();
}

Verdict Solver::verdict() const {
    const Lock lock(mutex_);
    Verdict verdict =
        shortener_ ? Verdict{.result = Verdict::Result::Solved, .moves = shortener_->best()} : verdict_;
    verdict.positions = positions_;
    return verdict;
}

} // namespace skn::solver
