"""Reinforcements, and the Allied ones that are held back (14.0, 17.1)."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.iron_tide.movement.stacking import STACK
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.turn.dates import Turn, date, turn_of
from assistant.games.iron_tide.units import Count

Restricted = Literal[
    "household_cavalry", "29_armoured", "british_corps", "53_infantry", "us_engineers", "6_airborne",
    "5_armored", "british_reserve", "90_infantry", "17_airborne",
]  # fmt: skip
HEAVY_LOSSES = 65
FREED_WITHIN = 2  # a German unit within this many hexes frees a restricted formation
MOST_LOSSES = 700


class Held(NamedTuple):
    title: str
    arrives: str
    crosses: str | None = None  # the date from which it may cross the Meuse
    waits: bool = False  # it stays off the map until a German unit is over the Meuse


RESTRICTED: dict[Restricted, Held] = {
    "household_cavalry": Held("British 2/HHC", "20AM"),
    "29_armoured": Held("British 29 Armoured Brigade", "21PM", "25AM"),
    "british_corps": Held("British 43 Infantry, Guards, 34 AT, both AGRA and the tank battalions", "22AM"),
    "53_infantry": Held("British 53 Infantry", "22AM", "30AM"),
    "us_engineers": Held("US 308, 342, 354, 366 and 392 Engineers", "22PM"),
    "6_airborne": Held("British 6 Airborne", "27AM", "30AM"),
    "5_armored": Held("US 5 Armored", "24AM", waits=True),
    "british_reserve": Held("British 5 Infantry, 6 Guards and 33 Armoured", "25AM", waits=True),
    "90_infantry": Held("US 90 Infantry", "26PM", waits=True),
    "17_airborne": Held("US 17 Airborne", "27AM", waits=True),
}


@dataclass(frozen=True)
class RestrictionAnswer:
    may_enter: bool
    may_cross: bool


class Restriction(Question):
    """Whether a restricted Allied formation may enter, and may cross the Meuse."""

    name = "restriction"

    formation: Restricted = fact("Formation", "The Allied formation that is restricted (17.1).")
    turn: Turn
    meuse_crossed: Flag = fact("Meuse crossed", "A German unit has crossed the Meuse (17.1, 17.2).", False)
    approached: Flag = fact(
        "Approached", "A German unit has at some time been within two hexes of the formation.", False
    )
    allied_losses: Whole = fact(
        "Allied losses", "The number of Allied units that have been eliminated.", 0, ge=0, le=MOST_LOSSES
    )

    def ask(self, context: Context) -> Ruling[RestrictionAnswer]:
        working, held = Working(), RESTRICTED[self.formation]
        if self.turn < turn_of(held.arrives):
            working.say("17.1", f"It is not due until {held.arrives}")
            return working.ruling(RestrictionAnswer(False, False), "Not due yet")
        if held.waits and not self.meuse_crossed:
            working.say("17.1", "It enters only once a German unit has crossed the Meuse")
            return working.ruling(RestrictionAnswer(False, False), "It stays off the map")
        if self.meuse_crossed:
            working.say("17.12", "The Germans have crossed the Meuse, which lifts every restriction")
        elif self.approached:
            working.say(
                "17.12",
                f"A German unit has come within {FREED_WITHIN} hexes, which frees it for the rest of "
                "the game",
            )
        elif self.allied_losses >= HEAVY_LOSSES:
            working.say("17.12", f"The Allies have lost {HEAVY_LOSSES} units, which frees it")
        elif held.crosses and self.turn >= turn_of(held.crosses):
            working.say("17.1", f"It has been free since {held.crosses}")
            lean_on(working, "17.1")
        else:
            working.say(
                "17.1", f"It may not cross the Meuse{f' before {held.crosses}' if held.crosses else ''}"
            )
            working.say("17.11", "It may still fire artillery over the river, blow bridges and build")
            return working.ruling(RestrictionAnswer(True, False), "It stays behind the Meuse")
        return working.ruling(RestrictionAnswer(True, True), "It moves freely")


def arrivals(turn: int) -> list[Restricted]:
    return [formation for formation, held in RESTRICTED.items() if held.arrives == date(turn)]


@dataclass(frozen=True)
class EntryAnswer:
    entering: int
    withheld: int
    still_owed: int
    stacks: int  # the last of them pays for this many road hexes to reach the map


class RoadEntry(Question):
    """How the reinforcements of one road come on."""

    name = "entry"

    side: Side = fact("Side", "The side whose reinforcements enter.")
    units: Whole = fact("Units due", "The units that are due to enter by this road.", ge=1, le=99)
    blocked: Flag = fact("Road blocked", "An enemy unit blocks the road.", False)
    exit_road: Flag = fact("Exit road", "German units have left the map by this road (5.3).", False)
    owed: Count = fact(
        "Units owed",
        "The German units that have left by this edge, and that no Allied unit has yet matched (5.3).",
        0,
    )

    def ask(self, context: Context) -> Ruling[EntryAnswer]:
        working, is_allied = Working(), self.side == "allied"
        withheld = min(self.owed, self.units) if is_allied else 0
        entering, owed = self.units - withheld, self.owed - withheld if is_allied else 0
        if withheld:
            working.say(
                "14.0", f"Withhold {counted(withheld, 'unit')} for good, each the size of one that exited"
            )
        if entering and is_allied and self.exit_road:
            working.say("14.0", "No Allied unit enters by a road that German units have left by")
            entering = 0
        elif entering and self.blocked:
            working.say(
                "14.0",
                "They wait a turn. Then they use an open hex of the same edge: on the north or south edge, "
                "Allied units go further west",
            )
            entering = 0
        stacks = -(-entering // STACK)
        if entering:
            working.say(
                "14.0",
                f"They queue in {counted(stacks, 'stack')}; each pays one road hex more than the one ahead",
            )
        return working.ruling(
            EntryAnswer(entering, withheld, owed, stacks), f"{counted(entering, 'unit')} may enter"
        )
