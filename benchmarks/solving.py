"""Measures `solve` and `optimize` beside the peers' recorded figures, and prints a Markdown table."""

import csv
import json
import re
import subprocess
import time
from pathlib import Path
from typing import Any

from measure import ROOT, SHARED, SKNKIT, print_row, run

LEVELS = SHARED / "levels"
KNOWN = Path("/usr/share/games/cavepacker/maps")
PEERS = SHARED / "reference/solvers.tsv"

Results = list[dict[str, Any]]


def search(command: str, levels: Path, seconds: float, *options: str, jobs: int = 1) -> tuple[Results, float]:
    start = time.perf_counter()
    words: list[str | Path] = [SKNKIT, command, levels, "--time", str(seconds), "--jobs", str(jobs), "--json", *options]
    results: Results = json.loads(subprocess.run(words, check=True, capture_output=True).stdout)["levels"]
    return results, time.perf_counter() - start


def solved_by_peer(name: str, column: str) -> int:
    with PEERS.open() as file:
        return sum(row["set"] in name and row[column] != "-" for row in csv.DictReader(file, delimiter="\t"))


def measure_set(levels: Path, seconds: float) -> float:
    results, elapsed = search("solve", levels, seconds)
    left = [str(level["number"]) for level in results if level["result"] != "solved"]
    # A search with one job is repeatable, so any change in its behaviour moves this count.
    positions = sum(level["positions"] for level in results if level["result"] == "solved")
    summary = f"{len(results) - len(left)} of {len(results)} in {elapsed:.2f} s, {len(results) / elapsed:.0f} a second"
    counts = [solved_by_peer(levels.name, each) for each in ("festival_moves", "yass_moves") if PEERS.exists()]
    peers = " and ".join(str(count) for count in counts if count > 0)
    print_row(f"{levels.name}, {seconds:g} s", summary, peers, f"{positions:,}", ", ".join(left))
    return elapsed


def moves_in(path: Path) -> int:
    """The letters may have counts, and be in groups."""
    text, groups = "".join(path.read_text().split()), 1
    while groups:
        text, groups = re.subn(r"(\d*)\(([^()]*)\)", lambda group: group[2] * int(group[1] or 1), text)
    return sum(int(count or 1) for count in re.findall(r"(\d*)[a-zA-Z]", text))


def measure_lengths(levels: Results) -> None:
    """Against the solutions that come with Debian's cavepacker-data."""
    solved = [level for level in levels if level["result"] == "solved"]
    known = sum(moves_in(KNOWN / f"xsokoban{level['number']:04}.sol") for level in solved)
    ours = sum(level["moves"] for level in solved)
    print(f"First solutions of XSokoban: {ours:,} moves, {ours / known:.3f}× the known ones")


def main() -> None:
    print_row("Levels, limit", "Solved", "Festival and YASS", "Positions", "Left")
    print_row(*["---"] * 5)
    if not LEVELS.exists():
        measure_set(ROOT / "data/levels/starter.sok", 10)
        return
    xsokoban = LEVELS / "xsokoban-90.xsb"
    measure_set(LEVELS / "microban-number-after.xsb", 1)
    measure_set(LEVELS / "boxoban-hard-000.txt", 1)
    one_job = measure_set(xsokoban, 10)
    measure_set(LEVELS / "sasquatch-number-after.xsb", 10)
    two_jobs, elapsed = search("solve", xsokoban, 10, jobs=2)
    print(f"\nXSokoban with two jobs: {one_job / elapsed:.2f}× as fast")
    measure_lengths(two_jobs)
    proved, _ = search("solve", xsokoban, 4, "--optimal", "pushes", jobs=2)
    print(f"Fewest pushes proved, 4 s a level: {sum(level.get('optimal', False) for level in proved)} of {len(proved)}")
    shortened, _ = search("optimize", LEVELS / "xsokoban-long-solutions.sok", 7)
    print(f"Optimized, 7 s a level: {sum(level['moves'] for level in shortened):,} moves")
    small = run([SKNKIT, "solve", "starter", "--level", "30"]).mebibytes - run([SKNKIT, "info", "starter"]).mebibytes
    capped = run([SKNKIT, "solve", xsokoban, "--level", "29", "--memory", "64", "--time", "5"]).mebibytes
    print(f"Memory: {small:.1f} MiB more than `info` for a small level; {capped:.0f} MiB under --memory 64")


if __name__ == "__main__":
    main()
