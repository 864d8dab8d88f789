"""Measures `rate` against people's games, and `generate` beside other generators' levels. Prints Markdown tables."""

import csv
import json
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy

from measure import SHARED, SKNKIT, Cost, print_row, run
from solving import search

HUMAN = SHARED / "human/completion.tsv"
FITTED_TERMS = ("careless", "patient", "walking")
STEPS = {"u": (0, -1), "r": (1, 0), "d": (0, 1), "l": (-1, 0)}


def rated(levels: Path, *options: str) -> list[dict[str, Any]]:
    output = subprocess.run([SKNKIT, "rate", levels, "--json", *options], check=True, capture_output=True).stdout
    results: list[dict[str, Any]] = json.loads(output)["levels"]
    return results


def ranks(values: Sequence[float]) -> list[float]:
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def rank_correlation(one: Sequence[float], other: Sequence[float]) -> float:
    return statistics.correlation(ranks(one), ranks(other))


def cross_validated(levels: list[dict[str, Any]], given_up: list[float]) -> list[float]:
    """Each level's prediction by weights that are fitted to all the other levels."""
    terms = numpy.array([[1, *(level["terms"][name] for name in FITTED_TERMS)] for level in levels])
    wanted = numpy.array(ranks(given_up))
    return [
        float(terms[left] @ numpy.linalg.lstsq(numpy.delete(terms, left, 0), numpy.delete(wanted, left), rcond=None)[0])
        for left in range(len(levels))
    ]


def measure_rating(folder: Path) -> None:
    with HUMAN.open() as file:
        games = list(csv.DictReader(file, delimiter="\t"))
    path = folder / "human.sok"
    path.write_text("\n\n".join(row["board"].replace("|", "\n") for row in games) + "\n")
    levels = rated(path)
    given_up = [1 - int(row["solved"]) / int(row["played"]) for row in games]
    measures = {
        "`difficulty`": [level["difficulty"] for level in levels],
        "Its terms, with weights fitted to the other levels": cross_validated(levels, given_up),
        "The fewest pushes": [level["pushes"] for level in levels],
    }
    print_row("Rank correlation with the games given up", f"All {len(games)} levels", "Every third, kept aside")
    print_row(*["---"] * 3)
    for name, values in measures.items():
        aside = rank_correlation(values[2::3], given_up[2::3])
        print_row(name, f"{rank_correlation(values, given_up):.3f}", f"{aside:.3f}")
    microban = SHARED / "levels/microban-number-after.xsb"
    rating, solving = (run([SKNKIT, command, microban, "--jobs", "1"]).seconds for command in ("rate", "solve"))
    print(f"\nRating Microban on one core: {rating:.1f} s, {rating / solving:.1f}× solving it\n")


def box_changes(lurd: str) -> int:
    x, y, changes, last_box = 0, 0, 0, None
    for letter in lurd:
        dx, dy = STEPS[letter.lower()]
        x, y = x + dx, y + dy
        if letter.isupper():
            changes += last_box != (x, y)
            last_box = (x + dx, y + dy)
    return changes


def print_levels(name: str, path: Path, count: int, cost: Cost | None = None) -> None:
    """The figures come from the solver, and not from what the generator says of its levels."""
    chosen = ("--level", f"1-{count}")
    proved = [level for level in search("solve", path, 20, "--optimal", "pushes", *chosen, jobs=2)[0] if level["optimal"]]
    print_row(
        name,
        f"{len(proved)} of {count}",
        f"{statistics.median(level['pushes'] for level in proved):g}",
        f"{statistics.median(box_changes(level['lurd']) for level in proved):g}",
        f"{statistics.median(level['difficulty'] for level in rated(path, *chosen)):.1f}",
        f"{cost.seconds / count:.3g} s, {cost.mebibytes:.0f} MiB" if cost else "",
    )


def generated(path: Path, count: int, options: str, jobs: int = 1) -> Cost:
    return run([SKNKIT, "generate", "-o", path, "--force", "--count", str(count), "--jobs", str(jobs), *options.split()])


def measure_generating(folder: Path) -> None:
    path = folder / "made.sok"
    print_row("Levels", "Proved", "Fewest pushes", "Box changes", "Difficulty", "For each, on one core")
    print_row(*["---"] * 6)
    if SHARED.exists():
        print_levels("Boxoban, hard", SHARED / "levels/boxoban-hard-000.txt", 200)
    for count, options in (
        (500, "--size 10x10 --boxes 4 --effort 0.004"),
        (30, "--size 10x10 --boxes 4 --effort 1"),
        (3, "--size 8x8 --boxes 9 --effort 20"),
    ):
        print_levels(f"`{options}`", path, count, generated(path, count, options))
    one, two = (generated(path, 40, "--effort 0.25", jobs).seconds for jobs in (1, 2))
    print(f"\nTwo jobs: {one / two:.2f}× as fast")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        if HUMAN.exists():
            measure_rating(Path(folder))
        measure_generating(Path(folder))


if __name__ == "__main__":
    main()
