"""From the two sums to the column, the chances and the result (7.1.3, 7.1.4)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from operator import not_

from assistant.core.charts import ChartForm
from assistant.core.dice import D6
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step
from assistant.core.values import Flag, Whole
from assistant.core.words import signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.combat.modifiers import SideTotal
from assistant.games.tac_air.combat.result_codes import RESULT_KEY, Harm, key_lookups, meaning
from assistant.games.tac_air.combat.results_tables import (
    columns_of,
    lookups,
    results_table,
    rung_for,
    table_by_face,
)
from assistant.games.tac_air.facts import MOST_MODIFIER, TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.wargame.figures import AnyRoll, Throw, describe_roll, describe_throw, side_throw
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.results_table import describe_differential

# Turns the harm to the attacker and to the defender into what the players must do.
Aftermath = Callable[[Harm, Harm], Iterable[Step]]


@dataclass(frozen=True)
class CombatAnswer:
    attack: int
    defense: int
    differential: int
    table: str  # the id of the results table's chart
    column: str | None
    results: tuple[str, ...]  # the result of each roll, from the lowest; empty where it is not known
    chances: dict[str, Fraction]
    result: str | None
    effects: tuple[Step, ...]  # what to do after the roll


class Fight(TacAirQuestion):
    """The fields and the resolution that every kind of combat shares."""

    night: Flag = fact("Night", "It is a night turn (14.4.2).", False)
    fog: Flag = fact("Fog", "There is fog (14.4.3).", False)
    other_modifier: Whole = fact(
        "Other modifier",
        "Anything else that the players add to the attack.",
        0,
        ge=-MOST_MODIFIER,
        le=MOST_MODIFIER,
    )
    roll: AnyRoll | None = fact(
        "Roll", "The roll on the Combat Results Table, before any modifier: 1 to 6 as printed.", None
    )
    side: Side | None = fact(
        "Attacking side",
        "The side that rolls, which is needed only if a house rule gives the sides different dice.",
        None,
        exclude_if=not_,
    )

    @property
    def is_dark(self) -> bool:
        return self.night or self.fog

    def throw(self, context: Context) -> Throw:
        """Returns the dice for this combat, and the modifier to their total."""
        return side_throw(context.chart(printed.DICE), self.side and SIDES.labels[self.side])

    def resolve(
        self,
        context: Context,
        form: ChartForm,
        sums: tuple[SideTotal, SideTotal],
        aftermath: Aftermath,
        always: Iterable[Step] = (),
    ) -> Ruling[CombatAnswer]:
        """Rules on a combat from its two sums. The steps in `always` follow a roll, whatever its result."""
        working, throw = sums[0].working, self.throw(context)
        if self.roll:
            throw.dice.check(self.roll, "roll", throw.dice.name)
        if self.other_modifier:
            working.add("7.1.2", f"Other modifier {signed(self.other_modifier)}", self.other_modifier)
        attack, defense = sums[0].total + self.other_modifier, sums[1].total
        differential = attack - defense
        headline = describe_differential(attack, defense)
        working.say("7.1.3", f"{headline}, on {form.title}")

        chart = context.chart(form)
        rung = rung_for(chart, attack, defense)
        column = None if rung is None else columns_of(chart)[rung]
        table = table_by_face(chart, throw)
        by_face = {} if rung is None else table.column(rung)
        results = tuple(by_face.get(face, "") for face in throw.dice.faces) if by_face else ()
        rolled = describe_roll(self.roll or 0, throw.modifier, D6.faces)
        if context.house_rules and throw != self.throw(context.as_printed):
            working.say("7.1.4", describe_throw(throw))
        working.reads(lambda: lookups(chart, differential, throw, self.roll))
        if not (results and all(results)):
            working.needs.append(form.id)
        if column and not column.holds(differential):
            working.note("7.1.4", f"The table as entered ends at {column.title}, so that column is used.")
        effects = list[Step]()
        result = by_face.get(self.roll) if self.roll else results[0] if len(set(results)) == 1 else None
        if column and result:
            working.reads(partial(key_lookups, result, context.chart(RESULT_KEY)))
            which = f"A roll of {rolled}" if self.roll else "Every roll"
            working.say("7.1.4", f"{which} in column {column.title} is {result}")
            if harms := meaning(result, context.chart(RESULT_KEY)):
                effects += list(aftermath(*harms)) or [Step("7.1.5", "Neither side is harmed.")]
            else:
                effects.append(Step("7.1.5", f"Read what {result} does on your Game Card."))
                working.needs.append(RESULT_KEY.id)
        elif self.roll:
            row = results_table(chart).row_for(self.roll + throw.modifier)
            effects.append(Step("7.1.4", f"Read row {row} at {signed(differential)} on {form.title}."))
        if self.roll or result:
            effects += always
            working.steps += effects
            headline += f"; roll {self.roll}" if self.roll else "; no roll is needed"
            headline += f": {result}" if result else ""
        chances = {} if rung is None else table.chances(rung, throw.dice)
        title = column.title if column else None
        answer = CombatAnswer(
            attack, defense, differential, form.id, title, results, chances, result, tuple(effects)
        )
        return working.ruling(answer, headline)
