"""The fewest units that reach the best column."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import counted, listed
from assistant.games.red_tide import odds
from assistant.games.red_tide.attack import Attack
from assistant.games.red_tide.column_shifts import Makeup, net_shift
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.combat_results import LADDER
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import nation_name
from assistant.games.red_tide.terrain import terrain_chart

MOST_AVAILABLE = 60  # six city hexes, each with its ten units
Positions = tuple[int, ...]
_Kind = tuple[Makeup, int, int]  # with the sum of the support, and the best leader


@dataclass(frozen=True)
class BestAttackAnswer:
    column: str | None
    count: int
    attackers: Positions


class BestAttack(Attack, Question):
    """The best column that any of these attackers can reach, and the fewest of them that reach it."""

    name = "best-attack"

    def ask(self, table: Table) -> Ruling[BestAttackAnswer]:
        if len(self.attackers) > MOST_AVAILABLE:
            raise BadInput(
                "attackers", f"the limit is {MOST_AVAILABLE}, the most that can stand around a hex"
            )
        self.check(terrain_chart(table))
        chosen = fewest_for_best_column(self, table, [0] * len(self.attackers))
        combat, working = (
            self.as_question(Combat, attackers=[self.attackers[at] for at in chosen]).ask(table),
            Working(),
        )
        working.include(combat)
        all_in = self.as_question(Combat).ask(table).answer.column
        if all_in != combat.answer.column:
            out = {unit.nation for unit in self.attackers} - {self.attackers[at].nation for at in chosen}
            who = f"the {listed(map(nation_name, sorted(out)))} units" if out else "some units"
            working.say("10.4g", f"All together they reach only {all_in}, so it pays to leave {who} out")
        headline = (
            f"{combat.answer.column or 'DE'} with {len(chosen)} of {counted(len(self.attackers), 'unit')}"
        )
        return working.ruling(BestAttackAnswer(combat.answer.column, len(chosen), chosen), headline)


def fewest_for_best_column(attack: Attack, table: Table, leaders: Sequence[int]) -> Positions:
    """`leaders` has the shift, or 0, of the leader that each attacker would bring with it."""
    return _Search(attack, table, leaders).best() if attack.defenders else (0,)


@dataclass(frozen=True)
class _Search:
    attack: Attack
    table: Table
    leaders: Sequence[int]

    def _shift(self, chosen: Positions) -> int:
        attack, leaders = self.attack, (*self.attack.attacker_leaders, *(self.leaders[at] for at in chosen))
        units = tuple(attack.attackers[at] for at in chosen)
        return net_shift(attack.but(attackers=units, attacker_leaders=leaders), self.table, Working())

    def _rung(self, chosen: Positions, shift: int | None = None) -> int:
        strength = sum(self.attack.attackers[at].attack for at in chosen)
        base = odds.base_rung(strength, self.attack.defense, self.table.options)
        return LADDER.cap(base + (self._shift(chosen) if shift is None else shift))

    def _enough(self) -> int:
        """A number of units that surely suffices:
        the best of each nation or everyone, less those not needed.
        """
        units = self.attack.attackers
        everyone = sorted(range(len(units)), key=lambda at: (units[at].support, units[at].attack))
        nations = {None, *(unit.nation for unit in units)}
        pools = {tuple(at for at in everyone if nation in (None, units[at].nation)) for nation in nations}
        pools |= {unarmed for pool in pools if (unarmed := tuple(at for at in pool if not units[at].attack))}
        best, sizes = max(map(self._rung, pools)), []
        for pool in (pool for pool in pools if self._rung(pool) == best):
            needed = pool
            for at in pool:
                fewer = tuple(each for each in needed if each != at)
                needed = fewer if fewer and self._rung(fewer) == best else needed
            sizes.append(len(needed))
        return min(sizes)

    def best(self) -> Positions:
        """Of sets that are alike in their shifts and their size, only the strongest is kept."""
        enough, joined = self._enough(), cache(Makeup.joined)
        kept: dict[tuple[_Kind, int, bool], tuple[int, Positions]] = {}
        for at, unit in enumerate(self.attack.attackers):
            own, leader = Makeup.of(unit, self.attack), self.leaders[at]
            grown: list[tuple[_Kind, int, Positions]] = [((own, unit.support, leader), unit.attack, (at,))]
            grown += (
                (
                    (joined(makeup, own), support + unit.support, max(led, leader)),
                    strength + unit.attack,
                    (*chosen, at),
                )
                for ((makeup, support, led), count, _), (strength, chosen) in kept.items()
                if count < enough
            )
            for kind, strength, chosen in grown:
                key = (kind, len(chosen), strength == 0)  # an attack of 0 has odds of its own (10.2)
                if key not in kept or strength > kept[key][0]:
                    kept[key] = (strength, chosen)

        examples = {kind: chosen for (kind, _, _), (_, chosen) in kept.items()}
        shifts = {kind: self._shift(chosen) for kind, chosen in examples.items()}
        return min(
            (-self._rung(chosen, shifts[kind]), count, chosen)
            for (kind, count, _), (_, chosen) in kept.items()
        )[-1]
