"""The roster's aircraft, which are counted by type."""

from typing import Self

from assistant.core.values import Flag, Name, Value
from assistant.games.red_storm.air.units import STEALTH_FIGHTERS, AirRating, AirUnit, Colour
from assistant.games.red_storm.turn.setting_up import AIR_REINFORCEMENTS, AWACS, Count
from assistant.wargame.pact_and_nato import Side

MOST_TYPES = 40
COUNTS = {"undamaged": "undamaged", "damaged": "damaged", "eliminated": "eliminated", "to_come": "to come"}


class AirLoss(Value):
    """An air unit of one type takes a hit, or is eliminated."""

    side: Side
    aircraft: Name
    eliminated: Flag = False
    was_damaged: Flag = False


class AircraftType(Value):
    """One side's air units of one type: what is printed on them, and how many are in each state."""

    side: Side
    name: Name
    rating: AirRating | None = None  # this and the colour are None until the players give them
    colour: Colour | None = None
    blank_back: Flag = False  # one hit eliminates it
    helicopter: Flag = False
    stealth: Flag = False
    undamaged: Count = 0
    damaged: Count = 0
    eliminated: Count = 0
    to_come: Count = 0

    @property
    def is_awacs(self) -> bool:
        return self.name == AWACS[self.side]

    @property
    def printed(self) -> str:
        """What is printed on this type, in words."""
        rated = f"{self.colour} rating {self.rating}" if self.rating else "no rating yet"
        marks = ["helicopter"] * self.helicopter + ["blank back"] * self.blank_back
        return ", ".join(["AWACS" if self.is_awacs else rated, *marks])

    @property
    def numbers(self) -> str:
        """How many units of this type are in each state, in words."""
        counts = (f"{count} {words}" for name, words in COUNTS.items() if (count := getattr(self, name)))
        return ", ".join(counts) or "no units"

    @property
    def units(self) -> list[AirUnit]:
        """Its air units that are in play, the undamaged first. There are none until it has a rating."""
        if not (self.rating and self.colour):
            return []
        unit = AirUnit(
            rating=self.rating,
            colour=self.colour,
            damaged=self.blank_back,
            stealth=self.stealth,
            helicopter=self.helicopter,
            aircraft=self.name,
        )
        return [unit] * self.undamaged + [unit.but(damaged=True)] * self.damaged

    def after(self, loss: AirLoss) -> Self:
        """This type once one of its units is hit. It is unchanged if it has no unit left to hit."""
        if self.damaged and (loss.was_damaged or not self.undamaged):
            return self.but(damaged=self.damaged - 1, eliminated=self.eliminated + 1)
        if not self.undamaged:
            return self
        if loss.eliminated or self.blank_back:
            return self.but(undamaged=self.undamaged - 1, eliminated=self.eliminated + 1)
        return self.but(undamaged=self.undamaged - 1, damaged=self.damaged + 1)


def listed_types() -> list[AircraftType]:
    """Returns the types that the book names: those of the reinforcements, and NATO's F-19s."""
    types = [
        AircraftType(side=side, name=name, to_come=count, helicopter=name == "Cobra")
        for side, counts in AIR_REINFORCEMENTS.items()
        for name, count in counts.items()
    ]
    return [*types, AircraftType(side="nato", name="F-19", stealth=True, undamaged=STEALTH_FIGHTERS)]
