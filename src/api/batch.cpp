#include "internals.hpp"
#include "render/cell_painter.hpp"
#include "sokoban/deadlocks.hpp"

#include <sknkit/batch.hpp>

namespace sknkit {

struct Batch::Data {
    struct Game {
        skn::Play play;
        skn::StuckBoxFinder deadlocks;
        bool isLost = false;

        explicit Game(const skn::Play& start) : play(start), deadlocks(start.board()) { lookForLoss(); }
        void lookForLoss() { isLost = isLost || !deadlocks.stuckBoxes(play.board()).empty(); }
    };

    std::array<int, 3> shape() const {
        const QSize tile = renderer ? renderer->tileSize() : QSize();
        return renderer ? std::array{cells.height() * tile.height(), cells.width() * tile.width(), 3}
                        : std::array{4, cells.height(), cells.width()};
    }

    /// Brings these cells of a game's observation up to date.
    void observe(int game, QRect changed) {
        quint8* observation = observations.data() + game * bytesOfEach;
        const skn::Stage stage = stageOf(games[game].play);
        const skn::Board& board = stage.board;
        changed &= QRect({}, cells);
        for (int y = changed.top(); y <= changed.bottom(); ++y) {
            for (int x = changed.left(); x <= changed.right(); ++x) {
                if (painter) {
                    painter->paint(stage, {x, y}, observation, bytesOfRow);
                    continue;
                }
                const std::array planes{!board.isFloor({x, y}), board.isGoal({x, y}), board.hasBox({x, y}),
                                        board.hasMan({x, y})};
                for (std::size_t plane = 0; plane < planes.size(); ++plane)
                    observation[(plane * cells.height() + y) * cells.width() + x] = planes[plane] ? 1 : 0;
            }
        }
    }

    bool hasGame(int game) const { return game >= 0 && game < std::ssize(games); }

    std::vector<Board> levels;
    QSize cells{0, 0};
    std::optional<Renderer> renderer;
    std::optional<skn::CellPainter> painter;
    /// How many cells a sprite may cover beyond its own.
    QMargins reach;
    std::size_t bytesOfEach = 0;
    std::size_t bytesOfRow = 0;
    std::vector<Game> games;
    std::vector<quint8> observations;
};

namespace {

QMargins reachInCells(const skn::TileSet& tiles) {
    const QMargins pixels = tiles.reach();
    const auto across = [&](int reach) {
        return (reach + tiles.tileSize().width() - 1) / tiles.tileSize().width();
    };
    const auto down = [&](int reach) {
        return (reach + tiles.tileSize().height() - 1) / tiles.tileSize().height();
    };
    return {across(pixels.left()), down(pixels.top()), across(pixels.right()), down(pixels.bottom())};
}

constexpr const char* notInBatch = "the batch has no such game, level or direction";

} // namespace

Batch::Batch(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Batch::Batch(Batch&&) noexcept = default;
Batch& Batch::operator=(Batch&&) noexcept = default;
Batch::~Batch() = default;

Result<Batch> Batch::create(std::vector<Board> levels, int games, const std::optional<Renderer>& renderer) {
    constexpr double mostBytes = 4e9;
    if (levels.empty() || games < 1 || games > 1'000'000)
        return refusal(skn::Code::Usage, "a batch needs a level, and from 1 to 1000000 games");
    auto data = std::make_unique<Data>();
    for (const Board& level : levels) {
        if (const QStringList problems = level.problems(); !problems.isEmpty())
            return refusal(skn::Code::Unplayable,
                           skn::qformat("level {} cannot be played: {}", &level - levels.data() + 1,
                                        problems.join("; ")));
        data->cells = data->cells.expandedTo(level.size());
    }
    data->levels = std::move(levels);
    data->renderer = renderer;
    if (renderer) {
        data->painter.emplace(Access::tilesOf(*renderer));
        data->reach = reachInCells(Access::tilesOf(*renderer));
    }
    const std::array<int, 3> shape = data->shape();
    data->bytesOfRow = static_cast<std::size_t>(shape[1]) * shape[2];
    data->bytesOfEach = data->bytesOfRow * shape[0];
    if (static_cast<double>(data->bytesOfEach) * games > mostBytes)
        return refusal(skn::Code::PictureTooLarge, "the observations would take more than the limit of 4 GB");
    data->observations.resize(data->bytesOfEach * games);
    data->games.assign(games, Data::Game(Access::playOf(data->levels.front())));
    for (int game = 0; game < games; ++game)
        data->observe(game, {{}, data->cells});
    return Batch(std::move(data));
}

std::array<int, 3> Batch::shape() const {
    return data_->shape();
}

const quint8* Batch::observations() const {
    return data_->observations.data();
}

Result<Batch::Step> Batch::start(int game, int level) {
    if (!data_->hasGame(game) || level < 0 || level >= std::ssize(data_->levels))
        return refusal(skn::Code::Usage, notInBatch);
    const Data::Game& started = data_->games[game] = Data::Game(Access::playOf(data_->levels[level]));
    data_->observe(game, {{}, data_->cells});
    return Step{0, started.play.isSolved(), started.isLost};
}

Result<Batch::Step> Batch::step(int game, Direction direction) {
    if (!data_->hasGame(game) || direction < Direction::Up || direction > Direction::Left)
        return refusal(skn::Code::Usage, notInBatch);
    Data::Game& played = data_->games[game];
    const skn::Board& board = played.play.board();
    const std::optional<skn::Move> move = played.play.step(static_cast<skn::Direction>(direction));
    int goalsGained = 0;
    if (move && move->push) {
        goalsGained = static_cast<int>(board.isGoal(*board.man() + move->direction)) -
                      static_cast<int>(board.isGoal(*board.man()));
        played.lookForLoss();
    }
    if (move)
        data_->observe(game, skn::areaOfMove(board, *move, {1, 1}) + data_->reach);
    return Step{goalsGained, played.play.isSolved(), played.isLost};
}

Result<Board> Batch::board(int game) const {
    if (!data_->hasGame(game))
        return refusal(skn::Code::Usage, notInBatch);
    return Access::boardOf(data_->games[game].play);
}

} // namespace sknkit
