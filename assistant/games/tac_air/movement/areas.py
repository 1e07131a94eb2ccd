"""Areas of the map, as a deployment (25.3.2.4) or an airspace plan (20.5.2) names them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import digits
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from assistant.boards.board import Board
from assistant.boards.file import shipped_board
from assistant.core.errors import BadInput, quote
from assistant.core.fields import fact
from assistant.core.hexes import Grid, Hex, LetteredHex
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import capital, counted
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.facts import MOST_RANGE, TacAirQuestion
from assistant.games.tac_air.movement.terrain import BOARD
from assistant.games.tac_air.options import Context

LAST_ROW, MOST_CORNERS, MOST_AREAS = 34, 12, 20
_CLOSE = 1e-6

Point = tuple[float, float]
Letters = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]


@lru_cache(maxsize=2)
def lettered_rows(grid: Grid) -> dict[str, int]:
    """Returns the place of each lettered row of hexes, counted from the west, by its letters."""
    return {hex.rstrip(digits): grid.column(hex) for hex in grid.hexes}


def _place_of(grid: Grid, letters: str, field: str) -> int:
    """Returns a lettered row's place from the west, or raises `BadInput` if the map has no such row.

    A grid that is cut down, as the practice game's is, still knows where the whole map's rows lie.
    """
    rows = lettered_rows(grid)
    if letters not in rows:
        rows = lettered_rows(shipped_board(BOARD).grid) | rows
    if letters not in rows:
        raise BadInput(field, f"there is no row {quote(letters)}; the letters run from A to {[*rows][-1]}")
    return rows[letters]


def _is_between(point: Point, one: Point, other: Point) -> bool:
    return math.dist(one, point) + math.dist(point, other) - math.dist(one, other) < _CLOSE


def row_between(grid: Grid, one: Hex, other: Hex) -> set[Hex]:
    """Returns the straight row from one hex to the other, with both ends, or nothing if there is none."""
    ends, length = (grid.centre(one), grid.centre(other)), grid.distance(one, other)
    row = {hex for hex in grid.hexes if _is_between(grid.centre(hex), *ends)}
    return row if len(row) == length + 1 else set()


def _encloses(corners: Sequence[Point], point: Point) -> bool:
    east, north = point
    crossings = 0
    for one, other in zip(corners, (*corners[1:], corners[0]), strict=True):
        if _is_between(point, one, other):
            return True
        if (one[1] > north) != (other[1] > north):
            crossings += east < one[0] + (north - one[1]) * (other[0] - one[0]) / (other[1] - one[1])
    return crossings % 2 == 1


class Region(Value):
    """The hexes that meet every condition given. One corner is a hex, two a row, and more an outline."""

    corners: tuple[LetteredHex, ...] = fact(
        "Corners", "The hexes at the corners of the area, in order.", (), max_length=MOST_CORNERS
    )
    within: Whole = fact(
        "Hexes around each tapped hex",
        "The area reaches this many hexes from a corner.",
        0,
        ge=0,
        le=MOST_RANGE,
    )
    south_of: Whole = fact(
        "South of row (0 for any)", "The area lies south of this row. 0 sets no limit.", 0, ge=0, le=LAST_ROW
    )
    north_of: Whole = fact(
        "North of row (0 for any)", "The area lies north of this row. 0 sets no limit.", 0, ge=0, le=LAST_ROW
    )
    east_of: Letters | None = fact("East of row", "The area lies east of this lettered row.", None)
    west_of: Letters | None = fact("West of row", "The area lies west of this lettered row.", None)
    urban: Flag = fact("Urban hexes only", "Only urban hexes belong to the area.", False)
    not_east_germany: Flag = fact("Not East Germany", "Hexes in East Germany are left out.", False)

    def holds(self, board: Board, hex: Hex) -> bool:
        grid, facts = board.grid, board.hexes[hex]
        corners = [grid.check(corner, "corners") for corner in self.corners]
        west = _place_of(grid, self.east_of, "east_of") if self.east_of else -math.inf
        east = _place_of(grid, self.west_of, "west_of") if self.west_of else math.inf
        if (
            not west < grid.column(hex) < east
            or not self.south_of < grid.row(hex) < (self.north_of or LAST_ROW + 1)
            or (self.urban and "urban" not in facts.terrain)
            or (self.not_east_germany and facts.country == "east_germany")
        ):
            return False
        return (
            not corners
            or any(grid.distance(corner, hex) <= self.within for corner in corners)
            or _encloses([grid.centre(corner) for corner in corners], grid.centre(hex))
        )


@dataclass(frozen=True)
class RegionAnswer:
    hexes: tuple[Hex, ...]


class Area(Region, TacAirQuestion):
    """The hexes of a set-up area, or of an area in an airspace plan."""

    name = "area"

    def work_out(self, context: Context, working: Working) -> Ruling[RegionAnswer]:
        board = context.board
        hexes = tuple(hex for hex in board.grid.hexes if self.holds(board, hex))
        if self.corners[1:]:
            working.say("20.5.2.1", "A row or an outline takes in the hexes on it and inside it")
        if self.corners:
            working.say("25.3.2.4.2", f"A named hex counts, and so does any within {self.within} of it")
        if self.east_of or self.west_of:
            working.say("25.3.2.4.3", "Rows are lettered from the west, and a named row is left out")
        if self.south_of or self.north_of or not (self.corners or self.east_of or self.west_of):
            working.say("25.3.2.4.3", "Rows are numbered from the north, and a named row is left out")
        if self.urban:
            working.note("20.5.2.1", "Only the urban hexes that are entered count.")
        if self.not_east_germany and not all(board.hexes[hex].country for hex in hexes):
            working.note("25.3.2.4.2", "Some of these have no country entered, so check the border yourself.")
        return working.ruling(RegionAnswer(hexes), f"The area has {counted(len(hexes), 'hex', 'hexes')}")


Weapons = Literal["free", "hold"]


class Airway(Region):
    """An area with its order. Weapons Tight holds in the rounds named, and is free in the others."""

    order: Literal["free", "hold", "tight"] = fact(
        "Weapons order", "The order that air defence units follow in this area.", "free"
    )
    hold_rounds: tuple[Annotated[Whole, Field(ge=1, le=AIR_ROUNDS)], ...] = fact(
        "Rounds on hold",
        "The air rounds in which weapons are on hold in this area.",
        (),
        max_length=AIR_ROUNDS,
    )

    def weapons(self, air_round: int) -> Weapons:
        is_held = self.order == "hold" or (self.order == "tight" and air_round in self.hold_rounds)
        return "hold" if is_held else "free"


def order_among(orders: set[Weapons], remaining: Weapons) -> Weapons:
    """Returns the order for a hex, from those of its areas. If they disagree, weapons are free (20.5.2.5)."""
    return "free" if "free" in orders else "hold" if orders else remaining


@dataclass(frozen=True)
class AirspaceAnswer:
    weapons: Weapons


class Airspace(TacAirQuestion):
    """The order that an airspace plan gives for one hex in one air round."""

    name = "airspace"
    option = "friend_or_foe"

    hex: LetteredHex = fact("Hex", "The hex that the air unit is in.")
    air_round: Whole = fact("Air round", "The round of the Air Phase.", 1, ge=1, le=AIR_ROUNDS)
    areas: tuple[Airway, ...] = fact(
        "Areas", "The areas of the airspace plan, each with its order.", (), max_length=MOST_AREAS
    )
    remaining: Weapons = fact("Elsewhere", "The order for the airspace outside those areas.", "free")

    def work_out(self, context: Context, working: Working) -> Ruling[AirspaceAnswer]:
        hex = context.board.grid.check(self.hex, "hex")
        orders = {area.weapons(self.air_round) for area in self.areas if area.holds(context.board, hex)}
        weapons = order_among(orders, self.remaining)
        if len(orders) > 1:
            working.say("20.5.2.5", "Its areas disagree, which leaves the weapons free")
        elif orders:
            working.say("20.5.2.4", f"In round {self.air_round} its area's order is {capital(weapons)}")
        else:
            working.say("20.5.2.1", f"{hex} is in no named area, so the order for the rest applies")
        return working.ruling(AirspaceAnswer(weapons), f"Weapons {capital(weapons)}")
