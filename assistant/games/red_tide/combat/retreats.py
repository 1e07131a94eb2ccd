"""Where units may go after combat: the retreat (10.7), the advance (10.8) and the overrun."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.countries import NEUTRALS, closed_border
from assistant.games.red_tide.map.facts import across, land_neighbours
from assistant.games.red_tide.movement.map_moves import overstacking
from assistant.games.red_tide.movement.zones_of_control import ZONES
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import variant_of
from assistant.wargame.pact_and_nato import SIDES


def may_step(state: State, context: Context, units: Sequence[Unit], there: Hex) -> bool:
    """Whether the units could step into the hex: it is open to them, has room, and no barrier (6.5)."""
    return is_open(state, context, units, there) and not any(
        is_barred(context, unit, there) for unit in units
    )


def is_barred(context: Context, unit: Unit, there: Hex) -> bool:
    crossing = across(context.board, unit.hex or there, there)
    return crossing == "red_arrow" or (crossing == "impassable" and not unit.is_airmobile)


def is_open(state: State, context: Context, units: Sequence[Unit], there: Hex) -> bool:
    hexes, side = context.board.hexes, units[0].side
    return (
        all(
            unit.hex
            and not closed_border(side, hexes[unit.hex].country, hexes[there].country, state.violated)
            for unit in units
        )
        and there not in state.clouds
        and not state.position.land_units(there, SIDES.enemy[side])
        and not overstacking(state, context, there, units)
    )


def neutral_entered(state: State, context: Context, here: Hex, there: Hex) -> str | None:
    """Returns the country if the step enters one that is still neutral, as Yugoslavia always is (13.1)."""
    leaving, country = (context.board.hexes[hex].country for hex in (here, there))
    is_neutral = country in NEUTRALS and (country not in state.violated or country == "yugoslavia")
    return country if is_neutral and country != leaving else None


def _refuges(state: State, context: Context, units: Sequence[Unit], hex: Hex) -> list[Hex]:
    """Finds the hexes open to a retreat. Friendly units there do not cancel a zone of control (9.0)."""
    board, here = context.board, state.on(context.board)
    barred = ZONES.around(board, (*here.position.hexes_of(SIDES.enemy[units[0].side]), *here.clouds))
    return [
        each
        for each in land_neighbours(board, hex)
        if each not in barred
        and is_open(state, context, units, each)
        and not (variant_of(board).retreats_avoid_neutrals and neutral_entered(state, context, hex, each))
    ]


def retreat_hexes(state: State, context: Context, units: Sequence[Unit], hex: Hex) -> list[Hex]:
    """Returns the hexes that the stack may retreat to. All of its units go to the same one."""
    return [each for each in _refuges(state, context, units, hex) if may_step(state, context, units, each)]


def only_by_red_arrow(state: State, context: Context, units: Sequence[Unit], hex: Hex) -> bool:
    """Whether the only retreat is across a red arrow, which eliminates units that must retreat (6.5)."""
    return {across(context.board, hex, each) for each in _refuges(state, context, units, hex)} == {
        "red_arrow"
    }


def overrun_hexes(state: State, context: Context, unit: Unit, hex: Hex) -> list[Hex]:
    around = (each for each in land_neighbours(context.board, hex) if each not in state.civilian_hexes)
    return [each for each in around if may_step(state, context, [unit], each)]
