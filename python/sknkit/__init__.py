"""Sokoban levels, skins, a solver, a generator, and the Gymnasium environment "sknkit:SknKit-v0".

Cells are (x, y), from 0 at the top left. Pictures are NumPy arrays of uint8, as (height, width, 4) in RGBA.
Long calls release the GIL, and end on Ctrl+C.
"""

import importlib.util

from sknkit._native import (
    Board,
    Diagnostic,
    DrawList,
    Error,
    InputWarning,
    Rating,
    Renderer,
    Scan,
    Skin,
    Verdict,
    __version__,
    check_skin,
    generate,
    load_levels,
    optimize,
    rate,
    save_levels,
    scan,
    solve,
)

__all__ = [
    "Board",
    "Diagnostic",
    "DrawList",
    "Error",
    "InputWarning",
    "Rating",
    "Renderer",
    "Scan",
    "Skin",
    "Verdict",
    "__version__",
    "check_skin",
    "generate",
    "load_levels",
    "optimize",
    "rate",
    "save_levels",
    "scan",
    "solve",
]

if importlib.util.find_spec("gymnasium") is not None:
    import gymnasium

    gymnasium.register("SknKit-v0", entry_point="sknkit.environment:SokobanEnv", vector_entry_point="sknkit.environment:SokobanVectorEnv")
