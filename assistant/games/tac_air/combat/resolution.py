"""From the two sums to the column, the chances and the result (7.1.3, 7.1.4)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from assistant.core.charts import ChartForm
from assistant.core.dice import D6
from assistant.core.ruling import Ruling, Step
from assistant.core.values import Flag, Whole
from assistant.core.words import number, signed
from assistant.games.tac_air.combat.modifiers import Force
from assistant.games.tac_air.combat.result_codes import RESULT_KEY, Harm, meaning
from assistant.games.tac_air.combat.results_tables import column_for
from assistant.games.tac_air.facts import MOST_MODIFIER, Roll, TacAirQuestion, fact, figure
from assistant.games.tac_air.options import Context

Aftermath = Callable[[Harm, Harm], Iterable[Step]]  # from the harm to the attacker and to the defender


@dataclass(frozen=True)
class CombatAnswer:
    attack: int
    defense: int
    differential: int
    table: str  # the id of its chart
    column: str | None
    results: tuple[str, ...]  # by roll
    chances: dict[str, Fraction]
    result: str | None
    effects: tuple[Step, ...]  # what to do after the roll


class Fight(TacAirQuestion):
    """What every kind of combat has."""

    night: Flag = fact("Night")
    fog: Flag = fact("Fog")
    other_modifier: Whole = figure("Other modifier", -MOST_MODIFIER, MOST_MODIFIER)
    roll: Roll | None = None

    @property
    def is_dark(self) -> bool:
        return self.night or self.fog

    def resolve(
        self,
        table: Context,
        form: ChartForm,
        sums: tuple[Force, Force],
        aftermath: Aftermath,
        always: Iterable[Step] = (),
    ) -> Ruling[CombatAnswer]:
        """`always` is what follows whatever the result."""
        working = sums[0].working
        if self.other_modifier:
            working.add("7.1.2", f"Other modifier {signed(self.other_modifier)}", self.other_modifier)
        attack, defense = sums[0].total + self.other_modifier, sums[1].total
        differential = attack - defense
        headline = f"{number(attack)} against {number(defense)} is {signed(differential)}"
        working.say("7.1.3", f"{headline}, on {form.title}")

        column = column_for(table.chart(form), differential)
        results = column.results if column else ()
        if column is None:
            working.needs.append(form.id)
        elif not column.holds(differential):
            working.note("7.1.4", f"The table as entered ends at {column.title}, so that column is used.")
        result, effects = None, list[Step]()
        if self.roll and column:
            result = results[self.roll - 1]
            working.say("7.1.4", f"A roll of {self.roll} in column {column.title} is {result}")
            if harms := meaning(result, table.chart(RESULT_KEY)):
                effects += list(aftermath(*harms)) or [Step("7.1.5", "Neither side is harmed.")]
            else:
                effects.append(Step("7.1.5", f"Read what {result} does on your Game Card."))
                working.needs.append(RESULT_KEY.id)
        elif self.roll:
            effects.append(Step("7.1.4", f"Read row {self.roll} at {signed(differential)} on {form.title}."))
        if self.roll:
            effects += always
            working.steps += effects
            headline += f"; roll {self.roll}" + (f": {result}" if result else "")
        chances = D6.chances(lambda roll: results[roll - 1]) if results else {}
        title = column.title if column else None
        answer = CombatAnswer(
            attack, defense, differential, form.id, title, results, chances, result, tuple(effects)
        )
        return working.ruling(answer, headline)
