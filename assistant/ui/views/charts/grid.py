"""A chart drawn as a grid of text fields, for the owner's charts and for house rules alike."""

from collections.abc import Callable, Mapping

from htpy import Node, div, small, table, tbody, td, th, thead, tr

from assistant.core.charts import Cell, Chart, ChartForm, Numbers, Words
from assistant.ui.framework.component import Component

NOT_KEPT = "not kept yet"  # the remark under a field whose typing is not saved


def chart_grid(
    editor: Component,
    form: ChartForm,
    field_name: Callable[[Cell], str],
    hints: Mapping[Cell, str],
    remarks: Mapping[Cell, str],
) -> Node:
    """Draws one of the editor's fields for each cell.

    An empty field shows its hint. A cell that has a remark stands out, with the remark under its field.
    """

    def draw(cell: Cell) -> Node:
        content, remark = form.content(cell), remarks.get(cell)
        digits = isinstance(content, Numbers) and content.least >= 0
        field = editor.field(field_name(cell), ": ".join(cell), digits=digits, hint=hints.get(cell, ""))
        style = {"figure": not isinstance(content, Words), "changed": bool(remark)}
        return td(class_=style)[field, small[remark] if remark else None]

    head = tr[(th(scope="col")[heading] for heading in (form.corner, *form.columns))]
    rows = (tr[th(scope="row")[row], (draw((row, column)) for column in form.columns)] for row in form.rows)
    return div(".slides.wide.headed")[table(".grid")[thead[head], tbody[rows]]]


def filled_grid(chart: Chart) -> Node:
    """Draws the rows and columns of a chart that hold anything, to be read."""
    form = chart.form
    rows = [row for row in form.rows if any(chart.text(row, column) for column in form.columns)]
    columns = [column for column in form.columns if any(chart.text(row, column) for row in rows)]
    head = tr[(th(scope="col")[heading] for heading in (form.corner, *columns))]
    body = (tr[th(scope="row")[row], (td[chart.text(row, column)] for column in columns)] for row in rows)
    return div(".slides.wide", tabindex=0)[table(".chart")[thead[head], tbody[body]]]
