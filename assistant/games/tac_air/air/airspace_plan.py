"""A side's written plan for its air defence in one turn (20.5.2)."""

from collections.abc import Iterable

from pydantic import Field

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.values import Value
from assistant.core.words import capital, listed
from assistant.games.tac_air.movement.areas import MOST_AREAS, Airway, Weapons, order_among


def describe(area: Airway) -> str:
    """Returns an area and its order in words, such as 'Weapons Hold: row G5 to G20'."""
    shape = ("", "", "row ")[len(area.corners)] if len(area.corners) < 3 else "outline "
    corners = shape + " to ".join(area.corners)
    if area.within and area.corners:
        corners += f" and within {area.within} of {'each corner' if area.corners[1:] else 'it'}"
    bounds = {"south": area.south_of, "north": area.north_of, "east": area.east_of, "west": area.west_of}
    parts = [corners, *(f"{way} of row {row}" for way, row in bounds.items() if row)]
    parts += ["urban hexes only" * area.urban, "not East Germany" * area.not_east_germany]
    order = f"Weapons {capital(area.order)}"
    if area.order == "tight":
        order += f" (Hold in round {listed(sorted(area.hold_rounds))})" if area.hold_rounds else " (no Hold)"
    return f"{order}: {', '.join(filter(None, parts)) or 'the whole map'}"


class AirspacePlan(Value):
    areas: tuple[Airway, ...] = Field((), max_length=MOST_AREAS)
    remaining: Weapons = "free"

    def __str__(self) -> str:
        rest = f"Weapons {capital(self.remaining)}: {'elsewhere' if self.areas else 'the whole map'}"
        return f"Airspace plan. {'. '.join([*map(describe, self.areas), rest])}"

    def held(self, board: Board, air_round: int, among: Iterable[Hex] | None = None) -> list[Hex]:
        """Returns the hexes, of the board or of those given, that are under Weapons Hold in this round."""

        def is_held(hex: Hex) -> bool:
            orders = {area.weapons(air_round) for area in self.areas if area.holds(board, hex)}
            return order_among(orders, self.remaining) == "hold"

        return list(filter(is_held, board.grid.hexes if among is None else among))
