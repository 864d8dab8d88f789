#include "solver/search/push_bound.hpp"

#include <limits>

namespace skn::solver {

PushBound::PushBound(const Course& course, Budget& budget)
    : budget_(budget), size_(course.targets.count()),
      distances_(static_cast<std::size_t>(course.layout.size()) * size_, impossible, &budget) {
    TripFinder finder(course.layout);
    int column = 0;
    for (const Square goal : course.targets) {
        distances_[goal * size_ + column] = 0;
        const SquareSet target = course.layout.none().with(goal);
        for (const Stop stop : stopsLeadingTo(target, course.way, course.layout.floor(), finder))
            distances_[stop.square * size_ + column] =
                std::min<int>(distances_[stop.square * size_ + column], stop.steps);
        ++column;
    }
}

// Grows a tree of tight edges from the row, raising prices until it reaches a free column, and then flips the
// path.
void PushBound::assign(Assignment& assignment, int row) {
    if (size_ > 64)
        budget_.check();
    std::vector<int>& rowOf = assignment.rowOfColumn;
    slack_.assign(size_ + 1, std::numeric_limits<int>::max());
    visited_.assign(size_ + 1, 0);
    cameFrom_.resize(size_ + 1);
    rowOf[0] = row;
    int column = 0;
    while (rowOf[column] != 0) {
        visited_[column] = 1;
        const int from = rowOf[column];
        int next = 0;
        for (int each = 1; each <= size_; ++each) {
            if (visited_[each] != 0)
                continue;
            if (const int reduced = cost(assignment.squares[from], each) - assignment.rowPrices[from] -
                                    assignment.columnPrices[each];
                reduced < slack_[each]) {
                slack_[each] = reduced;
                cameFrom_[each] = column;
            }
            if (next == 0 || slack_[each] < slack_[next])
                next = each;
        }
        const int least = slack_[next];
        for (int each = 0; each <= size_; ++each) {
            if (visited_[each] != 0) {
                assignment.rowPrices[rowOf[each]] += least;
                assignment.columnPrices[each] -= each == 0 ? 0 : least;
            } else {
                slack_[each] -= least;
            }
        }
        column = next;
    }
    for (; column != 0; column = cameFrom_[column])
        rowOf[column] = rowOf[cameFrom_[column]];
}

int PushBound::total(const Assignment& assignment) const {
    int sum = 0;
    for (int column = 1; column <= size_; ++column)
        sum += cost(assignment.squares[assignment.rowOfColumn[column]], column);
    return sum;
}

int PushBound::of(const SquareSet& boxes) {
    whole_.squares.assign(1, noSquare);
    for (const Square box : boxes)
        whole_.squares.push_back(box);
    for (std::vector<int>* numbers : {&whole_.rowPrices, &whole_.columnPrices, &whole_.rowOfColumn})
        numbers->assign(size_ + 1, 0);
    for (int row = 1; row <= size_; ++row)
        assign(whole_, row);
    return total(whole_);
}

int PushBound::after(Square from, Square to) {
    changed_ = whole_;
    const int row = static_cast<int>(std::ranges::find(changed_.squares, from) - changed_.squares.begin());
    changed_.squares[row] = to;
    std::ranges::replace(changed_.rowOfColumn, row, 0);
    assign(changed_, row);
    return total(changed_);
}

} // namespace skn::solver
