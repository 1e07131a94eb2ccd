"""A computer player at a table, where its orders may be refused, changed and undone."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.game import Context, Event, Game
from assistant.wargame.opponent.deployment import Deployment
from assistant.wargame.opponent.players import Player
from assistant.wargame.opponent.playing import LEVELS
from assistant.wargame.opponent.situation import Attack, Move, Order, Situation

ANYWHERE = "anywhere"


def refusals(order: Order, at_all: bool = False) -> list[str]:
    """Returns what a refusal of the order rules out. `at_all` keeps a move's units where they are."""
    if isinstance(action := order.action, Move):
        return [_move(id, ANYWHERE if at_all else action.to) for id in action.units]
    return [_attack(action.target) if isinstance(action, Attack) else order.text]


def _move(id: int, to: Hex) -> str:
    return f"move {id} to {to}"


def _attack(target: Hex) -> str:
    return f"attack {target}"


@dataclass(frozen=True)
class Planner:
    """Gives one step's orders. The same position and refusals always give the same order."""

    level: str
    seed: str
    refused: frozenset[str] = frozenset()

    def _player(self, occasion: object) -> Player:
        return LEVELS[self.level](Random(f"{self.seed} {occasion}"))

    def plan(self, situation: Situation) -> "StepPlan":
        """Plans all the moves that are left in the step, which is the slow part of playing."""
        moves = self._player("moves").moves(self._narrowed(situation)) if situation.movers else ()
        allowed = [move for move in moves if all(self._allows(id, move.to) for id in move.units)]
        return StepPlan(self, situation.state, allowed, frozenset(unit.id for unit in situation.movers))

    def next_order(self, situation: Situation, plan: "StepPlan") -> tuple[Order, bool]:
        """Returns the next order, and whether it is the one that ends the step."""
        if (duty := situation.duty()) and duty.text not in self.refused:
            return duty, False
        if move := next((move for move in plan.pending(situation) if _is_legal(move, situation)), None):
            return situation.order(move), False
        targets = [hex for hex in situation.enemies if situation.attackers(hex)]
        for attack in self._player(targets).attacks(self._narrowed(situation)):
            if _attack(attack.target) not in self.refused:
                return situation.order(attack), False
        return situation.ending(), True

    def choice(self, situation: Situation, decision: Decision) -> str:
        return self._player(decision.prompt).choose(situation, decision).key

    def _allows(self, id: int, to: Hex) -> bool:
        return self.refused.isdisjoint((_move(id, to), _move(id, ANYWHERE)))

    def _narrowed(self, situation: Situation) -> Situation:
        """Returns the situation as if the rules forbade what has been refused."""
        if not self.refused:
            return situation
        reaches: dict[int, Mapping[Hex, int]] = {}
        for unit in situation.movers:
            whole = situation.reach(unit)
            left = {hex: cost for hex, cost in whole.items() if self._allows(unit.id, hex)}
            reaches[unit.id] = whole if len(left) == len(whole) else left

        def reach(unit: Unit) -> Mapping[Hex, int]:
            return reaches[unit.id] if unit.id in reaches else situation.reach(unit)

        def attackers(target: Hex) -> Sequence[Unit]:
            return () if _attack(target) in self.refused else situation.attackers(target)

        narrowed = copy(situation)
        vars(narrowed).update(reach=reach, attackers=attackers)
        return narrowed


class StepPlan(NamedTuple):
    """A step's moves, which are kept for as long as nothing else happens on the map."""

    planner: Planner
    state: Any  # in which it was made
    moves: Sequence[Move]
    considered: frozenset[int]  # the units that could move then. A choice within the step may free others.

    def pending(self, situation: Situation) -> list[Move]:
        movers = {unit.id for unit in situation.movers}
        return [move for move in self.moves if not movers.isdisjoint(move.units)]

    def holds(self, planner: Planner, situation: Situation) -> bool:
        """Returns whether each unit is where it stood or where the plan sent it, and the plan can go on."""
        if planner != self.planner or situation.state is self.state:
            return planner == self.planner
        before, now = self.state.position.units, situation.state.position.units
        sent = {id: move.to for move in self.moves for id in move.units}
        return (
            before.keys() == now.keys()
            and all(unit.id in self.considered for unit in situation.movers)
            and all(unit.hex in (before[id].hex, sent.get(id, before[id].hex)) for id, unit in now.items())
            and all(_is_legal(move, situation) for move in self.pending(situation)[:1])
        )


def _is_legal(move: Move, situation: Situation) -> bool:
    units = [unit for unit in situation.movers if unit.id in move.units]
    return (
        len(units) == len(move.units)
        and all(move.to in situation.reach(unit) for unit in units)
        and Deployment(situation).has_room(move.to, units)
    )


class Progress(NamedTuple):
    """An order, as far as these rolls and choices take it."""

    order: Order
    choices: tuple[str, ...]
    event: Event | None
    decision: Decision | None


def carried_on(order: Order, choices: Sequence[str], answer: Callable[[Decision], str | None]) -> Progress:
    """Carries the order on until it is finished, or `answer` has no key for a decision."""
    event, decision = order.carry_out(choices)
    while decision and (key := answer(decision)):
        choices = [*choices, key]
        event, decision = order.carry_out(choices)
    return Progress(order, tuple(choices), event, decision)


class Phase:
    """Plays in memory to the end of a side's run of steps, or until a person has a choice to make."""

    def __init__(
        self, game: Game, state: Any, context: Context[Any], sides: Collection[str], dice: Random
    ) -> None:
        """`sides` are those whose choices the computer makes."""
        self.state, self._game, self._context, self._sides, self._dice = state, game, context, sides, dice

    def _situation(self, side: str | None) -> Situation:
        assert self._game.situation, "the computer can play this game"
        situation: Situation = self._game.situation(
            self.state, self._context, side or next(iter(self._game.sides))
        )
        return situation

    def play(self, planner: Planner, plan: StepPlan | None = None) -> Iterator[Progress]:
        """Yields each order as it is carried out. Only the last can be unfinished."""

        def answer(decision: Decision) -> str | None:
            if decision.dice:
                return str(decision.dice.roll(self._dice))
            if decision.default:  # it is read off the cardboard, if there is any
                return decision.default if self.state.practice else None
            is_its_own = decision.side in self._sides
            return planner.choice(self._situation(decision.side), decision) if is_its_own else None

        start = self.state
        while not self.state.over and (self.state.turn, self.state.phasing) == (start.turn, start.phasing):
            situation, when = self._situation(start.phasing), self.state.when
            plan = plan if plan and plan.holds(planner, situation) else planner.plan(situation)
            progress = carried_on(planner.next_order(situation, plan)[0], (), answer)
            if progress.decision or not (event := progress.event):
                yield progress
                return
            self.state = self._game.after(self.state, event, event.outcome(self.state, self._context))
            yield progress
            if self.state.when != when:
                planner, plan = Planner(planner.level, f"{planner.seed} {self.state.when}"), None
