#include "levels/level_document.hpp"
#include "levels/level_files.hpp"

#include <benchmark/benchmark.h>

namespace skn::bench {
namespace {

QByteArray thousandsOfLevels() {
    return readLevelSource("starter").value().repeated(100);
}

void openingALevelDocument(benchmark::State& state) {
    const QByteArray bytes = thousandsOfLevels();
    for ([[maybe_unused]] auto round : state) {
        Diagnostics diagnostics;
        benchmark::DoNotOptimize(LevelDocument::open(bytes, {}, {}, diagnostics));
    }
}
BENCHMARK(openingALevelDocument);

/// The peer of the one above.
void parsingLevels(benchmark::State& state) {
    const QByteArray bytes = thousandsOfLevels();
    for ([[maybe_unused]] auto round : state) {
        Diagnostics diagnostics;
        benchmark::DoNotOptimize(parseLevels(bytes, {}, {}, diagnostics));
    }
}
BENCHMARK(parsingLevels);

} // namespace
} // namespace skn::bench
