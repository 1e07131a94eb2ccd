"""An attack on a results table, drawn: the ladder of columns, the table and the chances."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from htpy import Node, b, div, i, span, table, tbody, td, th, thead, tr
from markupsafe import Markup

from assistant.core.ruling import Step
from assistant.core.words import percent
from assistant.ui.framework.parts import card, fold

_SUFFERERS = {
    "attacker": "attacker suffers",
    "both": "both suffer",
    "neither": "no effect",
    "defender": "defender suffers",
}


class Chance(NamedTuple):
    result: str
    words: str
    hurts: str  # "attacker", "both", "neither" or "defender"
    chance: Fraction


def code(result: str) -> str:
    return "–" if result == "-" else result


def ladder(headings: tuple[str, ...], base: int | None, final: int | None, steps: Iterable[Step]) -> Node:
    """Draws the columns, with an arrow under them for each step that has a value, which is its shift."""
    arrows, at = [], base
    for step in steps:
        if at is not None and step.value is not None:
            arrows.append(_arrow(at, at + int(step.value), len(headings), step))
            at += int(step.value)
    return div(".ladder")[_rungs(headings, base, final), arrows]


@lru_cache(maxsize=1024)
def _rungs(headings: tuple[str, ...], base: int | None, final: int | None) -> Markup:
    rungs = (
        div(class_=["rung", {"base": at == base, "final": at == final}])[
            b[heading], span["final" if at == final else "base" if at == base else ""]
        ]
        for at, heading in enumerate(headings)
    )
    return Markup(div(".rungs")[rungs])


def _arrow(start: int, end: int, columns: int, step: Step) -> Node:
    # A sum may pass the end of the table on its way, so an arrow can run off the edge.
    left, right = sorted(min(100, max(0, 100 * (rung + 0.5) / columns)) for rung in (start, end))
    way = "right" if end > start else "left" if end < start else "still"
    return div(".shift")[
        div(class_=["arrow", way], style=f"margin-left:{left:.0f}%;width:{right - left:.0f}%"),
        div(".why")[span(".rule")[step.rule], span[step.text]],
    ]


def results_grid(
    headings: Sequence[str],
    rows: Mapping[str, Iterable[tuple[str, str]]],
    column: int | None,
    rolled: str | None,
) -> Node:
    """Draws a table, with one column and the rolled row's cell in it marked.

    `rows` has, by each row's heading, the text of each of its cells and who suffers by it.
    """

    def row(heading: str) -> Node:
        cells = (
            td(
                class_=[hurts, {"chosen": at == column, "rolled": (at, heading) == (column, rolled)}],
                aria_current="true" if (at, heading) == (column, rolled) else None,
            )[text]
            for at, (text, hurts) in enumerate(rows[heading])
        )
        return tr[th(scope="row")[heading], cells]

    top = (th(scope="col", class_={"chosen": at == column})[each] for at, each in enumerate(headings))
    return table(".results")[thead[tr[th(scope="col")["Roll"], top]], tbody[map(row, rows)]]


@lru_cache(maxsize=256)  # there is one set of chances for each column of each table
def chances_card(chances: tuple[Chance, ...], by_sufferer: bool = True) -> Markup:
    """Draws the chance of each result: as bars, by who suffers, and exactly."""
    brief = chances_in_brief(chances) if by_sufferer else None
    return Markup(card("Chances", _bars(chances), brief, fold("Exact chances", _exact(chances))))


def _bars(chances: Sequence[Chance]) -> Node:
    """Draws a bar for the chance of each result, coloured for the side that suffers by it."""
    tallest = max(each.chance for each in chances)
    bars = (
        div(class_=hurts)[percent(chance), i(style=f"--share:{float(chance / tallest):.2f}"), b[code(result)]]
        for result, _, hurts, chance in chances
    )
    label = "The chance of each result, as listed under Exact chances"
    return div(".bars", role="img", aria_label=label)[bars]


def chances_in_brief(chances: Iterable[Chance]) -> Node:
    totals = dict.fromkeys(_SUFFERERS, Fraction(0))
    for each in chances:
        totals[each.hurts] += each.chance
    return div(".legend")[
        (
            span(class_=hurts, style="--swatch:var(--strong)")[b[percent(total)], f" {_SUFFERERS[hurts]}"]
            for hurts, total in totals.items()
            if total
        )
    ]


def _exact(chances: Iterable[Chance]) -> Node:
    rows = (
        tr[
            th(scope="row")[code(result)],
            td[words],
            td(".number")[str(chance)],
            td(".number")[percent(chance)],
        ]
        for result, words, _, chance in chances
    )
    return table(".plain")[tbody[rows]]
