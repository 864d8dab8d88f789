#include "conversions.hpp"

#include <sknkit/collection.hpp>

namespace sknkit::python {
namespace {

using namespace py::literals;

Board boardOfText(const QString& text) {
    const Collection collection = must(Collection::fromText(text));
    if (collection.boards.size() > 1)
        throw Failure("usage", "the text holds several levels; load_levels() reads a file of those");
    warnOf(collection.warnings);
    return collection.boards.front();
}

Board startOf(const Board& board) {
    return must(board.undone(static_cast<int>(board.lurd().size())));
}

py::tuple pickled(const Board& board) {
    const QString level = startOf(board).rows().join('\n').replace(' ', '-') + "\n\nSolution\n" +
                          board.solutions().join("\n\nSolution\n");
    return py::make_tuple(level, board.lurd(), board.title(), board.author(), board.notes());
}

Board unpickled(const std::tuple<QString, QString, QString, QString, QString>& state) {
    const auto& [level, lurd, title, author, notes] = state;
    return must(must(Board::fromText(level)).afterMoves(lurd)).withText(title, author, notes);
}

void bindBoardClass(py::module_& module) {
    py::class_<Board>(module, "Board",
                      "A level, and the moves that have been made on it. It never changes. Boards are equal "
                      "if their rows are.")
        .def(py::init(&boardOfText), "text"_a, "One level in any form, such as its rows in XSB.")
        .def_property_readonly("title", &Board::title)
        .def_property_readonly("author", &Board::author)
        .def_property_readonly("notes", &Board::notes)
        .def_property_readonly("solutions", &Board::solutions,
                               "Those that came with the level, from its start.")
        .def_property_readonly("size", &Board::size, "The width and the height.")
        .def_property_readonly("rows", &Board::rows, "The position in XSB.")
        .def_property_readonly("problems", &Board::problems, "Why it cannot be played; empty if it can.")
        .def_property_readonly("walls", &Board::walls)
        .def_property_readonly("goals", &Board::goals)
        .def_property_readonly("boxes", &Board::boxes)
        .def_property_readonly("man", &Board::man, "None unless there is exactly one.")
        .def_property_readonly("lurd", &Board::lurd, "The moves so far, with capitals for pushes.")
        .def_property_readonly("is_solved", &Board::isSolved)
        .def(
            "after", [](const Board& board, const QString& lurd) { return must(board.afterMoves(lurd)); },
            "lurd"_a, "The board after these moves. An illegal one is an Error.")
        .def(
            "undone", [](const Board& board, int moves) { return must(board.undone(moves)); }, "moves"_a = 1,
            "The board before its last moves.")
        .def("walk_path", &Board::walkPath, "target"_a, "The moves of a shortest walk, or None.")
        .def("push_path", &Board::pushPath, "box"_a, "target"_a,
             "The moves that bring one box there by the fewest pushes, or None.")
        .def("lost_boxes", &Board::lostBoxes,
             "The boxes to blame if the position is lost. It never accuses a solvable one.")
        .def("with_text", &Board::withText, "title"_a, "author"_a = "", "notes"_a = "",
             "The same board with another title, author and notes.")
        .def("__eq__",
             [](const Board& board, const py::object& other) {
                 return py::isinstance<Board>(other) && board.rows() == other.cast<Board>().rows();
             })
        .def("__hash__", [](const Board& board) { return qHash(board.rows()); })
        .def("__str__", [](const Board& board) { return board.rows().join('\n'); })
        .def("__repr__",
             [](const Board& board) { return py::str("Board({!r})").format(board.rows().join('\n')); })
        .def(py::pickle(&pickled, [](const py::tuple& state) {
            return unpickled(state.cast<std::tuple<QString, QString, QString, QString, QString>>());
        }));
}

} // namespace

void bindBoards(py::module_& module) {
    bindBoardClass(module);
    module.def(
        "load_levels",
        [](const Path& path, const QString& encoding) {
            const Collection collection =
                must(withoutGil([&] { return Collection::load(path.name, encoding); }));
            warnOf(collection.warnings);
            return collection.boards;
        },
        "path"_a, "encoding"_a = "",
        "The levels of a file of any format, or of a bundled collection such as \"starter\".\n\n"
        "`encoding` is needed only for text that is neither Unicode nor Latin-1.");
    module.def(
        "save_levels",
        [](const Path& path, const py::object& boards, const QString& title, const QString& author,
           const QString& notes, bool replace) {
            const Collection collection{title, author, notes, boardsOf(boards)};
            warnOf(must(withoutGil(
                [&] { return collection.save(path.name, replace ? Existing::Replace : Existing::Refuse); })));
        },
        "path"_a, "boards"_a, "title"_a = "", "author"_a = "", "notes"_a = "", "replace"_a = false,
        "Writes a SOK or SLC file. Each level is written at its start, with its solutions and the moves made "
        "on it.");
}

std::vector<Board> boardsOf(const py::handle& boards) {
    if (!py::isinstance<py::iterable>(boards))
        throw Failure("usage", "expected a list of boards");
    std::vector<Board> all;
    for (const py::handle each : boards) {
        if (!py::isinstance<Board>(each))
            throw Failure("usage", "expected a list of boards");
        all.push_back(each.cast<Board>());
    }
    return all;
}

} // namespace sknkit::python
