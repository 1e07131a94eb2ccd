"""Helpers for writing an event's outcome."""

from collections.abc import Iterable
from typing import Any

from assistant.core.ruling import Note, Ruling, Step
from assistant.wargame.game import Line, Outcome


def told(steps: Iterable[Step | Note]) -> tuple[Line, ...]:
    """Turns a ruling's steps into lines of the log that carry no points."""
    return tuple(Line(rule=step.rule, text=step.text) for step in steps)


def scored(steps: Iterable[Step]) -> tuple[Line, ...]:
    """Turns steps into lines of the ledger. A step whose points are not known yet scores 0."""
    return tuple(Line(rule=step.rule, text=step.text, points=int(step.value or 0)) for step in steps)


def one_line(rule: str, text: str) -> Outcome:
    """An outcome whose headline is also its only line."""
    return Outcome(headline=text, lines=(Line(rule=rule, text=text),))


def logged(ruling: Ruling[Any]) -> Outcome:
    """An outcome with the ruling's headline, and a line for each of its steps."""
    return Outcome(headline=ruling.headline, lines=told(ruling.steps))
