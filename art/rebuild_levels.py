#!/usr/bin/python3
"""Makes the generated collections of data/levels from the commands that levels/*.tsv records.

Needs a built sknkit (scripts/run, or the program named by $SKNKIT).
"""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ART = Path(__file__).resolve().parent
PROGRAM = os.environ.get("SKNKIT", ART.parent / "scripts/run")


def sknkit(*arguments: str, given: str | None = None) -> str:
    return subprocess.run([PROGRAM, *arguments], input=given, check=True, capture_output=True, text=True).stdout


def level_of(line: str) -> str:
    title, options = line.split("\t")
    rated = sknkit("rate", "-", "-o", "-", given=sknkit("generate", "-o", "-", *options.split()))
    return title + rated.partition("\nLevel 1")[2]


def main() -> None:
    for recipe in sorted(ART.glob("levels/*.tsv")):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            levels = list(pool.map(level_of, recipe.read_text().splitlines()))
        header = (
            f"Collection: {recipe.stem.title()}\nAuthor: The SknKit authors\nLicence: MIT\n"
            "Note: These levels were made by `sknkit generate`, and model-selected. Each par is proved.\n"
        )
        (ART.parent / f"data/levels/{recipe.stem}.sok").write_text("\n".join([header, *levels]))


if __name__ == "__main__":
    main()
