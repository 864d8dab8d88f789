"""Measures the Windows program under wine beside the Linux one. scripts/test-windows runs it with the two paths."""

import sys
import tempfile
from collections.abc import Callable

from measure import SHARED, medians_in_turns, print_row, run

LEVELS = SHARED / "levels"


def compare(name: str, programs: list[list[str]], words: Callable[[], list[str]]) -> None:
    turns = [[run([*program, *words()]) for program in programs] for _ in range(9)]
    native, emulated = (cost.seconds for cost in medians_in_turns(turns))
    print_row(name, f"{native:.2f} s", f"{emulated:.2f} s", f"{emulated / native:.1f}×")


def main() -> None:
    if not LEVELS.exists():
        print(f"Skipped: no levels in {LEVELS}")
        return
    programs = [[sys.argv[1]], ["wine", sys.argv[2]]]
    render = ["render", f"{LEVELS}/xsokoban-90.xsb", "--level", "all", "-o"]
    print_row("Work", "Linux", "wine", "Ratio")
    with tempfile.TemporaryDirectory() as folder:
        compare("XSokoban as 90 new pictures", programs, lambda: [*render, tempfile.mkdtemp(dir=folder) + "/{n}.png"])
        compare("The same, over earlier ones", programs, lambda: [*render, folder + "/{n}.png"])
    compare("Solving Microban", programs, lambda: ["solve", f"{LEVELS}/microban-number-after.xsb", "--time", "1"])
    compare("Start-up alone", programs, lambda: ["--version"])


if __name__ == "__main__":
    main()
