"""Measures how removing duplicates and exchanging solutions grow with their input. Prints Markdown tables."""

import os
import random
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import SKNKIT, Command, median_seconds, medians_in_turns, print_row, run

WIDTH, HEIGHT, BOXES, WALLS = 8, 7, 4, 9
RUNS = 3


def random_rows(chance: random.Random) -> list[str]:
    squares = list("@" + "$." * BOXES + "#" * WALLS)
    squares += " " * (WIDTH * HEIGHT - len(squares))
    chance.shuffle(squares)
    inner = ["#" + "".join(squares[y * WIDTH: (y + 1) * WIDTH]) + "#" for y in range(HEIGHT)]
    return ["#" * (WIDTH + 2), *inner, "#" * (WIDTH + 2)]


def boards(count: int) -> Iterator[list[str]]:
    """Every tenth one is the one before it, mirrored."""
    chance = random.Random(1)
    rows: list[str] = []
    for index in range(count):
        rows = [row[::-1] for row in rows] if index % 10 == 9 else random_rows(chance)
        yield rows


def write_levels(path: Path, count: int) -> Path:
    with path.open("w") as file:
        for number, rows in enumerate(boards(count), 1):
            file.write(f"\nRoom {number}\n\n" + "\n".join(rows) + "\n")
    return path


ROOM = "#######\n#     #\n#@$  .#\n#     #\n#######\n"


def round_trips(number: int) -> str:
    """A walk that ends where it began, and is another for each number."""
    return "".join("ud" if digit == "0" else "du" for digit in f"{number:017b}")


# For each kind of file, what it holds for its Nth line of one level.
ALIKE: dict[str, Callable[[int], str]] = {
    "Solutions that differ in their first walk": lambda n: f"\nSolution\n{round_trips(n)}RRR\n",
    "Solutions that differ in a later walk": lambda n: f"\nSolution\nR{round_trips(n)}RR\n",
    "Solutions that share 400 moves at each end": lambda n: f"\nSolution\n{'ud' * 200}{round_trips(n)}R{'ud' * 200}RR\n",
    "Snapshots without a push": lambda n: f"\nSnapshot\n{round_trips(n)}\n",
    "Copies of the level, with a solution each": lambda n: f"\nCopy {n}\n\n{ROOM}\nSolution\n{round_trips(n)}RRR\n",
}


def exchange_seconds(folder: Path, line: Callable[[int], str], count: int) -> list[float]:
    """To import into an empty database, to import once more, and to export all over the last export."""
    source = folder / "lines.sok"
    source.write_text(ROOM + "".join(map(line, range(count))))
    importing: Command = [SKNKIT, "solutions", "import", source]
    turns = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as data:
            os.environ["XDG_DATA_HOME"] = data
            exporting: Command = [SKNKIT, "solutions", "export", "--all", "-o", Path(data) / "all.sok"]
            first, again = run(importing), run(importing)
            run(exporting)
            turns.append((first, again, run(exporting)))
    return [cost.seconds for cost in medians_in_turns(turns)]


def measure_solutions() -> None:
    print_row("10,000 of one level, and the ratio to 1,000", "`solutions import`", "Importing again", "`export --all`")
    print_row(*["---"] * 4)
    with tempfile.TemporaryDirectory() as folder:
        for name, line in ALIKE.items():
            few, many = (exchange_seconds(Path(folder), line, count) for count in (1_000, 10_000))
            print_row(name, *(f"{long:.2f} s, {long / short:.1f}×" for short, long in zip(few, many)))


def measure_duplicates() -> None:
    print_row("Levels", "`info`", "`levels`, unchanged", "`levels --dedupe`", "`--dedupe` to `info`", "Growth in time")
    print_row(*["---"] * 6)
    with tempfile.TemporaryDirectory() as folder:
        smaller = 0.0
        for count in (10_000, 100_000):
            path = write_levels(Path(folder) / "levels.sok", count)
            reading = median_seconds([SKNKIT, "info", path], RUNS)
            copying = median_seconds([SKNKIT, "levels", path, "-o", "-"], RUNS)
            removing = median_seconds([SKNKIT, "levels", path, "--dedupe", "-o", "-"], RUNS)
            times = (f"{seconds:.2f} s" for seconds in (reading, copying, removing))
            print_row(f"{count:,}", *times, f"{removing / reading:.1f}×", f"{removing / smaller:.1f}×" if smaller else "")
            smaller = removing


def main() -> None:
    measure_duplicates()
    print()
    measure_solutions()


if __name__ == "__main__":
    main()
