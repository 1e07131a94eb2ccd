"""Saying what the rules allow and forbid."""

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
    """Gives every bar that applies, each with its rule and its reason; or with none, the effects."""
    working = Working()
    faults = [(rule, why) for applies, rule, why in bars if applies]
    for rule, text in faults or effects:
        working.say(rule, text)
    return working.ruling(Permit(not faults), no if faults else yes)
