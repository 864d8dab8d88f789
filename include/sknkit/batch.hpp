#pragma once

#include <sknkit/renderer.hpp>

#include <array>

namespace sknkit {

/// Many games side by side, for an agent that learns. Each has an observation of one size, which every move
/// keeps up to date. A smaller board lies at its top left. One thread at a time may use a batch.
class SKNKIT_API Batch {
public:
    enum class Direction { Up, Right, Down, Left };
    struct Step {
        /// 1 if a box has come onto a goal from the floor, and -1 the other way round.
        int goalsGained = 0;
        bool isSolved = false;
        /// A box is on a dead square or frozen off a goal. It misses some lost positions.
        bool isLost = false;
    };

    /// Every game starts on the first level. With a renderer an observation is the picture, and else four
    /// planes: where there is no floor, the goals, the boxes and the man.
    static Result<Batch> create(std::vector<Board> levels, int games,
                                const std::optional<Renderer>& renderer = std::nullopt);
    Batch(Batch&&) noexcept;
    Batch& operator=(Batch&&) noexcept;
    ~Batch();

    /// Height, width and 3 for a picture in RGB; 4, height and width for planes.
    std::array<int, 3> shape() const;
    /// Of all the games, one after the other. They stay at this address.
    const quint8* observations() const;

    /// These take games and levels from 0. An illegal move changes nothing, and is no error.
    Result<Step> start(int game, int level);
    Result<Step> step(int game, Direction direction);
    Result<Board> board(int game) const;

private:
    struct Data;
    explicit Batch(std::unique_ptr<Data> data);

    std::unique_ptr<Data> data_;
};

} // namespace sknkit
