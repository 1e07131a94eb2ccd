"""A bqplot chart that follows its controls."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import bqplot
from ipywidgets import Layout, VBox
from pandas import DataFrame, Series

from assistant.core.errors import BadInput
from assistant.ui.notebooks.lab_charts import COLOURS, lab_figures
from assistant.ui.notebooks.live import Controls

MOST_BARS = 400


def chart(figures: Callable[..., Any] | DataFrame | Series | Mapping[Any, Any], /, **controls: Any) -> VBox:
    """Draws any table that the lab returns, or bars of a mapping, a series or, in several colours, a table.

    Given a function, it draws bars of what that returns, and calls it again when one of `controls` changes.
    """
    if callable(figures):
        return _bars(figures, controls)
    if controls:
        raise BadInput("figures", "must be a function, which takes the controls' values")
    if drawn := lab_figures(figures):
        return VBox(drawn)
    table = _table(figures)
    return _bars(lambda: table, {})


def _bars(figures: Callable[..., Any], controls: Mapping[str, Any]) -> VBox:
    labels, heights = bqplot.OrdinalScale(), bqplot.LinearScale()
    bars = bqplot.Bars(scales={"x": labels, "y": heights}, type="grouped", padding=0.25, colors=COLOURS)
    across, up = bqplot.Axis(scale=labels, grid_lines="none"), bqplot.Axis(scale=heights, side="left")
    figure = bqplot.Figure(
        marks=[bars],
        axes=[across, up],
        fig_margin={"top": 12, "bottom": 44, "left": 50, "right": 12},
        display_toolbar=False,
        layout=Layout(width="100%", max_width="820px", height="300px"),
    )

    def show(**values: Any) -> str:
        given = figures(**values)
        try:
            table = _table(given)
        except BadInput:
            if not (drawn := lab_figures(given)):
                raise
            box.children = [live.box, *drawn, live.caption]
            return ""
        box.children = [live.box, figure, live.caption]
        is_chance = bool(table.min(axis=None) >= 0 and table.max(axis=None) <= 1)
        labels.domain, across.label = [str(label) for label in table.index], str(table.index.name or "")
        up.tick_format, heights.min = ".0%" if is_chance else "", min(0, float(table.min(axis=None)))
        with bars.hold_sync():
            bars.x, bars.y = labels.domain, table.T.to_numpy()
            bars.colors = COLOURS[: len(table.columns)]
        return _caption(table, is_chance)

    live = Controls(controls, show)
    box = VBox([live.box, figure, live.caption])
    live.update()
    return box


def _table(figures: Any) -> DataFrame:
    try:
        table = DataFrame(figures) if _is_nested(figures) else Series(figures).to_frame("")
        table = table.astype(float).fillna(0)
    except (TypeError, ValueError):
        raise BadInput("figures", "must give numbers by label, or a table of them") from None
    if not (0 < table.size <= MOST_BARS and len(table.columns) <= len(COLOURS)):
        raise BadInput("figures", f"must give from 1 to {MOST_BARS} numbers, in up to {len(COLOURS)} series")
    return table


def _is_nested(figures: Any) -> bool:
    return isinstance(figures, DataFrame) or (
        isinstance(figures, dict) and any(isinstance(each, dict | Series) for each in figures.values())
    )


def _caption(table: DataFrame, is_chance: bool) -> str:
    """Returns the same figures in words, which also serve as the legend."""

    def row(colour: str, name: object, cells: Series) -> str:
        shown = "".join(f"<td>{f'{each:.0%}' if is_chance else f'{round(each, 2):g}'}</td>" for each in cells)
        return f'<tr><th><span style="color:{colour}">■</span> {escape(str(name))}</th>{shown}</tr>'

    head = "".join(f"<th>{escape(str(label))}</th>" for label in table.index)
    body = "".join(row(colour, *each) for colour, each in zip(COLOURS, table.items(), strict=False))
    style = "border-spacing:12px 0;border-collapse:separate;text-align:right;line-height:1.5"
    return f'<table style="{style}"><tr><td></td>{head}</tr>{body}</table>'
