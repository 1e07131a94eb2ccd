"""The roll against a unit that tries to fly onto the map."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from assistant.core.dice import D10
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.core.words import percent, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.loss_tables import (
    LOSS_TABLES,
    LOSSES,
    Loss,
    Sky,
    lookups,
    results,
    row_for,
)
from assistant.games.red_storm.dice import Roll
from assistant.games.red_storm.options import Context

Superiority = Annotated[Sky, fact("Air superiority", "Who has it in the sector, as the flying side sees it.")]
LossRoll = Annotated[Roll | None, fact("Loss roll", "The opponent's roll of one die, before modifiers.")]

_ORDERS: dict[Loss, str] = {
    "aborted_damaged": "It takes a hit, and leaves the map without flying its mission",
    "aborted": "It leaves the map unhurt, without flying its mission",
    "damaged_performed": "It takes a hit, and then flies its mission",
    "performed": "It gets through",
}


@dataclass(frozen=True)
class LossAnswer:
    modifier: int
    modified_roll: int | None
    result: Loss | None  # this and the fields below are None without the chart
    chances: dict[Loss, Fraction] | None
    arrives: Fraction | None


class AirstrikeLoss(Question):
    """The airstrike loss roll: its modifier, and with the owner's chart, its result and chances."""

    name = "airstrike-loss"

    superiority: Superiority
    helicopter: Flag = fact(
        "Helicopter", "The flying unit is a helicopter, which takes 1 from the roll.", False
    )
    stealth: Flag = fact("F-19", "The flying unit is a stealth fighter, which adds 2.", False)
    no_enemy: Flag = fact(
        "No enemy unit in the space", "The space flown to holds no enemy unit, which adds 1.", False
    )
    friendly_unit: Flag = fact(
        "Friendly unit in the space", "The space flown to holds a friendly unit, which adds 1.", False
    )
    damaged: Flag = fact("Damaged", "One more hit eliminates the flying unit.", False)
    roll: LossRoll = None

    def is_fatal(self, result: Loss | None) -> bool:
        """Returns whether that result eliminates the flying unit."""
        return self.damaged and result in ("aborted_damaged", "damaged_performed")

    def turns_back(self, context: Context) -> bool | None:
        """Returns whether the roll keeps the unit from its mission, or None without the roll or the chart."""
        if not (result := self.ask(context).answer.result):
            return None
        return result != "performed" and (result != "damaged_performed" or self.damaged)

    def ask(self, context: Context) -> Ruling[LossAnswer]:
        working, chart = Working(), context.chart(LOSS_TABLES)
        where = "a contested sector" if self.superiority == "contested" else f"{self.superiority} superiority"
        working.say(h.LOSSES, f"The opponent rolls one die on the table for {where}")
        for name, figure in printed.LOSS_MODIFIERS.items():
            if getattr(self, name):
                working.add(h.LOSSES, f"{figure.row}: {signed(figure(context))}", figure(context))
        modifier = int(working.total)
        modified = self.roll + modifier if self.roll else None
        change = f"modified by {signed(modifier)} to {modified}" if modifier else "with no modifier"
        headline = f"Loss roll {self.roll}, {change}" if self.roll else f"Loss roll at {signed(modifier)}"
        working.reads(lambda: lookups(chart, self.superiority, modifier, self.roll))
        column = results(chart, self.superiority)
        by_face = {
            face: loss
            for face in D10.faces
            if (loss := column.get(row_for(chart, self.superiority, face + modifier)))
        }
        chances, arrives = None, None
        if len(by_face) < len(D10.faces):
            working.needs.append(LOSS_TABLES.id)
        else:
            chances = D10.chances(by_face.__getitem__)
            arrives = chances.get("performed", Fraction())
            arrives += 0 if self.damaged else chances.get("damaged_performed", 0)
        if any(face + modifier not in column for face in by_face):
            working.note(h.LOSSES, "A roll beyond the end of your table is read as that end.")
        result = by_face.get(self.roll or 0)
        if result:
            is_fatal = self.is_fatal(result)
            working.say(
                h.LOSSES, "It cannot take the hit, and is eliminated" if is_fatal else _ORDERS[result]
            )
            headline += f": {'eliminated' if is_fatal else LOSSES[result].lower()}"
        elif arrives is not None:
            headline += f": {percent(arrives)} to get through"
        return working.ruling(LossAnswer(modifier, modified, result, chances, arrives), headline)
