"""The cities that are likeliest to change hands next."""

from collections.abc import Sequence
from functools import lru_cache

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.search import steps_from
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.map.countries import PACT_COUNTRIES
from assistant.games.red_tide.state import State

LATELY_TAKEN = 4  # how many of the cities that have changed hands are on the front


@lru_cache(maxsize=4)
def _from_the_border(board: Board) -> dict[Hex, int]:
    """Returns each hex's distance from the nearest Pact country."""
    home = [hex for hex, facts in board.hexes.items() if facts.country in PACT_COUNTRIES]
    return steps_from(home, lambda hex: board.grid.neighbours(hex).values())


def near_the_front(state: State, board: Board, cities: Sequence[CityRecord], count: int) -> list[CityRecord]:
    """Returns `count` of NATO's cities, the nearest to the Pact first, and then the latest to be captured.

    The Pact is wherever its border, its captured cities and any of its known units are.
    """
    standing = {each.city.name: each for each in cities if not each.nuked}
    in_order = (standing.get(each.city.name) for each in state.cities.values())
    captured = [each for each in in_order if each and each.is_captured]

    def hex_of(record: CityRecord) -> Hex:
        return (board.find_city(record.city.name) or record.city).hex  # a city on both maps has West's hex

    pact = {
        *(hex_of(each) for each in captured if each.holder == "pact"),
        *(unit.hex for unit in state.flight(board.id).pact_units),
        *state.on(board).position.hexes_of("pact"),
    }
    border = _from_the_border(board)

    def distance(record: CityRecord) -> int:
        hex = hex_of(record)
        return min([border.get(hex, len(board.hexes)), *(board.grid.distance(hex, each) for each in pact)])

    threatened = (each for each in standing.values() if each.holder == "nato" and not each.is_captured)
    return [*sorted(threatened, key=distance)[:count], *captured[-LATELY_TAKEN:]]
