"""The figures of a rules file that are written as text: effects on a strength, costs and faces."""

import re
from dataclasses import dataclass
from fractions import Fraction

from assistant.core.charts import dashed
from assistant.core.errors import BadInput, quote

PROHIBITED = "no"
_NUMBER = r"[0-9]{1,3}(?:/[1-9][0-9]?|\.[0-9]{1,2})?"


def _tidied(written: object) -> str:
    return dashed(str(written)).lower().replace(" ", "").replace("×", "x").replace("½", "1/2")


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
        return cls(times=Fraction(found[2])) if found[1] == "x" else cls(plus=Fraction(found[0]))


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
        return cls(Fraction(found[2]), bool(found[1]))
