"""Air units, and what the colour of a rating means."""

from operator import not_
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from assistant.core.fields import fact
from assistant.core.values import Flag, Name, Value, Whole
from assistant.games.red_storm import headings as h
from assistant.wargame.pact_and_nato import Side
from assistant.wargame.permits import forbidden

Colour = Literal["yellow", "green", "black"]
Sector = Literal["north", "south"]

COLOURS: tuple[Colour, ...] = ("yellow", "green", "black")
SECTORS: tuple[Sector, ...] = ("north", "south")
LEAST_RATING, MOST_RATING, MOST_UNITS = 1, 9, 50
SPECIALIST_DICE, STEALTH_FIGHTERS = 2, 2

AirRating = Annotated[Whole, Field(ge=LEAST_RATING, le=MOST_RATING)]


class Fire(NamedTuple):
    dice: int
    rating: int


class AirUnit(Value):
    rating: AirRating = fact("Attack rating", "The rating printed on the air unit.")
    colour: Colour = fact(
        "Colour", "Yellow is best against aircraft, green against land units, black alike at both."
    )
    damaged: Flag = fact("Damaged", "It is damaged or has a blank back, so one hit eliminates it.", False)
    stealth: Flag = fact("F-19", "It is one of NATO's stealth fighters.", False)
    helicopter: Flag = fact(
        "Helicopter", "It is a helicopter, which has −1 on the airstrike loss roll.", False
    )
    aircraft: Name | None = fact(
        "Type", "Its type on a saved game's roster, which then counts its losses.", None, exclude_if=not_
    )

    def __str__(self) -> str:
        kind = f"{self.aircraft} " if self.aircraft else "F-19 " * self.stealth
        return f"{'damaged ' * self.damaged}{kind}{self.colour} {self.rating}"

    def fire(self, at_air: bool) -> Fire:
        if self.colour == "black":
            return Fire(1, self.rating)
        in_its_role = (self.colour == "yellow") == at_air
        return Fire(SPECIALIST_DICE, self.rating) if in_its_role else Fire(1, LEAST_RATING)

    def describe_fire(self, at_air: bool) -> str:
        dice, rating = self.fire(at_air)
        target = "aircraft" if at_air else "land units"
        return f"{self.colour.title()} {self.rating} against {target}: {dice_words(dice)} at {rating}"


Wing = Annotated[tuple[AirUnit, ...], Field(max_length=MOST_UNITS)]


def dice_words(dice: int) -> str:
    return "1 die" if dice == 1 else f"{dice} dice"


def check_stealth(side: Side, units: tuple[AirUnit, ...]) -> None:
    if sum(unit.stealth for unit in units) > (STEALTH_FIGHTERS if side == "nato" else 0):
        raise forbidden(h.STEALTH, f"only NATO has F-19s, and it has {STEALTH_FIGHTERS}")
