"""The headings of a printed table: rolls down its side, and odds along its top."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from assistant.core.charts import dashed, whole_number

_ROLL = r"[-+]?1?[0-9]{1,2}"  # percentile dice and their modifiers pass 100


class Rolls(NamedTuple):
    """The rolls that a heading names, from the least."""

    named: Sequence[int] = ()
    or_less: bool = False
    or_more: bool = False


def rolls_in(heading: str) -> Rolls:
    """Reads a heading such as 7, 7-8, "-2 to 0", "2, 3", ≤2, "1 or less" or 12+. Any other names none."""
    if (number := whole_number(heading)) is not None:
        return Rolls([number] if abs(number) < 200 else [])
    text = re.sub(r"(?<![0-9]) | (?![0-9])", "", dashed(heading).lower())
    if found := re.fullmatch(rf"({_ROLL})(?:-|to|\.\.\.?|…)({_ROLL})", text):
        first = int(found[1])
        last = 100 if found[2] == "00" and first > 0 else int(found[2])  # as in 96-00
        return Rolls(range(first, last + 1) if first < last else ())
    if found := re.fullmatch(rf"(≤|<=|<)({_ROLL})|({_ROLL})(?:-|or(?:less|lower|under))", text):
        return Rolls([int(found[2] or found[3]) - (found[1] == "<")], or_less=True)
    if found := re.fullmatch(rf"(≥|>=|>)({_ROLL})|({_ROLL})(?:\+|or(?:more|higher|over))", text):
        return Rolls([int(found[2] or found[3]) + (found[1] == ">")], or_more=True)
    is_list = re.fullmatch(rf"{_ROLL}([,/]{_ROLL}){{1,20}}", text)
    return Rolls(sorted({*map(int, re.split("[,/]", text))}) if is_list else ())


def keep_rising(line: list[set[str]]) -> None:
    """Drops the meanings that are out of order: between 2:1 and 4:1, 3-Jan is not 1:3.

    `line` has, for each heading, all the odds that it may stand for, written as 3:1.
    """

    def ratio(odds: str) -> Fraction:
        return Fraction(odds.replace(":", "/"))

    left = [set(each) for each in line]
    for lower, higher in pairwise(left):
        higher -= {odds for odds in higher if not any(ratio(each) < ratio(odds) for each in lower)}
    for higher, lower in pairwise(reversed(left)):
        lower -= {odds for odds in lower if not any(ratio(each) > ratio(odds) for each in higher)}
    if all(left):
        for meanings, kept in zip(line, left, strict=True):
            meanings &= kept
