"""The figures that Red Storm Rising's rulebook prints, as charts that a house rule may change."""

from dataclasses import replace
from typing import Literal

from assistant.core.charts import Codes, Numbers
from assistant.games.red_storm import headings as h
from assistant.wargame.figures import NumberChart, dice_from_one_form, printed_form
from assistant.wargame.pact_and_nato import SIDES

Result = Literal["eliminated", "hit_retreat_lose_asset", "hit_and_retreat", "hit_or_retreat", "miss"]
RESULTS: dict[Result, str] = {
    "eliminated": "Eliminated",
    "hit_retreat_lose_asset": "Hit, retreat and lose an asset",
    "hit_and_retreat": "Hit and retreat",
    "hit_or_retreat": "Hit or retreat",
    "miss": "Miss",
}
AS_HIGH, LOWER = "1, rated as high as the defender", "1, rated lower"
UNDER, EQUAL = "Under the rating", "Equal to the rating"
_SUCCESSES = tuple(name for result, name in RESULTS.items() if result != "miss")
RESULTS_TABLE = printed_form(
    "red-storm-results",
    "Results of a land attack",
    h.ATTACKS,
    "What each successful roll does to the defender. A roll over the rating misses.",
    "Roll",
    {"Result": Codes(_SUCCESSES)},
    {row: [name] for row, name in zip((AS_HIGH, LOWER, UNDER, EQUAL), _SUCCESSES, strict=True)},
)

TERRAIN = NumberChart(
    "red-storm-terrain",
    "Terrain in a land attack",
    h.TERRAIN,
    "Each is added to the attacker's rating. A city's applies only to armour.",
    "Terrain",
    "Shift",
)
AGAINST_LAND = {ground: TERRAIN.row(ground.title(), -1) for ground in ("forest", "rough", "city")}
RIVERS = {"minor_river": TERRAIN.row("Minor river", -1), "major_river": TERRAIN.row("Major river", -2)}

AIR_TERRAIN = NumberChart(
    "red-storm-air-terrain",
    "Terrain in an air attack",
    h.AIR_TERRAIN,
    "Each is added to the rating of a unit that strikes or interdicts.",
    "Terrain",
    "Shift",
)
AGAINST_AIR = {
    "forest": AIR_TERRAIN.row("Forest", -1),
    "rough": AIR_TERRAIN.row("Rough", 0),
    "city": AIR_TERRAIN.row("City", -1),
}

SHIFTS = NumberChart(
    "red-storm-shifts",
    "Assets, AWACS and stealth",
    h.ASSETS,
    "Each is added to a rating.",
    "Cause",
    "Shift",
)
BONUS = {
    "artillery": SHIFTS.row("Artillery", 1),
    "armour": SHIFTS.row("Armour", 1),
    "chemical": SHIFTS.row("Chemical", 2),
    "engineer": SHIFTS.row("Engineer", 0),
}
AWACS = SHIFTS.row("AWACS", 1)
STEALTH = SHIFTS.row("Against an F-19", -2)

LOSS_SHIFTS = NumberChart(
    "red-storm-loss-modifiers",
    "Loss roll modifiers",
    h.LOSSES,
    "Each is added to the roll against a unit that flies onto the map.",
    "Case",
    "Modifier",
)
LOSS_MODIFIERS = {
    "helicopter": LOSS_SHIFTS.row("A helicopter", -1),
    "stealth": LOSS_SHIFTS.row("An F-19", 2),
    "no_enemy": LOSS_SHIFTS.row("No enemy unit in the space", 1),
    "friendly_unit": LOSS_SHIFTS.row("A friendly unit in the space", 1),
}

MOVEMENT = NumberChart(
    "red-storm-movement",
    "Movement",
    h.MOVEMENT,
    "The spaces that a land unit may move, and those that a river costs it.",
    "Move",
    "Spaces",
    Numbers(0, 5),
)
NEAR_THE_ENEMY = MOVEMENT.row("Beside the enemy", 2)
IN_THE_REAR = MOVEMENT.row("Clear of the enemy", 4)
RIVER_COST = MOVEMENT.row("River", 1)

LIMITS = NumberChart(
    "red-storm-limits",
    "Allowances and ranges",
    h.SEQUENCE,
    "What a side gains or may do in one turn, and the ranges in spaces.",
    "For",
    "Number",
    Numbers(1, 20),
)
SUPPORT_A_TURN = LIMITS.row("Support markers gained", 1)
PACT_A_TURN = LIMITS.row("Pact support markers played", 6)
AIR_A_TURN = LIMITS.row("Air units drawn", 3)
NATO_LAND_A_TURN = LIMITS.row("NATO land units drawn", 3)
LIFTS_A_TURN = LIMITS.row("Airlifts", 3)
REPAIRS_A_TURN = LIMITS.row("Repairs", 3)
REPAIR_RANGE = LIMITS.row("Range of a repair", 2)
LONGEST_LINK = LIMITS.row("Path to an airborne city", 4)

DICE = replace(
    dice_from_one_form("red-storm-dice", h.ATTACKS, dict.fromkeys(SIDES.labels.values(), "1d10")),
    about="For a land attack, in which a low roll is good. A modified roll below 1 counts as 1.",
)
