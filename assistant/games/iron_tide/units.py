"""What is printed on a counter (2.3)."""

from typing import Annotated, Literal

from pydantic import Field

from assistant.core.fields import fact
from assistant.core.values import Flag, Value, Whole
from assistant.games.iron_tide.sides import Side

Nation = Literal["german", "us", "uk"]
Army = Literal["5th_panzer", "6th_panzer", "7th", "1st", "3rd", "british"]
Type = Literal[
    "infantry", "mech_infantry", "armor", "antitank", "engineer", "armored_cavalry", "artillery", "commando"
]
Size = Literal["regiment", "battalion", "cadre"]
Supply = Literal["out", "isolated"]
Position = Literal["open", "entrenchment", "westwall"]
Colour = Literal["red", "blue"]
Rating = Literal["A", "B", "C"]

Count = Annotated[Whole, Field(ge=0, le=99)]
HexCount = Annotated[Whole, Field(ge=1, le=99)]
DieFace = Annotated[Whole, Field(ge=1, le=6)]

NATIONS: dict[Side, dict[Nation, str]] = {
    "german": {"german": "German"},
    "allied": {"us": "US", "uk": "British"},
}
ARMIES: dict[Side, dict[Army, str]] = {
    "german": {"5th_panzer": "5th Panzer", "6th_panzer": "6th Panzer", "7th": "7th Army"},
    "allied": {"1st": "US 1st", "3rd": "US 3rd", "british": "British"},
}
TYPES: dict[Type, str] = {
    "infantry": "Infantry",
    "mech_infantry": "Mech infantry",
    "armor": "Armor",
    "antitank": "Antitank",
    "engineer": "Engineer",
    "armored_cavalry": "Armored cavalry",
    "artillery": "Artillery",
    "commando": "Commando",
}
SUPPLY: dict[Supply | None, str] = {None: "In supply", "out": "Out of supply", "isolated": "Isolated"}
ON_FOOT: tuple[Type, ...] = ("infantry", "antitank")  # parachute and glider units are infantry
REGIMENT_STEPS = 3
SupplyState = Annotated[
    Supply | None,
    fact("Supply", "Whether the unit is out of supply (12.2) or isolated (12.3), if it is either."),
]


def is_mechanized(type: Type) -> bool:
    return type not in ON_FOOT


class Undrawn(Value):
    """The box printed on a regiment that has yet to fight, and so has no strength chit drawn."""

    colour: Colour = fact("Colour", "The colour of the box, which names the cup to draw from (9.0).")
    rating: Rating = fact("Rating", "The letter in the box, which names the line of the chit to read (9.0).")
    elite: Flag = fact("Elite", "The unit draws two chits and keeps the stronger (9.1).", False)


class Unit(Value):
    strength: Count | None = fact("Strength", "The combat factor, from the counter or from its chit.", None)
    chit: Undrawn | None = fact(
        "Undrawn chit", "The regiment's box, in place of a strength, until its chit is drawn (9.0).", None
    )
    type: Type = fact("Type", "The unit's arm, as its symbol shows.", "infantry")
    size: Size | None = fact("Size", "A regiment or brigade, a battalion, or a cadre.", None)
    nation: Nation | None = fact("Nation", "German, US or British.", None)
    army: Army | None = fact(
        "Army", "The army that the unit belongs to, for the optional command rule (17.4).", None
    )
    supply: SupplyState = None
    steps: Annotated[Whole, Field(ge=1, le=REGIMENT_STEPS)] | None = fact(
        "Steps left", "The steps that a regiment can still lose. A fresh one has three (11.78).", None
    )

    @property
    def nationality(self) -> Nation | None:
        """The unit's nation, which its army tells if it is not given."""
        if self.army == "british":
            return "uk"
        return self.nation or ("us" if self.army in ("1st", "3rd") else "german" if self.army else None)

    @property
    def is_regiment(self) -> bool:
        return self.type != "artillery" and (self.size == "regiment" or self.chit is not None)

    @property
    def steps_left(self) -> int:
        """The steps that the unit can still lose. A unit of no given size is taken for a fresh regiment."""
        if self.type == "artillery" or self.size in ("battalion", "cadre"):
            return 1
        return self.steps or REGIMENT_STEPS


class Defender(Unit):
    hex: Whole = fact("Hex", "Which of the attacked hexes the unit is in, counted from 1.", 1, ge=1, le=6)
    position: Position | None = fact(
        "Its hex's position",
        "What the unit's own hex is, where that differs from the position of the others attacked (11.22).",
        None,
    )
