#include "app/studio/studio_window.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QKeyEvent>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <random>

/// The studio with a sheet of 64 by 64 cells of 64 px. `xDecode` is a time over that which Qt takes to decode
/// the sheet, in the same run. A time includes all painting.
namespace skn::bench {
namespace {

constexpr int cellSide = 64;
constexpr int cellsAcross = 64;

/// Discs with a grain, each in a colour of its own.
QImage largeSheet() {
    QImage sheet = blankImage(QSize(cellSide, cellSide) * cellsAcross);
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same sheet in every run
    for (int y = 0; y < sheet.height(); ++y) {
        const std::span<QRgb> row = mutableRow(sheet, y);
        for (int x = 0; x < sheet.width(); ++x)
            if (const QPoint off(x % cellSide - 32, y % cellSide - 32); QPoint::dotProduct(off, off) < 900)
                row[x] =
                    qRgb(x / cellSide * 4, y / cellSide * 4, 100 + off.y() + static_cast<int>(random() % 4));
    }
    return sheet;
}

struct SheetOnDisk {
    SheetOnDisk() {
        largeSheet().save(path);
        constexpr int rounds = 3;
        QElapsedTimer timer;
        timer.start();
        for (int round = 0; round < rounds; ++round)
            decodedBytes = static_cast<double>(QImage(path).sizeInBytes());
        decodeSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9 / rounds;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("sheet.png");
    double decodeSeconds = 0;
    double decodedBytes = 0;
};

const SheetOnDisk& sheetOnDisk() {
    static const SheetOnDisk sheet;
    return sheet;
}

/// Times `step` in each round, and runs `tidy` after it.
void timeAgainstDecoding(
    benchmark::State& state, const std::function<void()>& step, const std::function<void()>& tidy = [] {}) {
    double total = 0;
    for ([[maybe_unused]] auto round : state) {
        QElapsedTimer timer;
        timer.start();
        step();
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        state.SetIterationTime(seconds);
        total += seconds;
        tidy();
    }
    state.counters["xDecode"] = {total / sheetOnDisk().decodeSeconds, benchmark::Counter::kAvgIterations};
}

/// A figure of /proc/self/status, in bytes.
double memoryFigure(const QByteArray& name) {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf(name) + name.size(), 24).simplified().split(' ').front().toDouble() * 1024;
}

void forgetPeakMemory() {
    malloc_trim(0);
    QFile control("/proc/self/clear_refs");
    control.open(QIODevice::WriteOnly);
    control.write("5");
}

struct ShownStudio {
    ShownStudio() {
        window.show();
        QApplication::processEvents();
    }

    bool openSheet() {
        const bool opened = window.files().open(sheetOnDisk().path).has_value();
        QApplication::processEvents();
        return opened && window.art().page() != nullptr &&
               std::ssize(window.art().page()->source().sprites) == std::ptrdiff_t{cellsAcross} * cellsAcross;
    }

    void pick(int sprite, Slot slot) {
        window.art().page()->view().select({sprite % (cellsAcross * cellsAcross)});
        window.elements().select(slot);
        Q_EMIT window.elements().tileWanted();
        QApplication::sendPostedEvents();
    }

    /// Gives so many elements a tile each.
    bool fill(qint64 tiles) {
        if (!openSheet())
            return false;
        for (int index = 0; index < tiles; ++index)
            pick(index, allSlots[index]);
        return std::ssize(window.document().skin().tiles) == tiles;
    }

    StudioWindow window;
};

void studioOpensSheet(benchmark::State& state) {
    const SheetOnDisk& sheet = sheetOnDisk();
    ShownStudio studio;
    forgetPeakMemory();
    const double before = memoryFigure("VmRSS:");
    const auto open = [&] {
        if (!studio.openSheet())
            state.SkipWithError("the sheet was not cut into its cells");
    };
    timeAgainstDecoding(state, open, [&] { studio.window.files().startEmpty(); });
    state.counters["peakXDecoded"] = (memoryFigure("VmHWM:") - before) / sheet.decodedBytes;
}
BENCHMARK(studioOpensSheet)->UseManualTime()->Iterations(5);

/// The argument is the number of tiles in the skin.
void studioShowsPick(benchmark::State& state) {
    ShownStudio studio;
    if (!studio.fill(state.range()))
        state.SkipWithError("the picks did not arrive");
    int sprite = 100;
    timeAgainstDecoding(state, [&] { studio.pick(++sprite, Slot::Pack); });
}
BENCHMARK(studioShowsPick)->Arg(7)->Arg(40)->UseManualTime();

void studioShowsKeyPress(benchmark::State& state) {
    ShownStudio studio;
    if (!studio.fill(state.range()))
        state.SkipWithError("the picks did not arrive");
    auto* title = studio.window.findChild<QLineEdit*>("Title");
    bool types = false;
    timeAgainstDecoding(state, [&] {
        types = !types;
        QKeyEvent press(QEvent::KeyPress, types ? Qt::Key_A : Qt::Key_Delete, Qt::NoModifier,
                        types ? "a" : "");
        title->setCursorPosition(0);
        QApplication::sendEvent(title, &press);
        QApplication::sendPostedEvents();
    });
}
BENCHMARK(studioShowsKeyPress)->Arg(40)->UseManualTime();

} // namespace
} // namespace skn::bench
