"""Questions whose answer is whether something is allowed."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.core.ruling import Ruling, Working

Bar = tuple[bool, str, str]  # a prohibition: whether it applies, its rule, and its reason


@dataclass(frozen=True)
class Allowed:
    allowed: bool


def is_barred(working: Working, bars: Iterable[Bar]) -> bool:
    """Adds a step for each prohibition that applies, and returns whether any does."""
    found = [(rule, text) for applies, rule, text in bars if applies]
    for rule, text in found:
        working.say(rule, text)
    return bool(found)


def judged(bars: Iterable[Bar], rule: str, then: str, yes: str, no: str) -> Ruling[Allowed]:
    working = Working()
    if is_barred(working, bars):
        return working.ruling(Allowed(False), no)
    working.say(rule, then)
    return working.ruling(Allowed(True), yes)
