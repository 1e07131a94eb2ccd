"""Where units may go after combat: the retreat (10.7), the advance (10.8) and the overrun."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.countries import closed_border
from assistant.games.red_tide.map_facts import across, land_neighbours
from assistant.games.red_tide.map_moves import overstacking
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import ENEMY
from assistant.games.red_tide.state import State
from assistant.games.red_tide.zones_of_control import zones


def may_step(state: State, table: Table, units: Sequence[Unit], there: Hex) -> bool:
    """What all three need: a hex that the units could enter, with room, and not over a red arrow (6.5)."""
    board, side = table.board, units[0].side
    return (
        all(
            unit.hex
            and across(board, unit.hex, there) != "red_arrow"
            and not closed_border(
                side, board.hexes[unit.hex].country, board.hexes[there].country, state.violated
            )
            for unit in units
        )
        and there not in state.clouds
        and not state.position.land_units(there, ENEMY[side])
        and not overstacking(state, table, there, units)
    )


def retreat_hexes(state: State, table: Table, units: Sequence[Unit], hex: Hex) -> list[Hex]:
    """The whole stack goes to one hex. 9.0: friends there do not open a zone of control."""
    barred = zones(table.board, (*state.position.hexes_of(ENEMY[units[0].side]), *state.clouds))
    return [
        each
        for each in land_neighbours(table.board, hex)
        if each not in barred and may_step(state, table, units, each)
    ]


def overrun_hexes(state: State, table: Table, unit: Unit, hex: Hex) -> list[Hex]:
    around = (each for each in land_neighbours(table.board, hex) if each not in state.civilian_hexes)
    return [each for each in around if may_step(state, table, [unit], each)]
