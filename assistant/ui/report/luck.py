"""The report's account of each side's luck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from htpy import Node, b, div, h2, h3, li, p, section, small, span, table, tbody, td, th, thead, tr, ul

from assistant.core.errors import BadInput
from assistant.core.words import capital, counted, percent
from assistant.games.luck import (
    EVEN,
    UNREADABLE,
    Found,
    Played,
    Roll,
    chance_as_far_from_even,
    mean_percentile,
)
from assistant.ui.report.chronicle import Record

UNUSUAL = Fraction(1, 10)
_METHOD = (
    "A roll's luck is the chance that the same dice would have done worse for its side, and half the chance "
    "that they would have done as well, out of 100. Fair dice average 50. Every roll weighs the same, "
    "whatever was at stake. The expected result is the median."
)


def found_in(record: Record[Any]) -> Iterator[tuple[str, Found]]:
    """Each with the name of its turn."""
    setting, at = None, record.table(record.line[0])
    for before, moment in pairwise(record.line):
        if setting != (now := (before.state.options, before.state.board_changes)):
            setting, at = now, record.table(before)
        played = Played(moment.event, moment.outcome, moment.seat, before.state, at)
        try:
            found = list(record.chronicle.rolls(played))
        except BadInput:
            found = [UNREADABLE]
        yield from ((record.chronicle.period(before.state), each) for each in found)


def luck_section(record: Record[Any]) -> Node:
    found = list(found_in(record))
    left_out = Counter(each.why for _, each in found if not isinstance(each, Roll))
    sides = (
        _side(
            side, name, [(turn, each) for turn, each in found if isinstance(each, Roll) and each.side == side]
        )
        for side, name in record.game.sides.items()
    )
    return section(".luck")[
        h2["Luck"],
        p(".hint")[_METHOD],
        div(".sides")[list(sides)],
        h3["Not counted"],
        ul(".hint")[
            (li[f"{why}: {count}."] for why, count in left_out.items()),
            li["Rolls that were undone, or never entered."],
            li[record.chronicle.about_rolls],
        ],
    ]


def _side(side: str, name: str, dated: Sequence[tuple[str, Roll]]) -> Node:
    rolls = [roll for _, roll in dated]
    if not rolls:
        return div(class_=["side", side])[h3[capital(name)], p["No roll to count."]]
    mean = mean_percentile(rolls)
    chance = Fraction(chance_as_far_from_even(rolls)).limit_denominator(10**8) or Fraction(1, 10**8)
    way = "good" if mean > EVEN else "bad"
    verdict = (
        "Exactly even" if mean == EVEN else f"{'Unusually' if chance < UNUSUAL else 'Ordinary'} {way} luck"
    )
    purposes: dict[str, list[Roll]] = {}
    for roll in rolls:
        purposes.setdefault(f"{roll.purpose}, on {roll.dice.name}", []).append(roll)
    kinds = (
        tr[th[purpose], td[len(each)], td[_score(mean_percentile(each))]]
        for purpose, each in purposes.items()
    )
    rows = (
        tr[
            td[roll.purpose, small[turn]],
            td[roll.expected],
            td[roll.came, small[f"rolled {roll.face}"]],
            td[_score(roll.percentile)],
        ]
        for turn, roll in dated
    )
    return div(class_=["side", side])[
        h3[capital(name)],
        p(".headline")[_score(mean), small[f" over {counted(len(rolls), 'roll')}"]],
        div(".gauge", aria_hidden="true")[span(style=f"left:{float(mean):.1%}")],
        p[b[f"{verdict}."], f" Fair dice land at least this far from 50 with a chance of {percent(chance)}."],
        table(".figures")[thead[tr[th["Kind"], th["Rolls"], th["Luck"]]], tbody[kinds]],
        table(".rolls")[thead[tr[th["Roll"], th["Expected"], th["Came"], th["Luck"]]], tbody[rows]],
    ]


def _score(percentile: Fraction) -> str:
    return f"{float(100 * percentile):.1f}"
