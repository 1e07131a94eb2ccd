"""Writing an event's outcome, and the one event that every game has."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from assistant.core.ruling import Note, Ruling, Step
from assistant.core.words import listed
from assistant.wargame.game import Event, Line, Options, Outcome


def told(steps: Iterable[Step | Note]) -> tuple[Line, ...]:
    """Lines for the log alone."""
    return tuple(Line(rule=step.rule, text=step.text) for step in steps)


def scored(steps: Iterable[Step]) -> tuple[Line, ...]:
    """Lines for the ledger too. A step with no value is one whose points are not known yet."""
    return tuple(Line(rule=step.rule, text=step.text, points=int(step.value or 0)) for step in steps)


def one_line(rule: str, text: str) -> Outcome:
    return Outcome(headline=text, lines=(Line(rule=rule, text=text),))


def logged(ruling: Ruling[Any]) -> Outcome:
    return Outcome(headline=ruling.headline, lines=told(ruling.steps))


class OptionsEvent(Event):
    """A game's subclass gives `options` its type."""

    kind = "options"

    options: Options

    def outcome(self, state: Any, context: Any) -> Outcome:
        changes = (
            f"{type(self.options).model_fields[name].title}: {self.options.shown(name)}"
            for name, value in self.options
            if value != getattr(state.options, name)
        )
        return Outcome(headline=listed(changes) or "The options are unchanged")

    def fold(self, state: Any) -> Any:
        return replace(state, options=self.options)
