#include "sokoban/detours.hpp"

#include <algorithm>

namespace skn {

Detours::Detours(const Grid<bool>& open, Cell root) : nodes_(open.width(), open.height()) {
    for (const Cell cell : search(open, root)) {
        Node& node = nodes_[cell];
        const Node& parent = nodes_[node.parent];
        node.component = node.low >= parent.order ? node.order : parent.component;
    }
}

// Tarjan's search, with a stack of its own because a board may be a million cells deep.
std::vector<Cell> Detours::search(const Grid<bool>& open, Cell root) {
    struct Visit {
        Cell cell;
        std::size_t sidesTried = 0;
    };
    std::vector<Cell> visited;
    std::vector<Visit> stack;
    const auto enter = [&](Cell cell, Cell parent) {
        visited.push_back(cell);
        const int order = static_cast<int>(visited.size());
        nodes_[cell] = {.order = order, .low = order, .parent = parent};
        stack.push_back({cell});
    };
    enter(root, root);
    while (!stack.empty()) {
        const Cell cell = stack.back().cell;
        Node& node = nodes_[cell];
        if (stack.back().sidesTried == allDirections.size()) {
            nodes_[node.parent].low = std::min(nodes_[node.parent].low, node.low);
            stack.pop_back();
        } else if (const Cell next = cell + allDirections[stack.back().sidesTried++]; open.valueAt(next)) {
            if (nodes_[next].order == 0)
                enter(next, cell);
            else
                node.low = std::min(node.low, nodes_[next].order);
        }
    }
    return visited;
}

int Detours::componentOfEdge(Cell one, Cell other) const {
    return nodes_[nodes_[one].order > nodes_[other].order ? one : other].component;
}

bool Detours::connects(Cell box, Direction oneSide, Direction otherSide) const {
    return componentOfEdge(box, box + oneSide) == componentOfEdge(box, box + otherSide);
}

} // namespace skn
