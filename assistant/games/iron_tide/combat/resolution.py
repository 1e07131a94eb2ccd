"""From an attack to its odds and, with the owner's table, to its result (11.7)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from assistant.core.charts import Lookup
from assistant.core.dice import TWO_D6
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import columns
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.attack import Attack
from assistant.games.iron_tide.combat.odds import (
    EXAMPLE,
    EXAMPLE_ODDS,
    EXAMPLE_RESULT,
    EXAMPLE_ROLL,
    RESULTS,
    OddsLine,
    line_lookup,
    lines,
    result_lookups,
    unheaded,
)
from assistant.games.iron_tide.combat.shifts import net_shift
from assistant.games.iron_tide.combat.strengths import totals
from assistant.games.iron_tide.movement.terrain import GROUNDS, Ground
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.wargame.figures import AnyRoll, describe_roll, describe_throw
from assistant.wargame.results_table import WHOLE_ODDS


class Column(NamedTuple):
    """Where an attack lands on the owner's table."""

    line: OddsLine
    start: int  # the rung on that line before the shifts, which may be beyond its ends
    rung: int  # the rung after the shifts

    @property
    def odds(self) -> str:
        return self.line.odds[self.rung]

    def note_if_cut_short(self, context: Context, working: Working) -> None:
        """Warns if it ends its line, and the results go on past that end with no odds above them."""
        line, bare = self.line, unheaded(context.chart(RESULTS))
        is_first, is_last = self.rung == 0, self.rung == line.ladder.top
        if (is_first and line.first - 1 in bare) or (is_last and line.first + self.rung + 1 in bare):
            short = f"The {GROUNDS[line.ground].lower()} line as entered ends at {self.odds}"
            working.note(
                "11.75", f"{short}, but the results go on. If it does too, enter the rest in Charts."
            )


def column_for(ratio: Fraction, shift: int, terrain: tuple[Ground, ...], context: Context) -> Column | None:
    """Returns the column on the line best for the defender, or None if a terrain's line is missing."""
    known = lines(context.chart(RESULTS))
    if not terrain or not known.keys() >= set(terrain):
        return None

    def on(line: OddsLine) -> Column:
        start = line.ladder.rung_at(ratio)
        start = line.ladder.cap(start) if context.options.cap_before_shifts else start
        return Column(line, start, line.ladder.cap(start + shift))

    return min((on(known[ground]) for ground in terrain), key=lambda column: column.line.first + column.rung)


def whole_odds(ratio: Fraction, shift: int = 0) -> str:
    """Returns the odds without a table: rounded in the defender's favour, and then shifted."""
    return WHOLE_ODDS.name(WHOLE_ODDS.rung_at(ratio) + shift)


def lacks_a_line(terrain: tuple[Ground, ...], context: Context) -> bool:
    known = lines(context.chart(RESULTS))
    return not known or not known.keys() >= set(terrain)


@dataclass(frozen=True)
class CombatAnswer:
    attack: int
    defense: int
    base_odds: str
    shift: int
    odds: str
    points_to_next_odds: int
    line: Ground | None
    results: dict[int, str]  # the result of each roll
    chances: dict[str, Fraction]
    result: str | None


