"""The fewest units that reach the best column."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import inf

from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import counted, listed
from assistant.games.red_tide.combat import odds
from assistant.games.red_tide.combat.attack import Attack
from assistant.games.red_tide.combat.column_shifts import Makeup, net_shift
from assistant.games.red_tide.combat.combat_results import LADDER
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.map.terrain import terrain_chart
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import nation_name

MOST_AVAILABLE = 60  # six city hexes, each with its ten units
Positions = tuple[int, ...]
_Kind = tuple[Makeup, int]  # with the best leader


@dataclass(frozen=True)
class BestAttackAnswer:
    column: str | None
    count: int
    attackers: Positions  # the positions, from 0, of one smallest set


class BestAttack(Attack, Question):
    """The best column that any of these attackers can reach, and the fewest of them that reach it."""

    name = "best-attack"

    def ask(self, context: Context) -> Ruling[BestAttackAnswer]:
        if len(self.attackers) > MOST_AVAILABLE:
            raise BadInput(
                "attackers", f"the limit is {MOST_AVAILABLE}, the most that can stand around a hex"
            )
        self.check(terrain_chart(context))
        chosen = fewest_for_best_column(self, context, [0] * len(self.attackers))
        combat = self.as_question(Combat, attackers=[self.attackers[at] for at in chosen]).ask(context)
        working = Working()
        working.include(combat)
        all_in = self.as_question(Combat).ask(context).answer.column
        if all_in != combat.answer.column:
            out = {unit.nation for unit in self.attackers} - {self.attackers[at].nation for at in chosen}
            who = f"the {listed(map(nation_name, sorted(out)))} units" if out else "some units"
            working.say("10.4g", f"All together they reach only {all_in}, so it pays to leave {who} out")
        column, available = combat.answer.column, counted(len(self.attackers), "unit")
        headline = f"{column or 'DE'} with {len(chosen)} of {available}"
        return working.ruling(BestAttackAnswer(column, len(chosen), chosen), headline)


def fewest_for_best_column(attack: Attack, context: Context, leaders: Sequence[int]) -> Positions:
    """Finds the fewest attackers for the best column. `leaders` has each one's leader's shift, or 0."""
    if not attack.defenders:
        return (0,)
    pools = [_Pool(attack, context, leaders, members) for members in _pools(attack)]
    best = max(pool.rung for pool in pools)
    searches = (
        pool.reaching(size) for size in range(1, len(leaders) + 1) for pool in pools if pool.rung == best
    )
    return tuple(sorted(next(filter(None, searches))))


def _pools(attack: Attack) -> list[Positions]:
    """Gives the groups of attackers that are worth searching.

    One more unit can only hurt by mixing the nations (10.4g), by crossing a red arrow (6.5) or by ending an
    attack of 0 (10.2). So no set does better than the smallest group that holds it.
    """
    units = attack.attackers
    everyone = sorted(range(len(units)), key=lambda at: (-units[at].support, -units[at].attack))
    nations = dict.fromkeys(unit.nation for unit in units)
    pools = [*([at for at in everyone if units[at].nation == nation] for nation in nations), everyone]
    pools += [[at for at in pool if units[at].across != "red_arrow"] for pool in pools]
    pools += [[at for at in pool if not units[at].attack] for pool in pools]
    return list(dict.fromkeys(tuple(pool) for pool in pools if pool))


class _Pool:
    """A search of some units for a set that does as well as all of them."""

    def __init__(self, attack: Attack, context: Context, leaders: Sequence[int], members: Positions) -> None:
        self._attack, self._context, self._leaders, self._members = attack, context, leaders, members
        self._units = [attack.attackers[at] for at in members]
        self._joined, self._needed = cache(_joined), cache(self._least_in_hand)
        self._kinds = [(Makeup.of(attack.attackers[at], attack), leaders[at]) for at in members]
        self._kinds_from = list(accumulate(reversed(self._kinds), _joined))[::-1]
        self._bonuses: dict[_Kind, int] = {}
        self._failed: dict[tuple[int, int, _Kind, int], int] = {}  # with at most this strength
        base = odds.base_rung(sum(unit.attack for unit in self._units), attack.defense, context.options)
        support = sum(unit.support for unit in self._units)
        self.rung = LADDER.cap(base + support + self._bonus(self._kinds_from[0], members))

    def _bonus(self, kind: _Kind, example: Positions) -> int:
        """Returns the net shift of any set with this makeup, apart from its support."""
        if kind not in self._bonuses:
            units = tuple(self._attack.attackers[at] for at in example)
            attack = self._attack.but(
                attackers=units, attacker_leaders=(*self._attack.attacker_leaders, kind[1])
            )
            shift = net_shift(attack, self._context, Working())
            self._bonuses[kind] = shift - sum(unit.support for unit in units)
        return self._bonuses[kind]

    def _least_in_hand(self, start: int, room: int, shift: int) -> float:
        """Returns the strength needed so far, if `room` of the units from `start` on are still to join."""
        if not room:
            least = odds.least_attack(self.rung, self._attack.defense, shift, self._context.options)
            return inf if least is None else least
        if room > len(self._units) - start:
            return inf
        unit = self._units[start]
        joining = self._needed(start + 1, room - 1, shift + unit.support) - unit.attack
        return min(joining, self._needed(start + 1, room, shift))

    def reaching(self, size: int) -> Positions | None:
        return self._grow((), None, 0, 0, 0, size)

    def _grow(
        self, chosen: Positions, kind: _Kind | None, strength: int, support: int, start: int, room: int
    ) -> Positions | None:
        """Returns `chosen` with `room` more of the units from `start` on, if such a set reaches the rung."""
        if kind and not room:
            base = odds.base_rung(strength, self._attack.defense, self._context.options)
            return chosen if LADDER.cap(base + support + self._bonus(kind, chosen)) >= self.rung else None
        for at in range(start, len(self._units) - room + 1):
            unit, own, rest = self._units[at], self._kinds[at], self._kinds_from[at]
            if kind:
                if self._failed.get((at, room, kind, support), -1) >= strength:
                    break
                self._failed[at, room, kind, support] = strength
                own, rest = self._joined(kind, own), self._joined(kind, rest)
            hoped = support + self._bonus(rest, chosen + self._members[at:])
            if strength < self._needed(at, room, hoped):
                break
            more = (*chosen, self._members[at])
            if found := self._grow(
                more, own, strength + unit.attack, support + unit.support, at + 1, room - 1
            ):
                return found
        return None


def _joined(one: _Kind, other: _Kind) -> _Kind:
    return one[0].joined(other[0]), max(one[1], other[1])
