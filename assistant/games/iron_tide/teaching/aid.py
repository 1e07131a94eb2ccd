"""The printable aid: the rules' own figures, and then the owner's charts."""

from collections.abc import Iterator

from assistant.core.charts import Chart
from assistant.core.reference import Figures, Reference, Section
from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.games.iron_tide.engineering.engineers import DEMOLITION
from assistant.games.iron_tide.movement.commandos import DISRUPTION
from assistant.games.iron_tide.movement.terrain import TERRAIN
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import TABLES, table_for
from assistant.games.iron_tide.supply.fuel import FUEL
from assistant.games.iron_tide.teaching import figures
from assistant.games.iron_tide.victory.points import LEVELS

WIDEST = 8  # the most columns of a chart that fit across half a page
LONGEST_CELL = 40


def sections(context: Context, reference: Reference) -> list[Section]:
    def text(*rules: str) -> str:
        return " ".join(reference.about(rule)[0].text for rule in rules)

    rolls = Figures.of(
        ("Roll for", "Results"),
        (
            (each.title, "; ".join(map(" ".join, table_for(name, context).rows)))
            for name, each in TABLES.items()
            if name != "depots"
        ),
    )
    chosen = [
        field.title
        for name, field in type(context.options).model_fields.items()
        if getattr(context.options, name)
    ]
    return [
        Section("Sequence of play", "4.2", figures.SEQUENCE, text("18.0")),
        Section("Movement", "5.1", figures.roads(context), text("5.2", "8.1")),
        Section("Defence", "11.22", figures.defence(context), text("11.7")),
        Section("Column shifts", "11.76", figures.shifts(context), text("11.42", "11.78", "11.8")),
        Section("Supply", "12.1", figures.SUPPLY, text("12.1", "12.5")),
        Section("One-die rolls", "16.0", rolls, text("13.1", "13.3", "15.0")),
        Section("Restricted units", "17.1", figures.HELD_BACK),
        *(
            [Section("Options in force", "", Figures.of(("Option",), ([title] for title in chosen)))]
            if chosen
            else []
        ),
        *(
            part
            for form in (RESULTS, TERRAIN, FUEL, DEMOLITION, DISRUPTION, LEVELS)
            for part in _owners(context.chart(form))
        ),
    ]


def _owners(chart: Chart) -> Iterator[Section]:
    """Yields a section for an entered chart, without its empty rows and columns. A wide one is split."""
    form = chart.form
    rows = [row for row in form.rows if any(chart.text(row, column) for column in form.columns)]
    used = [column for column in form.columns if any(chart.text(row, column) for row in rows)]
    for start in range(0, len(used) if chart.entered else 0, WIDEST):
        shown = used[start : start + WIDEST]
        cells = ((row, *(_cut(chart.text(row, column) or "") for column in shown)) for row in rows)
        yield Section(
            form.title + (", continued" if start else ""), form.rule, Figures.of(("", *shown), cells)
        )


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "…"
