"""Draws plots with bqplot."""

from typing import Any

import bqplot
from htpy import Node, div
from ipywidgets import Layout, VBox
from panel.pane import IPyWidget
from panel.viewable import Viewable

from assistant.ui.framework.plots import ChancesPlot, Plot, PointsPlot

INK, FAINT, CARD = "#20262b", "#ddd5c2", "#fffdf7"
_SLOTS = {ChancesPlot: "chances", PointsPlot: "points"}
_TICKS = {"font-size": "11px", "fill": INK}


def _axis(scale: bqplot.Scale, **style: object) -> bqplot.Axis:
    return bqplot.Axis(scale=scale, color=FAINT, grid_color=FAINT, tick_style=_TICKS, **style)


def _figure(marks: list[bqplot.Mark], axes: list[bqplot.Axis], left: int) -> bqplot.Figure:
    return bqplot.Figure(
        marks=marks,
        axes=axes,
        fig_margin={"top": 12, "bottom": 26, "left": left, "right": 8},
        background_style={"fill": CARD},
        padding_y=0,
        display_toolbar=False,
        layout=Layout(width="100%", height="170px", margin="0"),
    )


def _pane(figure: bqplot.Figure) -> Viewable:
    # Under a Panel server a bare Figure is black and has no axes.
    return IPyWidget(
        VBox([figure], layout=Layout(width="100%", overflow="hidden")), sizing_mode="stretch_width", margin=0
    )


class _Bars:
    """The widgets that draw a `ChancesPlot`."""

    def __init__(self) -> None:
        self._results, self._chances = bqplot.OrdinalScale(), bqplot.LinearScale(min=0)
        self._bars = bqplot.Bars(
            scales={"x": self._results, "y": self._chances},
            padding=0.2,
            label_display=True,
            label_display_format=".0%",
            label_display_vertical_offset=-13,
            label_font_style=_TICKS,
        )
        self.pane = _pane(_figure([self._bars], [_axis(self._results, grid_lines="none")], left=8))

    def show(self, plot: ChancesPlot) -> None:
        results, chances = plot.results, plot.chances
        self._results.domain, self._chances.max = list(results), max(0.24, 1.15 * max(chances))
        with self._bars.hold_sync():
            self._bars.x, self._bars.y, self._bars.colors = list(results), list(chances), list(plot.colours)


class _Lines:
    """The widgets that draw a `PointsPlot`."""

    def __init__(self) -> None:
        self._turns, self._points = bqplot.LinearScale(min=0), bqplot.LinearScale()
        scales = {"x": self._turns, "y": self._points}
        self._tally = bqplot.Lines(scales=scales, stroke_width=2.5, marker="circle", marker_size=30)
        self._target = bqplot.Lines(scales=scales, colors=[INK], stroke_width=1.5, line_style="dashed")
        axes = [
            _axis(scales["x"], grid_lines="none", tick_format="d"),
            _axis(self._points, side="left", tick_format="d"),
        ]
        self._axes = axes
        self.pane = _pane(_figure([self._target, self._tally], axes, left=40))

    def show(self, plot: PointsPlot) -> None:
        tallies, target, turns = plot.tallies, plot.target, plot.turns
        self._turns.max, self._tally.colors = turns, [plot.colour]
        self._axes[0].tick_values = list(range(0, turns + 1, 1 + turns // 9))
        low, high = min(0, *tallies.values()), max(target, *tallies.values())
        margin, gap = (high - low) / 12, 100 * max(1, (high - low) // 400)
        self._points.min, self._points.max = low - margin, high + margin
        self._axes[1].tick_values = list(range(-(-low // gap) * gap, high + 1, gap))
        with self._tally.hold_sync(), self._target.hold_sync():
            self._tally.x, self._tally.y = list(tallies), list(tallies.values())
            self._target.x, self._target.y = [0, turns], [target, target]


class Figures:
    """One bqplot figure for each kind of plot, which draws that kind for whichever view is open."""

    def __init__(self) -> None:
        self._figures: dict[str, Any] = {"chances": _Bars(), "points": _Lines()}
        self._shown: dict[str, Plot] = {}
        self.panes: dict[str, Viewable] = {name: figure.pane for name, figure in self._figures.items()}

    def draw(self, plot: Plot, description: str) -> Node:
        """Puts the plot into its figure, and returns the slot where that shows."""
        name = _SLOTS[type(plot)]
        if self._shown.get(name) != plot:
            self._figures[name].show(plot)
            self._shown[name] = plot
        return div(".slot", data_slot=name, data_key=name, role="img", aria_label=description)
