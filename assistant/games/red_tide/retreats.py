"""Where units may go after combat: the retreat (10.7), the advance (10.8) and the overrun."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.countries import NEUTRALS, closed_border
from assistant.games.red_tide.map_facts import across, land_neighbours
from assistant.games.red_tide.map_moves import overstacking
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import ENEMY
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import variant_of
from assistant.games.red_tide.zones_of_control import zones


def may_step(state: State, table: Table, units: Sequence[Unit], there: Hex) -> bool:
    """What all three need: a hex that the units could enter, with room, and no barrier on the way (6.5)."""
    return _is_open(state, table, units, there) and not any(_is_barred(table, unit, there) for unit in units)


def _is_barred(table: Table, unit: Unit, there: Hex) -> bool:
    crossing = across(table.board, unit.hex or there, there)
    return crossing == "red_arrow" or (crossing == "impassable" and not unit.is_airmobile)


def _is_open(state: State, table: Table, units: Sequence[Unit], there: Hex) -> bool:
    hexes, side = table.board.hexes, units[0].side
    return (
        all(
            unit.hex
            and not closed_border(side, hexes[unit.hex].country, hexes[there].country, state.violated)
            for unit in units
        )
        and there not in state.clouds
        and not state.position.land_units(there, ENEMY[side])
        and not overstacking(state, table, there, units)
    )


def neutral_entered(state: State, table: Table, here: Hex, there: Hex) -> str | None:
    """The country, if the step goes into one that is neutral still. Yugoslavia always is (South's 13.1)."""
    leaving, country = (table.board.hexes[hex].country for hex in (here, there))
    is_neutral = country in NEUTRALS and (country not in state.violated or country == "yugoslavia")
    return country if is_neutral and country != leaving else None


def _refuges(state: State, table: Table, units: Sequence[Unit], hex: Hex) -> list[Hex]:
    """9.0: friends there do not open a zone of control."""
    board, here = table.board, state.on(table.board)
    barred = zones(board, (*here.position.hexes_of(ENEMY[units[0].side]), *here.clouds))
    return [
        each
        for each in land_neighbours(board, hex)
        if each not in barred
        and _is_open(state, table, units, each)
        and not (variant_of(board).retreats_avoid_neutrals and neutral_entered(state, table, hex, each))
    ]


def retreat_hexes(state: State, table: Table, units: Sequence[Unit], hex: Hex) -> list[Hex]:
    """The whole stack goes to one hex."""
    return [each for each in _refuges(state, table, units, hex) if may_step(state, table, units, each)]


def only_by_red_arrow(state: State, table: Table, units: Sequence[Unit], hex: Hex) -> bool:
    """6.5: units that must retreat, and have no other way, are eliminated."""
    return {across(table.board, hex, each) for each in _refuges(state, table, units, hex)} == {"red_arrow"}


def overrun_hexes(state: State, table: Table, unit: Unit, hex: Hex) -> list[Hex]:
    around = (each for each in land_neighbours(table.board, hex) if each not in state.civilian_hexes)
    return [each for each in around if may_step(state, table, [unit], each)]
