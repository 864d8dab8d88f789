#include "solver/shortest/best_first.hpp"

namespace skn::solver {

BestFirst::BestFirst(const Task& task, const Rules& rules, int workers, Memory& memory)
    : task_(task), rules_(rules), memory_(memory), desks_(workers), positions_(task.layout, memory),
      costs_(memory), notes_(memory, std::max<std::size_t>(1, rules.noteCount())) {
    waiting_.try_emplace(0, memory).first->second.add({});
    // Several workers take a batch each, so that they seldom wait for the lock.
    for (Desk& desk : desks_)
        desk.visits.resize(workers == 1 ? 1 : 32);
}

bool BestFirst::step(int worker, Workshop& shop) {
    Desk& desk = desks_[worker];
    takePushes(desk);
    if (desk.count == 0)
        return false;
    const std::span<Visit> visits = std::span(desk.visits).first(desk.count);
    for (Visit& visit : visits)
        visit.id = rules_.enter(visit, shop) ? 0 : PositionTable::none;
    enterPositions(desk);
    for (Visit& visit : visits)
        if (visit.id != PositionTable::none)
            rules_.expand(visit, shop);
    handIn(desk);
    shop.work += 30 * std::ssize(visits);
    return true;
}

void BestFirst::takePushes(Desk& desk) {
    const Lock lock(mutex_);
    desk.count = 0;
    if (waiting_.empty() || waiting_.begin()->first >= costOfEnd_)
        return;
    auto& [estimate, pushes] = *waiting_.begin();
    desk.lowest = estimate;
    desk.count = std::min<std::size_t>(desk.visits.size(), pushes.size());
    const int first = pushes.size() - static_cast<int>(desk.count);
    for (std::size_t index = 0; index < desk.count; ++index) {
        Visit& visit = desk.visits[index];
        const Push& push = visit.push = pushes[first + static_cast<int>(index)];
        visit.estimate = estimate;
        visit.isEnd = false;
        visit.onward.clear();
        visit.notes.resize(rules_.noteCount());
        if (push.parent == PositionTable::none) {
            visit.position = task_.layout.start();
            continue;
        }
        visit.position = task_.after(positions_.at(push.parent).boxes, push.from, push.to, push.side);
        std::copy_n(notes_.row(push.parent), visit.notes.size(), visit.notes.begin());
    }
    pushes.dropLast(static_cast<int>(desk.count));
    if (first == 0)
        waiting_.erase(waiting_.begin());
}

void BestFirst::enterPositions(Desk& desk) {
    const Lock lock(mutex_);
    for (Visit& visit : std::span(desk.visits).first(desk.count)) {
        if (visit.id == PositionTable::none)
            continue;
        const auto [id, isNew] = positions_.insert(visit.position);
        if (isNew) {
            costs_.add(endless);
            notes_.addRow();
        }
        visit.id = visit.push.cost < costs_[id] ? id : PositionTable::none;
        if (visit.id != PositionTable::none) {
            costs_[id] = visit.push.cost;
            positions_.setParent(id, visit.push.parent);
        }
    }
    positionCount_ = positions_.size();
}

void BestFirst::handIn(Desk& desk) {
    const Lock lock(mutex_);
    for (Visit& visit : std::span(desk.visits).first(desk.count)) {
        if (visit.isEnd && visit.push.cost < costOfEnd_) {
            end_ = visit.id;
            costOfEnd_ = visit.push.cost;
        }
        if (!visit.onward.empty())
            std::ranges::copy(visit.notes, notes_.row(visit.id));
        for (auto& [estimate, push] : visit.onward) {
            push.parent = visit.id;
            waiting_.try_emplace(std::max(estimate, visit.estimate), memory_).first->second.add(push);
        }
    }
    desk.lowest = endless;
    isOver_ = lowestEstimate() >= costOfEnd_;
}

int BestFirst::lowestEstimate() const {
    return std::min(waiting_.empty() ? endless : waiting_.begin()->first,
                    std::ranges::min_element(desks_, {}, &Desk::lowest)->lowest);
}

int BestFirst::lowerBound() const {
    const Lock lock(mutex_);
    return std::min(lowestEstimate(), costOfEnd_);
}

Path BestFirst::path() const {
    const Lock lock(mutex_);
    return positions_.pathTo(end_);
}

} // namespace skn::solver
