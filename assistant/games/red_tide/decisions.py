"""Asking a player for a choice or a roll, partway through an attack or a mission."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from assistant.core.dice import Dice
from assistant.core.walk import About, Decision, Option, Walk, decide, faces
from assistant.core.words import capital
from assistant.wargame.pact_and_nato import SIDES, Side


def choice(
    side: Side,
    rule: str,
    prompt: str,
    options: Sequence[Option],
    about: About | None = None,
    hex: str | None = None,
) -> Walk[Option]:
    return decide(
        Decision(side, rule, capital(f"{SIDES.names[side]} {prompt}"), tuple(options), about=about, hex=hex)
    )


def reading(side: Side, rule: str, what: str, numbers: Sequence[int], default: int) -> Walk[int]:
    """Asks for a figure that is printed on a counter. A game played with no cardboard takes the default."""
    prompt = capital(f"{SIDES.names[side]} reads {what}")
    options = tuple(Option(str(number), str(number)) for number in numbers)
    option = yield from decide(Decision(side, rule, prompt, options, default=str(default)))
    return int(option.key)


def roll(
    side: Side,
    rule: str,
    prompt: str,
    dice: Dice,
    gives: Callable[[int], str] = lambda face: "",
    chances: Mapping[str, Fraction] | None = None,
    instead: str = "",
) -> Walk[int]:
    """Asks the side for a roll, and returns the face, or -1 if it takes the alternative `instead`."""
    options = (*faces(dice, gives), *([Option("-1", instead)] if instead else []))
    option = yield Decision(
        side, rule, capital(f"{SIDES.names[side]} {prompt}"), options, dice, chances or {}
    )
    return int(option.key)
