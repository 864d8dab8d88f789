#include "solver/matching.hpp"

namespace skn::solver {

int Matching::match(std::span<const SquareSet> jobs, const SquareSet& boxes, int enough) {
    jobs_ = jobs;
    boxes_ = idle_ = boxes;
    unfilled_.clear();
    for (int job = 0; job < std::ssize(jobs) && std::ssize(unfilled_) <= enough; ++job)
        if (SquareSet untried = boxes; !augment(job, untried))
            unfilled_.push_back(job);
    return static_cast<int>(unfilled_.size());
}

bool Matching::augment(int job, SquareSet& untried) {
    if (const Square box = (jobs_[job] & idle_).first(); box != noSquare) {
        idle_.remove(box);
        jobOfBox_[box] = job;
        return true;
    }
    const SquareSet taken = jobs_[job] & untried;
    untried -= taken;
    for (const Square box : taken) {
        if (augment(jobOfBox_[box], untried)) {
            jobOfBox_[box] = job;
            return true;
        }
    }
    return false;
}

// A box helps if it can do an unfilled job, or one whose own box could then be passed on to such a job.
SquareSet Matching::wantedSquares() const {
    SquareSet wanted = boxes_ - boxes_;
    for (const int job : unfilled_)
        wanted |= jobs_[job];
    SquareSet busy = boxes_ - idle_;
    for (SquareSet freed; !(freed = wanted & busy).isEmpty(); busy -= freed)
        for (const Square box : freed)
            wanted |= jobs_[jobOfBox_[box]];
    return wanted;
}

} // namespace skn::solver
