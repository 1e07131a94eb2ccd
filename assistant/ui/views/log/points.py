"""The report's chart of the score, turn by turn, and its ledger."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from htpy import Element, Node, div, h2, p, section, span, table, tbody, td, th, thead, tr

from assistant.core.words import capital, number, signed
from assistant.ui.views.log.chronicle import PlayedGame, tinted
from assistant.wargame.ledger import Ledger

_svg, _g, _path, _text = map(Element, ("svg", "g", "path", "text"))
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 520, 250, 46, 496, 22, 220
MOST_GRID_LINES, MOST_LABELS = 6, 12
_MARKS = ("m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-4-4h8v8h-8z")  # so that colour is not all that differs
_SIGNS = "●■"


def points_section(record: PlayedGame[Any]) -> Node:
    last = record.standing(record.line[-1])
    ends = [("Start", "Start", record.line[0])]
    ends += ((turn.name, str(turn.moments[-1].state.turn), turn.moments[-1]) for turn in record.turns)
    standings = [record.standing(moment) for *_, moment in ends]
    # A change of options can change what the game is scored in.
    figures = [each.figures if each.measure == last.measure else {} for each in standings]
    sides = list(dict.fromkeys(side for each in figures for side in each))
    if not sides:
        return section[h2[last.measure], p(".hint")["They have not been counted."]]
    names = [capital(record.game.sides[side]) for side in sides]
    chart = _svg(
        ".chart",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=f"{last.measure} after each turn, as in the figures listed",
    )[
        list(
            score_lines(
                [label for _, label, _ in ends], sides, figures, last.target, record.chronicle.colours
            )
        )
    ]
    headings = (
        th[span(tinted(side, record.chronicle.colours, "sign"))[f"{sign} "], name]
        for side, sign, name in zip(sides, _SIGNS, names, strict=False)
    )
    rows = (
        tr[th[name], (td[number(each[side]) if side in each else "?"] for side in sides)]
        for (name, *_), each in zip(ends, figures, strict=True)
    )
    return section[
        h2[f"{last.measure}, turn by turn"],
        div(".points")[chart, table(".figures")[thead[tr[th["After"], headings]], tbody[rows]]],
    ]


def ledger_section(record: PlayedGame[Any]) -> Node:
    """Draws every line that moved the tally, in order, or nothing if none did."""
    rows = [
        tr[td[turn], td[line.rule], td[line.text], td[signed(line.points or 0)], td[number(tally)]]
        for turn, line, tally in Ledger().follow(record.line).rows
    ]
    headings = tr[(th[each] for each in ("Turn", "Rule", "Reason", "Points", "Tally"))]
    return section[h2["The ledger"], table(".ledger")[thead[headings], tbody[rows]]] if rows else None


class Scale:
    """Places a chart's labels from left to right, and its values and target from bottom to top."""

    def __init__(self, labels: Sequence[str], values: Sequence[int], target: int | None) -> None:
        self._labels, self._target, self._ticks = labels, target, _ticks([0, target or 0, *values])

    def x(self, at: int) -> int:
        return round(LEFT + 12 + (RIGHT - LEFT - 12) * at / (len(self._labels) - 1))

    def y(self, value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (value - self._ticks[0]) / (self._ticks[-1] - self._ticks[0]))

    def shapes(self) -> Iterator[Node]:
        """Yields the grid, the labels and the target's line."""
        labels, target, y = self._labels, self._target, self.y
        for tick in self._ticks:
            yield _path(".grid" if tick else ".axis", d=f"M{LEFT} {y(tick)}H{RIGHT}")
            yield _text(".tick", x=LEFT - 6, y=y(tick) + 5)[number(tick)]
        for at in range(0, len(labels), ceil(len(labels) / MOST_LABELS)):
            yield _text(x=self.x(at), y=BOTTOM + 22)[labels[at]]
        if target is not None:
            yield _path(".target", d=f"M{LEFT} {y(target)}H{RIGHT}")
            yield _text(".tick", x=RIGHT, y=y(target) - 6)[f"{number(target)} to win"]


def score_lines(
    labels: Sequence[str],
    sides: Sequence[str],
    figures: Sequence[Mapping[str, int]],
    target: int | None,
    colours: Mapping[str, str] = {},
) -> Iterator[Node]:
    """Yields the shapes of a chart with a line for each side, through its figure at each label."""
    scale = Scale(labels, [value for each in figures for value in each.values()], target)
    yield from scale.shapes()
    for side, mark in zip(sides, _MARKS, strict=False):
        points = [f"{scale.x(at)} {scale.y(each[side])}" for at, each in enumerate(figures) if side in each]
        yield _g(tinted(side, colours))[
            _path(".line", d="M" + "L".join(points)),
            _path(".marks", d="".join(f"M{point}{mark}" for point in points)),
        ]


def _ticks(values: Sequence[int]) -> range:
    """Returns evenly spaced round numbers that span the values."""
    low, high = min(values), max(*values, min(values) + 1)
    steps = (first * 10**power for power in range(len(str(high - low)) + 1) for first in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * MOST_GRID_LINES)
    return range(low // step * step, high + step, step)
