"""Supply, isolation and resupply by air (12.0 to 12.4)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.results import hexes
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.turn.dates import Turn, date, turn_of
from assistant.games.iron_tide.units import SUPPLY, Count, DieFace, Supply

GERMANS_TRACE = turn_of("19AM")
PARACHUTISTS_TRACE = turn_of("17PM")
EFFECTS: dict[Supply, tuple[str, str]] = {
    "out": ("12.2", "Its attack is halved, and so is a mechanized unit's movement"),
    "isolated": (
        "12.3",
        "Its attack and defence are halved, it moves one hex, and if lost it is never rebuilt",
    ),
}
ShortOfFuel = Annotated[
    Flag, fact("Short of fuel", "The fuel shortage roll has struck this German unit (12.5).")
]
VonDerHeydte = Annotated[
    Flag,
    fact("Von der Heydte", "The unit is von der Heydte's parachutists, who trace supply from 17PM (16.2)."),
]


@dataclass(frozen=True)
class SupplyAnswer:
    supply: Supply | None


class SupplyCheck(Question):
    """Whether a unit is in supply, out of supply or isolated."""

    name = "supply"

    side: Side = fact("Side", "The unit's side.")
    turn: Turn
    path: Count | None = fact(
        "Path", "The hexes to a supply road or a friendly edge, if a path is open (12.1).", None
    )
    surrounded: Flag = fact("Surrounded", "Enemy units and zones enclose the unit (12.3).", False)
    nearest_supplied_friend: Count | None = fact(
        "Nearest supplied friend", "The hexes to the nearest friendly unit that is in supply (12.3).", None
    )
    fuel_shortage: ShortOfFuel = False
    von_der_heydte: VonDerHeydte = False

    def ask(self, context: Context) -> Ruling[SupplyAnswer]:
        if self.side == "allied" and (self.fuel_shortage or self.von_der_heydte):
            raise BadInput("side", "the fuel shortage and von der Heydte are German")
        working = Working()
        supply = self._status(context, working)
        if supply:
            working.say(*EFFECTS[supply])
        return working.ruling(SupplyAnswer(supply), SUPPLY[supply])

    def _status(self, context: Context, working: Working) -> Supply | None:
        longest, near = printed.SUPPLY_PATH(context), printed.NEAR_A_FRIEND(context)
        first = PARACHUTISTS_TRACE if self.von_der_heydte else GERMANS_TRACE
        if self.side == "german" and self.turn < first and not self.surrounded:
            rule = "16.2" if self.von_der_heydte else "12.0"
            working.say(rule, f"Before {date(first)} it checks supply only if it is surrounded")
            return None
        # A surrounded unit may still have a path, through the hex of a friend (7.6).
        if self.path is None:
            working.say("12.2", "No path to a supply road or a friendly edge is open")
        elif self.path > longest:
            working.say("12.2", f"A path of {hexes(self.path)} is longer than {longest}")
        elif self.fuel_shortage:
            working.say("12.2", "It is short of fuel")
            return "out"
        else:
            working.say("12.1", f"A path of {hexes(self.path)} is within {longest}")
            return None
        if not self.surrounded:
            return "out"
        friend = self.nearest_supplied_friend
        is_near = friend is not None and friend <= near
        working.say(
            "12.3",
            f"Surrounded, with {'a' if is_near else 'no'} supplied friend within {near} hexes",
        )
        return "out" if is_near else "isolated"


@dataclass(frozen=True)
class ResupplyAnswer:
    chance: Fraction
    succeeded: bool | None
    supply: Supply | None


class Resupply(Question):
    """An Allied air point flown to one hex."""

    name = "air-resupply"

    supply: Supply = fact("Supply", "Whether the units in the hex are out of supply or isolated.")
    clear: Flag = fact(
        "Clear weather", "The weather is clear, as it must be for supplies to be flown (12.4).", False
    )
    roll: DieFace | None = fact("Roll", "The roll of one die.", None)

    def ask(self, context: Context) -> Ruling[ResupplyAnswer]:
        if not self.clear:
            raise BadInput("", "supplies are flown only in clear weather (12.4)")
        highest = printed.DROP_LANDS(context)
        working, chance = Working(), D6.chances(lambda roll: roll <= highest)[True]
        working.say("12.4", f"It succeeds on {highest} or less, and each hex has one try a turn")
        if self.roll is None:
            return working.ruling(ResupplyAnswer(chance, None, self.supply), "Roll one die")
        lands = self.roll <= highest
        after: Supply | None = self.supply if not lands else "out" if self.supply == "isolated" else None
        said = f"{'Now' if lands else 'Still'} {SUPPLY[after].lower()}"
        working.say("12.4", f"A roll of {self.roll}: {said.lower()}")
        return working.ruling(ResupplyAnswer(chance, lands, after), said)
