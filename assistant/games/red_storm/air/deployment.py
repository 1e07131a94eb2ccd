"""Sharing the air units among the sectors and missions."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Value, Whole
from assistant.core.words import counted
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.units import MOST_UNITS, AirUnit, Sector, Wing
from assistant.games.red_storm.options import Context
from assistant.wargame.permits import Permit, permit

Mission = Literal["command", "superiority", "tactical"]
_Count = Annotated[Whole, Field(ge=0, le=MOST_UNITS)]

MISSIONS: tuple[Mission, ...] = ("command", "superiority", "tactical")
LARGEST_AIR_FORCE = 37 + 12  # the Pact's, at the start and in its pool
LEAST_SHARE = 4  # the weaker sector gets at least one in this many of a mission's units


def least_in_weaker(units: int) -> int:
    return -(-units // LEAST_SHARE) if units > 1 else 0


class Split(Value):
    north: _Count = fact("North", "The number of air units in the north sector.", 0)
    south: _Count = fact("South", "The number of air units in the south sector.", 0)


class Deployment(Question):
    """Whether a side's air deployment keeps the quarter rule."""

    name = "air-deployment"

    command: Split = fact("Command", "The AWACS in each sector.", Split())
    superiority: Split = fact(
        "Air superiority", "The units on the air superiority mission in each sector.", Split()
    )
    tactical: Split = fact("Tactical", "The units on the tactical mission in each sector.", Split())

    def ask(self, context: Context) -> Ruling[Permit]:
        bars, effects = [], []
        for mission in MISSIONS:
            split: Split = getattr(self, mission)
            total = split.north + split.south
            least = least_in_weaker(total)
            text = f"{mission.title()}: {split.north} north and {split.south} south"
            text += f"; of {total}, each sector needs {least}" if least else ""
            bars.append((min(split.north, split.south) < least, h.DEPLOYMENT, text))
            effects.append((h.DEPLOYMENT, text))
        units = sum(split.north + split.south for split in (self.command, self.superiority, self.tactical))
        if units > LARGEST_AIR_FORCE:
            why = f"No side has {units} air units: the Pact has {LARGEST_AIR_FORCE} in all, and NATO fewer"
            return permit([(True, h.SET_UP, why), *bars], "", "There are too many air units")
        return permit(bars, "The deployment is legal", "The quarter rule is broken", *effects)


class Boxes(Value):
    """The air units that one side puts on each mission in one sector."""

    command: _Count = 0  # only AWACS, so a number will do
    superiority: Wing = ()
    tactical: Wing = ()

    def count(self, mission: Mission) -> int:
        return self.command if mission == "command" else len(getattr(self, mission))

    def __str__(self) -> str:
        def named(units: Wing) -> str:
            return ", ".join(map(str, units)) or "none"

        awacs = counted(self.command, "AWACS", "AWACS")
        return f"{awacs}; superiority: {named(self.superiority)}; tactical: {named(self.tactical)}"


class Plan(Value):
    north: Boxes = Boxes()
    south: Boxes = Boxes()

    def boxes(self, sector: Sector) -> Boxes:
        return self.north if sector == "north" else self.south

    @property
    def units(self) -> tuple[AirUnit, ...]:
        return (*self.north.superiority, *self.north.tactical, *self.south.superiority, *self.south.tactical)

    @property
    def question(self) -> Deployment:
        return Deployment.parse(
            {each: Split(north=self.north.count(each), south=self.south.count(each)) for each in MISSIONS}
        )
