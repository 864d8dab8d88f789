"""Measures `render` and `animate` against their peers, and prints a Markdown table."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import ROOT, SHARED, SKNKIT, Command, median_seconds, medians_in_turns, print_row, run, write_repeated
from PIL import Image

HAVE_SHARED = (SHARED / "skins/skn/Classic.skn").exists()
SKIN = SHARED / "skins/skn/Classic.skn" if HAVE_SHARED else ROOT / "data/skins/warehouse.skn"
LEVELS = SHARED / "levels/xsokoban-90.xsb" if HAVE_SHARED else ROOT / "data/levels/starter.sok"
REFERENCE = SHARED / "reference/render.py"


def render(levels: Path, output: Path, *options: str) -> Command:
    return [SKNKIT, "render", levels, "--skin", SKIN, "-o", output, *options]


def bytes_in(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.iterdir())


def same_pixels(ours: Path, theirs: Path) -> str:
    same = all(Image.open(path).tobytes() == Image.open(ours / path.name).tobytes() for path in theirs.iterdir())
    return "same pixels" if same else "pixels differ"


def baseline(levels: Path, folder: Path) -> Command:
    """Without the reference program, the peer is our own slow compression."""
    if REFERENCE.exists():
        return [sys.executable, REFERENCE, SKIN, levels, folder]
    return render(levels, folder / "{n}.png", "--jobs", "1", "--compression", "small")


def measure_collection(work: Path) -> None:
    peer = median_seconds(baseline(LEVELS, work / "peer"), 3)
    usual = render(LEVELS, work / "ours/{n}.png")
    one_core = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    variants: list[tuple[str, Command, int]] = [
        ("`--jobs 1`, held to one core", [*one_core, *usual, "--jobs", "1"], 7),
        ("all cores", usual, 7),
        ("`--compression small`, all cores", [*usual, "--compression", "small"], 1),
    ]
    for name, command, runs in variants:
        ours = median_seconds(command, runs)
        size = bytes_in(work / "ours") / bytes_in(work / "peer")
        verdict = f"{peer / ours:.1f}× as fast, {size:.2f}× the bytes, {same_pixels(work / 'ours', work / 'peer')}"
        print_row(f"A collection, {name}", f"{ours:.2f} s", f"{peer:.2f} s", verdict)


def measure_one_level(work: Path) -> None:
    for name, skin in {SKIN.stem: str(SKIN), "warehouse": "warehouse"}.items():
        run([SKNKIT, "convert", skin, "-o", work / "set.tsx", "--levels", LEVELS])
        commands: list[Command] = [
            ["tmxrasterizer", work / "set.tmx", work / "peer.png"],
            [SKNKIT, "render", LEVELS, "--skin", skin, "-o", work / "ours.png"],
        ]
        peer, ours = (cost.seconds for cost in medians_in_turns([run(each) for each in commands] for _ in range(21)))
        verdict = f"{peer / ours:.1f}× as fast"
        print_row(f"One level in {name}, against `tmxrasterizer`", f"{ours * 1000:.0f} ms", f"{peer * 1000:.0f} ms", verdict)


def first_ten_boards() -> bytes:
    info = subprocess.run([SKNKIT, "info", "--json", LEVELS], check=True, capture_output=True)
    return "".join("\n".join(level["board"]) + "\n\n" for level in json.loads(info.stdout)["levels"][:10]).encode()


def measure_many_levels(work: Path) -> None:
    ten = first_ten_boards()
    files = [write_repeated(work / f"{count}.xsb", b"", ten, count // 10) for count in (10_000, 100_000)]
    # In turns and into new folders, because the disk's speed drifts and takes much of the time.
    turns = [[run(render(file, work / f"{file.stem}-{turn}/{{n}}.png", "--tile", "8")) for file in files] for turn in range(3)]
    few, many = medians_in_turns(turns)
    verdict = f"{many.seconds / few.seconds:.1f}× the time, {many.mebibytes:.0f} MiB"
    print_row("100,000 levels at `--tile 8`, against 10,000", f"{many.seconds:.1f} s", f"{few.seconds:.1f} s", verdict)


def measure_huge_level(work: Path) -> None:
    level = SHARED / "levels/aeternus-200x200.slc"
    if not HAVE_SHARED:
        level = work / "huge.sok"
        level.write_text("200#|197(#99(-*)#|)#@197-#|200#|200#")
    cost = run(render(level, work / "huge.png", "--tile", "50"))
    megabytes = cost.mebibytes * 1.048576
    print_row("200×200 at `--tile 50`, against its raw pixels", f"{megabytes:.0f} MB", "400 MB", f"{megabytes / 400:.2f}× the memory")


def measure_animation(work: Path) -> None:
    moves = ["--moves", (SHARED / "levels/cavepacker-xsokoban1.sol").read_text()] if HAVE_SHARED else ["--level", "30"]
    ours = median_seconds([SKNKIT, "animate", LEVELS, "--skin", SKIN, "--tile", "32", "-o", work / "a.gif", *moves], 5)
    (work / "ten.xsb").write_bytes(first_ten_boards())
    peer = median_seconds(baseline(work / "ten.xsb", work / "ten"), 3)
    verdict = f"{peer / ours:.1f}× as fast, {(work / 'a.gif').stat().st_size / 1e6:.2f} MB"
    print_row("A solution as a GIF at `--tile 32`, against 10 stills", f"{ours:.2f} s", f"{peer:.2f} s", verdict)


def main() -> None:
    print(f"{SKIN.name}, {LEVELS.name}; the baseline is {REFERENCE.name if REFERENCE.exists() else '--compression small'}\n")
    print_row("Work", "SknKit", "Peer", "Ratio")
    print_row(*["---"] * 4)
    # Memory is measured first, while this process is still small.
    for measure in (measure_huge_level, measure_many_levels, measure_collection, measure_one_level, measure_animation):
        with tempfile.TemporaryDirectory(dir=ROOT / "build") as work:
            measure(Path(work))


if __name__ == "__main__":
    main()
