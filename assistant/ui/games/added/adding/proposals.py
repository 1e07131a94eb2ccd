"""What a table's headings suggest about its dice and its method."""

import re
from collections.abc import Sequence

from assistant.core.dice import dice_named

USUAL_DICE = {"1d6": "One die", "2d6": "Two dice", "1d10": "1 to 10", "0-9": "0 to 9"}
OTHER_DICE = ("3d6", "1d4", "1d8", "1d12", "1d20", "2d4", "2d8", "2d10", "1d100", "0-99")
_PAIR = re.compile(r"[0-9] ?(?:[-–:/]|to) ?[0-9]|%")


def proposed_dice(least: int, greatest: int) -> str:
    """Returns the likeliest dice for a table whose rows run from one roll to another.

    Modifiers add rows at both ends, so of the usual dice that fit, it takes those nearest to the middle.
    """
    if greatest > 40:
        return "0-99" if least == 0 and greatest < 100 else "1d100"

    def ends(name: str) -> tuple[int, int]:
        faces = dice_named(name).faces
        return faces[0], faces[-1]

    def misfit(name: str) -> tuple[int, int, int]:
        low, high = ends(name)
        return max(least - low, 0) + max(high - greatest, 0), abs(low + high - least - greatest), low - high

    exact = (name for name in (*USUAL_DICE, "3d6", "1d20") if ends(name) == (least, greatest))
    return next(exact, None) or min(USUAL_DICE, key=misfit)


def proposed_method(headings: Sequence[str]) -> str:
    """Returns "odds" if most of the headings are like 3:1, 3-1 or 150%, or else "differential"."""
    pairs = sum(bool(_PAIR.search(heading)) for heading in headings)
    is_signed = any(heading.lstrip("≤≥<>= ").startswith(("+", "-", "−", "–")) for heading in headings)
    return "odds" if 2 * pairs >= len(headings) and not is_signed else "differential"
