"""What a coach says in one state of a practice game.

A lesson follows from the saved game alone, so it survives a reload, an undo and the learner's own play.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from assistant.core.dice import Dice
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.walk import Decision
from assistant.wargame.game import Event
from assistant.wargame.teaching import Task


class Roll(NamedTuple):
    """A roll that the coach asks for."""

    dice: Dice
    event: Callable[[int], Event]  # takes the number rolled


class Asked(NamedTuple):
    """A roll or a choice that a procedure has stopped for."""

    decision: Decision
    event: Callable[[str], Event]  # takes an option's key, and gives the procedure carried on by it


@dataclass(frozen=True)
class Lesson:
    """What this step is for, and what to do next. With no deed, roll or decision, the step is over."""

    purpose: Step
    plan: str
    predictions: tuple[Task, ...] = ()  # questions to answer before the plan is carried out
    deed: tuple[str, Event] | None = None  # a button's caption, and the event that it records
    roll: Roll | None = None
    asked: Asked | None = None
    working: tuple[Step, ...] = ()  # the rules' reckoning of the plan, such as an attack's odds
    path: tuple[Hex, ...] = ()  # a move to draw on the map, from the hex where it starts
    attackers: tuple[Hex, ...] = ()
    target: Hex | None = None


class Tutor(NamedTuple):
    """Where a coach gets its lessons."""

    lesson: Callable[[Any, Any], Lesson]  # takes a state and its context
    # The lesson that the last event calls for, if any, given the state before it, the context and the event.
    follow_up: Callable[[Any, Any, Event], Lesson | None]
