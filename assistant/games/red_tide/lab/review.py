"""Red Tide's logged attacks, as the review of a turn tries them again with other units."""

from collections.abc import Iterator, Sequence, Set
from copy import copy
from fractions import Fraction
from typing import Self

from assistant.core.analysis import Prospect
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.attack import Attack
from assistant.games.red_tide.combat.combat_results import LADDER
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.compound import Battle, Compound
from assistant.games.red_tide.lab.best_attack import MOST_AVAILABLE, fewest_for_best_column
from assistant.games.red_tide.lab.losses import Policy
from assistant.games.red_tide.lab.prospects import prospect_of
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import nation_name
from assistant.games.red_tide.state import State
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Event
from assistant.wargame.opponent.review import Fighter, Fought


def attacks_in(event: Event, before: State, context: Context) -> Iterator[Fought]:
    if isinstance(event, Battle):
        yield _OnTheMap(event, before, context.at(event.target))
        return
    for part in event.parts if isinstance(event, Compound) else (event,):
        if isinstance(part, Attacked) and not part.again:
            yield _Entered(part, before, context.on(part.board))


class _Logged(Fought):
    def __init__(self, combat: Combat, before: State, context: Context) -> None:
        self._made, self._context = combat.as_question(Combat), context  # without its rolls
        self.side, self.occasion = combat.side, before.turn

    def _combat(self, fighters: Sequence[Fighter], busy: Set[int]) -> Combat:
        raise NotImplementedError

    def column(self, fighters: Sequence[Fighter], busy: Set[int]) -> int:
        column = self._combat(fighters, busy).ask(self._context).answer.column
        return LADDER.columns.index(column) if column else 0

    def prospect(self, fighters: Sequence[Fighter], busy: Set[int]) -> Prospect:
        return prospect_of([(self._combat(fighters, busy), Fraction(1))], self._context, Policy())

    @property
    def wasted_points(self) -> int:
        return self._made.ask(self._context).answer.wasted_points


class _Entered(_Logged):
    """An attack from the calculator, which knows only the units that were entered."""

    def __init__(self, event: Attacked, before: State, context: Context) -> None:
        super().__init__(combat := event.combat, before, context)
        ids = dict(enumerate(event.roster[: len(combat.attackers)]))
        known = [before.position.units.get(ids.get(at) or 0) for at in range(len(combat.attackers))]
        self.place, self.may_hide_units = event.place, not all(unit and unit.on_roster for unit in known)
        self.used = [
            Fighter(at, str(unit or f"{nation_name(each.nation)} {each.attack}"), each.attack)
            for at, (each, unit) in enumerate(zip(combat.attackers, known, strict=True))
        ]
        if combat.surrounded:
            self.assumes = "This holds if those that are left still surround the hex."
        elif combat.attacker_leaders:
            self.assumes = "This holds if the leader is with one of those that are left."

    def _combat(self, fighters: Sequence[Fighter], busy: Set[int]) -> Combat:
        return self._made.but(attackers=tuple(self._made.attackers[each.key] for each in fighters))

    def fewest(self, fighters: Sequence[Fighter], busy: Set[int]) -> Sequence[Fighter]:
        if len(fighters) > MOST_AVAILABLE:
            return fighters
        found = fewest_for_best_column(self._combat(fighters, busy), self._context, [0] * len(fighters))
        chosen = [fighters[at] for at in found]
        if chosen[1:] or not self._made.surrounded:
            return chosen
        pairs = ([*chosen, each] for each in fighters if each not in chosen)  # one unit surrounds nothing
        column = self.column(chosen, busy)
        return next((pair for pair in pairs if self.column(pair, busy) == column), fighters)


class _OnTheMap(_Logged):
    is_on_map = True

    def __init__(self, battle: Battle, before: State, context: Context) -> None:
        super().__init__(battle.combat, before, context)
        self._state, self._target = before.seen_on(context.board), battle.target
        units = [self._state.position.unit(id) for id in battle.attackers]
        self.place, self.used = battle.target, [*map(_fighter, units)]
        self._crossings = {
            unit.hex or "": each.across for unit, each in zip(units, battle.combat.attackers, strict=False)
        }

    def _units(self, fighters: Sequence[Fighter]) -> list[Unit]:
        return [self._state.position.unit(each.key) for each in fighters]

    def _without(self, busy: Set[int]) -> State:
        """Returns the state without the leaders and the units that other attacks need."""
        return self._state.but(
            position=self._state.position.keeping(lambda unit: unit.id not in busy or unit.side != self.side)
        )

    def ready(self, busy: Set[int]) -> Sequence[Fighter]:
        state, context, target = self._without(busy), self._context, self._target
        overruled = list(map_attacks.attack_warnings(state, context, target, self._units(self.used)))
        return [
            _fighter(unit)
            for unit in map_attacks.possible_attackers(state, context, target)
            if _fighter(unit) not in self.used
            and all(each in overruled for each in map_attacks.attack_warnings(state, context, target, [unit]))
        ]

    def rejoined_by(self, ids: Set[int], earlier: Self) -> Self:
        attack = copy(self)
        attack._state = with_pieces(self._state, [*map(earlier._state.position.unit, ids)])
        return attack

    def pieces(self, fighters: Sequence[Fighter], busy: Set[int]) -> set[int]:
        leader = map_attacks.leader_of(self._without(busy), self._units(fighters))
        return super().pieces(fighters, busy) | ({leader.id} if leader else set())

    def _combat(self, fighters: Sequence[Fighter], busy: Set[int]) -> Combat:
        changing = ("attackers", "attacker_leaders")
        same = {name: getattr(self._made, name) for name in Attack.model_fields if name not in changing}
        return map_attacks.combat_at(
            self._without(busy), self._context, self._target, self._units(fighters), same, self._crossings
        )

    def fewest(self, fighters: Sequence[Fighter], busy: Set[int]) -> Sequence[Fighter]:
        everyone, units = self._combat(fighters, busy), self._units(fighters)
        return [
            *map(_fighter, map_attacks.best_attackers(self._without(busy), self._context, everyone, units))
        ]


def _fighter(unit: Unit) -> Fighter:
    return Fighter(unit.id, str(unit), unit.face.attack)
