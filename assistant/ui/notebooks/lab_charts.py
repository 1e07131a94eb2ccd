"""Drawing the lab's tables with bqplot, in the words that the lab noted on each."""

from collections.abc import Mapping
from html import escape
from itertools import cycle, islice
from typing import Any

import bqplot
import numpy
from ipywidgets import HTML, Box, Layout, VBox, Widget
from pandas import DataFrame

from assistant.core.analysis import CHANCE_OF
from assistant.core.words import capital
from assistant.ui.views.lab.axes import AS_PRINTED

COLOURS = ["#a8231b", "#1d4f91", "#c9a227", "#23706b", "#7a3d73", "#8c8c84"]
_INK, _SHADES = "#20262b", ["#f6f3ea", "#58b3a8"]
_TITLES = {
    "fallen": "The hex has fallen",
    "repulsed": "The attack is wiped out",
    "attacker_air_lost": "Attacker's air units lost",
    "defender_air_lost": "Defender's air units lost",
    "worst_result": "Attacker's worst result",
    "worst_steps": "Attacker's worst loss",
    "worst_chance": "Chance of the attacker's worst result",
    "attacks": "Attacks made",
    "air": "The attacker's air support",
}
_CHANCES = ("taken", "cleared", "fallen", "repulsed")
_LOSSES = ("defender_steps", "attacker_steps")
_AIR_LOSSES = ("defender_air_lost", "attacker_air_lost")
_MOST_LABELLED = 12  # bars in a figure; more have no room for their figures
_TICKS = {"font-size": "11px"}

Notes = Mapping[str, Any]


def lab_figures(table: object) -> list[Widget]:
    """Returns the widgets that draw a table of the lab's, or an empty list for anything else."""
    if not (isinstance(table, DataFrame) and (notes := table.attrs.get("lab"))):
        return []
    if table.empty:
        return [HTML("There is nothing to draw: the table is empty.")]
    draw = {"sweep": _heat_map, "before_and_after": _before_and_after}.get(notes["study"], _by_row)
    figures = draw(table, notes)
    if not figures:
        return []
    rules = notes["house_rules"]
    caption = [HTML(f"Under the house rules “{escape(rules)}”")] if rules else []
    return [*caption, Box(figures, layout=Layout(flex_flow="row wrap"))]


def _title(name: object, notes: Notes) -> str:
    name = str(name or "")
    in_words = name.replace("_", " ").replace(".", ": ", 1).replace(".", ", ")  # a figure is chart.row.column
    return str(notes["titles"].get(name) or _TITLES.get(name) or capital(in_words))


def _label(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool | numpy.bool) else str(value)


def _distinct(labels: list[str]) -> list[str]:
    """Numbers each repeat of a label, since a scale would draw the repeats in one place."""
    return [
        f"{label} ({before + 1})" if (before := labels[:at].count(label)) else label
        for at, label in enumerate(labels)
    ]


def _groups(names: Any, notes: Notes) -> list[tuple[str, str, list[str]]]:
    """Returns the measures among `names` that share a unit, with their figure's title and that unit."""
    own = [name for name in (*notes["measures"], "fallen", "repulsed", *_AIR_LOSSES) if name in names]
    groups = (
        ("Chances", "Chance", (*_CHANCES, *(name for name in own if name.startswith(CHANCE_OF)))),
        ("Average losses", capital(f"{notes['loss']}s"), _LOSSES),
        ("Average losses in the air", "Air units", _AIR_LOSSES),
    )
    return [(title, unit, found) for title, unit, kind in groups if (found := [n for n in own if n in kind])]


