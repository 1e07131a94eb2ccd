"""An added game's part in the lab: what an attack is likely to do, and the facts that a sweep varies."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import lcm
from typing import Any, Literal, NamedTuple

from assistant.core.analysis import CHANCE_OF, MEASURES, BareProspect, Lab, Prospect, SweepInput, field_input
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step
from assistant.core.values import Whole
from assistant.core.words import capital, counted, percent
from assistant.games.added.combat.odds import chances_of, odds_of
from assistant.games.added.combat.question import Combat
from assistant.games.added.combat.results import effect_of
from assistant.games.added.rules import Result, Rules
from assistant.games.added.state import AddedContext
from assistant.wargame.counters.pieces import MOST_STRENGTH

MOST_STEPS = 9  # of one unit
NO_TERRAIN = "none"
Steps = tuple[Sequence[int], Sequence[int]]  # of each attacker, and of each defender


@lru_cache(maxsize=32)
def unexplained(rules: Rules) -> list[str]:
    """Returns the table's results whose losses and retreats the file does not give."""
    return [code for code in rules.combat.table.results if not effect_of(rules, code)]


def usual_steps(rules: Rules) -> int:
    """Returns the steps of a usual unit: 2 if most of the file's counters have a back, or else 1."""
    return 1 + (2 * sum(bool(unit.back) for unit in rules.units) > len(rules.units))


class _Aftermath(NamedTuple):
    """What one result does to the units of one attack."""

    taken: bool
    cleared: bool
    attacker_steps: int
    defender_steps: int
    attacker_retreat: int


