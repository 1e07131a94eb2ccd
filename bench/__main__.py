"""`python -m bench` runs every part, and `python -m bench NAME...` only those."""

import os
import platform
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench import (
    aside,
    devices,
    iron_tide,
    lab,
    loaded,
    long_game,
    memory,
    opponent,
    pocket,
    rules,
    screen,
    search,
    tac_air,
)
from bench.images import photos, pictures, reading, reading_counters

with tempfile.TemporaryDirectory() as home:
    os.environ["ASSISTANT_HOME"] = home
    parts: dict[str, Callable[[], None]] = {
        "rules": rules.run,
        "search": search.run,
        "iron_tide": lambda: iron_tide.run(Path(home) / "iron-tide"),
        "lab": lab.run,
        "opponent": opponent.run,
        "screen": lambda: screen.run(Path(home)),
        "tac_air": lambda: tac_air.run(Path(home) / "tac-air"),
        "pictures": pictures.run,
        "photos": photos.run,
        "counters": reading_counters.run,
        "reading": reading.run,
        "long_game": lambda: long_game.run(Path(home)),
        "devices": lambda: devices.run(Path(home) / "devices"),
        "aside": lambda: aside.run(Path(home) / "aside"),
        "memory": lambda: memory.run(Path(home) / "memory"),
        "loaded": loaded.run,
        "pocket": lambda: pocket.run(Path(home) / "pocket"),
    }
    if unknown := [name for name in sys.argv[1:] if name not in parts]:
        sys.exit(f"There is no part {unknown[0]}. The parts are {', '.join(parts)}.")
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or parts:
        parts[name]()
