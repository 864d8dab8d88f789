"""Solves the Large Test Suite, and prints a Markdown table. Every third level of each file was kept out of all tuning."""

import argparse
import statistics
import sys
from pathlib import Path
from typing import Any

from measure import SHARED, print_row
from solving import search

Level = dict[str, Any]


def solve(path: Path, numbers: list[int], seconds: float, jobs: int) -> list[Level]:
    levels, _ = search("solve", path, seconds, "--level", ",".join(map(str, numbers)), jobs=jobs)
    return [{**level, "path": path} for level in levels]


def is_solved(level: Level) -> bool:
    return bool(level["result"] == "solved")


def on_two_cores(level: Level, seconds: float) -> Level:
    return solve(level["path"], [level["number"]], seconds, jobs=2)[0]


def measure(kept_out: bool, seconds: float, every: int) -> None:
    levels: list[Level] = []
    for path in sorted((SHARED / "suites/large").glob("*.xsb")):
        count = int(path.stem.rpartition("_")[2])
        # Each job takes a level of its own, so this is one core a level.
        levels += solve(path, [number for number in range(1, count + 1) if (number % 3 == 0) == kept_out], seconds, jobs=2)
        print(path.name, file=sys.stderr)
    solved = [level for level in levels if is_solved(level)]
    quick = sum(level["seconds"] <= 1 for level in solved)
    missed = [level for level in levels if not is_solved(level)][::every] if every else []
    slow = [level for level in solved if level["seconds"] >= 2][::every] if every else []
    gained = sum(is_solved(on_two_cores(level, seconds)) for level in missed)
    speed_ups = [level["seconds"] / on_two_cores(level, seconds)["seconds"] for level in slow]
    print_row(
        f"{len(levels):,} {'kept out' if kept_out else 'seen in tuning'}",
        f"{quick:,}",
        f"{len(solved):,}",
        f"{gained} of {len(missed)}",
        f"{statistics.median(speed_ups):.2f}× on {len(slow)}" if slow else "",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--every", type=int, default=3, help="try every Nth missed or slow level on two cores; 0 for none")
    options = parser.parse_args()
    if not (SHARED / "suites/large").exists():
        sys.exit("The suite is not in ../shared/suites/large.")
    print_row("Levels", "Within 1 s", f"Within {options.seconds:g} s", "Misses solved by two cores", "Speed-up of the slow ones")
    print_row(*["---"] * 5)
    for kept_out in (True, False):
        measure(kept_out, options.seconds, options.every)


if __name__ == "__main__":
    main()
