"""From an attack to its odds and, with the owner's table, to its result (11.7)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import Field

from assistant.core.dice import TWO_D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Whole
from assistant.core.words import columns
from assistant.games.iron_tide.combat.attack import Attack
from assistant.games.iron_tide.combat.odds import RESULTS, Line, lines, odds_at, results_in, rung
from assistant.games.iron_tide.combat.shifts import net_shift
from assistant.games.iron_tide.combat.strengths import totals
from assistant.games.iron_tide.movement.terrain import GROUNDS, Ground
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on


class Column(NamedTuple):
    """Where an attack lands on the owner's table."""

    number: int  # from 0
    line: Line
    start: int  # along that line, before the shifts

    @property
    def odds(self) -> str:
        return self.line.odds[self.number - self.line.first]


def column_for(ratio: Fraction, shift: int, terrain: tuple[Ground, ...], context: Context) -> Column | None:
    """On the line that is best for the defender. None unless every one of these lines is entered."""
    known = lines(context.chart(RESULTS))
    if not terrain or not known.keys() >= set(terrain):
        return None

    def on(line: Line) -> Column:
        start = line.place(ratio)
        start = line.cap(start) if context.options.cap_before_shifts else start
        return Column(line.first + line.cap(start + shift), line, start)

    return min((on(known[ground]) for ground in terrain), key=lambda column: column.number)


def lacks_a_line(terrain: tuple[Ground, ...], context: Context) -> bool:
    known = lines(context.chart(RESULTS))
    return not known or not known.keys() >= set(terrain)


def result_chances(results: dict[int, str]) -> dict[str, Fraction]:
    """Empty while the column lacks a result."""
    return TWO_D6.chances(results.__getitem__) if len(results) == len(TWO_D6.faces) else {}


@dataclass(frozen=True)
class CombatAnswer:
    attack: int
    defense: int
    base_odds: str
    shift: int
    odds: str
    points_to_next_odds: int
    line: Ground | None
    results: dict[int, str]  # by roll
    chances: dict[str, Fraction]
    result: str | None


class Combat(Question, Attack):
    """An attack's final odds and, with the combat results table, its chances and its result."""

    name = "combat"

    roll: Annotated[Whole, Field(ge=2, le=12)] | None = None

    def ask(self, context: Context) -> Ruling[CombatAnswer]:
        self.check(context)
        if any(unit.chit for unit in (*self.attacking, *self.defenders)):
            raise BadInput("", "draw every chit first (11.72), or ask for the outlook")
        working = Working()
        attack, defense = totals(self, working)
        ratio = Fraction(attack, defense)
        base = odds_at(rung(ratio))
        unshifted = column_for(ratio, 0, self.terrain, context)
        if unshifted and unshifted.line.ratios[0] <= ratio <= unshifted.line.ratios[-1]:
            base = unshifted.odds  # the line may have odds that are not whole
        working.say("11.74", f"{attack} to {defense} is {base}")
        shift = net_shift(self, context, working)
        if len(self.defending_stacks) > 1:
            lean_on(working, "11.23")

        column, odds = column_for(ratio, shift, self.terrain, context), odds_at(rung(ratio) + shift)
        results = results_in(context.chart(RESULTS), column.number) if column else {}
        if column:
            odds = column.odds
            self._place(column, shift, context, working)
        else:
            working.say("11.76", f"{base} and {columns(shift)}: {odds}")
            working.say(
                "11.75", "Find these odds on the line of the defender's terrain, or at its nearer end"
            )
        chances, result = result_chances(results), results.get(self.roll or 0)
        if lacks_a_line(self.terrain, context) or (column and not chances):
            working.needs.append(RESULTS.id)
        if self.roll:
            working.say("11.77", f"A roll of {self.roll}: {result or 'read it on your card'}")
        more = self._points_to_next(attack, defense, unshifted)
        line = column.line.ground if column else None
        answer = CombatAnswer(attack, defense, base, shift, odds, more, line, results, chances, result)
        return working.ruling(answer, f"{odds}: {result}" if result else odds)

    def _place(self, column: Column, shift: int, context: Context, working: Working) -> None:
        line, end = column.line, column.start + shift
        best = ", the best for the defender" if len(set(self.terrain)) > 1 else ""
        working.say("11.23", f"Read the {GROUNDS[line.ground].lower()} line{best}")
        held = "" if line.cap(end) == end else ", where the line ends"
        working.say("11.76", f"With {columns(shift)}: {column.odds}{held}")
        if shift and line.cap(column.start) != column.start:
            lean_on(working, "11.76")

    @staticmethod
    def _points_to_next(attack: int, defense: int, column: Column | None) -> int:
        ratio = Fraction(attack, defense)
        higher = rung(ratio) + 1
        following = Fraction(higher + 1) if higher >= 0 else Fraction(1, 1 - higher)
        if column and ratio >= column.line.ratios[0]:
            following = next((each for each in column.line.ratios if each > ratio), following)
        return -(-following * defense // 1) - attack
