"""An added game's logged attacks, as the review of a turn tries them again with other units."""

from collections.abc import Iterator, Sequence, Set
from copy import copy
from itertools import combinations
from typing import Self

from assistant.core.analysis import BareProspect, Prospect
from assistant.games.added.battles import declaration
from assistant.games.added.battles.events import Battle
from assistant.games.added.combat.events import Attacked
from assistant.games.added.combat.odds import margins, odds_of
from assistant.games.added.combat.prospects import CombatProspect
from assistant.games.added.combat.question import Combat
from assistant.games.added.state import AddedContext, AddedUnit, State
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Event
from assistant.wargame.opponent.review import Fighter, Fought


def attacks_in(event: Event, before: State, context: AddedContext) -> Iterator[Fought]:
    if isinstance(event, Battle):
        yield _OnTheMap(event.orders, before, context)
    elif isinstance(event, Attacked):
        yield _Entered(event, before, context)


class _Logged(Fought):
    def __init__(self, combat: Combat, before: State, context: AddedContext) -> None:
        self._made, self._state, self._context = combat.but(roll=None), before, context
        self.side, self.occasion = combat.attacker(before.rules) or before.phasing, before.when
        if any(combat.conditions.values()) or combat.shift or combat.modifier:
            self.assumes = "This holds if the conditions, shifts and modifiers that were entered still apply."

    def _combat(self, fighters: Sequence[Fighter]) -> Combat:
        return self._made.but(attackers=tuple(each.attack for each in fighters))

    def _steps(self, fighters: Sequence[Fighter]) -> tuple[list[int], list[int]] | None:
        """Returns the steps of each attacker and of each defender, if they are known."""
        return None

    def _worth_trying(self, strongest_first: list[Fighter]) -> Iterator[list[Fighter]]:
        """Yields sets of attackers, among which is a smallest one for the best column."""
        return (strongest_first[:count] for count in range(1, len(strongest_first) + 1))

    def column(self, fighters: Sequence[Fighter], busy: Set[int]) -> int:
        combat, rules = self._combat(fighters), self._state.rules
        odds = odds_of(rules, sum(combat.attackers), sum(combat.defenders), combat.situation(rules))
        return odds.column if odds.allowed else -1

    def fewest(self, fighters: Sequence[Fighter], busy: Set[int]) -> Sequence[Fighter]:
        sets = self._worth_trying(sorted(fighters, key=lambda each: -each.attack))
        return max(sets, key=lambda each: (self.column(each, busy), -len(each)))

    def prospect(self, fighters: Sequence[Fighter], busy: Set[int]) -> Prospect | BareProspect:
        return CombatProspect.parse(self._combat(fighters).__dict__).answer(
            self._context, self._steps(fighters)
        )

    @property
    def wasted_points(self) -> int:
        combat, rules = self._made, self._state.rules
        return margins(rules, sum(combat.attackers), sum(combat.defenders), combat.situation(rules))[1]


class _Entered(_Logged):
    """An attack from the calculator, which knows only the strengths that were entered."""

    def __init__(self, event: Attacked, before: State, context: AddedContext) -> None:
        super().__init__(event.combat, before, context)
        strengths, ids = event.combat.attackers, dict(enumerate(event.roster))
        known = [before.position.units.get(ids.get(at) or 0) for at in range(len(strengths))]
        self.place, self.may_hide_units = event.place, not all(unit and unit.on_roster for unit in known)
        self.used = [
            Fighter(at, str(unit or f"unit of strength {strength}"), strength)
            for at, (strength, unit) in enumerate(zip(strengths, known, strict=True))
        ]


class _OnTheMap(_Logged):
    is_on_map = True

    def __init__(self, orders: declaration.Orders, before: State, context: AddedContext) -> None:
        super().__init__(declaration.combat_of(orders, before, context), before, context)
        attackers, self._defenders = declaration.forces(orders, before, context)
        self._orders, self.place, self.used = orders, orders.hex, [*map(_fighter, attackers)]

    def ready(self, busy: Set[int]) -> Sequence[Fighter]:
        unfree = {*busy, *self._state.fought, *self._orders.units}
        able = declaration.able_to_attack(self._orders.hex, self._state, self._context)
        return [_fighter(unit) for unit in able if unit.side == self.side and unit.id not in unfree]

    def rejoined_by(self, ids: Set[int], earlier: Self) -> Self:
        attack, unfought = copy(self), self._state.but(fought=self._state.fought - ids)
        attack._state = with_pieces(unfought, [*map(earlier._state.position.unit, ids)])
        return attack

    def _combat(self, fighters: Sequence[Fighter]) -> Combat:
        orders = self._orders.but(units=tuple(each.key for each in fighters))
        return declaration.combat_of(orders, self._state, self._context)

    def _steps(self, fighters: Sequence[Fighter]) -> tuple[list[int], list[int]]:
        unit = self._state.position.unit
        return [unit(each.key).steps for each in fighters], [each.steps for each in self._defenders]

    def _worth_trying(self, strongest_first: list[Fighter]) -> Iterator[list[Fighter]]:
        """The hexsides that count depend on the hexes that attack, so it tries each set of hexes."""
        stacks: dict[str | None, list[Fighter]] = {}
        for each in strongest_first:
            stacks.setdefault(self._state.position.unit(each.key).hex, []).append(each)
        for count in range(1, len(stacks) + 1):
            for chosen in combinations(stacks.values(), count):
                first = [stack[0] for stack in chosen]
                rest = [each for each in strongest_first if any(each in stack[1:] for stack in chosen)]
                yield from ([*first, *rest[:more]] for more in range(len(rest) + 1))


def _fighter(unit: AddedUnit) -> Fighter:
    return Fighter(unit.id, str(unit), unit.face.attack)
