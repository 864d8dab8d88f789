#!/usr/bin/python3
"""Rebuilds the bundled skins, the example skins and the icon from the sources beside this file.

Needs Pillow, rsvg-convert, zopflipng and a built sknkit (scripts/run, or the program named by $SKNKIT).
"""

import argparse
import io
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops

ART = Path(__file__).resolve().parent
ROOT = ART.parent
PROGRAM = os.environ.get("SKNKIT", ROOT / "scripts/run")
SKINS = (DEFAULT_SKIN, "pixel", "print")
SIDES = ("up", "right", "down", "left")  # bits 1, 2, 4 and 8 of a wall's number

Tiles = Iterator[tuple[str, Image.Image]]


def render(svg: bytes) -> Image.Image:
    png = subprocess.run(["rsvg-convert"], input=svg, stdout=subprocess.PIPE, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


def square(image: Image.Image, left: int, top: int, size: int) -> Image.Image:
    return image.crop((left, top, left + size, top + size))


def named(tile: Image.Image, keys: str, frames: Iterable[int]) -> Tiles:
    """Names a tile as these frames of each key. Frame 1, or a tile that is no frame, is the key's own."""
    suffixes = [f"_{frame}" for frame in frames]
    if not suffixes or "_1" in suffixes:
        suffixes.append("")
    for key in keys.split():
        for suffix in suffixes:
            yield key + suffix, tile


def sheet_tiles(path: Path) -> Tiles:
    """Cuts out each nested <svg> of a sheet, for its data-keys and data-frames."""
    sheet = render(path.read_bytes())
    for cell in ElementTree.parse(path).iterfind("*[@data-keys]"):
        tile = square(sheet, int(cell.get("x", 0)), int(cell.get("y", 0)), int(cell.attrib["width"]))
        yield from named(tile, cell.attrib["data-keys"], map(int, cell.get("data-frames", "").split()))


def render_wall(path: Path, parts: set[str]) -> Image.Image:
    """Draws a wall source with only the named ones of its optional parts."""
    root = ElementTree.parse(path).getroot()
    for element in root.iterfind(".//*[@data-part]"):
        element.set("display", "inline" if element.get("data-part") in parts else "none")
    canvas = render(ElementTree.tostring(root))
    # The canvas has half a tile of margin, so blurs and bevels do not take the tile's edge for an end.
    return square(canvas, canvas.width // 4, canvas.width // 4, canvas.width // 2)


def wall_tiles(path: Path) -> Tiles:
    """Makes the sixteen walls and Wall_Top from one drawing."""
    solid = render_wall(path, {"solid"})
    # Wall_Top lies half a tile off the grid; rolling it keeps its pattern in step with the walls.
    yield "Wall_Top", ImageChops.offset(solid, solid.width // 2)
    for number in range(16):
        arms = {side for bit, side in enumerate(SIDES) if number >> bit & 1}
        yield f"Wall_{number:X}", render_wall(path, arms)


def read_palette(path: Path) -> dict[str, bytes]:
    entries = (line.split() for line in path.read_text().splitlines() if line)
    return {letter: bytes.fromhex(rgba) for letter, rgba, *_ in entries}


def grid_tiles(path: Path) -> Tiles:
    """Reads blocks of text: a line of keys, then a square of palette letters, or one for each frame."""
    palette = read_palette(path.with_name("palette.txt"))
    for block in path.read_text().strip().split("\n\n"):
        keys, *lines = block.splitlines()
        squares = list(zip_longest(*(line.split() for line in lines), fillvalue=""))
        for frame, rows in enumerate(squares, start=1):
            if any(len(row) != len(rows) or not set(row) <= palette.keys() for row in rows):
                raise SystemExit(f"{path}: {keys}: square {frame} is not a square of palette letters")
            pixels = b"".join(palette[letter] for row in rows for letter in row)
            tile = Image.frombytes("RGBA", (len(rows), len(rows)), pixels)
            yield from named(tile, keys, [frame] if len(squares) > 1 else [])


def skin_tiles(source: Path) -> Tiles:
    for path in sorted(source.iterdir()):
        if path.name == "wall.svg":
            yield from wall_tiles(path)
        elif path.name == "tiles.txt":
            yield from grid_tiles(path)
        elif path.suffix == ".svg":
            yield from sheet_tiles(path)


def sknkit(command: str, source: Path, output: Path) -> None:
    # Written elsewhere first, so that a failed run leaves the committed skin as it was.
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder, output.name)
        subprocess.run([PROGRAM, command, source, "-o", fresh], check=True)
        shutil.copyfile(fresh, output)


def store_unfiltered(skin: Path) -> None:
    """Tiles repeat each other, so without PNG's filters a strip is a quarter smaller, and quicker to decode."""
    with tempfile.TemporaryDirectory() as folder:
        loose = Path(folder, skin.name)
        subprocess.run([PROGRAM, "unpack", skin, "-o", loose], check=True)
        strip = loose.with_suffix(".png")
        subprocess.run(["zopflipng", "-y", "--filters=0", strip, strip], check=True)
        sknkit("pack", loose, skin)


def build_from(tiles: Iterable[tuple[str, Image.Image]], source: Path, skin: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for key, tile in tiles:
            tile.save(Path(folder, f"{key}.png"), optimize=True)
        shutil.copy(source / "skin.ini", folder)
        sknkit("build", Path(folder), skin)


def build_skin(name: str) -> None:
    skin = ROOT / f"data/skins/{name}.skn"
    build_from(skin_tiles(ART / name), ART / name, skin)
    if name == "warehouse":
        store_unfiltered(skin)


def build_examples() -> None:
    folder = ROOT / "examples/skins"
    render((ART / "seven-tiles/strip.svg").read_bytes()).save(folder / "external.png", optimize=True)
    sknkit("pack", folder / "external.skn", folder / "embedded.skn")


def build_icon() -> None:
    icon = ROOT / "data/icon/sknkit.svg"
    picture = render(icon.read_bytes())
    picture.save(icon.with_suffix(".png"), optimize=True)
    picture.save(icon.with_suffix(".ico"), sizes=[(side, side) for side in (16, 24, 32, 48, 256)])


def main() -> None:
    known = (*SKINS, "examples", "icon")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"{', '.join(known)} (default: all)")
    for target in parser.parse_args().targets or known:
        if target in SKINS:
            build_skin(target)
        elif target == "examples":
            build_examples()
        elif target == "icon":
            build_icon()
        else:
            parser.error(f"unknown target {target!r}; choose from {', '.join(known)}")


if __name__ == "__main__":
    main()
