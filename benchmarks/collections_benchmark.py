"""Measures removing duplicates against reading the same levels, and how both grow. Prints a Markdown table."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import SKNKIT, median_seconds, print_row

WIDTH, HEIGHT, BOXES, WALLS = 8, 7, 4, 9
RUNS = 3


def random_rows(chance: random.Random) -> list[str]:
    squares = list("@" + "$." * BOXES + "#" * WALLS)
    squares += " " * (WIDTH * HEIGHT - len(squares))
    chance.shuffle(squares)
    inner = ["#" + "".join(squares[y * WIDTH : (y + 1) * WIDTH]) + "#" for y in range(HEIGHT)]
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


def main() -> None:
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


if __name__ == "__main__":
    main()
