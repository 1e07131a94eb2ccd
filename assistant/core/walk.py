"""A procedure that stops for the players' rolls and choices.

It is a generator, replayed from its start with the choices made so far, so it needs no state of its own.
"""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, TypeVar

from assistant.core.dice import Dice

BY_HAND = "by hand"  # a choice that is always open: the players do the rest themselves


# What a choice in a combat result is about. The option with no piece in an `exchange` lets the enemy choose a
# loss, and the option with no hex in a `retreat` stays, or parts the stack.
About = Literal["loss", "exchange", "retreat", "advance", "overrun"]


@dataclass(frozen=True)
class Option:
    key: str
    text: str
    piece: Any = None
    hex: str | None = None


@dataclass(frozen=True)
class Decision:
    side: str
    rule: str
    prompt: str
    options: tuple[Option, ...]
    dice: Dice | None = None  # each face is an option, whose text says what it gives
    chances: Mapping[str, Fraction] = field(default_factory=dict)
    about: About | None = None
    hex: str | None = None  # the hex that a retreat or an overrun leaves, or that an advance enters
    # Set if the answer is read off the cardboard, and so is no player's choice: the key to assume without it.
    default: str | None = None


T = TypeVar("T")
Walk = Generator[Decision, Option, T]


def decide(decision: Decision) -> Walk[Option]:
    """Yields the decision and returns the option chosen. A sole option is returned without asking."""
    return decision.options[0] if len(decision.options) == 1 else (yield decision)


def faces(dice: Dice, gives: Callable[[int], str] = lambda face: "") -> tuple[Option, ...]:
    return tuple(Option(str(face), gives(face)) for face in dice.faces)


def replay(walk: Walk[None], choices: Iterable[str]) -> tuple[Sequence[str], Decision | None]:
    """Replays the choices, skipping any not on offer. Returns those made, and the next decision or None."""
    made: list[str] = []
    decision = next(walk, None)
    for choice in choices:
        if decision is None:
            break
        if choice == BY_HAND:
            return [*made, choice], None
        if option := next((option for option in decision.options if option.key == choice), None):
            made.append(choice)
            try:
                decision = walk.send(option)
            except StopIteration:
                decision = None
    return made, decision
