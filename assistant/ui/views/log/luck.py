"""The report's account of each side's luck."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from htpy import Node, b, div, h2, h3, li, p, section, small, span, table, tbody, td, th, thead, tr, ul

from assistant.core.words import capital, counted, percent
from assistant.ui.views.log.chronicle import PlayedGame, tinted
from assistant.wargame.luck import EVEN, Roll, chance_as_far_from_even, mean_percentile

UNUSUAL = Fraction(1, 10)
_METHOD = (
    "A roll's luck is the chance that the same dice would have done worse for its side, and half the chance "
    "that they would have done as well, out of 100. Fair dice average 50. Every roll weighs the same, "
    "whatever was at stake. The expected result is the median."
)


def luck_section(record: PlayedGame[Any]) -> Node:
    left_out = Counter(each.why for _, each in record.rolls if not isinstance(each, Roll))
    sides = (
        _side(
            tinted(side, record.chronicle.colours, "side"), name, [roll for _, roll in _counted(record, side)]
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


def rolls_section(record: PlayedGame[Any]) -> Node:
    sides = [
        div[h3[capital(name)], _each_roll(dated)]
        for side, name in record.game.sides.items()
        if (dated := _counted(record, side))
    ]
    return section[h2["Every counted roll"], div(".sides")[sides]] if sides else None


def _counted(record: PlayedGame[Any], side: str) -> list[tuple[str, Roll]]:
    return [(turn, each) for turn, each in record.rolls if isinstance(each, Roll) and each.side == side]


def _each_roll(dated: Sequence[tuple[str, Roll]]) -> Node:
    rows = (
        tr[
            td[roll.purpose, small[turn]],
            td[roll.expected],
            td[roll.came, small[f"rolled {roll.face}"]],
            td[_score(roll.percentile)],
        ]
        for turn, roll in dated
    )
    return table(".rolls")[thead[tr[th["Roll"], th["Expected"], th["Came"], th["Luck"]]], tbody[rows]]


def _side(tint: dict[str, str], name: str, rolls: Sequence[Roll]) -> Node:
    if not rolls:
        return div(tint)[h3[capital(name)], p["No roll to count."]]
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
    return div(tint)[
        h3[capital(name)],
        p(".headline")[_score(mean), small[f" over {counted(len(rolls), 'roll')}"]],
        div(".gauge", aria_hidden="true")[span(style=f"left:{float(mean):.1%}")],
        p[b[f"{verdict}."], f" Fair dice land at least this far from 50 with a chance of {percent(chance)}."],
        table(".figures")[thead[tr[th["Kind"], th["Rolls"], th["Luck"]]], tbody[kinds]],
    ]


def _score(percentile: Fraction) -> str:
    return f"{float(100 * percentile):.1f}"
