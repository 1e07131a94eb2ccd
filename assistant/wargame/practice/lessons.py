"""What a coach says in one state of a practice game.

A lesson follows from the state alone, so it survives a reload, an undo and any play of the learner's own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from assistant.core.dice import Dice
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.wargame.game import Event
from assistant.wargame.teaching import Task


class Roll(NamedTuple):
    """A roll that the coach asks for."""

    dice: Dice
    event: Callable[[int], Event]  # takes the number rolled


@dataclass(frozen=True)
class Lesson:
    """What this step is for, and what to do next. With no deed and no roll, the step is over."""

    purpose: Step
    plan: str
    predictions: tuple[Task, ...] = ()  # questions to answer before the plan is carried out
    deed: tuple[str, Event] | None = None  # a button's caption, and the event that it records
    roll: Roll | None = None
    working: tuple[Step, ...] = ()  # the rules' reckoning of the plan, such as an attack's odds
    path: tuple[Hex, ...] = ()  # a move to draw on the map, from the hex where it starts
    attackers: tuple[Hex, ...] = ()
    target: Hex | None = None
