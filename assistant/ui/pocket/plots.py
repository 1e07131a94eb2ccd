"""Draws plots as SVG."""

from collections.abc import Iterator
from itertools import cycle

from htpy import Element, Node

from assistant.ui.framework.plots import ChancesPlot, Plot, PointsPlot
from assistant.ui.views.log.points import BOTTOM, HEIGHT, TOP, WIDTH, score_lines

_svg, _g, _path, _rect, _text = map(Element, ("svg", "g", "path", "rect", "text"))
_WIDEST_BAR = 72
_LEAST_SCALE = 0.2  # the chance that a bar of full height stands for is never less than this


def draw(plot: Plot, description: str) -> Node:
    """Returns the plot as a picture, which takes its colours from `chart.css`."""
    shapes = _bars(plot) if isinstance(plot, ChancesPlot) else _lines(plot)
    return _svg(".chart.plot", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=description)[shapes]


def _bars(plot: ChancesPlot) -> Iterator[Node]:
    room, scale = WIDTH / len(plot.results), max(_LEAST_SCALE, *plot.chances)
    width = round(min(_WIDEST_BAR, 0.8 * room))
    for at, (result, chance, colour) in enumerate(zip(plot.results, plot.chances, cycle(plot.colours))):
        middle, height = round((at + 0.5) * room), round((BOTTOM - TOP - 6) * chance / scale)
        yield _g(style=f"--colour:{colour}")[
            _rect(".marks", x=middle - width // 2, y=BOTTOM - height, width=width, height=height),
            _text(".value", x=middle, y=BOTTOM - height - 7)[f"{chance:.0%}"],
            _text(x=middle, y=BOTTOM + 22)[result],
        ]
    yield _path(".axis", d=f"M0 {BOTTOM}H{WIDTH}")


def _lines(plot: PointsPlot) -> Node:
    turns = range(max(plot.turns, *plot.tallies) + 1)
    figures = [{"tally": plot.tallies[turn]} if turn in plot.tallies else {} for turn in turns]
    return _g(style=f"--colour:{plot.colour}")[
        score_lines([*map(str, turns)], ["tally"], figures, plot.target)
    ]
