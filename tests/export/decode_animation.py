"""Writes each frame of a GIF or APNG as FOLDER/N.png, and prints what Pillow makes of its timing."""

import json
import sys
from pathlib import Path

from PIL import Image, ImageSequence

source, folder = sys.argv[1:]
Path(folder).mkdir()
animation = Image.open(source)
loop = animation.info.get("loop")
durations = []
for number, frame in enumerate(ImageSequence.Iterator(animation)):
    frame.convert("RGBA").save(Path(folder, f"{number}.png"))
    durations.append(round(frame.info["duration"]))
print(json.dumps({"loop": loop, "durations": durations}))
