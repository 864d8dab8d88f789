#include "vision/alignment.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace skn::vision {
namespace {

/// The grid's lines along one axis.
struct Ruling {
    double origin;
    double pitch;

    int lineAt(int index) const { return static_cast<int>(std::floor(origin + index * pitch + 0.5)); }
};

/// Aligns the columns, given the rows. For the rows it sees the picture and the board transposed.
class AxisAligner {
public:
    AxisAligner(const Pyramid& picture, const Expectations& expected, bool transposed, Ruling rows)
        : picture_(picture), expected_(expected), transposed_(transposed), rows_(rows),
          length_(transposed ? picture.size().height() : picture.size().width()),
          columnCount_(transposed ? expected.board.height() : expected.board.width()) {
        const Board& board = expected.board;
        for (int y = 0; y < (transposed ? board.width() : board.height()); ++y) {
            ends_[0].push_back({0, y});
            ends_[1].push_back({columnCount_, y});
            for (int x = 0; x <= columnCount_; ++x)
                if (const Cell before = seen({x - 1, y}), after = seen({x, y});
                    board.isWall(before) != board.isWall(after) &&
                    (board.isFloor(before) || board.isFloor(after)))
                    wallFaces_[board.isWall(before) ? 1 : 0].push_back({x, y});
        }
        for (std::vector<Cell>* cells : {&ends_[0], &ends_[1], &wallFaces_[0], &wallFaces_[1]})
            *cells = spreadOver(*cells, 8);
    }

    Ruling best(Ruling rough) const {
        Ruling found = rough;
        double toBeat = std::numeric_limits<double>::lowest();
        for (const double pitch : pitchesNear(rough.pitch)) {
            // The middle of the board is what the rough grid knows best.
            const double origin = rough.origin + (rough.pitch - pitch) * columnCount_ / 2;
            const int reach = qRound(pitch * 0.4);
            const Ruling first{(pitch == std::round(pitch) ? std::round(origin) : origin) - reach, pitch};
            const std::vector<double> unlikeness = unlikenessByShift(first, 2 * reach + 1);
            for (int shift = 0; shift <= 2 * reach; ++shift) {
                const Ruling columns{first.origin + shift, pitch};
                const int overhang =
                    std::max(-columns.lineAt(0), 0) + std::max(columns.lineAt(columnCount_) - length_, 0);
                const double fit = plausibility(pitch) - 5 * unlikeness[shift] - overhang;
                if (fit + mostNeatness <= toBeat)
                    continue;
                if (const double rating = fit + neatness(columns); rating > toBeat) {
                    toBeat = rating;
                    found = columns;
                }
            }
        }
        return found;
    }

private:
    static constexpr int linesPerCell = 12;
    static constexpr double mostNeatness = 2;

    Cell seen(Cell cell) const { return transposed_ ? Cell{cell.y, cell.x} : cell; }

    QRgb pixel(int x, int row, int line) const {
        const int y = rows_.lineAt(row) + static_cast<int>((line + 0.5) * rows_.pitch / linesPerCell);
        return transposed_ ? picture_.pixel(y, x) : picture_.pixel(x, y);
    }

    std::vector<double> pitchesNear(double rough) const {
        const double whole = std::round(rough);
        std::vector<double> pitches{whole};
        if (std::abs(rough - whole) * columnCount_ > 0.8)
            pitches.push_back(rough);
        // On a small board the rough size can be some pixels off.
        for (const double pitch :
             {rows_.pitch, 1.0 * length_ / columnCount_, whole - 1, whole + 1, whole - 2, whole + 2})
            if (pitch >= smallestCell && std::abs(pitch - rough) * columnCount_ < rough &&
                std::ranges::count(pitches, pitch) == 0)
                pitches.push_back(pitch);
        return pitches;
    }

    /// Most cells are square, and a whole number of pixels.
    double plausibility(double pitch) const {
        return (std::abs(pitch - rows_.pitch) * columnCount_ < 1 ? 0.2 : 0) +
               (pitch == std::round(pitch) ? 0.25 : 0);
    }

