"""One air unit fires at another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.core.words import listed, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.units import (
    LEAST_RATING,
    SPECIALIST_DICE,
    AirRating,
    AirUnit,
    Colour,
    dice_words,
)
from assistant.games.red_storm.dice import Roll, at_most, tally
from assistant.games.red_storm.options import Context
from assistant.wargame.permits import forbidden

Fate = Literal["eliminated", "damaged", "aborted", "unharmed"]
Rolls = Annotated[tuple[Roll, ...], fact("Rolls", "The dice rolled so far, in order. A 0 is entered as 10.")]

FATAL_HITS = 2
FATES: dict[Fate, str] = {
    "eliminated": "Eliminated",
    "damaged": "Damaged and aborted",
    "aborted": "Aborted",
    "unharmed": "Unharmed",
}
_ORDERS: dict[Fate, str] = {
    "eliminated": "it leaves the game",
    "damaged": "flip it, and take it off the board until next turn",
    "aborted": "take it off the board until next turn",
    "unharmed": "it flies on",
}
_FIRES_BACK = "In a sector's fight the target still fires: results wait until both sides have rolled."


class Die(NamedTuple):
    rating: int
    roll: int | None = None


def air_rating(unit: AirUnit, awacs: bool, at_stealth: bool, context: Context) -> int:
    shift = printed.AWACS(context) * awacs + printed.STEALTH(context) * at_stealth
    return max(LEAST_RATING, unit.fire(at_air=True).rating + shift)


def with_rolls(ratings: Sequence[int], rolls: Sequence[int]) -> list[Die]:
    """Returns a die for each rating, with the rolls made so far given to the first of them."""
    if len(rolls) > len(ratings):
        raise BadInput("rolls", f"there are {len(rolls)}, for {dice_words(len(ratings))}")
    return [Die(rating, roll) for rating, roll in zip_longest(ratings, rolls)]


def under_equal_over(die: Die) -> tuple[Fraction, Fraction, Fraction]:
    if die.roll:
        return (
            Fraction(die.roll < die.rating),
            Fraction(die.roll == die.rating),
            Fraction(die.roll > die.rating),
        )
    under, reached = at_most(die.rating - 1), at_most(die.rating)
    return under, reached - under, 1 - reached


def fates(dice: Iterable[Die], damaged: bool) -> dict[Fate, Fraction]:
    """Returns the chance of each fate of one target, under all the dice that are aimed at it."""
    untouched, no_hit, one_hit = Fraction(1), Fraction(1), Fraction(0)
    for under, _, over in map(under_equal_over, dice):
        untouched, no_hit, one_hit = (
            untouched * over,
            no_hit * (1 - under),
            one_hit * (1 - under) + no_hit * under,
        )
    survived = Fraction(0) if damaged else one_hit
    return tally(zip(FATES, (1 - no_hit - survived, survived, no_hit - untouched, untouched), strict=True))


def orders(fate: Fate) -> str:
    return f"{FATES[fate].lower()}: {_ORDERS[fate]}"


@dataclass(frozen=True)
class AirCombatAnswer:
    dice: int
    modified_rating: int
    chances: dict[Fate, Fraction]  # given the rolls so far
    result: Fate | None


class AirCombat(Question):
    """One air unit's attack on another."""

    name = "air-combat"

    rating: AirRating = fact("Attack rating", "The rating printed on the firing unit.")
    colour: Colour = fact("Colour", "The colour of that rating, which decides the dice.")
    awacs: Flag = fact("AWACS", "The firing side has an AWACS in the sector, which adds 1.", False)
    target_stealth: Flag = fact(
        "Against an F-19", "The target is a stealth fighter, which takes 2 from the rating.", False
    )
    target_damaged: Flag = fact("Target damaged", "One hit eliminates the target.", False)
    split: Flag = fact("Split fire", "An outnumbered yellow unit aims only one of its two dice here.", False)
    rolls: Rolls = Field((), max_length=SPECIALIST_DICE)

    def ask(self, context: Context) -> Ruling[AirCombatAnswer]:
        working, unit = Working(), AirUnit(rating=self.rating, colour=self.colour)
        if self.split and self.colour != "yellow":
            raise forbidden(h.SUPERIORITY, "only a yellow unit splits its fire")
        count, base = unit.fire(at_air=True)
        working.add(h.COLOURS, unit.describe_fire(at_air=True), base)
        if self.split:
            count = 1
            working.say(h.SUPERIORITY, "It is outnumbered and splits its fire: one die at this target")
        if self.awacs:
            change = air_rating(unit, True, False, context) - base
            working.add(h.COMMAND, f"AWACS: {signed(change)}", change)
        if self.target_stealth:
            change = air_rating(unit, self.awacs, True, context) - int(working.total)
            floor = f", as no rating falls below {LEAST_RATING}" if change != printed.STEALTH(context) else ""
            working.add(h.STEALTH, f"Against an F-19: {signed(change)}{floor}", change)
        rating = int(working.total)
        fatal = "one hit eliminates this target" if self.target_damaged else f"{FATAL_HITS} hits eliminate"
        working.say(h.AIR_EFFECTS, f"A roll of {rating} aborts the target, and a lower one is a hit; {fatal}")
        chances = fates(with_rolls([rating] * count, self.rolls), self.target_damaged)
        headline, result = f"{dice_words(count)} at {rating}", None
        if len(self.rolls) == count:
            (result,) = chances
            working.say(h.AIR_EFFECTS, f"The target is {orders(result)}")
            if result != "unharmed":
                working.note(h.AIR_EFFECTS, _FIRES_BACK)
            headline = f"{listed(self.rolls)} at {rating}: {FATES[result].lower()}"
        return working.ruling(AirCombatAnswer(count, rating, chances, result), headline)
