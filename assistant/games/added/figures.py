"""The figures of a rules file that are written as text: dice, effects on a strength, costs and faces."""

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from assistant.core.charts import dashed
from assistant.core.dice import MOST_FACES, PERCENTILE, Dice, dice_named
from assistant.core.errors import BadInput, quote
from assistant.core.values import LONGEST_NAME
from assistant.wargame.counters.pieces import Face

PROHIBITED = "no"
_NUMBER = r"[0-9]{1,2}(?:\.[0-9]{1,2})?|(?:[0-9]{1,2} )?[0-9]{1,2}/[1-9][0-9]?"
_PARTS = str.maketrans({"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "×": "x", "*": "x"})


def _tidied(written: object) -> str:
    """Returns a figure in lower case, with no space but the one in 1 1/2."""
    text = str(written) if isinstance(written, str | int | float) else ""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(dashed(text).lower().translate(_PARTS).split()))


def _amount(number: str) -> Fraction:
    return sum(map(Fraction, number.split()), Fraction(0))


def read_dice(written: object) -> Dice:
    """Reads dice such as "2d6", "0-9" or "1d100". Raises `BadInput`."""
    if isinstance(written, str) and len(written) <= LONGEST_NAME:
        name = re.sub("^d", "1d", dashed(written).lower().replace(" ", ""))
        with suppress(BadInput):
            return PERCENTILE.get(name) or dice_named(name)
    usual = f'"1d6", "2d6" or "0-9", with at most {MOST_FACES} totals, or else "1d100" or "0-99"'
    raise BadInput("", f"must be dice such as {usual}, not {quote(written)}")


def face_named(written: object) -> Face:
    """Reads a counter's face: "4-3-6", or "4-6" if it has one strength. Raises `BadInput`."""
    if not (found := re.fullmatch(r"([0-9]{1,4})(?:[- ]([0-9]{1,4}))?[- ]([0-9]{1,3})", _tidied(written))):
        raise BadInput("", f'must be a face such as "4-3-6" or "4-6", not {quote(written)}')
    return Face(attack=int(found[1]), defense=int(found[2] or found[1]), movement=int(found[3]))


@dataclass(frozen=True)
class Effect:
    """What terrain or a condition does to a side's strength."""

    times: Fraction = Fraction(1)
    plus: Fraction = Fraction(0)

    @classmethod
    def read(cls, written: object) -> "Effect":
        """Reads "x2", "x1/2", "+1" or "-1". Raises `BadInput`."""
        if not (found := re.fullmatch(f"([-+x])({_NUMBER})", _tidied(written))):
            raise BadInput("", f'must be such as "x2", "x1/2", "+1" or "-1", not {quote(written)}')
        amount = _amount(found[2])
        return cls(times=amount) if found[1] == "x" else cls(plus=-amount if found[1] == "-" else amount)


@dataclass(frozen=True)
class Cost:
    """What terrain costs to enter or to cross."""

    points: Fraction | None  # None if it is prohibited
    is_added: bool = False  # to the hex's own cost

    @classmethod
    def read(cls, written: object) -> "Cost":
        """Reads 2, "1/2", "+1" or "no". Raises `BadInput`."""
        if _tidied(written) == PROHIBITED:
            return cls(None)
        if not (found := re.fullmatch(rf"(\+?)({_NUMBER})", _tidied(written))):
            raise BadInput("", f'must be such as 2, "1/2", "+1" or "no", not {quote(written)}')
        return cls(_amount(found[2]), bool(found[1]))
