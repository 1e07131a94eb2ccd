"""Corrections: the layers that the owner and a game lay over a shipped board."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from assistant.boards.board import Board, City, Points
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name, Value
from assistant.core.words import plain


class CityCorrection(Value):
    """Adds, changes or removes one city.

    It holds only the facts that the owner gave, so a better estimate in a later release still shows through.
    """

    kind: Literal["city"] = "city"
    name: Name
    hex: Hex | None = None
    country: Name | None = None
    vp: Points | None = None
    orange: Flag | None = None
    removed: Flag = False

    def check(self, board: Board) -> None:
        """Refuses a correction that this board cannot take."""
        if self.hex is not None:
            board.grid.check(self.hex, "hex")
        if not board.find_city(self.name) and (self.removed or not (self.hex and self.country)):
            raise BadInput(
                "name", f"the board has no city {quote(self.name)}; a new one needs a hex and a country"
            )

    def applied_to(self, city: City | None) -> City | None:
        given = self.model_dump(include={"hex", "country", "vp", "orange"}, exclude_none=True)
        if self.removed or (city is None and not (self.hex and self.country)):
            return None
        known = city.model_dump() if city else {"name": self.name, "confirmed": ()}
        confirmed = sorted({*known["confirmed"], *given} - {"country"})
        return City.parse(known | given | {"confirmed": confirmed})


Correction = CityCorrection


def corrected(board: Board, corrections: Iterable[Correction]) -> Board:
    """The board with each correction laid over it in turn."""
    cities: dict[str, City | None] = {plain(city.name): city for city in board.cities}
    for correction in corrections:
        key = plain(correction.name)
        cities[key] = correction.applied_to(cities.get(key))
    return replace(board, cities=tuple(city for _, city in sorted(cities.items()) if city))
