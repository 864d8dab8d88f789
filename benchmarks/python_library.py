"""The Python package against plain Python and NumPy, and against the command line. Prints Markdown rows."""

import os
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import gymnasium
import numpy
from numpy.typing import NDArray

import sknkit
from measure import SHARED, SKNKIT, print_row, run

BOXOBAN = SHARED / "levels/boxoban-hard-000.txt"
LEVELS = str(BOXOBAN) if BOXOBAN.exists() else "castles"
TILE = 8
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
Pixels = NDArray[numpy.uint8]


class PlainEnv(gymnasium.Env[Pixels, Any]):
    """The same rules and rewards. It does less: its walls do not join, its man does not turn, and it finds no deadlock."""

    def __init__(self, boards: list[sknkit.Board], by_indexing: bool) -> None:
        self.boards = boards
        self.by_indexing = by_indexing
        self.tiles = numpy.random.default_rng(1).integers(255, size=(7, TILE, TILE, 3), dtype=numpy.uint8)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Pixels, dict[str, Any]]:
        super().reset(seed=seed)
        rows = self.boards[self.np_random.integers(len(self.boards))].rows
        # 1 is a goal, 2 a box, 4 the man and 6 a wall.
        self.cells = numpy.array([[" .$*@+#".index(square) for square in row.ljust(max(map(len, rows)))] for row in rows])
        self.man = next((y, x) for y, row in enumerate(rows) for x, square in enumerate(row) if square in "@+")
        self.steps = 0
        return self.picture(), {}

    def picture(self) -> Pixels:
        height, width = self.cells.shape
        picture = numpy.empty((height * TILE, width * TILE, 3), numpy.uint8)
        if self.by_indexing:
            picture.reshape(height, TILE, width, TILE, 3)[:] = self.tiles[self.cells].swapaxes(1, 2)
            return picture
        for y in range(height):
            for x in range(width):
                picture[y * TILE:(y + 1) * TILE, x * TILE:(x + 1) * TILE] = self.tiles[self.cells[y, x]]
        return picture

    def step(self, action: Any) -> tuple[Pixels, float, bool, bool, dict[str, Any]]:
        down, right = STEPS[action]
        ahead = (self.man[0] + down, self.man[1] + right)
        beyond = (ahead[0] + down, ahead[1] + right)
        reward = -0.1
        if self.cells[ahead] in (2, 3) and self.cells[beyond] < 2:
            self.cells[ahead] -= 2
            reward += float(self.cells[beyond] - self.cells[ahead])
            self.cells[beyond] += 2
        if self.cells[ahead] < 2:
            self.cells[self.man] -= 4
            self.cells[ahead] += 4
            self.man = ahead
        self.steps += 1
        solved = not (self.cells == 2).any()
        return self.picture(), reward + 10 * solved, solved, self.steps >= 120, {}


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def single_rate(env: gymnasium.Env[Any, Any], count: int) -> float:
    actions = numpy.random.default_rng(1).integers(4, size=count).tolist()
    env.reset(seed=1)

    def play() -> None:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return count / seconds_of(play)


def vector_rate(copy: bool) -> float:
    envs = gymnasium.make_vec("sknkit:SknKit-v0", num_envs=256, levels=LEVELS, skin="pixel", tile=TILE, copy=copy)
    actions = numpy.random.default_rng(1).integers(4, size=(1210, 256))
    envs.reset(seed=1)

    def play() -> None:
        for each in actions:
            envs.step(each)

    return actions.size / seconds_of(play)


def measure_environments(boards: list[sknkit.Board]) -> None:
    ours = gymnasium.make("sknkit:SknKit-v0", levels=LEVELS, skin="pixel", tile=TILE)
    rivals: dict[str, Callable[[], float]] = {
        "Plain, pasting each cell": lambda: single_rate(PlainEnv(boards, False), 6000),
        "Plain, with one indexing for the picture": lambda: single_rate(PlainEnv(boards, True), 24_000),
        "One environment": lambda: single_rate(ours, 120_000),
        "A vector of 256": lambda: vector_rate(True),
        "A vector of 256, with `copy=False`": lambda: vector_rate(False),
    }
    rates = [statistics.median(turns) for turns in zip(*([rival() for rival in rivals.values()] for _ in range(5)))]
    for name, rate in zip(rivals, rates):
        print_row(name, f"{rate:,.0f}", f"{rate / rates[0]:.1f}×", f"{rate / rates[1]:.1f}×")


def measure_solving(boards: list[sknkit.Board]) -> None:
    def solve_on(threads: int) -> None:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(sknkit.solve, boards))

    def turn() -> tuple[float, float, float]:
        command = run([SKNKIT, "solve", LEVELS, "--jobs", "1"]).seconds
        return command, seconds_of(lambda: [sknkit.solve(board) for board in sknkit.load_levels(LEVELS)]), seconds_of(lambda: solve_on(2))

    command, one, two = (statistics.median(turns) for turns in zip(*(turn() for _ in range(3))))
    print_row("Solving from Python", f"{one:.2f} s", f"{one / command:.2f}× the command's time")
    print_row("The same on two threads", f"{two:.2f} s", f"{one / two:.2f}× as fast")


def main() -> None:
    boards = sknkit.load_levels(LEVELS)
    measure_solving(boards)
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    measure_environments(boards)


if __name__ == "__main__":
    main()
