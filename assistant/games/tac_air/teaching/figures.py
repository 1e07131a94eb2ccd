"""The small tables that the reference and the aid share."""

from collections.abc import Sequence

from assistant.core.charts import Chart
from assistant.core.reference import Figures
from assistant.core.words import capital, signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.air import air_support
from assistant.games.tac_air.combat.results_tables import ROLLS, Column
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.turn.sequence import ACTIVITIES, SEQUENCE, activity
from assistant.games.tac_air.turn.weather import TURNS_A_DAY
from assistant.games.tac_air.units import DESTROYED, NO_ATTACK, NO_ZONE
from assistant.games.tac_air.victory.points import LEVELS, bands
from assistant.games.tac_air.victory.scenarios import SCENARIOS


def sequence(options: Options) -> Figures:
    """Returns the sequence of play of a dawn turn, which has every step that the options allow."""
    steps = dict.fromkeys(ACTIVITIES[activity(step)] for step in SEQUENCE.steps_in(TURNS_A_DAY + 1, options))
    return Figures.of(("Step", "Rule"), ((capital(name), rule) for rule, name in steps))


def disruption(context: Context) -> Figures:
    effects = [
        (1, f"{signed(printed.DISRUPTED(context))} to its factors; no air defence or indirect fire"),
        (NO_ATTACK, "cannot attack"),
        (NO_ZONE, "no zone of control"),
        (context.options.movement_ends_at, "cannot move, except to retreat"),
        (DESTROYED, "destroyed"),
    ]
    return Figures.of(("From level", "The unit"), sorted(effects, key=lambda each: each[0]))


def _modifiers(*rows: tuple[str, int, str]) -> Figures:
    return Figures.of(
        ("For each unit", "", "Rule"), ((why, signed(value), rule) for why, value, rule in rows)
    )


def ground_modifiers(context: Context) -> Figures:
    return _modifiers(
        ("Disrupted", printed.DISRUPTED(context), "7.1.5.1"),
        ("Attacking out of supply", printed.OUT_OF_SUPPLY(context), "10.4.1.6"),
        ("Its headquarters out of command", printed.OUT_OF_COMMAND(context), "10.4.2"),
        ("Helicopter, with none defending", printed.HELICOPTER_BONUS(context), "11.1.5"),
        ("Moving on a road, attacked from the air", printed.EXPOSED(context), "11.1.2"),
        ("Night or fog, unless firing indirectly", printed.IN_THE_DARK(context), "14.4.2.2"),
        ("Contaminated", printed.CONTAMINATED(context), "16.2.1.2"),
    )


def air_modifiers(context: Context) -> Figures:
    return _modifiers(
        ("Attacking in air combat", printed.ATTACKING(context), "7.4.4"),
        ("From the rear", printed.FROM_THE_REAR(context), "11.1.1"),
        ("Air control, jammed", printed.JAMMED(context), "15.2.2.1.1"),
        ("Air control at a moving helicopter", printed.AT_A_HELICOPTER(context), "7.5.5"),
        ("Spotted for by an ordinary unit", printed.UNTRAINED_SPOTTER(context), "10.3.1.2"),
        ("Air defence guns at a helicopter", printed.GUN_BONUS(context), "11.1.3"),
        ("Reacting ARM", printed.REACTING(context), "11.1.6"),
    )


def extra_costs(context: Context) -> Figures:
    costs = (
        ("Flipping", printed.FLIP(context)),
        ("Entering, leaving or flipping in a zone", printed.ZONE(context)),
        ("Enemy mines, with an engineer", printed.MINEFIELD(context)),
        ("An obstruction", printed.OBSTRUCTION(context)),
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
