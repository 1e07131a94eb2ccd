"""The figures that Iron Tide's rulebook prints, as charts that a house rule may change."""

from assistant.core.charts import Codes, Numbers
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.wargame.figures import Figure, NumberChart, Throw, dice_from_one_form, throw_of

SHIFTS = NumberChart(
    "iron-tide-shifts", "Column shifts", "11.76", "A positive shift helps the attacker.", "Cause", "Shift"
)
TOWN = SHIFTS.row("Town or city", -1)
ATTACKING_DIVISION = SHIFTS.row("Attacking division", 1)
DEFENDING_DIVISION = SHIFTS.row("Defending division", -1)
COMBINED_ARMS = SHIFTS.row("Combined arms", 1)
DEFENDING_ARMOR = SHIFTS.row("Defending armor", -1)
ATTACKING_ARTILLERY = SHIFTS.row("Attacking artillery", 1)
DEFENDING_ARTILLERY = SHIFTS.row("Defending artillery", -1)
ATTACKING_AIR = SHIFTS.row("Attacking air", 1)
DEFENDING_AIR = SHIFTS.row("Defending air", -1)
SURPRISE = SHIFTS.row("Surprise", 1)

LIMITS = NumberChart(
    "iron-tide-limits",
    "Limits on support",
    "11.5",
    "The most that give a shift in one combat.",
    "Support",
    "Most",
    Numbers(0, 9),
)
MOST_DIVISIONS = LIMITS.row("Attacking divisions", 2)
MOST_ARTILLERY: dict[Side, Figure] = {
    "german": LIMITS.row("German attacking artillery", 2),
    "allied": LIMITS.row("Allied attacking artillery", 3),
}
MOST_DEFENDING_ARTILLERY = LIMITS.row("Defending artillery", 1)

DEFENCE = NumberChart(
    "iron-tide-defence",
    "Rivers and fortifications",
    "11.22",
    "What the defender's strength is multiplied by.",
    "Defender",
    "Times",
    Numbers(1, 9),
)
BEHIND_A_RIVER = DEFENCE.row("Behind a river", 2)
ENTRENCHED = DEFENCE.row("Entrenched", 2)
ENTRENCHED_BEHIND_A_RIVER = DEFENCE.row("Entrenched behind a river", 3)
IN_THE_WESTWALL = DEFENCE.row("In the Westwall", 3)

ROADS = NumberChart(
    "iron-tide-roads",
    "Roads",
    "5.2",
    "The road hexes that one movement point pays for.",
    "Movement",
    "Hexes",
    Codes(("1", "2", "3", "6")),  # so that every cost is a whole number of sixths
)
TACTICAL = ROADS.row("Tactical", 1)
MECHANIZED = ROADS.row("Strategic mechanized", 3)
ON_FOOT: dict[Side, Figure] = {
    "german": ROADS.row("Strategic German foot", 2),
    "allied": ROADS.row("Strategic Allied foot", 6),
}

ZONES = NumberChart(
    "iron-tide-zones",
    "Disengagement",
    "7.2",
    "The points that it costs to leave an enemy zone.",
    "Unit",
    "Cost",
    Numbers(1, 30),
)
DISENGAGE = {False: ZONES.row("On foot", 1), True: ZONES.row("Mechanized", 3)}  # by whether it is mechanized

ROLLS = NumberChart(
    "iron-tide-rolls",
    "Air rolls",
    "11.6",
    "The highest roll of one die that succeeds.",
    "Roll for",
    "Highest",
    Numbers(1, 5),
)
AIR_ARRIVES = ROLLS.row("Air support", 3)
DROP_LANDS = ROLLS.row("Air resupply", 5)

RANGES = NumberChart(
    "iron-tide-ranges", "Ranges", "12.1", "Each is counted in hexes.", "Range", "Hexes", Numbers(1, 20)
)
SUPPLY_PATH = RANGES.row("Supply path", 5)
NEAR_A_FRIEND = RANGES.row("Supplied friend when surrounded", 3)
ARTILLERY_RANGE = RANGES.row("Artillery", 3)

DICE = dice_from_one_form("iron-tide-dice", "11.77", dict.fromkeys(SIDES.labels.values(), "2d6"))


def throw(context: Context, side: Side) -> Throw:
    """Returns the dice with which a side attacks, and the modifier to their total."""
    return throw_of(context.chart(DICE), SIDES.labels[side])
