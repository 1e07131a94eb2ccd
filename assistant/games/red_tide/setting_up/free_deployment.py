"""The free deployment set-up (21.0)."""

from collections.abc import Iterator

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import capital, listed
from assistant.games.red_tide.map.counters import Aircraft, Unit
from assistant.games.red_tide.map.countries import WITH_PACT_CITIES, country_name
from assistant.games.red_tide.map.position import Position
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import Nation, nation_name
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import WEST, variant_of

FIXED_HEXES: dict[Nation, Hex] = {"austrian": "1745", "belgian": "0479", "canadian": "0396"}
HOME_COUNTRIES: dict[Nation, str] = {"danish": "denmark", "dutch": "netherlands"}
BERLIN_GARRISONS: dict[tuple[Nation, str], tuple[Hex, ...]] = {
    ("french", "0-1-5"): ("1522",),
    ("uk", "0-1-5"): ("1522",),
    ("us", "0-1-5"): ("1523",),
    ("west_german", "0-1-0"): ("1522", "1523"),
}
BOUND_BY_THE_LINE = ("french", "uk", "us")
US_UNITS_IN_THE_NORTH = 2


def is_free(state: State, context: Context) -> bool:
    """Whether the counters on the context's map are set up freely, and not in their printed hexes."""
    return state.options.free_deployment and variant_of(context.board) is WEST


def sets_up_freely(state: State, context: Context, piece: Unit | Aircraft) -> bool:
    """Whether this is a starting piece in a free deployment, and play has not begun."""
    is_starting = state.is_in_first_step and not (piece.is_reinforcement or piece.eliminated)
    return is_starting and is_free(state, context)


def free_set_up_warnings(
    state: State, context: Context, piece: Unit | Aircraft, hex: Hex, boundary: Hex | None
) -> Iterator[Step]:
    """Yields each limit of a free deployment that setting the piece up in this hex would break."""
    if not sets_up_freely(state, context, piece):
        return
    if problem := misplacement(piece, hex, context.board, others_than(piece, state, context), boundary):
        yield Step("21.0", problem)
    position = state.position
    waiting = (*position.waiting, *(each for each in position.aircraft.values() if each.is_waiting))
    if piece.side == "nato" and any(each.side == "pact" and not each.is_reinforcement for each in waiting):
        yield Step("21.0", "The Pact sets up all its units first")


def others_than(piece: Unit | Aircraft, state: State, context: Context) -> Position:
    """Returns the position on the context's map, without this piece."""
    return state.on(context.board).position.keeping(lambda other: other.id != piece.id)


def misplacement(
    unit: Unit | Aircraft, hex: Hex, board: Board, position: Position, boundary: Hex | None
) -> str | None:
    """Returns why a unit may not set up there. `boundary` is a hex just south of the US Set-up Boundary."""
    nation, country = unit.counter.nation, board.hexes[hex].country
    units = f"{nation_name(nation)} units"
    if unit.side == "pact":
        if country not in WITH_PACT_CITIES:
            return "The Pact sets up in East Germany or Czechoslovakia"
        if any(board.hexes[each].country == "west_germany" for each in board.grid.neighbours(hex).values()):
            return "No Pact unit sets up in a hex that borders West Germany"
        return None

    if isinstance(unit, Unit) and (garrison := _empty_garrison(unit, position)):
        if hex in garrison:
            return None
        # There may be several French 0-1-5 and German 0-1-0 units, of which only the last must go.
        if sum(_is_like(unit, other) for other in position.waiting) < len(garrison):
            return f"This unit garrisons West Berlin, in {listed(garrison, 'or')}"
    if nation in FIXED_HEXES:
        return None if hex == FIXED_HEXES[nation] else f"{units} set up in {FIXED_HEXES[nation]}"
    if country != (home := HOME_COUNTRIES.get(nation, "west_germany")):
        return capital(f"{units} set up in {country_name(home)}")
    if boundary is None or nation not in BOUND_BY_THE_LINE:
        return None

    def is_north(place: Hex) -> bool:
        return board.grid.row(place) < board.grid.row(boundary)

    if nation != "us":
        side = "north" if nation == "uk" else "south"
        return (
            None if is_north(hex) == (side == "north") else f"{units} set up {side} of the US Set-up Boundary"
        )
    northern = sum(
        other.counter.nation == "us"
        and board.hexes[other.hex].country == "west_germany"
        and is_north(other.hex)
        for other in position.pieces.values()
        if other.hex
    )
    if is_north(hex) and northern >= US_UNITS_IN_THE_NORTH:
        return "Only two US units set up north of the US Set-up Boundary"
    return None


def _is_like(unit: Unit, other: Unit) -> bool:
    return (unit.counter.nation, unit.counter.front) == (other.counter.nation, other.counter.front)


def _empty_garrison(unit: Unit, position: Position) -> list[Hex]:
    hexes = BERLIN_GARRISONS.get((unit.counter.nation, str(unit.counter.front)), ())
    return [hex for hex in hexes if not any(_is_like(unit, other) for other in position.stack(hex))]
