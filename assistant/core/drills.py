"""A drill: a question put to a learner, the form of its answer, and the slips that explain a wrong one."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Grid, Hex
from assistant.core.ruling import Question, Ruling
from assistant.core.words import in_halves, listed, number, plain

LONGEST_ANSWER = 200


def amount(value: int | Fraction) -> str:
    """Returns a whole or half number as `Amount.read` writes it, such as '1½'."""
    return ("−" if value < 0 else "") + in_halves(abs(int(2 * value)))


@dataclass(frozen=True)
class Amount:
    """The form of an answer that is a whole or half number within limits."""

    least: int
    most: int

    def read(self, typed: str) -> str:
        text = unicodedata.normalize("NFKC", typed.replace("½", " 1/2")).replace("⁄", "/").strip()
        found = re.fullmatch(r"([-+−–]?) *([0-9]{1,6})??(?:[.,]0|([.,]5| *(?<![0-9])1/2))?", text)
        if found and (found[2] or found[3]):
            value = (int(found[2] or 0) + Fraction(bool(found[3]), 2)) * (1 if found[1] in "+" else -1)
            if self.least <= value <= self.most:
                return amount(value)
        span = f"a number from {number(self.least)} to {self.most}"
        raise BadInput("", f"the answer is {span}" + (f", not {quote(typed)}" if text else ""))


@dataclass(frozen=True)
class OneOf:
    choices: tuple[str, ...]

    def read(self, typed: str) -> str:
        if typed in self.choices:  # a table may have both Dr and DR
            return typed
        for choice in self.choices:
            if _bare(choice) == _bare(typed):
                return choice
        raise BadInput("", f"the answer is {listed(self.choices, 'or')}")


@dataclass(frozen=True)
class SomeOf:
    choices: tuple[str, ...]

    def read(self, typed: str) -> str:
        names, known = {*map(_bare, re.split(r"[,;]| and ", typed))} - {""}, {*map(_bare, self.choices)}
        if not names or not names <= known:
            raise BadInput("", f"the answer is one or more of {listed(self.choices)}")
        return self.name(choice for choice in self.choices if _bare(choice) in names)

    @staticmethod
    def name(chosen: Iterable[str]) -> str:
        return listed(sorted(set(chosen)))


def _bare(text: str) -> str:
    return "".join(plain(text).replace(" to ", ":").replace("×", "x").replace("–", "-").split())


AnswerForm = Amount | OneOf | SomeOf


class Slip(NamedTuple):
    """A known mistake, and the answer that it leads to."""

    answer: str
    rule: str
    text: str


@dataclass(frozen=True)
class Sketch:
    """A few hexes of a map, to count on."""

    grid: Grid
    units: tuple[Hex, ...]
    places: Mapping[str, Hex]


@dataclass(frozen=True)
class Marking:
    given: str
    is_right: bool
    slip: Slip | None


@dataclass(frozen=True)
class Drill:
    facts: tuple[str, ...]
    prompt: str
    form: AnswerForm
    answer: str
    rule: str  # the rule that the drill is chiefly about
    question: Question
    working: Ruling[Any]
    slips: tuple[Slip, ...] = ()  # the likeliest first
    sketch: Sketch | None = field(default=None, compare=False)

    @property
    def rules(self) -> set[str]:
        """The rules that a learner can get wrong in this drill."""
        return {self.rule, *(slip.rule for slip in self.slips if slip.answer != self.answer)}

    def mark(self, typed: str) -> Marking:
        """Marks a typed answer. Raises `BadInput`, with a hint, if it does not have the form of an answer."""
        if len(typed) > LONGEST_ANSWER:
            raise BadInput("", f"the limit for an answer is {LONGEST_ANSWER} characters")
        given = self.form.read(typed)
        slips = (slip for slip in self.slips if slip.answer == given != self.answer)
        return Marking(given, given == self.answer, next(slips, None))
