"""Measures how often `scan` is right, and `scan` and `capture` on 4K screenshots against decoding them."""

import json
import os
import random
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import ROOT, SHARED, SKNKIT, Command, medians_in_turns, print_row, run
from screenshots import screenshots, skins

WIDTH, HEIGHT = 3840, 2160
LEVEL = ["--level", "30"]


def make_screenshot(path: Path, tile: int) -> None:
    """In other processes, because a child's peak memory starts from this one's."""
    board = path.with_name(f"board-{tile}.png")
    run([SKNKIT, "render", "starter", *LEVEL, "--tile", str(tile), "-o", board])
    desktop = ["-size", f"{WIDTH}x{HEIGHT}", "gradient:#203858-#8090a0", "-fill", "#d0d0d4", "-draw", "rectangle 0,0 3840,61"]
    run(["convert", *desktop, board, "-geometry", "+611+97", "-composite", "-depth", "8", "-quality", "85", path])


def measure(work: Path, name: str, tile: int) -> None:
    shot = work / name
    make_screenshot(shot, tile)
    # A level without a box is refused as soon as the picture is decoded.
    (work / "empty.xsb").write_text("#####\n#@ .#\n#####\n")
    decode: Command = [SKNKIT, "capture", shot, "--levels", work / "empty.xsb", "-o", work / "none.skn"]
    capture: Command = [SKNKIT, "capture", shot, "--levels", "starter", *LEVEL, "-o", work / "shot.skn"]
    scan: Command = [SKNKIT, "scan", shot]
    for name_of_work, command in (("`scan`", scan), ("`capture --levels`", capture)):
        peer, ours = medians_in_turns([run(decode, status=1), run(command)] for _ in range(3))
        memory = ours.mebibytes * 2**20 / (WIDTH * HEIGHT * 4)
        picture = f"{shot.suffix[1:].upper()}, cells of {tile} px"
        print_row(name_of_work, picture, f"{ours.seconds:.2f} s", f"{ours.seconds / peer.seconds:.1f}×", f"{memory:.1f}×")


def scanned(picture: Path) -> dict[str, Any]:
    output = subprocess.run([SKNKIT, "scan", picture, "--json"], capture_output=True, check=False).stdout
    result: dict[str, Any] = json.loads(output or '{"board": [], "sure": false}')
    return result


def room_of(rows: list[str]) -> dict[complex, str]:
    """The squares that the man could walk on without boxes, by their places from his."""
    squares = {complex(x, y): square for y, row in enumerate(rows) for x, square in enumerate(row) if square != "#"}
    places = [place for place, square in squares.items() if square in "@+"]
    for place in places:
        places += [place + step for step in (1, -1, 1j, -1j) if place + step in squares and place + step not in places]
    return {place - places[0]: squares[place] for place in places}


def measure_accuracy(work: Path, kept_aside: bool, each: int) -> None:
    chance = random.Random(int(kept_aside))
    shots = [shot for skin in skins(kept_aside) for shot in screenshots(work, skin, each, chance)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(scanned, (path for path, _ in shots)))
    right = [room_of(result["board"]) == room_of(rows) for result, (_, rows) in zip(results, shots)]
    to_the_wall = sum(result["board"] == [row.rstrip() for row in rows] for result, (_, rows) in zip(results, shots))
    sure = [is_right for is_right, result in zip(right, results) if result["sure"]]
    shares = (f"{count / len(shots):.1%}" for count in (sum(right), to_the_wall, len(sure)))
    name = f"{len(skins(kept_aside))} {'kept aside' if kept_aside else 'seen in tuning'}"
    print_row(name, str(len(shots)), *shares, str(sure.count(False)))


def main() -> None:
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as work:
        os.environ["XDG_DATA_HOME"] = work
        print_row("Work", "4K screenshot", "Time", "Against decoding", "Memory, against the decoded picture")
        print_row(*["---"] * 5)
        for name, tile in (("large.png", 160), ("large.jpg", 160), ("small.jpg", 32)):
            measure(Path(work), name, tile)
        if not SHARED.exists():
            return
        print()
        print_row("Skins", "Pictures", "Room and pieces right", "Every wall too", "Sure", "Sure and wrong")
        print_row(*["---"] * 6)
        measure_accuracy(Path(work), kept_aside=True, each=20)
        measure_accuracy(Path(work), kept_aside=False, each=8)
        for picture in sorted((SHARED / "screenshots").glob("*.*g")):
            result = scanned(picture)
            print(f"\n{picture.name}, {'sure' if result['sure'] else 'not sure'}:", *result["board"], sep="\n")


if __name__ == "__main__":
    main()
