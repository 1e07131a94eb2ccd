"""Each rulebook's list of contents: its rules as it numbers or heads them, in its order."""

import re


def parted(text):
    return re.split(r",\s+", text)


def chapters(*last_rules):
    """The numbers of a book's rules, from the last of each chapter: (1, 0) gives 1.0, 1.1 and 2.0."""
    return [f"{chapter}.{rule}" for chapter, last in enumerate(last_rules, 1) for rule in range(last + 1)]


WEST = chapters(1, 4, 3, 1, 4, 11, 2, 5, 0, 8, 0, 6, 0, 10, 4, 1, 0, 4, 0, 0, 0, 0)
SOUTH = chapters(1, 3, 2, 0, 4, 10, 0, 4, 0, 8, 0, 6, 1, 10, 0, 0, 0, 1, 0, 0)
TAC_AIR = chapters(9, 3, 4, 8, 4, 5, 5, 2, 6, 4, 5, 2, 3, 4, 2, 4, 5, 3, 3, 9, 4, 3, 3, 2, 5, 5, 4, 3)
# Iron Tide's numbers are decimals, so the parts of 11.2 come before 11.3.
IRON_TIDE_PARTS = {"2.3": 3, "4.2": 7, "5.2": 4, "11.2": 3, "11.4": 5, "11.7": 8, "17.1": 2}
IRON_TIDE = [
    f"{rule}{part or ''}"
    for rule in chapters(0, 4, 0, 2, 3, 1, 6, 3, 1, 0, 9, 5, 4, 0, 0, 4, 4, 0, 0, 0)
    for part in range(IRON_TIDE_PARTS.get(rule, 0) + 1)
]
RED_STORM = parted(
    """Set Up, NATO Air Reinforcements, Warsaw Pact Air Reinforcements, Game Length and Victory,
    Airborne Units and VPs, Sequence of Play, Step 1 Air Deployment, Step 2 Air-to-Air Combat,
    Step 3 Warsaw Pact Attacks, Step 4 Warsaw Pact Movement, Step 5 NATO Movement, Step 6 NATO Attacks,
    Step 7 Reinforcements, Attacking, Assets, Support Markers, Place Air Units attempting Ground Attacks,
    Land Unit Attacks, Hits, Retreats, Breakthrough, Movement,
    Opponent places Air Units Attempting Air Interdiction, Division Breakdowns, Movement of Ground Units,
    Moving Through Cities, Crowding, Reinforcements, Support Markers (reinforcements), Air Reinforcements,
    Replacements, Land Reinforcements, The Air / Land Game, Colour coded Attack Ratings, Stealth Fighters,
    Air Deployment, Command Mission and Air-Air Combat, Attacking Command Mission Aircraft, Air Superiority,
    Air-to-Air Combat Effects, Tactical Air Missions, Airstrike Loss Tables,
    Terrain Effects on Tactical missions, Air to Ground Attacks, Air Interdiction, Air Transport,
    Chemical Munitions, Assets (summary), Terrain Effects, Airstrike Loss Table Modifiers""",
)
CONTENTS = {
    "red-tide-west": WEST,
    "red-tide-south": SOUTH,
    "iron-tide": IRON_TIDE,
    "red-storm-rising": RED_STORM,
    "tac-air": TAC_AIR,
}


def whole_rule(citation):
    """The rule of the contents that a part, such as 7.1.5 or 10.4a, belongs to. A heading is its own."""
    return found[0] if (found := re.match(r"\d+\.\d+", citation)) else citation
