"""Measures the Windows program under wine beside the Linux one. scripts/test-windows runs it with the two paths."""

import sys
import tempfile

from measure import SHARED, median_seconds, print_row

LEVELS = SHARED / "levels"


def main() -> None:
    if not LEVELS.exists():
        print(f"Skipped: no levels in {LEVELS}")
        return
    linux, windows = sys.argv[1:]
    print_row("Work", "Linux", "wine", "Ratio")
    with tempfile.TemporaryDirectory() as folder:
        for name, words in {
            "XSokoban, 90 pictures": ["render", f"{LEVELS}/xsokoban-90.xsb", "--level", "all", "-o", folder + "/{n}.png"],
            "Microban, solved": ["solve", f"{LEVELS}/microban-number-after.xsb", "--time", "1"],
            "Start-up alone": ["--version"],
        }.items():
            native = median_seconds([linux, *words], 5)
            emulated = median_seconds(["wine", windows, *words], 5)
            print_row(name, f"{native:.2f} s", f"{emulated:.2f} s", f"{emulated / native:.1f}×")


if __name__ == "__main__":
    main()
