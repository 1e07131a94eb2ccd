"""Munitions factories (17.0): West's chart, which the owner enters, and South's, which its book prints."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Annotated

from pydantic import Field

from assistant.boards.board import MOST_POINTS
from assistant.core.charts import ChartForm, Numbers, Words
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import signed
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import SOUTH, WEST

Letter = Annotated[str, Field(pattern="^[A-Z]$")]
SAM_FACTORY, LEADER_FACTORY = "K", "U"

WEST_MUNITIONS = ChartForm(
    id="red-tide-west-munitions",
    title="West's munitions chart",
    rule="17.0",
    about=(
        "It is printed on the map. The rulebook names only K, and South's letters begin at Q, so leave any "
        "letter that your map lacks empty. Enter 0 for a factory with no points."
    ),
    corner="Letter",
    rows=tuple(ascii_uppercase[: ascii_uppercase.index("Q")]),
    columns={"Points": Numbers(0, MOST_POINTS), "Penalty": Words()},
    stand_ins={(SAM_FACTORY, "Penalty"): "The Pact ignores SAM hits on its strikes (14.5)"},
    sources={(SAM_FACTORY, "Penalty"): "14.5"},
)

SOUTH_PENALTIES = {
    "Q": "NATO delays an Italian reinforcement of its choice by the highest of three dice",
    "R": "NATO eliminates a US air unit of its choice, if one is on the map",
    "S": "The Pact degrades an Italian mountain unit of its choice",
    "T": "NATO degrades an Italian airmobile unit, or eliminates an Italian helicopter",
    "U": "The Italian leader is eliminated, even if he is still in the pool",
    "V": "NATO degrades an Italian motorized unit of its choice",
    "W": "NATO degrades an Italian mechanized unit of its choice",
    "X": "NATO eliminates an Italian air unit of its choice",
    "Y": "The Pact adds 1 to its victory roll",
    "Z": "The Pact adds 1 to its victory roll",
}
ADD_TO_THE_ROLL = ("Y", "Z")  # each adds 1 to the Pact's victory roll
NOTHING_TO_DO = (SAM_FACTORY, *ADD_TO_THE_ROLL)  # their penalties are applied wherever they matter


@dataclass(frozen=True)
class FactoryAnswer:
    penalty: str | None  # None until the owner enters it, and so is `points`
    points: int | None


class FactoryLookup(Question):
    """What NATO suffers, and the Pact scores, when a munitions factory is lost."""

    name = "factory"

    letter: Letter = fact("Factory", "The capital letter that is printed beside the factory (17.0).")

    def ask(self, context: Context) -> Ruling[FactoryAnswer]:
        working, letter = Working(), self.letter
        variant = SOUTH if letter in SOUTH_PENALTIES else WEST
        if variant.board not in context.boards:
            raise BadInput("letter", f"factory {letter} is on the map of Red Tide {variant.name}")
        if variant is SOUTH:
            answer = FactoryAnswer(SOUTH_PENALTIES[letter], 0)
        else:
            chart = context.chart(WEST_MUNITIONS)
            answer = FactoryAnswer(chart.text(letter, "Penalty"), chart.number(letter, "Points"))
        penalty = answer.penalty or "Its penalty is on the munitions chart, printed on the map"
        working.say("17.0", penalty)
        if answer.points:
            working.say("18.1", f"The tally: {signed(answer.points)}")
        if answer.points is None or not (answer.penalty or answer.points):
            working.needs.append(WEST_MUNITIONS.id)
        working.say(
            "17.0",
            "The penalty applies once and is permanent. Apply as much of it as you can to the units "
            "that it names",
        )
        return working.ruling(answer, f"Factory {letter}: {penalty}")
