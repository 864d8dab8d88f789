#include "conversions.hpp"

#include <sknkit/making.hpp>

#include <QThread>

namespace sknkit::python {
namespace {

using namespace py::literals;

const char* outcomeName(Verdict::Outcome outcome) {
    return std::array{"solved", "unsolvable", "gave-up", "unplayable"}.at(static_cast<std::size_t>(outcome));
}

Metric metricNamed(const QString& name) {
    if (name != "moves" && name != "pushes")
        throw Failure("usage", R"(expected "moves" or "pushes")");
    return name == "moves" ? Metric::Moves : Metric::Pushes;
}

SearchOptions searchOptions(double seconds, int threads, int memory, const GoOn& goOn) {
    if (!(seconds > 0) || threads < 1 || memory < 1)
        throw Failure("usage", "the seconds, the threads and the memory must be above 0");
    return {seconds, memory, threads, [&goOn](qint64) { return goOn(); }};
}

void bindResults(py::module_& module) {
    py::class_<Verdict>(module, "Verdict",
                        "A solution has been replayed, and \"unsolvable\" comes only from a complete search.")
        .def_property_readonly("result", [](const Verdict& verdict) { return outcomeName(verdict.outcome); })
        .def_property_readonly(
            "reason",
            [](const Verdict& verdict) {
                return std::array{"", "time", "memory", "size", "stopped"}.at(
                    static_cast<std::size_t>(verdict.reason));
            },
            "What ended the search early, if anything did.")
        .def_readonly("lurd", &Verdict::lurd)
        .def_readonly("moves", &Verdict::moves)
        .def_readonly("pushes", &Verdict::pushes)
        .def_readonly("optimal", &Verdict::optimal)
        .def("__repr__", [](const py::object& self) {
            return py::str("<Verdict {0.result}, {0.moves} moves, {0.pushes} pushes>").format(self);
        });
    py::class_<Rating>(module, "Rating", "How hard a level is for a person.")
        .def_property_readonly("result", [](const Rating& rating) { return outcomeName(rating.outcome); })
        .def_readonly("difficulty", &Rating::difficulty,
                      "From 0 to 10. It is a lower bound after \"gave-up\", and None without a solution.")
        .def_readonly("pushes", &Rating::pushes)
        .def("__repr__", [](const py::object& self) {
            return py::str("<Rating {0.result}, difficulty {0.difficulty}>").format(self);
        });
    py::class_<Scan>(module, "Scan", "The level in a picture.")
        .def_readonly("board", &Scan::board)
        .def_readonly("doubts", &Scan::doubts, "The cells that may be something else.");
}

Verdict solveBoard(const Board* board, double seconds, const std::optional<QString>& optimal, int threads,
                   int memory) {
    const std::optional<Metric> metric = optimal ? std::optional(metricNamed(*optimal)) : std::nullopt;
    return interruptibly([&](const GoOn& goOn) {
        return solve(given(board), searchOptions(seconds, threads, memory, goOn), metric);
    });
}

Verdict optimizeSolution(const Board* board, const QString& lurd, const QString& by,
                         std::optional<QPoint> pushes, double seconds, int threads, int memory) {
    const QPoint range = pushes.value_or(QPoint(1, std::numeric_limits<int>::max()));
    return must(interruptibly([&](const GoOn& goOn) {
        return optimize(given(board), lurd, range.x(), range.y(), metricNamed(by),
                        searchOptions(seconds, threads, memory, goOn));
    }));
}

std::vector<Board> generateBoards(int count, QSize size, std::optional<int> boxes,
                                  std::optional<std::pair<double, double>> difficulty, double effort,
                                  quint64 seed, std::optional<int> threads) {
    return must(interruptibly([&](const GoOn& goOn) {
        return generate({size, boxes, difficulty, effort, seed}, count,
                        threads.value_or(QThread::idealThreadCount()), goOn);
    }));
}

Scan scanPicture(const py::object& picture) {
    const bool isArray = py::isinstance<py::array>(picture);
    const QImage image = isArray ? imageOf(picture) : QImage();
    const Path path = isArray ? Path() : pathOf(picture);
    return must(interruptibly(
        [&](const GoOn& goOn) { return isArray ? scan(image, goOn) : scanFile(path.name, goOn); }));
}

} // namespace

void bindSearches(py::module_& module) {
    bindResults(module);
    module.def("solve", &solveBoard, "board"_a, "seconds"_a = 10, "optimal"_a = py::none(), "threads"_a = 1,
               "memory"_a = 2048,
               "Searches from the board as it stands, within `memory` MiB.\n\n"
               "With `optimal` as \"moves\" or \"pushes\" it finds a shortest solution or gives up, which "
               "takes far longer.");
    module.def("optimize", &optimizeSolution, "board"_a, "lurd"_a, "by"_a = "moves", "pushes"_a = py::none(),
               "seconds"_a = 10, "threads"_a = 1, "memory"_a = 2048,
               "Shortens a solution, and never gives a worse one.\n\nWith `pushes` as (first, last), from 1, "
               "the moves before and after those stay.");
    module.def(
        "rate",
        [](const Board* board) {
            return must(interruptibly([&](const GoOn& goOn) { return rate(given(board), goOn); }));
        },
        "board"_a, "How hard the board is for a person, as it stands.");
    module.def("generate", &generateBoards, "count"_a = 1, "size"_a = QSize(10, 10), "boxes"_a = py::none(),
               "difficulty"_a = py::none(), "effort"_a = 1, "seed"_a = 1, "threads"_a = py::none(),
               "Distinct levels with their solutions, the same for the same seed.\n\n"
               "An `effort` of 1 takes about a second of one core for each, and all cores are used. "
               "`difficulty` is (least, most);\n"
               "without it they are the hardest that the effort finds.");
    module.def("scan", &scanPicture, "picture"_a, "The level in a screenshot, which is a file or an array.");
}

} // namespace sknkit::python
