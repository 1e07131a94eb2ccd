"""The small tables that the reference and the aid share."""

from assistant.core.reference import Figures
from assistant.core.words import signed
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.movement.pace import in_points, road_rate
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import Purpose, table_for
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.turn.dates import LAST_TURN, date
from assistant.games.iron_tide.turn.reinforcements import RESTRICTED
from assistant.games.iron_tide.turn.sequence import PHASES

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


def rolled(purpose: Purpose, context: Context) -> Figures:
    return Figures.of(("Roll", "Result"), table_for(purpose, context).rows)


def shifts(context: Context) -> Figures:
    guns = {side: most(context) for side, most in printed.MOST_ARTILLERY.items()}
    each_gun, each_division = printed.ATTACKING_ARTILLERY(context), printed.ATTACKING_DIVISION(context)
    return Figures.of(
        ("Cause", "Attacker, right", "Defender, left"),
        (
            ("Town or city", "", -printed.TOWN(context)),
            (
                "Whole division",
                f"{each_division} each, for up to {printed.MOST_DIVISIONS(context)}",
                -printed.DEFENDING_DIVISION(context),
            ),
            (
                "Combined arms",
                f"{printed.COMBINED_ARMS(context)} a stack",
                f"{-printed.DEFENDING_ARMOR(context)} with armor, if none faces it",
            ),
            (
                "Artillery",
                f"{each_gun} each, for up to {guns['german']} German, {guns['allied']} Allied",
                f"{-printed.DEFENDING_ARTILLERY(context)} each, for up to "
                f"{printed.MOST_DEFENDING_ARTILLERY(context)}",
            ),
            ("Air that arrives", printed.ATTACKING_AIR(context), -printed.DEFENDING_AIR(context)),
            ("Surprise, 16AM", f"{printed.SURPRISE(context)} German", ""),
        ),
    )


def defence(context: Context) -> Figures:
    rows = (
        ("Behind a river", printed.BEHIND_A_RIVER),
        ("Entrenched", printed.ENTRENCHED),
        ("Both of those", printed.ENTRENCHED_BEHIND_A_RIVER),
        ("German, in the Westwall", printed.IN_THE_WESTWALL),
    )
    return Figures.of(("Defender", "Strength"), ((who, f"× {times(context)}") for who, times in rows))


def roads(context: Context) -> Figures:
    def costs(side: Side, strategic: bool) -> list[str]:
        return [in_points(road_rate(side, each, strategic, context)[1]) for each in (False, True)]

    return Figures.of(
        ("Points", "On foot", "Mechanized"),
        (
            ("Road hex, tactical", *costs("german", False)),
            *((f"Road hex, {name} strategic", *costs(side, True)) for side, name in SIDES.labels.items()),
            ("Leaving an enemy zone", *(signed(cost(context)) for cost in printed.DISENGAGE.values())),
            ("Unbridged river", "All", "Mech infantry only: all"),
        ),
    )
