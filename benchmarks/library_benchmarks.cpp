#include "export/png_encoder.hpp"
#include "inputs.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "sokoban/push_plan.hpp"

#include <QBuffer>
#include <benchmark/benchmark.h>

namespace skn::bench {
namespace {

void readingASkin(benchmark::State& state) {
    const QString path = classicSkin().path;
    const SkinSource source{path, readFile(path).value()};
    for ([[maybe_unused]] auto round : state) {
        Diagnostics diagnostics;
        benchmark::DoNotOptimize(parseSkinWithFaults(source, diagnostics));
    }
}
BENCHMARK(readingASkin);

template <class Work>
void withPicture(benchmark::State& state, Work work) {
    const Skin skin = classicSkin().skin;
    const TileSet tiles(skin, skin.tileSize);
    const Board board = smallBoard();
    for ([[maybe_unused]] auto round : state)
        work(Picture{{board}, tiles});
}

void drawing(benchmark::State& state) {
    withPicture(state, [](const Picture& picture) { benchmark::DoNotOptimize(picture.draw()); });
}
BENCHMARK(drawing);

void drawingAndEncoding(benchmark::State& state, Compression compression) {
    withPicture(state, [&](const Picture& picture) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writePng(buffer, picture, compression);
    });
}
BENCHMARK_CAPTURE(drawingAndEncoding, fast, Compression::Fast);
BENCHMARK_CAPTURE(drawingAndEncoding, small, Compression::Small);

/// The peer of the two above.
void drawingAndEncodingWithQt(benchmark::State& state) {
    withPicture(state, [](const Picture& picture) { benchmark::DoNotOptimize(encodePng(picture.draw())); });
}
BENCHMARK(drawingAndEncodingWithQt);

/// The flat skin is the peer of the tall one.
void drawingInDepth(benchmark::State& state, Skin (*makeSkin)(), bool encodes) {
    const Skin skin = makeSkin();
    const TileSet tiles(skin, skin.tileSize);
    const Board board = smallBoard();
    const Picture picture{{board}, tiles};
    // Made once, or the heap's treatment of its size would decide the time.
    QImage image = picture.draw();
    for ([[maybe_unused]] auto round : state) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        if (encodes)
            writePng(buffer, picture, Compression::Fast);
        else
            paintScene(picture.scene(picture.area()), image);
    }
}
BENCHMARK_CAPTURE(drawingInDepth, flat, flatSkin, false);
BENCHMARK_CAPTURE(drawingInDepth, tall, tallSkin, false);
BENCHMARK_CAPTURE(drawingInDepth, flatAsPng, flatSkin, true);
BENCHMARK_CAPTURE(drawingInDepth, tallAsPng, tallSkin, true);

void reachOfABox(benchmark::State& state, Board (*makeBoard)()) {
    const Board board = makeBoard();
    const Cell box = board.boxes().front();
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(PushPlan(board, box).targets());
}
BENCHMARK_CAPTURE(reachOfABox, hugeLevel, hugeBoard);
BENCHMARK_CAPTURE(reachOfABox, emptyRoom, emptyRoom);

} // namespace
} // namespace skn::bench
