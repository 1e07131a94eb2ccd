"""An attack on the enemy's AWACS."""

from dataclasses import dataclass
from fractions import Fraction

from pydantic import Field

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.core.words import capital, percent
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.combat import FATES, Fate, Rolls, air_rating, fates, orders, with_rolls
from assistant.games.red_storm.air.units import (
    MOST_UNITS,
    SPECIALIST_DICE,
    STEALTH_FIGHTERS,
    AirUnit,
    Wing,
    check_stealth,
    dice_words,
)
from assistant.games.red_storm.dice import tally
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.turn.sequence import Turn
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import forbidden

SURPRISE_TURN = 1


@dataclass(frozen=True)
class RaidAnswer:
    raider: dict[Fate, Fraction]
    chances: dict[Fate, Fraction]  # the chance of each fate of the AWACS
    ratings: tuple[int, ...]  # the rating of each die: the interceptors' first
    result: Fate | None


class Raid(Question):
    """One fighter runs the gauntlet to attack an AWACS."""

    name = "awacs-raid"

    side: Side = fact("Side", "The side that sends the raider.")
    raider: AirUnit = fact("Raider", "The fighter that attacks the AWACS.")
    interceptors: Wing = fact("Interceptors", "The enemy fighters that fire at the raider first.", ())
    turn: Turn | None = fact("Turn", "The game turn. On the first, nothing may intercept an F-19.", None)
    awacs: Flag = fact("AWACS", "The raider's side has an AWACS in the sector too, which adds 1.", False)
    target_damaged: Flag = fact("Target damaged", "One hit eliminates the AWACS.", False)
    rolls: Rolls = Field((), max_length=SPECIALIST_DICE * (MOST_UNITS + 1))

    @property
    def is_surprise(self) -> bool:
        return self.raider.stealth and self.turn == SURPRISE_TURN

    def check_after(self, earlier: list["Raid"]) -> None:
        """Raises `BadInput` if the side's `earlier` raids in this sector and turn rule this one out."""
        all_stealth = all(raid.is_surprise for raid in (self, *earlier))
        if len(earlier) >= (STEALTH_FIGHTERS if all_stealth else 1):
            raise forbidden(h.RAIDS, "a side sends one raider to a sector, or on the first turn both F-19s")

    def ask(self, context: Context) -> Ruling[RaidAnswer]:
        check_stealth(self.side, (self.raider,))
        check_stealth(SIDES.enemy[self.side], self.interceptors)
        if self.is_surprise and self.interceptors:
            raise forbidden(h.STEALTH, "nothing may intercept an F-19 on the first turn")
        working, gauntlet = Working(), list[int]()
        for unit in self.interceptors:
            count, rating = unit.fire(at_air=True).dice, air_rating(unit, True, self.raider.stealth, context)
            gauntlet += [rating] * count
            working.say(
                h.RAIDS, f"{capital(str(unit))} intercepts, with its AWACS: {dice_words(count)} at {rating}"
            )
        if self.interceptors:
            working.note(h.RAIDS, "A raider that is aborted has not survived to make its attack.")
        raider = fates(with_rolls(gauntlet, self.rolls[: len(gauntlet)]), self.raider.damaged)
        through = raider.get("unharmed", Fraction())
        count, rating = (
            self.raider.fire(at_air=True).dice,
            air_rating(self.raider, self.awacs, False, context),
        )
        ratings = [*gauntlet, *[rating] * count * bool(through or len(self.rolls) < len(gauntlet))]
        hit = fates(with_rolls(ratings, self.rolls)[len(gauntlet) :], self.target_damaged)
        chances = tally([*((fate, through * each) for fate, each in hit.items()), ("unharmed", 1 - through)])
        if through:
            working.say(
                h.RAIDS,
                f"The raider gets through ({percent(through)}) to roll {dice_words(count)} at {rating}",
            )
        elif len(raider) == 1:
            working.say(h.AIR_EFFECTS, f"The raider is {orders(next(iter(raider)))}")
        working.say(h.RAIDS, "The raider and the interceptors take no further part this turn")
        result = next(iter(chances)) if len(self.rolls) == len(ratings) else None
        driven_off = f"The AWACS is driven off: {percent(1 - chances.get('unharmed', Fraction()))}"
        headline = f"The AWACS is {orders(result)}" if result else driven_off
        if result and not through:
            headline = f"The raider is {FATES[next(iter(raider))].lower()}"
        return working.ruling(RaidAnswer(raider, chances, tuple(ratings), result), headline)
