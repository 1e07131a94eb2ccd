"""The printable aid: the sequence of play, the modifiers, and the owner's charts."""

from assistant.core.reference import Figures, Section
from assistant.core.words import listed
from assistant.games.tac_air.combat.result_codes import RESULT_KEY
from assistant.games.tac_air.combat.results_tables import TABLES, columns_of
from assistant.games.tac_air.movement.terrain import MOVEMENT_CHART, TERRAIN_CHART
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.teaching import figures
from assistant.games.tac_air.turn.disruption import REMOVAL_TABLE
from assistant.games.tac_air.turn.weather import WEATHER_TABLES

COLUMNS_ACROSS, MONTHS_ACROSS = 8, 4  # how many of each fit one column of the page


def aid(context: Context) -> list[Section]:
    options = context.options
    order = "The first side prepares, then the second. Each checks its units just before it maneuvers."
    sums = "Attack less defence is the differential. Engineers double an urban defender before any modifier."
    air = "A half flight is halved, rounding down, before any modifier. Air defence depletes on A or less."
    sections = [
        Section("Sequence of play", "3.0", figures.sequence(options), order),
        Section("Disruption", "7.1.5.1", figures.disruption(context)),
        Section("Ground modifiers", "11.1", figures.ground_modifiers(context), sums),
        Section("Air modifiers", "11.1", figures.air_modifiers(context), air),
        Section("Reach of air support", "10.3", figures.reaches(), "Night halves the first and the last."),
        Section(
            "Extra movement costs", "6.4", figures.extra_costs(context), "Night or fog halves the allowance."
        ),
    ]
    for form in TABLES.values():
        columns = columns_of(context.chart(form))
        for at in range(0, len(columns), COLUMNS_ACROSS):
            title = form.title + ", continued" * bool(at)
            sections.append(Section(title, form.rule, figures.results(columns[at : at + COLUMNS_ACROSS])))
    chart = context.chart(WEATHER_TABLES)
    months = [*dict.fromkeys(month for month, column in chart.entered if column != "Rolls")]
    for at in range(0, len(months) * options.time_and_weather, MONTHS_ACROSS):
        shown = months[at : at + MONTHS_ACROSS]
        sections.append(
            Section(
                f"Fog, light and clouds: {listed(shown)}", WEATHER_TABLES.rule, figures.weather(chart, shown)
            )
        )
    for form in (RESULT_KEY, TERRAIN_CHART, MOVEMENT_CHART, REMOVAL_TABLE):
        if (known := figures.as_entered(chart := context.chart(form))).rows:
            sections.append(
                Section(form.title, form.rule, known, "The rest is on your cards." * bool(chart.lacks))
            )
    changed = (
        f"{Options.model_fields[name].title}: {options.shown(name)}"
        for name, value in options
        if value != Options.model_fields[name].default
    )
    level = Figures.of(("Rules", ""), [("Level", "Advanced" if options.advanced else "Basic")])
    return [
        *sections,
        Section("Victory", "25.4", figures.scenarios(), "The least lead for the Pact that gives each level."),
        Section("This game's options", "", level, listed(changed)),
    ]