class CombatProspect(Combat):
    """The chances of an attack, and if the rules say what each result does, its expected losses."""

    name = "prospect"

    steps_per_attacker: Whole | None = fact(
        "Steps of each attacker", "By default, as most of the rules' counters.", None, ge=1, le=MOST_STEPS
    )
    steps_per_defender: Whole | None = fact(
        "Steps of each defender", "By default, as most of the rules' counters.", None, ge=1, le=MOST_STEPS
    )

    def ask(self, context: AddedContext) -> Ruling[Prospect | BareProspect]:  # type: ignore[override]
        if self.roll is not None:
            raise BadInput("roll", "a prospect counts every roll, so leave this out")
        ruling, answer, rules = Combat.ask(self, context), self.answer(context), context.options.rules
        if not (isinstance(answer, Prospect) and answer.chances):
            return Ruling(answer, ruling.headline, ruling.steps, ruling.notes)
        ours, theirs = self._steps(rules)
        assumed = f"Each attacker has {counted(ours, 'step')}, and each defender {theirs}"
        if ours > 1 and any((effect_of(rules, code) or Result()).exchange for code in answer.chances):
            assumed += ". In an exchange, each step is an equal share of its unit's strength"
        headline = f"{ruling.headline} clears the hex with a chance of {percent(answer.cleared)}"
        return Ruling(answer, headline, (*ruling.steps, Step(rules.combat.rule, assumed)), ruling.notes)

    def answer(self, context: AddedContext, steps: Steps | None = None) -> Prospect | BareProspect:
        """Returns the answer without its working. A forbidden attack has no column and does nothing.

        `steps` gives each unit's own steps, where they are known.
        """
        rules = context.options.rules
        odds = odds_of(rules, sum(self.attackers), sum(self.defenders), self.situation(rules))
        column = rules.combat.table.columns[odds.column] if odds.allowed else None
        chances = dict(chances_of(rules, self.attacker(rules), odds))
        if unexplained(rules):
            return BareProspect(column, chances)
        ours, theirs = self._steps(rules)
        steps = steps or ([ours] * len(self.attackers), [theirs] * len(self.defenders))
        after = {code: self._aftermath(rules, effect_of(rules, code) or Result(), steps) for code in chances}

        def mean(name: str) -> Fraction:
            return sum((chances[code] * getattr(each, name) for code, each in after.items()), Fraction())

        def harm(code: str) -> tuple[int, ...]:
            each = after[code]
            return each.attacker_steps, each.attacker_retreat, -each.defender_steps, not each.cleared

        worst = max(after, key=harm, default="none")
        return Prospect(
            column,
            mean("taken"),
            mean("cleared"),
            mean("attacker_steps"),
            mean("defender_steps"),
            worst,
            after[worst].attacker_steps if after else 0,
            chances.get(worst, Fraction()),
            chances,
        )

    def _steps(self, rules: Rules) -> tuple[int, int]:
        return self.steps_per_attacker or usual_steps(rules), self.steps_per_defender or usual_steps(rules)

    def _aftermath(self, rules: Rules, result: Result, units: Steps) -> _Aftermath:
        def lost(loss: int | Literal["all"], steps: int) -> int:
            return steps if loss == "all" else min(loss, steps)

        ours, theirs = map(sum, units)
        we_lose, they_lose = lost(result.attacker_loss, ours), lost(result.defender_loss, theirs)
        if result.exchange:  # on top of any other loss, the fewest steps that make up the defenders' strength
            scale, attackers = lcm(*units[0]), zip(self.attackers, units[0], strict=True)
            each_step = (strength * scale // steps for strength, steps in attackers for _ in range(steps))
            shares, owed = sorted(each_step, reverse=True), sum(self.defenders) * scale
            we_lose += sum(paid < owed for paid in accumulate(shares[:-1], initial=0))
            we_lose, they_lose = min(we_lose, ours), theirs
        cleared = they_lose == theirs or result.defender_retreat > 0
        taken = cleared and rules.combat.advance and we_lose < ours and not result.attacker_retreat
        return _Aftermath(taken, cleared, we_lose, they_lose, result.attacker_retreat)


def _strength(title: str, field: str) -> SweepInput:
    """Returns the input that varies a side's total, which its units then share as evenly as they can."""

    def values(attack: Combat, context: object) -> Sequence[int]:
        total = sum(getattr(attack, field))
        step = max(1, total // 5)
        return [each for each in range(total - 4 * step, total + 6 * step, step) if 0 < each <= MOST_STRENGTH]

    def vary(attack: Combat, total: Any) -> Combat:
        count = len(getattr(attack, field))
        shares = [(total + at) // count for at in range(count)] if type(total) is int else [total]
        return attack.parse(attack.__dict__ | {field: shares})

    return SweepInput(title, values, vary)


def _input(title: str, values: Sequence[Any], changes: Callable[[Combat, Any], dict[str, Any]]) -> SweepInput:
    return SweepInput(
        title, lambda *_: values, lambda attack, value: attack.parse(attack.__dict__ | changes(attack, value))
    )


def _condition(name: str, most: int | None) -> SweepInput:
    counts = range(min(most or 4, 8) + 1)
    return _input(
        capital(name), counts, lambda attack, count: {"conditions": attack.conditions | {name: count}}
    )


def lab_of(rules: Rules) -> Lab:
    """Returns a lab that counts losses if the file gives every result's, or else shows only chances."""
    inputs = {
        "attack": _strength("Attack strength", "attackers"),
        "defense": _strength("Defence strength", "defenders"),
        "shift": field_input("Other shift", "shift", range(-3, 4)),
        "modifier": field_input("Other modifier", "modifier", range(-3, 4)),
    }
    if matters := [name for name, each in rules.terrain.items() if each.affects_combat]:
        inputs["terrain"] = _input(
            "Terrain",
            [NO_TERRAIN, *matters][:50],
            lambda attack, name: {"terrain": [] if name == NO_TERRAIN and name not in matters else [name]},
        )
    for name, condition in rules.conditions.items():
        inputs.setdefault(name, _condition(name, condition.most))
    if unexplained(rules):
        chances = {CHANCE_OF + code: f"Chance of {code}" for code in _best_first(rules)}
        return Lab(CombatProspect, inputs, CombatProspect.answer, chances, loss="")
    measures = {name: title for name, title in MEASURES.items() if name != "taken" or rules.combat.advance}
    return Lab(CombatProspect, inputs, CombatProspect.answer, measures)


def _best_first(rules: Rules) -> list[str]:
    """Returns the table's results, starting with those that lie furthest to its right on average."""
    columns: dict[str, list[int]] = {}
    for row in rules.combat.table.rows.values():
        for at, code in enumerate(row):
            columns.setdefault(code, []).append(at)
    return sorted(columns, key=lambda code: -Fraction(sum(columns[code]), len(columns[code])))
