"""Makes screenshots whose levels are known: in a window, scaled, and saved as JPEG."""

import json
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from measure import SHARED, SKNKIT

COLLECTIONS = ("microban-number-after.xsb", "microban-number-after.xsb", "xsokoban-90.xsb", "sasquatch-number-after.xsb")
SKIN_PATTERNS = ("boxman/*.bmp", "common*/*.png", "common*/*.bmp", "jsoko/*/", "skn/*.skn", "sokobanpp/*/")
FILTERS = (Image.Resampling.LANCZOS, Image.Resampling.BICUBIC, Image.Resampling.BILINEAR)


def skins(kept_aside: bool) -> list[Path]:
    """Every third was kept out of all tuning."""
    every = [path for pattern in SKIN_PATTERNS for path in sorted((SHARED / "skins").glob(pattern), key=str)
             if path.is_dir() == pattern.endswith("/")]
    return [path for number, path in enumerate(every, 1) if (number % 3 == 0) == kept_aside]


def output_of(*words: str | Path) -> bytes:
    return subprocess.run([SKNKIT, *words], check=True, capture_output=True).stdout


def boards_of(levels: Path) -> list[list[str]]:
    blocks = [[row for row in block.splitlines() if "#" in row] for block in levels.read_text().split("\n\n")]
    return [block for block in blocks if len(block) >= 3]


def in_window(board: Image.Image, chance: random.Random) -> Image.Image:
    def colour(least: int = 0, most: int = 255) -> tuple[int, int, int]:
        return chance.randint(least, most), chance.randint(least, most), chance.randint(least, most)

    left, top, right, bottom = (chance.choice((0, chance.randint(2, 200))) for _ in range(4))
    desk, bar = chance.randint(0, 60), chance.randint(40, 90)
    size = (board.width + left + right + 2 * desk + 8, board.height + top + bottom + 2 * desk + bar + 30)
    window = Image.new("RGB", size, colour())
    draw = ImageDraw.Draw(window)
    draw.rectangle((desk, desk, size[0] - desk - 1, size[1] - desk - 1), colour(190), outline="gray")
    draw.rectangle((desk, desk, size[0] - desk - 1, desk + 26), colour(0, 150))
    draw.text((desk + 8, desk + 8), "Sokoban - Level 12", "white")
    draw.text((desk + 8, desk + 29), "File   Edit   Moves   Settings   Help", "black")
    draw.text((desk + 8, size[1] - desk - 20), "Moves: 0      Pushes: 0      Time 00:00", "black")
    for button in range(3):
        draw.rectangle((size[0] - desk - 26 * button - 22, desk + 5, size[0] - desk - 26 * button - 6, desk + 21), "silver")
    ground = chance.choice((colour(), colour(0, 40), board.getpixel((0, 0))))
    draw.rectangle((desk + 4, desk + bar, size[0] - desk - 5, size[1] - desk - 31), ground)
    window.paste(board, (desk + 4 + left, desk + bar + top))
    return window


def screenshots(folder: Path, skin: str | Path, count: int, chance: random.Random) -> Iterator[tuple[Path, list[str]]]:
    """Each picture with its board. A quarter of them show a game under way."""
    for _ in range(count):
        name = chance.choice(COLLECTIONS)
        rows = chance.choice(boards_of(SHARED / "levels" / name))
        level = folder / "level.xsb"
        level.write_text("\n".join(rows) + "\n")
        if chance.random() < 0.25:
            moves = json.loads(output_of("solve", level, "--json", "--time", "0.3", "--jobs", "1"))["levels"][0].get("lurd", "")
            rows = played(rows, moves[: chance.randint(0, len(moves) * 2 // 3)])
            level.write_text("\n".join(rows) + "\n")
        drawn = folder / "drawn.png"
        tile = chance.choice((24, 32, 40, 50))
        output_of("render", level, "--skin", skin, "--tile", str(tile), "-o", drawn, "--force")
        window = in_window(Image.open(drawn).convert("RGB"), chance)
        scale = 16 * 3 ** chance.random() / tile
        path = folder / f"{chance.getrandbits(32):08x}.jpg"
        size = (round(window.width * scale), round(window.height * scale))
        window.resize(size, chance.choice(FILTERS)).save(path, quality=chance.randint(70, 92))
        yield path, rows


def played(rows: list[str], moves: str) -> list[str]:
    squares = {complex(x, y): " .$*@+#".index(square) for y, row in enumerate(rows) for x, square in enumerate(row)}
    man = next(place for place, square in squares.items() if square in (4, 5))
    for move in moves:
        step = {"u": -1j, "r": 1, "d": 1j, "l": -1}[move.lower()]
        squares[man] -= 4
        man += step
        squares[man] += 4
        if move.isupper():
            squares[man] -= 2
            squares[man + step] += 2
    return ["".join(" .$*@+#"[squares[complex(x, y)]] for x in range(len(row))) for y, row in enumerate(rows)]
