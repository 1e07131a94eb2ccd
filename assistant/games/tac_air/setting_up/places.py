"""The places that a scenario names: set-up areas, map sections and edges (25.2, 25.3.2.4)."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.words import counted, listed
from assistant.games.tac_air.movement.areas import Region
from assistant.games.tac_air.setting_up.border import along_the_border, east_germany

Section = Literal["A", "B"]
Edge = Literal["north", "south", "east", "west"]
# The text does not say where the sections join. It names row Z on section A and row FF on section B.
_SURELY_ON = {"A": Region(west_of="AA"), "B": Region(east_of="EE")}
_PERHAPS_ON = {"A": Region(west_of="FF"), "B": Region(east_of="Z")}


@dataclass(frozen=True)
class Place:
    words: str
    regions: tuple[Region, ...] = (Region(),)  # a hex in any one of them will do
    perhaps: tuple[Region, ...] = ()  # further hexes that the text neither clearly gives nor denies
    country: Literal["any", "east", "not_east", "off_the_border"] = "any"
    section: Section | None = None
    edges: tuple[Edge, ...] = ()  # the edges of the map that it lies along

    def on(self, section: Section) -> "Place":
        return replace(self, words=f"{self.words} of section {section}", section=section)

    def __or__(self, other: "Place") -> "Place":
        words = f"{self.words}, or {other.words}"
        return Place(
            words, self.regions + other.regions, self.perhaps + other.perhaps, edges=self.edges + other.edges
        )


class Hexes(NamedTuple):
    sure: frozenset[Hex]
    doubtful: frozenset[Hex]  # for the players to check on the printed map

    def allows(self, hex: Hex) -> bool:
        return hex in self.sure or hex in self.doubtful


@lru_cache(maxsize=32)
def hexes_of(place: Place, board: Board, section: Section | None = None) -> Hexes:
    """Returns the hexes of a place, in a scenario that uses one section of the map, or with None, both."""

    def held(*regions: Region) -> set[Hex]:
        usable = [each for each in regions if all(corner in board.grid for corner in each.corners)]
        return {hex for hex in board.grid.hexes if any(each.holds(board, hex) for each in usable)}

    sure = held(*place.regions)
    possible = sure | held(*place.perhaps)
    if section := place.section or section:
        sure, possible = sure & held(_SURELY_ON[section]), possible & held(_PERHAPS_ON[section])
    east = east_germany(board)
    if place.country != "any" and not east:
        sure = set()
    elif place.country == "east":
        possible &= east
    elif place.country != "any":
        possible -= east | (along_the_border(board) if place.country == "off_the_border" else set())
    return Hexes(frozenset(sure & possible), frozenset(possible - sure))


def at(*hexes: Hex) -> Place:
    return Place(f"at {listed(hexes, 'or')}", tuple(Region(corners=(hex,)) for hex in hexes))


def near(hex: Hex, reach: int) -> Place:
    words = f"within {counted(reach, 'hex', 'hexes')} of {hex}"
    return Place(words, (Region(corners=(hex,), within=reach),))


def rows(south: int = 0, north: int = 0, east: str | None = None, west: str | None = None) -> Place:
    """Returns the area that lies in each given direction from its row, which is itself left out."""
    limits = {"south": south, "north": north, "east": east, "west": west}
    words = " and ".join(f"{way} of row {row}" for way, row in limits.items() if row)
    return Place(words, (Region(south_of=south, north_of=north, east_of=east, west_of=west),))


def between_m_and_t(south: int = 0, north: int = 0) -> Place:
    """Returns scenario 9's middle sector. The text does not say whether rows M and T belong to it."""
    words = f"{rows(south, north).words}, between rows M and T"
    return Place(words, rows(south, north, "M", "T").regions, rows(south, north, "L", "U").regions)


def in_east_germany(place: Place) -> Place:
    return replace(place, words=f"{place.words}, in East Germany", country="east")


def outside_east_germany(place: Place) -> Place:
    return replace(place, words=f"{place.words}, outside East Germany", country="not_east")


def off_the_border(place: Place) -> Place:
    words = f"{place.words}, outside East Germany and not beside its border"
    return replace(place, words=words, country="off_the_border")


def north_edge(words: str = "", east: str | None = None, west: str | None = None) -> Place:
    first = Region(north_of=2, east_of=east, west_of=west)
    return Place(f"on the north edge {words}".strip(), (first,), edges=("north",))


def south_edge(words: str = "", east: str | None = None, west: str | None = None) -> Place:
    """Returns the south edge, some of whose hexes are in row 33 (28.2.4). The text does not say which."""
    last, last_two = (Region(south_of=row, east_of=east, west_of=west) for row in (33, 32))
    return Place(f"on the south edge {words}".strip(), (last,), (last_two,), edges=("south",))


def west_edge(words: str = "", south: int = 0, north: int = 0) -> Place:
    """Returns the west edge, whose hexes the scenarios name in row B."""
    return Place(f"on the west edge {words}".strip(), rows(south, north, "A", "C").regions, edges=("west",))


def east_edge(words: str = "", south: int = 0, north: int = 0) -> Place:
    return Place(f"on the east edge {words}".strip(), rows(south, north, "CCC").regions, edges=("east",))


ANYWHERE = Place("anywhere")
NORTH, SOUTH, WEST, EAST = north_edge(), south_edge(), west_edge(), east_edge()
