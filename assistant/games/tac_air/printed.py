"""The figures that Tac Air's rulebook prints, as charts that a house rule may change."""

from assistant.core.charts import Numbers
from assistant.games.tac_air.units import DESTROYED
from assistant.wargame.figures import NumberChart, dice_from_one_form
from assistant.wargame.pact_and_nato import SIDES

SHIFTS = NumberChart(
    "tac-air-modifiers", "Combat modifiers", "11.1", "Each is added to a unit's factor.", "Cause", "Modifier"
)
DISRUPTED = SHIFTS.row("Disrupted", -1)
OUT_OF_SUPPLY = SHIFTS.row("Out of supply", -2)
OUT_OF_COMMAND = SHIFTS.row("Out of command", -1)
HELICOPTER_BONUS = SHIFTS.row("Attacking helicopter", 1)
EXPOSED = SHIFTS.row("Caught moving", -1)
IN_THE_DARK = SHIFTS.row("Night or fog", -1)
CONTAMINATED = SHIFTS.row("Contaminated", -1)
ATTACKING = SHIFTS.row("Attacking in air combat", 1)
FROM_THE_REAR = SHIFTS.row("From the rear", 1)
JAMMED = SHIFTS.row("Jammed", -2)
AT_A_HELICOPTER = SHIFTS.row("Air control at a helicopter", 1)
UNTRAINED_SPOTTER = SHIFTS.row("Untrained spotter", -1)
GUN_BONUS = SHIFTS.row("Guns at a helicopter", 1)
REACTING = SHIFTS.row("Reacting ARM", 4)

COSTS = NumberChart(
    "tac-air-extra-costs",
    "Extra movement costs",
    "6.4",
    "The points that are paid as well as the terrain's cost.",
    "For",
    "Cost",
    Numbers(0, 20),
)
FLIP = COSTS.row("Flipping", 1)
ZONE = COSTS.row("Enemy zone", 1)
MINEFIELD = COSTS.row("Minefield", 1)
OBSTRUCTION = COSTS.row("Obstruction", 3)

BLASTS = NumberChart(
    "tac-air-blasts",
    "Nuclear, chemical and mine strikes",
    "16.1.1",
    "The levels of disruption that a unit takes, by its distance from the impact.",
    "Strike",
    "Levels",
    Numbers(0, DESTROYED),
)
NUCLEAR_LEVELS = {1: BLASTS.row("Nuclear at 1 hex", 3), 2: BLASTS.row("Nuclear at 2 hexes", 2)}
CHEMICAL_LEVELS = {0: BLASTS.row("Chemical in the hex", 1), 1: BLASTS.row("Chemical at 1 hex", 1)}
MINE_LEVELS = {0: BLASTS.row("Mines in the hex", 1)}

ROLLS = NumberChart(
    "tac-air-rolls",
    "Rolls to succeed",
    "13.3",
    "The highest roll of one die that succeeds.",
    "Roll for",
    "Highest",
    Numbers(0, 6),
)
HIGHEST_TO_BLOW = ROLLS.row("Demolition", 5)
HIGHEST_TO_REPAIR = ROLLS.row("Repair", 2)

FACTORS = NumberChart(
    "tac-air-factors",
    "Factors that no counter shows",
    "20.2.2",
    "A bridge's B factor, and the A factor of an ordinary unit's own air defence.",
    "For",
    "Factor",
    Numbers(1, 20),
)
BRIDGE_FACTOR = FACTORS.row("Bridge", 4)
INTEGRAL_AT_AIRCRAFT = FACTORS.row("Integral fire at aircraft", 1)
INTEGRAL_AT_HELICOPTERS = FACTORS.row("Integral fire at helicopters", 2)

DICE = dice_from_one_form("tac-air-dice", "7.1.4", dict.fromkeys(SIDES.labels.values(), "1d6"))
