"""Runs whole programs, and measures their time and memory."""

import os
import statistics
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
SKNKIT = ROOT / "build/release/bin/sknkit"

Command = Sequence[str | Path]


@dataclass
class Cost:
    seconds: float
    mebibytes: float


def run(command: Command, status: int = 0) -> Cost:
    """Raises if the program ends with another status."""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    start = time.perf_counter()
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, wait_status, usage = os.wait4(process.pid, 0)
    cost = Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)
    process.returncode = os.waitstatus_to_exitcode(wait_status)
    if process.returncode != status:
        raise RuntimeError(f"{command} ended with {process.returncode}, not {status}")
    return cost


def median_of(costs: Iterable[Cost]) -> Cost:
    """The median time, with the highest peak of memory."""
    every = list(costs)
    return Cost(statistics.median(cost.seconds for cost in every), max(cost.mebibytes for cost in every))


def medians_in_turns(turns: Iterable[Iterable[Cost]]) -> list[Cost]:
    """Each turn runs every rival once, so that a change in the machine's speed meets them all."""
    return [median_of(costs) for costs in zip(*turns)]


def median_seconds(command: Command, runs: int) -> float:
    return median_of(run(command) for _ in range(runs)).seconds


def write_repeated(path: Path, head: bytes, unit: bytes, count: int, tail: bytes = b"") -> Path:
    """Writes in pieces, because a child's peak memory starts from this process's."""
    with path.open("wb") as file:
        file.write(head)
        for start in range(0, count, 4096):
            file.write(unit * min(4096, count - start))
        file.write(tail)
    return path


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)
