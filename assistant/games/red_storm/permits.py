"""Rulings on whether something is allowed, and the error for what the rules forbid."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling, Working


@dataclass(frozen=True)
class Permit:
    allowed: bool


def forbidden(rule: str, why: str) -> BadInput:
    return BadInput("", f"{why} ({rule})")


def permit(
    bars: Iterable[tuple[bool, str, str]], yes: str, no: str, *effects: tuple[str, str]
) -> Ruling[Permit]:
    """Returns a ruling that gives each prohibition that applies, or if none does, the `effects`.

    Each of `bars` is whether it applies, its rule and its reason. `yes` and `no` are the headlines.
    """
    working = Working()
    faults = [(rule, why) for applies, rule, why in bars if applies]
    for rule, text in faults or effects:
        working.say(rule, text)
    return working.ruling(Permit(not faults), no if faults else yes)
