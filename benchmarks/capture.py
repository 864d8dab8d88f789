"""Measures `capture` on 4K screenshots against decoding them, and prints a Markdown table."""

import tempfile
from pathlib import Path

from measure import ROOT, SKNKIT, Command, medians_in_turns, print_row, run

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
    peer, ours = medians_in_turns([run(decode, status=1), run(capture)] for _ in range(5))
    memory = ours.mebibytes * 2**20 / (WIDTH * HEIGHT * 4)
    verdict = f"{ours.seconds / peer.seconds:.1f}× the time, {memory:.1f}× the decoded picture's memory"
    print_row(f"`capture` on a 4K {shot.suffix[1:].upper()}, cells of {tile} px", f"{ours.seconds:.2f} s", f"{peer.seconds:.2f} s", verdict)


def main() -> None:
    print_row("Work", "SknKit", "Decoding alone", "Ratio")
    print_row(*["---"] * 4)
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as work:
        for name, tile in (("large.png", 160), ("large.jpg", 160), ("small.jpg", 32)):
            measure(Path(work), name, tile)


if __name__ == "__main__":
    main()
