"""What the events share."""

from collections.abc import Iterable
from dataclasses import replace

from assistant.core.ruling import Step
from assistant.games.game import Line, Outcome
from assistant.games.red_tide.state import State


def told(steps: Iterable[Step]) -> tuple[Line, ...]:
    """Lines for the log alone."""
    return tuple(Line(rule=step.rule, text=step.text) for step in steps)


def one_line(rule: str, text: str) -> Outcome:
    return Outcome(headline=text, lines=(Line(rule=rule, text=text),))


def scored(steps: Iterable[Step]) -> tuple[Line, ...]:
    """Lines for the ledger too. A step with no value is one whose points are not known yet."""
    return tuple(Line(rule=step.rule, text=step.text, points=int(step.value or 0)) for step in steps)


def with_exodus_due(state: State) -> State:
    """8.2: it happens once."""
    return replace(state, exodus="due") if state.exodus == "no" and state.markers_left != 0 else state
