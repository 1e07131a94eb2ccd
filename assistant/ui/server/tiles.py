"""The routes that serve pictures as tiles: as they were taken, and straightened under a board's grid.

An address names its content, so the browser may keep a tile for ever. Each is relative to the page.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image
from tornado.web import RequestHandler

from assistant.core.errors import BadInput
from assistant.store.database import Database
from assistant.store.pictures.library import ID_LENGTH, Pictures
from assistant.store.pictures.pyramid import TILE, encoded, media_type, open_pyramid
from assistant.store.user_data.user_data import UserData
from assistant.ui.map.tiles import layout_digest

_KEPT = 200  # straightened tiles, of about 0.1 MB each
_PLACE = r"(-?[0-9]{1,4})/(-?[0-9]{1,4})"
_ID = f"([0-9a-f]{{{ID_LENGTH}}})"


class Tiles:
    """Makes the encoded tiles of photos, and of the sheets under a board's grid."""

    def __init__(self, database: Database) -> None:
        self._pictures, self._user_data = Pictures(database), UserData(database)
        self.of_board = lru_cache(_KEPT)(self._straightened)

    def of_picture(self, id: str, zoom: str, column: str, row: str) -> bytes:
        with open_pyramid(self._pictures.file(id)) as pyramid:
            data = pyramid.tile(-int(zoom), int(column), int(row))
        tile = Image.open(BytesIO(data))
        if tile.size == (TILE, TILE):
            return data
        return encoded(tile.convert("RGBA").crop((0, 0, TILE, TILE)))  # Leaflet would stretch a small one

    def _straightened(self, board_id: str, layout: str, zoom: str, column: str, row: str) -> bytes:
        sheets = self._pictures.sheets(board_id)
        if not sheets or layout != layout_digest(grid := self._user_data.board(board_id).grid, sheets):
            raise BadInput("", "the sheets have changed")
        scale = 2 ** int(zoom)
        west, north = int(column) * TILE / scale, -int(row) * TILE / scale
        bounds = west, north - TILE / scale, west + TILE / scale, north
        return encoded(self._pictures.view(board_id, grid, bounds, scale))


class _Handler(RequestHandler):
    def initialize(self, make: Callable[..., bytes], workers: ThreadPoolExecutor) -> None:
        self._make, self._workers, self._is_wanted = make, workers, True

    def on_connection_close(self) -> None:
        self._is_wanted = False  # panned out of sight while it waited its turn

    async def get(self, *address: str) -> None:
        def make() -> bytes:
            return self._make(*address) if self._is_wanted else b""

        try:
            tile = await asyncio.wrap_future(self._workers.submit(make))
        except BadInput:
            self.set_status(404)
            return
        self.set_header("Content-Type", media_type(tile))
        self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        self.write(tile)


def routes(database: Database) -> list[tuple[str, type[RequestHandler], dict[str, Any]]]:
    tiles, workers = Tiles(database), ThreadPoolExecutor(2, "tiles")
    makers: dict[str, Callable[..., bytes]] = {
        f"/tiles/picture/{_ID}/(0|-[0-9])/{_PLACE}": tiles.of_picture,
        f"/tiles/board/([a-z0-9_-]+)/{_ID}/([0-9])/{_PLACE}": tiles.of_board,
    }
    return [(pattern, _Handler, {"make": make, "workers": workers}) for pattern, make in makers.items()]
