"""A made-up kit of about the largest size that the pocket edition takes."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from assistant.boards.file import shipped_board
from assistant.games.red_tide.map.counters import Counter
from assistant.importers.kit.packing import owned, pack
from assistant.store.database import Database
from assistant.store.pictures.library import ID_LENGTH, MapSheet, Pictures
from assistant.store.user_data.tray import Tray, TrayCounter, Trays
from assistant.store.user_data.user_data import UserData
from assistant.ui.specs import find_spec
from bench.images.pictures import scan
from bench.search import land_of

COUNTERS = 300


def large_kit(home: Path) -> bytes:
    """Returns a kit of Red Tide West with a large scan of the board, and counters that have pictures."""
    game, board, random = (
        find_spec("red-tide-west").game,
        shipped_board("red-tide-west"),
        np.random.default_rng(1),
    )
    database = Database(home)
    pictures, user_data = Pictures(database), UserData(database)
    image, taps = scan(board, grain=12)
    picture = pictures.keep("0" * ID_LENGTH, image.size, image.crop, lambda _: None)
    pictures.lay(board.id, MapSheet(name="Scan", picture=picture, taps=taps))

    def face() -> str:
        blocks = Image.fromarray(random.integers(0, 256, (16, 16, 3), dtype=np.uint8))
        blocks.resize((128, 128), Image.Resampling.NEAREST).save(png := BytesIO(), "PNG")
        return pictures.keep_small(png.getvalue())

    names = [f"Unit {number}" for number in range(COUNTERS)]
    counters = tuple(TrayCounter(key=name, name=name, front=face(), back=face()) for name in names)
    (trays := Trays(user_data)).keep(board.id, Tray(module="Made up", counters=counters))
    tanks = {"nation": "soviet", "kind": "armor", "front": {"attack": 10, "defense": 8, "movement": 10}}
    for name, hex in zip(names, land_of(board, "east_germany", "czechoslovakia"), strict=False):
        counter = Counter.parse(tanks | {"name": name, "hex": hex})
        trays.link(board.id, name, user_data.keep_counter(board.id, counter))
    kit = pack(owned(game, database), pictures, lambda *_: None)
    database.close()
    return kit