def _by_row(table: DataFrame, notes: Notes) -> list[Widget]:
    """Draws a group of bars for each row, or for a siege, lines through the rows."""
    labels = [_label(each) for each in table.index]
    if "stacks" in table:
        stacks = (", ".join(map(str, each)) for each in table["stacks"])
        labels = [f"{label} (stacks {each})" for label, each in zip(labels, stacks, strict=True)]
    across = _title(table.index.name, notes)
    return [
        _figure(
            title,
            (across, unit),
            list(table.index) if notes["study"] == "siege" and len(table) > 1 else _distinct(labels),
            [(_title(name, notes), list(table[name])) for name in names],
        )
        for title, unit, names in _groups(table.columns, notes)
    ]


def _before_and_after(table: DataFrame, notes: Notes) -> list[Widget]:
    columns = [name for name in ("before", "after") if name in table] or [*table.filter(["difference"])]
    results = [name for name in notes["results"] if name in table.index]
    groups = [("The chance of each result", "Chance", results), *_groups(table.index, notes)]
    return [
        _figure(
            title,
            ("Result" if rows is results else "", unit),
            rows if rows is results else [_title(row, notes) for row in rows],
            [(_title(column, notes), list(table.loc[rows, column])) for column in columns],
        )
        for title, unit, rows in groups
        if rows and columns
    ]


