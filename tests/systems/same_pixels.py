"""Fails unless two folders hold pictures of the same names and pixels, frame by frame."""

import sys
from pathlib import Path

from PIL import Image, ImageSequence


def frames(path):
    return [(frame.size, frame.convert("RGBA").tobytes()) for frame in ImageSequence.Iterator(Image.open(path))]


one, other = map(Path, sys.argv[1:])
names = sorted({path.name for folder in (one, other) for path in folder.iterdir()})
different = [name for name in names if frames(one / name) != frames(other / name)]
print(f"{len(names) - len(different)} of {len(names)} pictures have the same pixels.", *different)
sys.exit(1 if different or not names else 0)
