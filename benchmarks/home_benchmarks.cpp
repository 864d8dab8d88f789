#include "app/player/player_window.hpp"
#include "io/files.hpp"
#include "io/output.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <benchmark/benchmark.h>

#include <sys/resource.h>

#include <random>

/// The home view with 500 collections and 40,000 levels, of which a tenth are solved.
namespace skn::bench {
namespace {

std::vector<std::string> scatteredRoom(std::mt19937& random) {
    std::vector<std::string> rows(12, '#' + std::string(14, ' ') + '#');
    rows.front() = rows.back() = std::string(16, '#');
    for (const char square : std::string_view("@$$$$....############")) {
        char* place = nullptr;
        while (place == nullptr || *place != ' ')
            place = &rows[2 + random() % 8][2 + random() % 12];
        *place = square;
    }
    return rows;
}

void fillLibraryOnce() {
    if (pathExists(libraryListPath()) && addedSources()->size() >= 500)
        return;
    std::mt19937 random(1);
    std::vector<LibrarySource> sources;
    const auto store = ProgressStore::open(ProgressStore::defaultPath()).value();
    std::ignore = store->together([&] {
        for (int set = 1; set <= 500; ++set) {
            std::string text = fmt::format("Collection: Set {}\nAuthor: The SknKit authors\n", set);
            for (int level = 0; level < 80; ++level) {
                const std::vector<std::string> rows = scatteredRoom(random);
                text += fmt::format("\n{}\n", fmt::join(rows, "\n"));
                // The store takes a solution on trust, and only their number matters here.
                if (level % 10 == 0)
                    std::ignore = store->addSolution({.board = Board::fromRows(rows)}, movesOfLurd("rrRR"));
            }
            sources.push_back({qformat("{}/sets/{}.sok", userDataFolder(), set)});
            std::ignore = replaceFile(sources.back().path, QByteArray::fromStdString(text));
        }
        return Status();
    });
    std::ignore = addToLibrary(sources);
}

void showWindow(PlayerWindow& window, bool atHome) {
    window.resume();
    if (atHome)
        window.showHome();
    window.show();
    QApplication::processEvents();
}

/// Once only, when the files have been added. The window is there meanwhile.
void readingTheLibrary(benchmark::State& state) {
    fillLibraryOnce();
    for ([[maybe_unused]] auto round : state) {
        QFile::remove(userDataFolder() + "/library.cache");
        PlayerWindow window;
        showWindow(window, true);
        while (window.library().isReading())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}
BENCHMARK(readingTheLibrary)->Iterations(1)->UseRealTime();

/// Until the window is painted. The start on a level is the peer.
void starting(benchmark::State& state, bool atHome) {
    fillLibraryOnce();
    for ([[maybe_unused]] auto round : state) {
        auto window = std::make_unique<PlayerWindow>();
        showWindow(*window, atHome);
        state.PauseTiming();
        state.counters["collections"] = static_cast<double>(window->library().shelves().size());
        window.reset();
        state.ResumeTiming();
    }
}
BENCHMARK_CAPTURE(starting, onALevel, false)->UseRealTime();
BENCHMARK_CAPTURE(starting, atHome, true)->UseRealTime();

/// From the top to the end, a sixth of a screen a frame, while pictures are drawn and levels rated. A frame
/// is late if the window's thread takes over a sixtieth of a second from one to the next.
void scrollingTheLibrary(benchmark::State& state) {
    fillLibraryOnce();
    PlayerWindow window;
    window.resize(1920, 1080);
    showWindow(window, true);
    QScrollBar& bar = *window.findChild<QListView*>("Library")->verticalScrollBar();
    std::vector<double> frames;
    for ([[maybe_unused]] auto round : state) {
        for (int place = 0; place <= bar.maximum(); place += 170) {
            QElapsedTimer frame;
            frame.start();
            bar.setValue(place);
            do
                QApplication::processEvents();
            while (frame.elapsed() < 8);
            frames.push_back(static_cast<double>(frame.nsecsElapsed()) / 1e6);
        }
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["frames"] = static_cast<double>(frames.size());
    state.counters["late"] =
        static_cast<double>(std::ranges::count_if(frames, [](double ms) { return ms > 1000.0 / 60; }));
    state.counters["longest_ms"] = std::ranges::max(frames);
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(scrollingTheLibrary)->Iterations(3)->UseRealTime();

} // namespace
} // namespace skn::bench
