#include "app/editor/editor_window.hpp"
#include "inputs.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QProcess>
#include <benchmark/benchmark.h>

#include <algorithm>
#include <thread>

/// The level editor on Qt's offscreen platform. A time includes all painting, but not a compositor's work.
namespace skn::bench {
namespace {

struct ShownEditor : EditorWindow {
    ShownEditor() {
        openLastSkin();
        resize(1920, 1080);
        show();
        QApplication::processEvents();
    }
};

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double ninthOfTen(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() * 9 / 10];
}

/// A room with enough boxes, far enough from their goals, to keep the solver at work.
Sketch crowdedRoom(int side) {
    std::vector<std::string> rows(side, '#' + std::string(side - 2, ' ') + '#');
    rows.front() = rows.back() = std::string(side, '#');
    rows[1][1] = '@';
    for (int x = 3; x < side - 3; x += 2) {
        rows[4][x] = rows[6][x] = '$';
        rows[side - 3][x] = rows[side - 2][x] = '.';
    }
    return Sketch(rows);
}

/// From a move of the mouse to the painted window. Each restarts the verdict, and a second solver works all
/// the while.
void editorStroke(benchmark::State& state, int side) {
    const std::jthread rival([](const std::stop_token& stop) {
        while (!stop.stop_requested())
            solve(crowdedRoom(60).board(), {.stop = stop});
    });
    ShownEditor editor;
    editor.document().setSketch("Draw", crowdedRoom(side));
    QApplication::processEvents();
    const auto send = [&](QEvent::Type type, int x) {
        const QPointF at = editor.view().centreOf({x, side / 2});
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&editor.view(), &event);
        QApplication::processEvents();
    };
    std::vector<double> times;
    for (int step = 0; state.KeepRunning(); ++step) {
        // A row of walls is drawn, and then erased.
        const int x = 5 + step % 40;
        if (x == 5)
            editor.tools().setBrush(step / 40 % 2 == 0 ? Brush::Wall : Brush::Eraser);
        const char before = editor.document().sketch().at({x, side / 2});
        times.push_back(
            millisecondsOf([&] { send(x == 5 ? QEvent::MouseButtonPress : QEvent::MouseMove, x); }));
        if (editor.document().sketch().at({x, side / 2}) == before)
            state.SkipWithError("the stroke changed nothing");
    }
    state.counters["ninthOfTenMs"] = ninthOfTen(times);
}
BENCHMARK_CAPTURE(editorStroke, side100, 100)->UseRealTime();
BENCHMARK_CAPTURE(editorStroke, side60, 60)->UseRealTime();

/// From the change that makes each level to its first verdict. One that takes a second counts as that.
void editorVerdict(benchmark::State& state) {
    Diagnostics ignored;
    const Collection levels =
        loadLevels(sharedOr("levels/microban-number-before.txt", "starter"), {}, ignored).value();
    ShownEditor editor;
    QTimer patience;
    patience.setSingleShot(true);
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state)
        for (const Level& level : levels.levels)
            times.push_back(millisecondsOf([&] {
                patience.start(1000);
                editor.document().setSketch("Draw", Sketch(level.board.rows()));
                while (editor.verdict().state() == LiveVerdict::State::Searching && patience.isActive())
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                QApplication::processEvents();
            }));
    state.counters["levels"] = static_cast<double>(levels.levels.size());
    state.counters["ninthOfTenMs"] = ninthOfTen(times);
    state.counters["shareWithin100Ms"] =
        static_cast<double>(std::ranges::count_if(times, [](double ms) { return ms <= 100; })) /
        static_cast<double>(times.size());
}
BENCHMARK(editorVerdict)->Iterations(1)->UseRealTime();

/// Opening a file in a running editor, until the window is painted. Its peer is the `sknkit info` process.
void editorOpening(benchmark::State& state) {
    const QString path = sharedOr("levels/sven-1623.xsb", "starter");
    ShownEditor editor;
    double opening = 0;
    double info = 0;
    for ([[maybe_unused]] auto round : state) {
        const double once = millisecondsOf([&] {
            if (!editor.files().open(path))
                state.SkipWithError("the file did not open");
            QApplication::processEvents();
        });
        state.SetIterationTime(once / 1000);
        opening += once;
        // Stops the solver, which would slow the peer.
        editor.document().addRoom();
        QProcess peer;
        peer.setStandardOutputFile(QProcess::nullDevice());
        info += millisecondsOf([&] {
            peer.start(QApplication::applicationDirPath() + "/sknkit", {"info", path});
            if (!peer.waitForFinished() || peer.exitCode() != 0)
                state.SkipWithError("sknkit info failed");
        });
    }
    state.counters["timesInfo"] = opening / info;
}
BENCHMARK(editorOpening)->Iterations(10)->UseManualTime();

} // namespace
} // namespace skn::bench
