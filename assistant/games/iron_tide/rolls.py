"""The rolls of one die whose tables are in the rulebook (3.0, 11.6, 16.0, 17.2)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from assistant.core.dice import D6
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import listed
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.units import DieFace

Purpose = Literal["depots", "air_support", "infiltration", "parachute", "sabotage", "panzer_reserve"]

DEPOTS = {
    2: {"Spa": "4133", "St. Vith": "3041", "Manhay": "3129"},
    4: {"La Roche": "2625", "Bastogne": "1729", "Vielsalm": "3035"},
    6: {"Bullingen": "3645", "Werbomont": "3628", "Martelange": "0829"},
}
DEPOT_HEXES = {town: hex for towns in DEPOTS.values() for town, hex in towns.items()}
PANZER_RESERVE = {2: "10 SS Panzer", 4: "11 Panzer"}
DROP_HEX, DROP_RANGE = "4339", 3


class RollTable(NamedTuple):
    title: str
    rule: str
    about: str
    results: dict[int, str]  # each result, by the highest roll that gives it

    def result(self, roll: int) -> str:
        return next(text for highest, text in self.results.items() if roll <= highest)

    @property
    def rows(self) -> list[tuple[str, str]]:
        starts = (1, *(highest + 1 for highest in self.results))
        return [
            (f"{low}–{high}" if low < high else str(low), text)
            for low, (high, text) in zip(starts, self.results.items(), strict=False)
        ]


def depots_for(roll: int) -> dict[str, str]:
    return next(towns for highest, towns in DEPOTS.items() if roll <= highest)


def panzers_for(roll: int) -> str | None:
    return next((name for highest, name in PANZER_RESERVE.items() if roll <= highest), None)


TABLES: dict[Purpose, RollTable] = {
    "depots": RollTable(
        "Fuel depots",
        "3.0",
        "The Allied player rolls once, at set-up, for the three depots",
        {top: listed(f"{town} ({hex})" for town, hex in towns.items()) for top, towns in DEPOTS.items()},
    ),
    "air_support": RollTable(
        "Air support",
        "11.6",
        "The air point is spent either way",
        {printed.AIR_ARRIVES.printed: "Arrives", 6: "Does not arrive"},
    ),
    "infiltration": RollTable(
        "150th Panzer Brigade",
        "16.1",
        "Roll for each Allied zone, only in the first turn that it enters one. Only its own battalion goes "
        "along",
        {2: "Ignores this zone", 6: "Stops"},
    ),
    "parachute": RollTable(
        "Von der Heydte",
        "16.2",
        f"On 17AM it lands within {DROP_RANGE} hexes of {DROP_HEX}, outside heavy woods, and draws a chit. "
        "From 17PM it may move and must trace supply",
        {1: "Lands whole", 3: "Loses 1 step", 6: "Loses 2 steps"},
    ),
    "sabotage": RollTable(
        "Commando at a demolition",
        "16.4",
        "It must be beside the bridge or on the depot, and not have tried a misdirection this turn",
        {2: "Demolition foiled", 4: "No effect", 6: "Commando eliminated"},
    ),
    "panzer_reserve": RollTable(
        "Panzer reserve",
        "17.2",
        "Once a German unit is over the Meuse, roll each turn until both divisions are in",
        {**{top: f"{name} may enter" for top, name in PANZER_RESERVE.items()}, 6: "Neither"},
    ),
}


def table_for(purpose: Purpose, context: Context) -> RollTable:
    """Returns one of the tables as it is played. A house rule may change the roll that air support needs."""
    table = TABLES[purpose]
    if purpose != "air_support":
        return table
    highest = (printed.AIR_ARRIVES(context), max(D6.faces))
    return table._replace(results=dict(zip(highest, table.results.values(), strict=True)))


def air_arrives(roll: int, context: Context) -> bool:
    return roll <= printed.AIR_ARRIVES(context)


@dataclass(frozen=True)
class RollAnswer:
    chances: dict[str, Fraction]
    result: str | None


class DieRoll(Question):
    """One of the rulebook's own one-die tables."""

    name = "die-roll"

    purpose: Purpose = fact("Roll for", "Which of the rulebook's one-die tables to read.")
    roll: DieFace | None = fact("Roll", "The roll of one die.", None)

    def ask(self, context: Context) -> Ruling[RollAnswer]:
        working, rolled_on = Working(), table_for(self.purpose, context)
        working.say(rolled_on.rule, rolled_on.about)
        result = rolled_on.result(self.roll) if self.roll else None
        if result:
            working.say(rolled_on.rule, f"A roll of {self.roll}: {result}")
        if self.purpose == "panzer_reserve":
            lean_on(working, "17.2")
        return working.ruling(RollAnswer(D6.chances(rolled_on.result), result), result or "Roll one die")