def _figure(title: str, axes: tuple[str, str], xs: list[Any], series: list[tuple[str, list[Any]]]) -> Widget:
    """Draws each series as bars over labels, or as a line over numbers, with a legend above."""
    heights = numpy.array([values for _, values in series], dtype=float)
    is_chance, is_line = axes[1] == "Chance", not isinstance(xs[0], str)
    colours = (
        [*islice(cycle(COLOURS), len(series))] if series[0][0] != AS_PRINTED else [COLOURS[5], COLOURS[0]]
    )
    top = 1.12 * float(heights.max()) if heights.max() > 0 else 1
    scales = {
        "x": bqplot.LinearScale() if is_line else bqplot.OrdinalScale(domain=xs),
        "y": bqplot.LinearScale(min=min(0, 1.12 * float(heights.min())), max=top),
    }
    across = bqplot.Axis(scale=scales["x"], label=axes[0], grid_lines="none", tick_style=_TICKS)
    up = bqplot.Axis(scale=scales["y"], side="left", label=axes[1], label_offset="42px", tick_style=_TICKS)
    up.tick_format, up.tick_values = ".0%" if is_chance else "~g", _ticks(scales["y"], is_chance)
    drawn = {"x": xs, "y": heights, "scales": scales, "colors": colours}
    bottom = 46
    if is_line:
        mark = bqplot.Lines(**drawn, marker="circle", marker_size=24)
        across.label_offset = "36px"
        across.tick_format, across.tick_values = "d", xs[:: 1 + len(xs) // 11]
    else:
        mark = bqplot.Bars(
            **drawn,
            type="grouped",
            color_mode="element",
            padding=0.25,
            label_display=heights.size <= _MOST_LABELLED,
            label_display_format=".0%" if is_chance else ".2f",
            label_display_vertical_offset=-12,
            label_font_style={"font-size": "11px", "fill": "var(--jp-content-font-color1, #20262b)"},
        )
        bottom = _make_room(across, xs, 400)
    legend = "".join(
        f'<span style="white-space:nowrap;margin-left:12px"><span style="color:{colour}">■</span> '
        f"{escape(name)}</span> "
        for colour, (name, _) in zip(colours, series, strict=False)
    )
    return _framed(title, legend, [mark], [across, up], (460, 200), left=58, bottom=bottom)


def _ticks(scale: bqplot.LinearScale, is_chance: bool) -> list[float]:
    """Returns round figures for an axis, and for a chance none over 100%."""
    gaps = (size * 10.0**power for power in range(-2, 6) for size in (1, 2, 5))
    gap = next(each for each in gaps if (scale.max - scale.min) / each <= 6)
    top = min(scale.max, 1) if is_chance else scale.max
    return [count * gap for count in range(int(scale.min / gap), int(top / gap + 1e-9) + 1)]


def _make_room(axis: bqplot.Axis, labels: list[str], width: int) -> int:
    """Stands the labels upright if they would overlap, and returns the margin that they need, in pixels."""
    longest = 6 * max(map(len, labels)) + 2
    if longest * len(labels) <= width:
        axis.label_offset = "36px"
        return 46
    axis.tick_rotate, axis.label_offset = -90, f"{longest + 28}px"
    axis.tick_style = _TICKS | {"text-anchor": "end", "translate": "-13px 9px"}
    return longest + 40


def _heat_map(table: DataFrame, notes: Notes) -> list[Widget]:
    """Draws a sweep, with each cell's figure written in it. Text is shaded only to tell it apart."""
    measure, cells = notes["measure"], table.to_numpy(dtype=object)
    if measure in ("column", "worst_result"):
        texts = [each if isinstance(each, str) else "none" for each in cells.flat]
        kinds = list(dict.fromkeys(texts))
        shades, unit = numpy.reshape([float(kinds.index(each)) for each in texts], cells.shape), ""
    else:
        shades, is_chance = cells.astype(float), not measure.endswith("steps")
        texts = [f"{100 * each:.0f}" if is_chance else f"{round(each, 2):g}" for each in shades.flat]
        unit = "chance in percent" if is_chance else f"{notes['loss']}s"
        unit += ", on average" if measure in _LOSSES else ""
    xs, ys = (_distinct([_label(each) for each in index]) for index in (table.columns, table.index))
    scales = {
        "x": bqplot.OrdinalScale(domain=xs, allow_padding=False),
        "y": bqplot.OrdinalScale(domain=ys, reverse=True, allow_padding=False),
    }
    colour = bqplot.ColorScale(colors=_SHADES, min=0, max=max(1, float(shades.max())))
    rows, columns = (1 + (size == 1) for size in shades.shape)  # bqplot needs two, so one is drawn twice
    grid = bqplot.GridHeatMap(
        color=numpy.tile(shades, (rows, columns)),
        row=ys * rows,
        column=xs * columns,
        scales={"column": scales["x"], "row": scales["y"], "color": colour},
        stroke="white",
    )
    figures = bqplot.Label(
        x=xs * len(ys),
        y=[y for y in ys for _ in xs],
        text=texts,
        scales=scales,
        colors=[_INK],
        align="middle",
        default_size=12,
        font_weight="normal",
    )
    left = 7 * max(map(len, ys)) + 40
    width = max(380, len(xs) * max(28, 8 * max(map(len, texts)) + 4), min(640, 7 * len("".join(xs)) + 60))
    style = {"grid_lines": "none", "tick_style": _TICKS}
    across = bqplot.Axis(scale=scales["x"], label=_title(table.columns.name, notes), **style)
    down = bqplot.Axis(scale=scales["y"], side="left", label=_title(table.index.name, notes), **style)
    down.label_offset = f"{left - 16}px"
    size = width + left, max(28 * len(ys), 8 * len(down.label), 100)
    title, bottom = _title(measure, notes), _make_room(across, xs, width)
    return [_framed(title, unit and f"({unit})", [grid, figures], [across, down], size, left, bottom)]


def _framed(
    title: str, key: str, marks: list[Any], axes: list[Any], size: tuple[int, int], left: int, bottom: int
) -> Widget:
    """Returns a figure under its title and its key, which is HTML. `size` is in pixels."""
    figure = bqplot.Figure(
        marks=marks,
        axes=axes,
        fig_margin={"top": 8, "bottom": bottom, "left": left, "right": 12},
        padding_y=0,
        display_toolbar=False,
        layout=Layout(width="auto", height=f"{size[1] + bottom}px"),
    )
    heading = HTML(f'<div style="line-height:1.5"><b>{escape(title)}</b> {key}</div>')
    layout = Layout(width=f"{size[0]}px", max_width="100%", justify_content="space-between")
    return VBox([heading, figure], layout=layout)
