#!/usr/bin/python3
"""Rebuilds the bundled skins, the example skins and the icon from the sources beside this file.

Needs Pillow, rsvg-convert, zopflipng and a built sknkit (scripts/run, or the program named by $SKNKIT).
"""

import argparse
import configparser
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
SKINS = ("warehouse", "pixel", "print", "slate", "garden")
SIDES = ("up", "right", "down", "left")  # bits 1, 2, 4 and 8 of a wall's number

Tiles = Iterator[tuple[str, Image.Image]]


def render(svg: bytes) -> Image.Image:
    png = subprocess.run(["rsvg-convert"], input=svg, stdout=subprocess.PIPE, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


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
        left, top = int(cell.get("x", 0)), int(cell.get("y", 0))
        tile = sheet.crop((left, top, left + int(cell.attrib["width"]), top + int(cell.attrib["height"])))
        yield from named(tile, cell.attrib["data-keys"], map(int, cell.get("data-frames", "").split()))


def render_wall(path: Path, parts: set[str]) -> Image.Image:
    """Draws a wall source with only the named ones of its optional parts."""
    root = ElementTree.parse(path).getroot()
    for element in root.iterfind(".//*[@data-part]"):
        element.set("display", "inline" if element.get("data-part") in parts else "none")
    canvas = render(ElementTree.tostring(root))
    # The canvas has half a tile of margin, so blurs and bevels do not take the tile's edge for an end.
    margin = canvas.width // 4
    return canvas.crop((margin, margin, canvas.width - margin, canvas.height - margin))


def wall_top(path: Path) -> Image.Image:
    """Wall_Top lies off the grid, so it is a solid cell, rolled to keep its pattern in step with the walls."""
    ini = configparser.ConfigParser()
    ini.read_string(path.with_name("skin.ini").read_text())
    solid = render_wall(path, {"solid"})
    cell = solid.crop((0, solid.height - solid.width, solid.width, solid.height))
    return ImageChops.offset(cell, -ini.getint("SKIN", "Wall_Top_X"), -ini.getint("SKIN", "Wall_Top_Y"))


def wall_tiles(path: Path) -> Tiles:
    """Makes the sixteen walls and Wall_Top from one drawing."""
    yield "Wall_Top", wall_top(path)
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


def reduce_colours(path: Path, colours: int) -> None:
    """Lets a picture be stored with a palette. Clear pixels stay as they are, since JSoko reads their colour."""
    picture = Image.open(path).convert("RGBA")
    reduced = picture.quantize(colours, Image.Quantize.LIBIMAGEQUANT, dither=Image.Dither.NONE).convert("RGBA")
    reduced.paste(picture, mask=picture.getchannel("A").point(lambda alpha: 0 if alpha else 255))
    reduced.save(path)


def store_unfiltered(skin: Path, colours: int | None = None) -> None:
    """Tiles repeat each other, so without PNG's filters a strip is a quarter smaller, and quicker to decode."""
    with tempfile.TemporaryDirectory() as folder:
        loose = Path(folder, skin.name)
        subprocess.run([PROGRAM, "unpack", skin, "-o", loose], check=True)
        strip = loose.with_suffix(".png")
        if colours:
            reduce_colours(strip, colours)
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
    if name in ("warehouse", "slate"):
        store_unfiltered(skin)
    elif name == "garden":
        # Each tall sprite is stored twice, whole and as a square tile. Flat colours can spare the bytes.
        store_unfiltered(skin, colours=128)
    subprocess.run([PROGRAM, "check", "--strict", skin], check=True)


def build_examples() -> None:
    folder = ROOT / "examples/skins"
    render((ART / "seven-tiles/strip.svg").read_bytes()).save(folder / "external.png", optimize=True)
    # Built rather than packed, so that it gets what JSoko needs.
    with tempfile.TemporaryDirectory() as tiles:
        subprocess.run([PROGRAM, "unpack", folder / "external.skn", "--tiles", "-o", tiles], check=True)
        sknkit("build", Path(tiles), folder / "embedded.skn")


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
