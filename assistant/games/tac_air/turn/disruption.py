"""Removing disruption (5.1, 10.1)."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.core.charts import ChartForm, Numbers
from assistant.core.dice import D6
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, percent
from assistant.games.tac_air.facts import ADVANCED, Roll, TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import DESTROYED

HIGHEST = "Highest roll that removes one"
IN_A_ZONE = 1
REMOVAL_TABLE = ChartForm(
    "tac-air-disruption-removal",
    "Disruption Removal Table",
    "5.1",
    "On the Game Card. The rulebook gives the roll for two levels, and implies the one for three. "
    "Enter 0 where no roll succeeds.",
    "Levels",
    tuple(map(str, range(1, DESTROYED))),
    {HIGHEST: Numbers(0, 6)},
    stand_ins={("2", HIGHEST): "2", ("3", HIGHEST): "1"},
    sources={("2", HIGHEST): "the example in 5.1", ("3", HIGHEST): "10.1.2.2"},
)


@dataclass(frozen=True)
class RemovalAnswer:
    levels: int  # the levels left after the headquarters' help and any roll
    rolls: bool
    highest_roll: int | None
    chance: Fraction | None


class Removal(TacAirQuestion):
    """The levels that a unit sheds in the Preparation Phase."""

    name = "disruption-removal"

    disruption: Whole = fact("Disruption", "The unit's levels of disruption.", 1, ge=1, le=DESTROYED - 1)
    beside_hq: Flag = fact(
        "Beside its HQ",
        "The unit is beside its headquarters, or is a headquarters.",
        False,
        hint="or is one",
        option=ADVANCED,
    )
    out_of_supply: Flag = fact(
        "Out of supply", "The unit is out of supply.", False, hint="no roll", option=ADVANCED
    )
    in_enemy_zone: Flag = fact(
        "In an enemy zone",
        "The unit is in an enemy zone of control.",
        False,
        hint="+1 to the roll",
        option=ADVANCED,
    )
    roll: Roll | None = fact("Roll", "The roll of one die on the Disruption Removal Table.", None)

    def work_out(self, context: Context, working: Working) -> Ruling[RemovalAnswer]:
        working.add("5.1", f"It has {counted(self.disruption, 'level')}", self.disruption)
        if self.beside_hq:
            working.add("10.1.1", "A commanding headquarters removes one with no roll", -1)
            working.note("10.1.1", "A headquarters beside its own commander removes one level, not two.")
        levels = int(working.total)
        if levels and self.out_of_supply:
            working.say("10.1.2.1", "Out of supply, it may not roll")
        if not levels or self.out_of_supply:
            return working.ruling(RemovalAnswer(levels, False, None, None), f"No roll: {_left(levels)}")

        chart = context.chart(REMOVAL_TABLE)
        highest = chart.number(str(levels), HIGHEST)
        question = f"On your card, what is the highest roll that removes one of {counted(levels, 'level')}?"
        working.reads(lambda: [chart.lookup((str(levels), HIGHEST), question, "Enter 0 if no roll does.")])
        if self.in_enemy_zone:
            working.say("10.1.2.2", f"An enemy zone adds {IN_A_ZONE} to the roll")
        if highest is None:
            working.needs.append(REMOVAL_TABLE.id)
            headline = f"Read the roll for {counted(levels, 'level')} on your Game Card"
            return working.ruling(RemovalAnswer(levels, True, None, None), headline)
        if levels == 3 and ("3", HIGHEST) not in chart.entered:
            working.note("10.1.2.2", "Three levels need a 1, since this rule says that +1 rules it out.")
        most = max(0, highest - IN_A_ZONE * self.in_enemy_zone)
        chance = D6.chances(lambda roll: roll <= most).get(True, Fraction(0))
        needed = f"{most} or less removes one" if most else "No roll can remove one"
        working.say("5.1", f"With {counted(levels, 'level')}: {needed.lower()}")
        headline = f"{needed}: {percent(chance)}"
        if self.roll:
            removed = self.roll <= most
            levels += working.add("5.1", f"Roll {self.roll} {'succeeds' if removed else 'fails'}", -removed)
            headline = f"Removal roll {self.roll}: {_left(levels)}"
        return working.ruling(RemovalAnswer(levels, True, most, chance), headline)


def _left(levels: int) -> str:
    return f"{counted(levels, 'level')} left" if levels else "no disruption left"
