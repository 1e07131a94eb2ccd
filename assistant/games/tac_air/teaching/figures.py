"""The small tables that the reference and the aid share."""

from collections.abc import Sequence

from assistant.core.charts import Chart
from assistant.core.reference import Figures
from assistant.core.words import capital, signed
from assistant.games.tac_air.air import air_combat, air_defense, air_support, wild_weasels
from assistant.games.tac_air.combat import maneuver, modifiers
from assistant.games.tac_air.combat.results_tables import ROLLS, Column
from assistant.games.tac_air.movement import costs as movement
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.turn.sequence import ACTIVITIES, SEQUENCE, activity
from assistant.games.tac_air.turn.weather import TURNS_A_DAY
from assistant.games.tac_air.units import DESTROYED, NO_ATTACK, NO_ZONE
from assistant.games.tac_air.victory.points import LEVELS, bands
from assistant.games.tac_air.victory.scenarios import SCENARIOS


def sequence(options: Options) -> Figures:
    """Returns the sequence of play of a dawn turn, which has every step that the options allow."""
    steps = dict.fromkeys(ACTIVITIES[activity(step)] for step in SEQUENCE.steps_in(TURNS_A_DAY + 1, options))
    return Figures.of(("Step", "Rule"), ((capital(name), rule) for rule, name in steps))


def disruption(options: Options) -> Figures:
    effects = [
        (1, f"{signed(modifiers.DISRUPTED)} to its factors; no air defence or indirect fire"),
        (NO_ATTACK, "cannot attack"),
        (NO_ZONE, "no zone of control"),
        (options.movement_ends_at, "cannot move, except to retreat"),
        (DESTROYED, "destroyed"),
    ]
    return Figures.of(("From level", "The unit"), sorted(effects, key=lambda each: each[0]))


def _modifiers(*rows: tuple[str, int, str]) -> Figures:
    return Figures.of(
        ("For each unit", "", "Rule"), ((why, signed(value), rule) for why, value, rule in rows)
    )


def ground_modifiers() -> Figures:
    return _modifiers(
        ("Disrupted", modifiers.DISRUPTED, "7.1.5.1"),
        ("Attacking out of supply", modifiers.OUT_OF_SUPPLY, "10.4.1.6"),
        ("Its headquarters out of command", modifiers.OUT_OF_COMMAND, "10.4.2"),
        ("Helicopter, with none defending", maneuver.HELICOPTER_BONUS, "11.1.5"),
        ("Moving on a road, attacked from the air", modifiers.EXPOSED, "11.1.2"),
        ("Night or fog, unless firing indirectly", modifiers.IN_THE_DARK, "14.4.2.2"),
        ("Contaminated", modifiers.CONTAMINATED, "16.2.1.2"),
    )


def air_modifiers() -> Figures:
    return _modifiers(
        ("Attacking in air combat", air_combat.ATTACKING, "7.4.4"),
        ("From the rear", air_combat.FROM_THE_REAR, "11.1.1"),
        ("Air control, jammed", air_combat.JAMMED, "15.2.2.1.1"),
        ("Air control at a moving helicopter", air_support.AT_A_HELICOPTER, "7.5.5"),
        ("Spotted for by an ordinary unit", air_support.UNTRAINED_SPOTTER, "10.3.1.2"),
        ("Air defence guns at a helicopter", air_defense.GUN_BONUS, "11.1.3"),
        ("Reacting ARM", wild_weasels.REACTING, "11.1.6"),
    )


def extra_costs() -> Figures:
    costs = (
        ("Flipping", movement.FLIP),
        ("Entering, leaving or flipping in a zone", movement.ZONE),
        ("Enemy mines, with an engineer", movement.MINEFIELD),
        ("An obstruction", movement.OBSTRUCTION),
    )
    return Figures.of(("For", "Points"), ((why, signed(cost)) for why, cost in costs))


def reaches() -> Figures:
    return Figures.of(
        ("From", "Hexes"), ((capital(origin), hexes) for _, origin, hexes in air_support.REACHES.values())
    )


def levels(number: int) -> Figures:
    scores = bands(SCENARIOS[number])
    return Figures.of(("Level", "The Pact's score"), ((LEVELS[level], scores[level]) for level in scores))


def scenarios() -> Figures:
    rows = ((each.name, each.turns, *map(signed, each.steps)) for each in SCENARIOS[1:])
    return Figures.of(("Scenario", "Turns", "NATO tac.", "Draw", "Pact tac.", "Pact dec."), rows)


def results(columns: Sequence[Column]) -> Figures:
    headings = (
        each.title.replace(" or less", "↓").replace(" or more", "↑").replace(" to ", "/") for each in columns
    )
    rows = ((roll, *(each.results[at] for each in columns)) for at, roll in enumerate(ROLLS))
    return Figures.of(("Roll", *headings), rows)


def weather(chart: Chart, months: Sequence[str]) -> Figures:
    turns = list(chart.form.columns)[1:]
    return Figures.of(
        ("", *months), ((turn, *(chart.text(month, turn) or "" for month in months)) for turn in turns)
    )


def as_entered(chart: Chart) -> Figures:
    """Returns a chart as the owner entered it, without its empty rows."""
    form = chart.form
    rows = ((row, *(chart.text(row, column) or "" for column in form.columns)) for row in form.rows)
    return Figures.of((form.corner, *form.columns), (row for row in rows if any(row[1:])))
