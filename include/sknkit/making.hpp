#pragma once

#include <sknkit/solver.hpp>

#include <QImage>

/// Rating, generating and scanning levels, as the commands of those names do.
namespace sknkit {

struct Rating {
    Verdict::Outcome outcome = Verdict::Outcome::GaveUp;
    /// For a person, from 0 to 10. If the solver gave up it is a lower bound, and a level without a solution
    /// has none.
    std::optional<double> difficulty;
    int pushes = 0;
};

/// Of the board as it stands.
SKNKIT_API Result<Rating> rate(const Board& board, const GoOn& goOn = {});

struct Wish {
    /// At most, with the outer walls.
    QSize size{10, 10};
    /// By default 4, or what suits the difficulty.
    std::optional<int> boxes;
    /// The least and the most. By default, the hardest that the effort finds.
    std::optional<std::pair<double, double>> difficulty;
    /// For each level; 1 takes about a second.
    double effort = 1;
    quint64 seed = 1;
};

/// Distinct levels, each with its solution. They depend only on the wish, and not on the number of threads.
SKNKIT_API Result<std::vector<Board>> generate(const Wish& wish, int count = 1, int threads = 1,
                                               const GoOn& goOn = {});

struct Scan {
    Board board;
    /// The cells that may be something else. The board's notes say what.
    std::vector<QPoint> doubts;
};

/// The level in a screenshot, in any skin.
SKNKIT_API Result<Scan> scan(const QImage& picture, const GoOn& goOn = {});
SKNKIT_API Result<Scan> scanFile(const QString& path, const GoOn& goOn = {});

} // namespace sknkit
