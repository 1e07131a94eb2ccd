"""Which units can fire at aircraft or a helicopter in each hex that it enters (7.2, 20.4, 20.5)."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.core.hexes import Grid, Hex
from assistant.games.tac_air.air.air_defense import AirDefenseRange, Battery
from assistant.games.tac_air.battles.unit_facts import facts_of
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import State
from assistant.wargame.pact_and_nato import SIDES, Side

MOST_HEXES = 200
_NO_WEAPONS = ("headquarters", "supply", "helicopter")  # of their own, under 20.4


class Danger(NamedTuple):
    """One hex of a flight path."""

    hex: Hex
    enemies: tuple[UnitInPlay, ...]  # those that can fire
    friends: tuple[UnitInPlay, ...]  # those that must, under Weapons Free (20.5.2.3.1)


def extended(path: Sequence[Hex], to: Hex, grid: Grid) -> list[Hex]:
    """Returns the path, carried on to a hex by a shortest way that keeps close to the straight line."""
    hexes = list(path) or [to]
    (east, north), steps = grid.centre(hexes[-1]), grid.distance(hexes[-1], to)
    end = grid.centre(to)
    for step in range(1, steps + 1):
        aim = complex(east, north) + (complex(*end) - complex(east, north)) * step / steps
        nearer = (
            hex for hex in grid.neighbours(hexes[-1]).values() if grid.distance(hex, to) == steps - step
        )
        hexes.append(min(nearer, key=lambda hex: abs(complex(*grid.centre(hex)) - aim)))
    return hexes


def _range(unit: UnitInPlay, helicopter: UnitInPlay | None, state: State, context: Context) -> int | None:
    """Returns how far the unit fires, or None if it cannot."""
    options, sky = context.options, state.sky
    is_ordinary = unit.kind != "air_defense"
    if sky.fog or unit.disruption or unit.is_depleted:
        return None
    if is_ordinary and (options.integral_air_defense != "detailed" or sky.night or unit.kind in _NO_WEAPONS):
        return None
    if not is_ordinary and (not unit.face.attack or (sky.night and not unit.counter.radar)):
        return None
    if facts_of(unit, Battery, state, context, helicopter.id if helicopter else None)["in_enemy_zone"]:
        return None
    if is_ordinary:
        return 1 if helicopter else 0
    if not (options.advanced and unit.suppressed):
        return unit.face.range
    hexes: int = AirDefenseRange(range=unit.face.range, suppressed=True).ask(context).answer.hexes
    return hexes


def dangers(
    path: Sequence[Hex],
    side: Side,
    helicopter: UnitInPlay | None,
    state: State,
    context: Context,
    reader: str | None = None,
) -> list[Danger]:
    """Returns who fires in each hex. It obeys only the airspace plans that the `reader`'s side may read."""
    board = context.board
    ranges = [
        (unit, unit.hex, hexes)
        for unit in state.position.units.values()
        if unit.hex and (hexes := _range(unit, helicopter, state, context)) is not None
    ]
    is_planned = context.options.friend_or_foe and not helicopter
    plans = {each: state.airspace_plan(each, reader) if is_planned else None for each in SIDES}

    def firing(whose: Side, hex: Hex) -> tuple[UnitInPlay, ...]:
        plan = plans[whose]
        is_held = bool(plan and plan.held(board, state.air_round, [hex]))
        if whose == side and (is_held or not plan):
            return ()
        return tuple(
            unit
            for unit, at, hexes in ranges
            if unit.side == whose and board.grid.distance(at, hex) <= (0 if is_held else hexes)
        )

    return [Danger(hex, firing(SIDES.enemy[side], hex), firing(side, hex)) for hex in path]
