"""Measures how each reader's cost grows, and what refusing a file past a limit costs. Prints Markdown tables."""

import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import ROOT, SKNKIT, Cost, median_of, print_row, run, write_repeated

BOARD = b"#####\n#@$.#\n#####\n"
SLC_LEVEL = b"<Level Id='a'><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n"
SKN = (ROOT / "examples/skins/embedded.skn").read_bytes().replace(b"[END]", b"")
JSOKO = (ROOT / "tests/data/conformance/jsoko/plain.ini").read_bytes()
STRIP = (ROOT / "tests/data/conformance/jsoko/strip.png").read_bytes()
SHEET = (ROOT / "tests/data/faults/skin-flat.png").read_bytes()


@dataclass
class Shape:
    """A file that is a head, a unit many times over, and a tail."""

    name: str
    head: bytes
    unit: bytes
    tail: bytes = b""


GROWING = [
    Shape("Text levels: many levels", b"", b"Name\n\n" + BOARD + b"\nSolution\nR\n\n"),
    Shape("Text levels: one long line", BOARD + b"Title: ", b"word "),
    Shape("Text levels: many warnings", BOARD, b"\n#@x.#\n"),
    Shape("SLC: many levels", b"<SokobanLevels>", SLC_LEVEL, b"</SokobanLevels>"),
    Shape("SLC: one long line", b"<SokobanLevels>" + SLC_LEVEL + b"<Title>", b"word ", b"</Title></SokobanLevels>"),
    Shape("SLC: many warnings", b"<SokobanLevels>" + SLC_LEVEL, b"<Level/>\n", b"</SokobanLevels>"),
    Shape(".skn: one long line of Base64", SKN + b"[BACKGROUND]\n", b"AAAA"),
    Shape(".skn: many unknown keys, each a warning", SKN + b"[SKIN]\n", b"Flor = 1\n"),
    Shape(".skn: many sections", SKN, b"[Other]\n"),
    Shape("JSoko: many keys", JSOKO, b"other = 1, 2\n"),
    Shape("JSoko: one long line", JSOKO + b"description = ", b"word \\\n"),
    Shape("Sheet: a long file", SHEET, b"\0\0\0\0"),
]

# Each with its count, and the words that must name its limit.
REFUSED = [
    (Shape("A file of 65 MiB", b"", b"#" * 1024), 65 * 1024, "64 MiB"),
    (Shape("A header that claims 4 billion pixels", SHEET[:16] + struct.pack(">II", 65_000, 65_000) + SHEET[24:], b""), 0, "64 megapixels"),
    (Shape("One row of 60 MB", BOARD, b"#" * 1024), 60_000, "1000x1000"),
    (Shape("One SLC row of 60 MB", b"<SokobanLevels><Level><L>", b"#" * 1024), 60_000, "1000x1000"),
    (Shape("Run lengths without end", b"", b"99999(", b"#" + b")" * 30), 30, "1000x1000"),
    (Shape("Groups nested a million deep", BOARD, b"(", b"r"), 1_000_000, "limit of 32"),
    (Shape("Legal moves that expand past 64 MiB", b"######\n#@ $.#\n######\n", b"\nSolution\n4999999(rl)\n"), 20, "64 MiB"),
    (Shape("Boards that expand past 64 MiB", b"", b"1000#|997(#998-#|)#@$.995-#|1000#\n\n"), 100, "64 MiB"),
    (Shape("XML entities", b"<!DOCTYPE a [", b"<!ENTITY a '&a;&a;&a;'>", b"]><SokobanLevels/>"), 30, "entities"),
]


def write_shape(work: Path, shape: Shape, count: int) -> Path:
    return write_repeated(work / "input", shape.head, shape.unit, count, shape.tail)


def cost_of_reading(path: Path, status: int = 0) -> Cost:
    return median_of(run([SKNKIT, "info", path], status) for _ in range(3))


def measure_growth(work: Path) -> None:
    print_row("Input", "At 3 MB", "At 30 MB", "Growth in time")
    print_row(*["---"] * 4)
    for shape in GROWING:
        small, large = (cost_of_reading(write_shape(work, shape, size // len(shape.unit))) for size in (3_000_000, 30_000_000))
        costs = (f"{cost.seconds:.2f} s, {cost.mebibytes:.0f} MiB" for cost in (small, large))
        print_row(shape.name, *costs, f"{large.seconds / small.seconds:.1f}×")


def measure_refusals(work: Path) -> None:
    print_row("Refused input", "Time", "Memory")
    print_row(*["---"] * 3)
    for shape, count, limit in REFUSED:
        path = write_shape(work, shape, count)
        cost = cost_of_reading(path, status=1)
        if limit not in (message := subprocess.run([SKNKIT, "info", path], capture_output=True, text=True).stderr):
            raise RuntimeError(f"{shape.name} was refused for another cause: {message}")
        print_row(shape.name, f"{cost.seconds:.2f} s", f"{cost.mebibytes:.0f} MiB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "strip.png").write_bytes(STRIP)
        measure_growth(Path(folder))
        print()
        measure_refusals(Path(folder))


if __name__ == "__main__":
    main()