    /// How much the cells that should be alike differ, with the columns moved right by 0, 1, 2 … pixels.
    std::vector<double> unlikenessByShift(Ruling columns, int shifts) const {
        const auto width = static_cast<int>(columns.pitch);
        std::vector<double> unlikeness(shifts);
        std::vector<int> sums(width + shifts);
        for (const CellPair& pair : expected_.alike) {
            const Cell one = seen(pair.one);
            const Cell other = seen(pair.other);
            const int oneLeft = columns.lineAt(one.x);
            const int otherLeft = columns.lineAt(other.x);
            std::ranges::fill(sums, 0);
            for (int line = 0; line < linesPerCell; ++line)
                for (int x = 0, sum = 0; x + 1 < width + shifts; ++x) {
                    sum += distanceOf(pixel(oneLeft + x, one.y, line), pixel(otherLeft + x, other.y, line));
                    sums[x + 1] += sum;
                }
            for (int shift = 0; shift < shifts; ++shift)
                unlikeness[shift] +=
                    std::log(0.1 + 1.0 * (sums[shift + width] - sums[shift]) / (width * linesPerCell)) /
                    static_cast<double>(expected_.alike.size());
        }
        return unlikeness;
    }

    static double clarityOf(QRgb one, QRgb other) {
        const int distance = distanceOf(one, other);
        return distance / (distance + 40.0);
    }

    /// From 0 to 1: how clear an edge runs down the left of these cells. The picture's own edge is one.
    double edgeAt(Ruling columns, const std::vector<Cell>& cells) const {
        double sum = 0;
        for (const Cell cell : cells) {
            const int x = columns.lineAt(cell.x);
            for (int line = 0; line < linesPerCell; ++line)
                sum += x == 0 || x == length_ ? 1
                                              : clarityOf(pixel(x - 1, cell.y, line), pixel(x, cell.y, line));
        }
        return cells.empty() ? 0 : sum / static_cast<double>(cells.size() * linesPerCell);
    }

    double lopsidedness(Ruling columns) const {
        const int half = static_cast<int>(columns.pitch) / 2;
        double sum = 0;
        int count = 0;
        for (const Cell centred : expected_.centred) {
            const Cell cell = seen(centred);
            const int left = columns.lineAt(cell.x);
            const int right = columns.lineAt(cell.x + 1) - 1;
            for (int line = 0; line < linesPerCell; ++line)
                for (int x = 0; x < half; x += 1 + half / 24, ++count)
                    sum += clarityOf(pixel(left + x, cell.y, line), pixel(right - x, cell.y, line));
        }
        return sum / std::max(count, 1);
    }

    /// Where every tile has floor around it, cells stay alike as the grid moves. Then the right grid is the
    /// one whose lines meet both faces of the walls and both ends of the board, and that has the pieces
    /// centred.
    double neatness(Ruling columns) const {
        return std::min(edgeAt(columns, wallFaces_[0]), edgeAt(columns, wallFaces_[1])) +
               std::min(edgeAt(columns, ends_[0]), edgeAt(columns, ends_[1])) - 2 * lopsidedness(columns);
    }

    const Pyramid& picture_;
    const Expectations& expected_;
    bool transposed_;
    Ruling rows_;
    int length_;
    int columnCount_;
    std::array<std::vector<Cell>, 2> wallFaces_;
    std::array<std::vector<Cell>, 2> ends_;
};

} // namespace

BoardGrid aligned(const Pyramid& picture, const Expectations& expected, BoardGrid rough) {
    Ruling columns{rough.origin.x(), rough.cell.width()};
    Ruling rows{rough.origin.y(), rough.cell.height()};
    // Each axis is judged through the other, so the second round sees more clearly than the first.
    for (int round = 0; round < 2; ++round) {
        columns = AxisAligner(picture, expected, false, rows).best(columns);
        rows = AxisAligner(picture, expected, true, columns).best(rows);
    }
    return {{columns.origin, rows.origin}, {columns.pitch, rows.pitch}};
}

} // namespace skn::vision
