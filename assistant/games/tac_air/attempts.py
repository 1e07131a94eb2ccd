"""A roll that succeeds or fails."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from assistant.core.dice import Dice
from assistant.core.ruling import Ruling, Working
from assistant.core.words import percent


@dataclass(frozen=True)
class Attempt:
    chance: Fraction
    succeeded: bool | None


def attempt(
    working: Working, dice: Dice, succeeds: Callable[[int], bool], roll: int | None, said: tuple[str, str]
) -> Ruling[Attempt]:
    """Returns the chance of success, and any roll's result. `said` has the words for failure and success."""
    chance = dice.chances(succeeds).get(True, Fraction(0))
    if roll is None:
        success = said[True][0].lower() + said[True][1:]
        return working.ruling(Attempt(chance, None), f"{percent(chance)} that {success}")
    return working.ruling(Attempt(chance, succeeds(roll)), f"{said[succeeds(roll)]}, on a roll of {roll}")
