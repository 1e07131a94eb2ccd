"""The pictures of the owner's counters, from a photo or a module, drawn as their faces on the map."""

from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import Any

from assistant.core.errors import BadInput
from assistant.core.values import Value
from assistant.store.database import Database
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.tray import TrayCounter, Trays
from assistant.store.user_data.user_data import UserData
from assistant.ui.map.drawing.counters import CounterDrawer
from assistant.wargame.game import Game

_SIDE = 80  # in pixels. Every face on the map is sent again when one counter moves.


@lru_cache(maxsize=256)
def face_url(png: bytes, side: int) -> str:
    """Returns a counter's picture as a small data URL, with no side longer than `side`."""
    from PIL import Image

    image = Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
    image.thumbnail((side, side))
    image.save(small := BytesIO(), "WEBP", quality=60, method=2)
    return f"data:image/webp;base64,{b64encode(small.getvalue()).decode()}"


class CounterFaces:
    """Finds the picture of each of the owner's counters that has one."""

    def __init__(
        self, game: Game, database: Database, url_of: Callable[[bytes, int], str] | None = None
    ) -> None:
        self._url_of = url_of or face_url
        self._game, self._user_data, self._pictures = game, UserData(database), Pictures(database)
        self._trays = {board: Trays(self._user_data) for board in game.boards}  # each caches one tray
        self._last: tuple[object, dict[Value, TrayCounter]] = None, {}
        self._urls: dict[str, str] = {}

    def _pictured(self) -> dict[Value, TrayCounter]:
        linked: dict[int, TrayCounter] = {}
        for board, trays in self._trays.items():
            if (links := trays.links(board)) and (tray := trays.tray(board)):
                linked |= {links[each.key]: each for each in tray.counters if each.key in links}
        owned = [
            (kind, given, linked[id])
            for box, kind in (self._game.boxes.items() if linked else ())
            for id, given in self._user_data.counters(box).items()
            if id in linked
        ]
        if owned != self._last[0]:
            self._last = owned, {kind.parse(given): pictures for kind, given, pictures in owned}
        return self._last[1]

    def _url(self, id: str) -> str | None:
        try:
            if id not in self._urls:
                self._urls[id] = self._url_of(self._pictures.small(id), _SIDE)
        except (BadInput, OSError):
            return None
        return self._urls[id]

    def drawer(self, plain: CounterDrawer) -> CounterDrawer:
        """Returns a drawer that shows a unit's picture, or uses `plain` if the face that is up has none."""
        pictured = self._pictured()

        def draw(unit: Any) -> str:
            pictures = pictured.get(unit.counter)
            id = pictures and (pictures.back if unit.degraded else pictures.front)
            if not (url := id and self._url(id)):
                return plain(unit)
            square = 'x="-32" y="-32" width="64" height="64"'
            edge = f'<rect {square} fill="#fff" stroke="#20262b" stroke-width="3"/>'
            return f'{edge}<image {square} href="{url}"/>'

        return draw if pictured else plain
