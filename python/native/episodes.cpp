#include "conversions.hpp"

#include <sknkit/batch.hpp>

namespace sknkit::python {
namespace {

using namespace py::literals;

/// A Batch with Boxoban's rewards and a limit of steps, for sknkit.environment. It keeps the GIL, which is
/// what guards it from other threads.
class Episodes {
public:
    Episodes(const py::object& levels, int games, const std::optional<Renderer>& renderer, int mostSteps)
        : batch_(must(Batch::create(boardsOf(levels), games, renderer))), steps_(games),
          mostSteps_(mostSteps) {
        if (mostSteps < 1)
            throw Failure("usage", "max_steps must be at least 1");
    }

    py::tuple shape() const { return py::cast(batch_.shape()); }
    Board board(int game) const { return must(batch_.board(game)); }

    py::tuple startFirst(int level) {
        const Outcome outcome = start(0, level);
        return py::make_tuple(firstObservation(), infoOf(outcome));
    }

    py::tuple stepFirst(const py::handle& action) {
        const Py_ssize_t number =
            PyIndex_Check(action.ptr()) != 0 ? PyNumber_AsSsize_t(action.ptr(), nullptr) : -1;
        PyErr_Clear();
        const Outcome outcome = step(0, directionOf(number));
        return py::make_tuple(firstObservation(), outcome.reward, outcome.isTerminated, outcome.isTruncated,
                              infoOf(outcome));
    }

    /// A game with a level in `starts` starts that, and does not take its action.
    py::tuple stepAll(const py::object& self, const py::object& actions,
                      const py::array_t<std::int64_t, py::array::c_style>& starts, bool copy) {
        const auto count = std::ssize(steps_);
        const py::array numbers = py::array::ensure(actions);
        if (!numbers || numbers.ndim() != 1 || numbers.size() != count || starts.size() != count ||
            (numbers.dtype().kind() != 'i' && numbers.dtype().kind() != 'u'))
            throw Failure("usage", "expected one whole number for each environment");
        const py::array_t<std::int64_t, py::array::c_style | py::array::forcecast> chosen(numbers);
        // First, so that a bad action moves no game.
        std::for_each_n(chosen.data(), count, directionOf);
        py::array_t<double> rewards(count);
        py::array_t<bool> terminated(count);
        py::array_t<bool> truncated(count);
        py::array_t<bool> lost(count);
        for (int game = 0; game < count; ++game) {
            const auto level = static_cast<int>(starts.data()[game]);
            const Outcome outcome =
                level < 0 ? step(game, directionOf(chosen.data()[game])) : start(game, level);
            rewards.mutable_data()[game] = outcome.reward;
            terminated.mutable_data()[game] = outcome.isTerminated;
            truncated.mutable_data()[game] = outcome.isTruncated;
            lost.mutable_data()[game] = outcome.isLost;
        }
        const std::array<int, 3> each = batch_.shape();
        // With an owner the array is a view, and without one a copy.
        py::array_t<std::uint8_t> observations({static_cast<int>(count), each[0], each[1], each[2]},
                                               batch_.observations(), copy ? py::handle() : py::handle(self));
        if (!copy)
            observations.attr("setflags")(false);
        return py::make_tuple(observations, rewards, terminated, truncated, lost);
    }

private:
    struct Outcome {
        double reward = 0;
        bool isTerminated = false;
        bool isTruncated = false;
        bool isLost = false;
    };

    static Batch::Direction directionOf(std::int64_t action) {
        if (action < 0 || action > 3)
            throw Failure("usage", "an action is 0, 1, 2 or 3: up, right, down or left");
        return static_cast<Batch::Direction>(action);
    }

    Outcome start(int game, int level) {
        steps_[game] = 0;
        return {.isLost = must(batch_.start(game, level)).isLost};
    }

    Outcome step(int game, Batch::Direction direction) {
        constexpr double ofAStep = -0.1;
        constexpr double ofAWin = 10;
        const Batch::Step made = must(batch_.step(game, direction));
        ++steps_[game];
        return {ofAStep + made.goalsGained + (made.isSolved ? ofAWin : 0), made.isSolved,
                !made.isSolved && steps_[game] >= mostSteps_, made.isLost};
    }

    py::array_t<std::uint8_t> firstObservation() const {
        return py::array_t<std::uint8_t>(batch_.shape(), batch_.observations());
    }

    py::dict infoOf(const Outcome& outcome) const {
        py::dict info;
        info[lostKey_] = outcome.isLost;
        return info;
    }

    Batch batch_;
    std::vector<std::int64_t> steps_;
    int mostSteps_;
    py::str lostKey_{"lost"};
};

} // namespace

void bindEpisodes(py::module_& module) {
    py::class_<Episodes>(module, "Episodes")
        .def(py::init<const py::object&, int, const std::optional<Renderer>&, int>(), "levels"_a, "games"_a,
             "renderer"_a, "max_steps"_a)
        .def_property_readonly("shape", &Episodes::shape)
        .def("board", &Episodes::board, "game"_a)
        .def("start", &Episodes::startFirst, "level"_a)
        .def("step", &Episodes::stepFirst, "action"_a)
        .def(
            "step_all",
            [](const py::object& self, const py::object& actions,
               const py::array_t<std::int64_t, py::array::c_style>& starts,
               bool copy) { return self.cast<Episodes&>().stepAll(self, actions, starts, copy); },
            "actions"_a, "starts"_a, "copy"_a);
}

} // namespace sknkit::python
