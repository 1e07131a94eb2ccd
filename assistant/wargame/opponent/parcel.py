"""A position packed to be played on by another process, which has the program but no user data."""

import pickle
import zlib
from collections.abc import Callable
from dataclasses import fields
from io import BytesIO
from typing import Any, NamedTuple

from assistant.boards.board import Board
from assistant.core.hexes import Grid
from assistant.wargame.game import Game


def _known(game: Game) -> dict[str, object]:
    """Returns, by name, what every process can make for itself: the printed boards and the charts' forms."""
    boards = {f"board {id}": game.printed_board(id) for id in game.boards}
    return boards | {f"chart {form.id}": form for form in (*game.charts, *game.figures.values())}


class _Packer(pickle.Pickler):
    def __init__(self, file: BytesIO, game: Game) -> None:
        super().__init__(file)
        self._known = _known(game)  # kept, so that no other object comes to have one of these ids
        self._names = {id(each): name for name, each in self._known.items()}

    def persistent_id(self, value: object) -> str | None:
        return self._names.get(id(value))

    def reducer_override(self, value: object) -> Any:
        """Leaves out all that a board or a grid has cached."""
        if type(value) in (Board, Grid) and isinstance(value, Board | Grid):
            return type(value), tuple(getattr(value, each.name) for each in fields(value))
        return NotImplemented


class _Unpacker(pickle.Unpickler):
    def __init__(self, file: BytesIO, game: Game) -> None:
        super().__init__(file)
        self._known = _known(game)

    def persistent_load(self, name: str) -> object:
        return self._known[name]


class Parcel(NamedTuple):
    """It goes only to the caller's own workers, and is never stored or read from a file."""

    make_game: Callable[[], Game]  # from `games.maker_of`
    data: bytes

    @classmethod
    def of(cls, make_game: Callable[[], Game], contents: object) -> "Parcel":
        file = BytesIO()
        _Packer(file, make_game()).dump(contents)
        return cls(make_game, zlib.compress(file.getvalue()))

    def contents(self) -> Any:
        return _Unpacker(BytesIO(zlib.decompress(self.data)), self.make_game()).load()
