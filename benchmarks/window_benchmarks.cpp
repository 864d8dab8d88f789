#include "app/player/player_window.hpp"
#include "inputs.hpp"

#include <QApplication>
#include <QEventLoop>
#include <benchmark/benchmark.h>

/// The real widgets on Qt's offscreen platform. A time includes all painting, but not a compositor's work.
namespace skn::bench {
namespace {

constexpr QSize screen4k(3840, 2160);

struct ShownBoard {
    explicit ShownBoard(const Board& board, const Skin& skin = flatSkin()) {
        field.load(Game(board));
        view.setSkin(skin);
        view.resize(screen4k);
        view.show();
        QApplication::processEvents();
    }

    Playfield field;
    BoardView view{field};
};

void paintNow() {
    QApplication::sendPostedEvents();
}

void frameOfAMove(benchmark::State& state, Board (*makeBoard)(), Skin (*makeSkin)() = flatSkin) {
    ShownBoard shown(makeBoard(), makeSkin());
    for (const Direction direction : allDirections)
        if (shown.field.game().played() == 0)
            shown.field.step(direction);
    // The move is made and undone in turn, so that its cost is in every fourth frame.
    for (int frame = 0; state.KeepRunning(); ++frame) {
        if (frame % 4 == 0)
            shown.field.seek(1 - shown.field.game().played());
        shown.view.showMoment((frame % 4 + 1) / 4.0);
        paintNow();
    }
}
BENCHMARK_CAPTURE(frameOfAMove, smallLevel, smallBoard);
BENCHMARK_CAPTURE(frameOfAMove, hugeLevel, hugeBoard);
BENCHMARK_CAPTURE(frameOfAMove, smallLevelTallSkin, smallBoard, tallSkin);
BENCHMARK_CAPTURE(frameOfAMove, hugeLevelTallSkin, hugeBoard, tallSkin);

/// The peer of the above: what a frame would cost if all of it were drawn.
void wholeFrame(benchmark::State& state, Board (*makeBoard)(), Skin (*makeSkin)() = flatSkin) {
    ShownBoard shown(makeBoard(), makeSkin());
    for ([[maybe_unused]] auto round : state)
        shown.view.repaint();
}
BENCHMARK_CAPTURE(wholeFrame, smallLevel, smallBoard);
BENCHMARK_CAPTURE(wholeFrame, hugeLevel, hugeBoard);
BENCHMARK_CAPTURE(wholeFrame, smallLevelTallSkin, smallBoard, tallSkin);

/// Zoomed until the tiles have this width, so that the board overflows the view.
void zoomTo(BoardView& view, int tileWidth) {
    view.zoomBy(static_cast<double>(tileWidth) / view.viewport().tileSize().width());
    paintNow();
}

/// The view is dragged to and fro by 24 pixels a frame, along both axes.
void frameOfAPan(benchmark::State& state, Board (*makeBoard)(), int tileWidth) {
    ShownBoard shown(makeBoard());
    zoomTo(shown.view, tileWidth);
    shown.view.panBy({1e6, 1e6});
    for (int frame = 0; state.KeepRunning(); ++frame) {
        const QPoint before = shown.view.viewport().origin();
        shown.view.panBy(QPointF(24, 24) * (frame / 8 % 2 == 0 ? -1 : 1));
        paintNow();
        if (shown.view.viewport().origin() == before)
            state.SkipWithError("the view did not scroll");
    }
}
BENCHMARK_CAPTURE(frameOfAPan, smallLevel, smallBoard, 256);
BENCHMARK_CAPTURE(frameOfAPan, hugeLevel, hugeBoard, 32);

/// The least that any scrolling costs: the memory's speed decides it.
void movingAFramesPixels(benchmark::State& state) {
    const auto width = static_cast<std::ptrdiff_t>(screen4k.width());
    std::vector<QRgb> pixels(width * screen4k.height());
    for ([[maybe_unused]] auto round : state) {
        for (auto row = pixels.begin(); pixels.end() - row > 24 * width; row += width)
            std::copy_n(row + 24 * width, width, row);
        benchmark::DoNotOptimize(pixels.data());
    }
}
BENCHMARK(movingAFramesPixels);

/// The man walks down a room and the view follows, at 4 frames a move. Every frame scrolls.
void frameOfFollowing(benchmark::State& state, int tileWidth) {
    ShownBoard shown(emptyRoom());
    zoomTo(shown.view, tileWidth);
    for (int frame = 0; state.KeepRunning(); ++frame) {
        if (frame % 160 == 0) {
            // Back to the start, with the man where the view begins to follow.
            state.PauseTiming();
            shown.field.seek(0);
            shown.view.panBy({0, screen4k.height() / 4.0});
            paintNow();
            state.ResumeTiming();
        }
        if (frame % 4 == 0)
            shown.field.step(Direction::Down);
        const QPoint before = shown.view.viewport().origin();
        shown.view.showMoment((frame % 4 + 1) / 4.0);
        paintNow();
        if (shown.view.viewport().origin() == before)
            state.SkipWithError("the view did not scroll");
    }
}
BENCHMARK_CAPTURE(frameOfFollowing, smallTiles, 32);
BENCHMARK_CAPTURE(frameOfFollowing, largeTiles, 256);

void resizing(benchmark::State& state, Board (*makeBoard)()) {
    ShownBoard shown(makeBoard());
    for (int round = 1; state.KeepRunning(); ++round) {
        shown.view.resize(screen4k - QSize(240, 240) * (round % 2));
        QApplication::processEvents();
    }
}
BENCHMARK_CAPTURE(resizing, smallLevel, smallBoard);
BENCHMARK_CAPTURE(resizing, hugeLevel, hugeBoard);

void changingSkin(benchmark::State& state, Board (*makeBoard)()) {
    ShownBoard shown(makeBoard());
    for ([[maybe_unused]] auto round : state) {
        shown.view.setSkin(skinNamed("warehouse").skin);
        paintNow();
    }
}
BENCHMARK_CAPTURE(changingSkin, smallLevel, smallBoard);
BENCHMARK_CAPTURE(changingSkin, hugeLevel, hugeBoard);

void openingACollectionInTheBrowser(benchmark::State& state) {
    PlayerWindow window;
    window.resume();
    window.levelBrowser().show();
    window.show();
    for ([[maybe_unused]] auto round : state) {
        window.openFile(sharedOr("levels/sven-1623.xsb", "starter"));
        QApplication::processEvents();
    }
}
BENCHMARK(openingACollectionInTheBrowser);

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Its CPU column is what a second of waiting costs, once a move has come to rest.
void idleSecond(benchmark::State& state) {
    PlayerWindow window;
    window.resume();
    window.show();
    window.session().field().step(Direction::Up);
    runEventsFor(1500);
    for ([[maybe_unused]] auto round : state)
        runEventsFor(1000);
}
BENCHMARK(idleSecond)->Iterations(2)->MeasureProcessCPUTime();

} // namespace
} // namespace skn::bench
