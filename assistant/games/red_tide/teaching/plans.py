"""The coach's moves and attacks, which are chosen for what they teach.

A computer player would not do: it attacks too seldom for a lesson, and has no liking for column shifts.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.combat_results import LADDER
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.countries import PACT_COUNTRIES
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES, Side

GUARDING = 3  # a NATO unit stays in its city while the Pact is within so many hexes
WORTH_TAKING = 10  # points
GOOD_ENOUGH = "4:1"
OPENING = {"0934": "0834"}  # by road and then into the hills, which teaches the half point
_THEATRE = {"west_germany", *PACT_COUNTRIES}


class March(NamedTuple):
    units: Sequence[Unit]
    path: tuple[Hex, ...]
    move: Move

    def event(self, state: State, context: Context) -> Compound:
        return map_moves.moved(state, context, self.units, self.path, self.move.ask(context).steps)


class Assault(NamedTuple):
    target: Hex
    attackers: Sequence[Unit]
    combat: Combat


def marches(state: State, context: Context, side: Side) -> Iterator[March]:
    """Yields a move for each stack that has somewhere better to be, and each reinforcement that is due."""
    position = state.position
    stacks = [position.stack(hex, side) for hex in position.hexes_of(side)]
    stacks += ([unit] for unit in position.waiting if unit.side == side and unit.is_due(state.turn))
    for stack in stacks:
        fresh = [unit for unit in stack if state.turn not in (unit.moved_on_turn, unit.advanced_on_turn)]
        if any(not unit.is_leader for unit in fresh) and (march := _march(state, context, fresh)):
            yield march


def _march(state: State, context: Context, units: Sequence[Unit]) -> March | None:
    board, side, start = context.board, units[0].side, units[0].hex
    enemies = state.position.hexes_of(SIDES.enemy[side])

    def gap(hex: Hex) -> int:
        return min((board.grid.distance(hex, enemy) for enemy in enemies), default=0)

    def prize(hex: Hex) -> int:
        points = sum(abs(each.city.vp or 0) for each in state.cities_in(hex, context) if each.holder != side)
        return points if points >= WORTH_TAKING else 0

    if start and side == "nato" and board.cities_in(start) and gap(start) <= GUARDING:
        return None
    reach = map_moves.reach_of(state, context, units)
    costs = reach.ask(context).answer.hexes
    hexes = [hex for hex in costs if board.hexes[hex].country in _THEATRE] or ([] if start else list(costs))
    goal = min(hexes, key=lambda hex: (-prize(hex), gap(hex), costs[hex]), default=None)
    if start in OPENING and OPENING[start] in costs and state.turn == 1:
        goal = OPENING[start]
    elif goal is None or (start and not prize(goal) and gap(goal) >= gap(start)):
        return None
    path = reach.but(to=goal).ask(context).answer.path
    return March(units, path, reach.as_move(context, path))


def all_marches(state: State, context: Context, side: Side) -> Compound | None:
    parts, stacks = list[Event](), 0
    while march := next(marches(state, context, side), None):
        event = march.event(state, context)
        parts += event.parts
        state, stacks = event.fold(state), stacks + 1
    return (
        Compound(parts=tuple(parts), headline=f"The coach moves {counted(stacks, 'stack')}")
        if parts
        else None
    )


def best_assault(state: State, context: Context, side: Side) -> Assault | None:
    """Returns the side's best attack at 1:1 or better, with no more units than it needs, or None."""
    assaults = []
    for target in state.position.hexes_of(SIDES.enemy[side]):
        beside = map_attacks.possible_attackers(state, context, target)
        fresh = [unit for unit in beside if unit.attacked_on_turn != state.turn]
        if fresh and state.last_attacked.get((target, side)) != (state.turn, state.step):
            stacks = (
                [unit for unit in fresh if unit.hex == hex]
                for hex in dict.fromkeys(each.hex for each in fresh)
            )
            for units in (
                fresh,
                *(
                    plain
                    for stack in stacks
                    for plain in (stack, [unit for unit in stack if not unit.face.support])
                ),
            ):
                if any(not unit.is_leader for unit in units):
                    assaults.append(
                        Assault(target, units, map_attacks.combat_at(state, context, target, units, {}))
                    )

    def merit(assault: Assault) -> tuple[int, bool, int]:
        answer = assault.combat.ask(context).answer
        column = min(map(LADDER.columns.index, (answer.column or GOOD_ENOUGH, GOOD_ENOUGH)))
        # An attack whose shifts change the column has more to teach.
        return column, answer.column != answer.base_column, -len(assault.attackers)

    even = LADDER.columns.index("1:1")
    return max((each for each in assaults if merit(each)[0] >= even), key=merit, default=None)