class Combat(Question, Attack):
    """An attack's final odds and, with the combat results table, its chances and its result."""

    name = "combat"

    roll: AnyRoll | None = fact(
        "Roll", "The total of the dice, before any modifier: 2 to 12 as printed (11.77).", None
    )

    def ask(self, context: Context) -> Ruling[CombatAnswer]:
        self.check(context)
        if any(unit.chit for unit in (*self.attacking, *self.defenders)):
            raise BadInput("", "draw every chit first (11.72), or ask for the outlook")
        working, throw = Working(), printed.throw(context, self.side)
        if self.roll:
            throw.dice.check(self.roll, "roll", throw.dice.name)
        attack, defense = totals(self, context, working)
        ratio = Fraction(attack, defense)
        base = whole_odds(ratio)
        unshifted = column_for(ratio, 0, self.terrain, context)
        if unshifted and unshifted.line.ladder.ratios[0] <= ratio <= unshifted.line.ladder.ratios[-1]:
            base = unshifted.odds  # the line may have odds that are not whole
        working.say("11.74", f"{attack} to {defense} is {base}")
        shift = net_shift(self, context, working)
        if len(self.defending_stacks) > 1:
            lean_on(working, "11.23")

        column, odds = column_for(ratio, shift, self.terrain, context), whole_odds(ratio, shift)
        results, chances = dict[int, str](), dict[str, Fraction]()
        if column:
            table = column.line.by_face(throw)
            results, chances = table.column(column.rung), table.chances(column.rung, throw.dice)
            odds = column.odds
            self._place(column, shift, context, working)
        else:
            working.say("11.76", f"{base} and {columns(shift)}: {odds}")
            working.say(
                "11.75", "Find these odds on the line of the defender's terrain, or at its nearer end"
            )
            # The example shows the rough line from 1:1 to 4:1, so no shift within those can miss its cell.
            if set(self.terrain) == {"rough"} and odds == EXAMPLE_ODDS and 1 <= ratio < 5:
                results = {
                    face: EXAMPLE_RESULT for face in throw.dice.faces if face + throw.modifier == EXAMPLE_ROLL
                }
        result = results.get(self.roll or 0)
        working.reads(lambda: self._lookups(column, bool(self.roll and not result), context))
        if result == EXAMPLE_RESULT and all(
            each.source for each in self._lookups(column, False, context) if each.is_needed
        ):
            working.note("11.77", f"This result is from {EXAMPLE}. Your own entry would replace it.")
        if lacks_a_line(self.terrain, context) or (column and not chances):
            working.needs.append(RESULTS.id)
        if context.house_rules and throw != printed.throw(context.as_printed, self.side):
            working.say("11.77", describe_throw(throw))
        if self.roll:
            rolled = describe_roll(self.roll, throw.modifier, TWO_D6.faces)
            working.say("11.77", f"A roll of {rolled}: {result or 'read it on your card'}")
        elif len(chances) == 1:
            (result,) = chances
            working.say("11.77", f"No roll is needed: {result}")
        more = self._points_to_next(attack, defense, unshifted)
        line = column.line.ground if column else None
        answer = CombatAnswer(attack, defense, base, shift, odds, more, line, results, chances, result)
        return working.ruling(answer, f"{odds}: {result}" if result else odds)

    def _lookups(self, column: Column | None, lacks_result: bool, context: Context) -> list[Lookup]:
        chart, throw = context.chart(RESULTS), printed.throw(context, self.side)
        headings = [line_lookup(chart, ground, lacks_result) for ground in self.terrain]
        return [
            *(result_lookups(chart, column.line, column.rung, throw, self.roll) if column else ()),
            *headings,
        ]

    def _place(self, column: Column, shift: int, context: Context, working: Working) -> None:
        line, end = column.line, column.start + shift
        best = ", the best for the defender" if len(set(self.terrain)) > 1 else ""
        working.say("11.23", f"Read the {GROUNDS[line.ground].lower()} line{best}")
        held = "" if column.rung == end else ", where the line ends"
        working.say("11.76", f"With {columns(shift)}: {column.odds}{held}")
        column.note_if_cut_short(context, working)
        if shift and line.ladder.cap(column.start) != column.start:
            lean_on(working, "11.76")

    @staticmethod
    def _points_to_next(attack: int, defense: int, column: Column | None) -> int:
        """Returns the attack strength still needed for the line's next odds, or below it, whole odds."""
        is_on_line = column and Fraction(attack, defense) >= column.line.ladder.ratios[0]
        ladder = column.line.ladder if column and is_on_line else WHOLE_ODDS
        return ladder.least_attack(ladder.rung(attack, defense) + 1, defense) - attack
