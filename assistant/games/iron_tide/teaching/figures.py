"""The small tables that the reference and the aid share."""

from assistant.core.reference import Figures
from assistant.games.iron_tide.combat import shifts
from assistant.games.iron_tide.combat.strengths import DOUBLED, TRIPLED
from assistant.games.iron_tide.movement.pace import DISENGAGE, ROAD, in_points, strategic_rate
from assistant.games.iron_tide.rolls import TABLES, Purpose
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.turn.dates import LAST_TURN, date
from assistant.games.iron_tide.turn.reinforcements import RESTRICTED
from assistant.games.iron_tide.turn.sequence import PHASES

_guns = shifts.MOST_ARTILLERY
SHIFTS = Figures.of(
    ("Cause", "Attacker, right", "Defender, left"),
    (
        ("Town or city", "", shifts.TOWN),
        ("Whole division", f"One each, to {shifts.MOST_DIVISIONS}", shifts.DEFENDING_DIVISION),
        ("Combined arms", "One a stack", f"{shifts.DEFENDING_ARMOR} with armor, if none faces it"),
        ("Artillery", f"To {_guns['german']} German, {_guns['allied']} Allied", shifts.DEFENDING_ARTILLERY),
        ("Air that arrives", shifts.AIR, shifts.AIR),
        ("Surprise, 16AM", f"{shifts.SURPRISE} German", ""),
    ),
)
DEFENCE = Figures.of(
    ("Defender", "Strength"),
    (
        ("Behind a river, or entrenched", f"× {DOUBLED}"),
        ("Both of those", f"× {TRIPLED}"),
        ("German, in the Westwall", f"× {TRIPLED}"),
    ),
)
ROADS = Figures.of(
    ("Points", "On foot", "Mechanized"),
    (
        ("Road hex, tactical", ROAD, ROAD),
        *(
            (f"Road hex, {name} strategic", *(in_points(strategic_rate(side, each)[1]) for each in DISENGAGE))
            for side, name in SIDES.labels.items()
        ),
        ("Leaving an enemy zone", *(f"+{cost}" for cost in DISENGAGE.values())),
        ("Unbridged river", "All", "Mech infantry only: all"),
    ),
)
SUPPLY = Figures.of(
    ("Unit", "Attack", "Defence", "Movement"),
    (("Out of supply", "Half", "Full", "Half if mechanized"), ("Isolated", "Half", "Half", "One hex")),
)
SEQUENCE = Figures.of(
    ("Phase", "Rule"),
    (
        (phase.capitalize() + (", German turn only" if phase == "air" else ""), rule)
        for phase, rule in PHASES.items()
    ),
)
SCENARIOS = Figures.of(
    ("Scenario", "Last turn"), ((name.capitalize(), date(turn)) for name, turn in LAST_TURN.items())
)
HELD_BACK = Figures.of(
    ("Formation", "Due", "Free to cross"),
    (
        (held.title, held.arrives, "Off the map" if held.waits else held.crosses or "Held")
        for held in RESTRICTED.values()
    ),
)


def rolled(purpose: Purpose) -> Figures:
    return Figures.of(("Roll", "Result"), TABLES[purpose].rows)
