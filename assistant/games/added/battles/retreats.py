"""Where units may go after an attack."""

from collections.abc import Sequence

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.games.added.movement.costs import class_or_first, entering
from assistant.games.added.movement.reach import terrain_between, zones_around
from assistant.games.added.movement.stacking import overstack_in
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedUnit, State


def may_enter(unit: AddedUnit, here: Hex, there: Hex, rules: Rules, board: Board) -> bool:
    """Returns whether the ground lets the unit step from one hex into the next, at whatever cost."""
    movement_class = class_or_first(rules, unit.counter.movement_class)
    return not entering(rules, movement_class, terrain_between(rules, board, here, there)).bar


def retreats(unit: AddedUnit, length: int, state: State, board: Board) -> list[Hex]:
    """Returns each hex where a unit may end a retreat of this many hexes.

    Every hex of the way is further from the start than the last. It holds no enemy, is not prohibited, and is
    in no enemy zone if zones block retreats. If no such hex has room for the unit, the retreat goes on.
    """
    rules, grid, start = state.rules, board.grid, unit.hex
    assert start, "only a unit on the map retreats"
    enemies = state.position.enemy_hexes(unit.side)
    blocked = {*enemies, *(zones_around(rules, board, enemies) if rules.zones.blocks_retreat else ())}
    reached, distance = {start}, 0
    while reached:
        distance += 1
        reached = {
            there
            for here in reached
            for there in grid.neighbours(here).values()
            if there not in blocked
            and grid.distance(start, there) == distance
            and may_enter(unit, here, there, rules, board)
        }
        if distance >= length and (ends := with_room(sorted(reached), [unit], state)):
            return ends
    return []


def with_room(hexes: Sequence[Hex], units: Sequence[AddedUnit], state: State) -> list[Hex]:
    """Returns those of the hexes that these units could join without overstacking."""
    return [hex for hex in hexes if not overstack_in(hex, units, state)]
