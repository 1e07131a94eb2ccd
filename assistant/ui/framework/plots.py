"""Plots as plain data. A view hands one to `page.plot`, and an adapter draws it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from htpy import Node


@dataclass(frozen=True)
class ChancesPlot:
    """A bar for each result, labelled with its chance as a percentage."""

    results: Sequence[str]
    chances: Sequence[float]
    colours: Sequence[str]


@dataclass(frozen=True)
class PointsPlot:
    """A line through the tally at the end of each turn, and a dashed line at the target."""

    tallies: Mapping[int, int]  # by turn
    target: int
    turns: int  # the length of the game
    colour: str


Plot = ChancesPlot | PointsPlot

# Takes a plot and its description for a screen reader, and returns the HTML that shows it.
# A view may show one plot of each kind at a time.
Plotter = Callable[[Plot, str], Node]
