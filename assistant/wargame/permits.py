"""Rulings on whether something is allowed, and the error for what the rules forbid."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling, Working

Bar = tuple[bool, str, str]  # a prohibition: whether it applies, its rule, and its reason


@dataclass(frozen=True)
class Permit:
    """The answer to a question that asks only whether something is allowed."""

    allowed: bool


def forbidden(rule: str, why: str) -> BadInput:
    """Returns the error for something that a rule forbids, citing that rule."""
    return BadInput("", f"{why} ({rule})")


def is_barred(working: Working, bars: Iterable[Bar]) -> bool:
    """Adds a step for each prohibition that applies, and returns whether any does."""
    found = [(rule, why) for applies, rule, why in bars if applies]
    for rule, why in found:
        working.say(rule, why)
    return bool(found)


def permit(bars: Iterable[Bar], yes: str, no: str, *effects: tuple[str, str]) -> Ruling[Permit]:
    """Returns a ruling that gives each prohibition that applies, or if none does, the `effects`.

    `yes` and `no` are the headlines. Each effect is a rule and what follows from it.
    """
    working = Working()
    if is_barred(working, bars):
        return working.ruling(Permit(allowed=False), no)
    for rule, text in effects:
        working.say(rule, text)
    return working.ruling(Permit(allowed=True), yes)
