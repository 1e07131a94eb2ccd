"""Tactical missions: attacks on land units, and interdiction."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import ClassVar, Self

from pydantic import Field

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag
from assistant.core.words import counted, percent, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.combat import Die, Rolls, under_equal_over, with_rolls
from assistant.games.red_storm.air.loss_tables import Sky
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.units import (
    LEAST_RATING,
    MOST_UNITS,
    SPECIALIST_DICE,
    AirUnit,
    check_stealth,
)
from assistant.games.red_storm.combat.hits import Hits, Rating, after_hits, hits_to_eliminate
from assistant.games.red_storm.dice import at_most, once, summed, tally
from assistant.games.red_storm.movement.terrain import Terrain, air_cover
from assistant.games.red_storm.options import Context
from assistant.wargame.permits import forbidden

MOST_STRIKING, MOST_INTERDICTING = 3, 2


class TacticalMission(Question):
    """The fields and arithmetic that strikes and interdiction share: air units firing at one space."""

    rule: ClassVar[str]
    most: ClassVar[int]

    units: tuple[AirUnit, ...] = fact(
        "Air units", "The air units that fire at the space.", min_length=1, max_length=MOST_UNITS
    )
    terrain: Terrain = fact("Terrain", "The terrain of the space, which may lower their ratings.", ())
    target_rating: Rating | None = fact(
        "Target's rating", "The land unit's rating, for the chance of eliminating it.", None
    )
    target_hits: Hits = fact("Target's hits", "The hits that the land unit has taken already.", 0)
    rolls: Rolls = Field((), max_length=SPECIALIST_DICE * MOST_STRIKING)

    def without(self, places: Collection[int]) -> Self:
        """Returns the mission without the units at these places, counted from 0. It may have none left."""
        return self.but(units=tuple(unit for at, unit in enumerate(self.units) if at not in places))

    def _ratings(self, working: Working, context: Context) -> list[list[int]]:
        """Checks the units, and returns the ratings of each one's dice after terrain."""
        if len(self.units) > self.most:
            raise forbidden(self.rule, f"at most {self.most} air units fly this mission in one space")
        check_stealth("nato", self.units)
        for unit in self.units:
            working.say(h.COLOURS, unit.describe_fire(at_air=False))
        cover = sum(
            working.add(h.AIR_TERRAIN, f"{ground.title()}: {signed(value)}, not below {LEAST_RATING}", value)
            for ground, value in air_cover(context).items()
            if ground in self.terrain
        )
        fire = (unit.fire(at_air=False) for unit in self.units)
        return [[max(LEAST_RATING, rating + cover)] * dice for dice, rating in fire]

    def _eliminates(self, hits: dict[int, Fraction]) -> Fraction | None:
        if self.target_rating is None:
            return None
        needed = hits_to_eliminate(self.target_rating, self.target_hits)
        return sum((chance for count, chance in hits.items() if count >= needed), Fraction())

    def _say_hits(self, working: Working, hits: int) -> None:
        if hits and self.target_rating:
            working.say(h.HITS, after_hits(self.target_rating, self.target_hits, hits))


@dataclass(frozen=True)
class StrikeAnswer:
    ratings: tuple[int, ...]  # the rating of each die
    chances: dict[int, Fraction]  # by number of hits, given the rolls so far
    eliminates: Fraction | None
    with_losses: dict[int, Fraction] | None  # the same chances, counting the loss rolls too
    hits: int | None


class Strike(TacticalMission):
    """Air attacks on a land unit or an asset."""

    name = "strike"
    rule = h.STRIKES
    most = MOST_STRIKING

    at_asset: Flag = fact("At an asset", "The target is an asset, which any hit destroys.", False)
    superiority: Sky | None = fact(
        "Air superiority", "Who has it, as the flying side sees it, to count the loss rolls too.", None
    )

    def ask(self, context: Context) -> Ruling[StrikeAnswer]:
        working = Working()
        by_unit = self._ratings(working, context)
        ratings = tuple(rating for each in by_unit for rating in each)
        effect = "destroys an asset" if self.at_asset else "is a hit, on the front unit or the back one"
        working.say(h.STRIKES, f"Each roll at or under its rating {effect}. Nothing retreats")
        if any(each[1:] for each in by_unit):
            working.say(h.STRIKES, "A green unit names the targets of both dice before it rolls")
        chances = summed(once(1 - under_equal_over(die)[-1]) for die in with_rolls(ratings, self.rolls))
        hits = next(iter(chances)) if len(self.rolls) == len(ratings) else None
        if hits and not self.at_asset:
            self._say_hits(working, hits)
        some = f"At least one hit: {percent(1 - chances.get(0, Fraction()))}"
        eliminates = None if self.at_asset else self._eliminates(chances)
        answer = StrikeAnswer(
            ratings, chances, eliminates, self._with_losses(working, by_unit, context), hits
        )
        return working.ruling(answer, some if hits is None else f"The strike scores {counted(hits, 'hit')}")

    def approach(self, unit: AirUnit) -> AirstrikeLoss:
        return loss_roll(unit, self.superiority or "contested")

    def _with_losses(
        self, working: Working, by_unit: list[list[int]], context: Context
    ) -> dict[int, Fraction] | None:
        if self.superiority is None:
            return None
        parts = []
        for unit, ratings in zip(self.units, by_unit, strict=True):
            loss = self.approach(unit).ask(context)
            if (arrives := loss.answer.arrives) is None:
                working.needs += loss.needs
                return None
            hits = summed(once(at_most(rating)) for rating in ratings)
            parts.append(
                tally([(0, 1 - arrives), *((count, arrives * each) for count, each in hits.items())])
            )
        working.note(
            h.LOSSES, "The chances with losses let a unit that is damaged on the way keep its rating."
        )
        return summed(parts)


def loss_roll(unit: AirUnit, sky: Sky, **space: object) -> AirstrikeLoss:
    flags = {"helicopter": unit.helicopter, "stealth": unit.stealth, "damaged": unit.damaged}
    return AirstrikeLoss.parse({"superiority": sky, **flags, **space})


@dataclass(frozen=True)
class InterdictionAnswer:
    ratings: tuple[int, ...]
    stops: Fraction
    chances: dict[int, Fraction]  # by number of hits
    eliminates: Fraction | None
    hits: int | None


class Interdiction(TacticalMission):
    """Air units fire at a land unit that enters their space."""

    name = "interdiction"
    rule = h.INTERDICTION
    most = MOST_INTERDICTING

    def ask(self, context: Context) -> Ruling[InterdictionAnswer]:
        working = Working()
        ratings = tuple(rating for each in self._ratings(working, context) for rating in each)
        dice: list[Die] = with_rolls(ratings, self.rolls)
        working.say(h.INTERDICTION, "A roll equal to its rating stops the unit, and a lower one hits it too")
        if dice[1:]:
            working.note(
                h.INTERDICTION, "Every die is rolled, a green unit's two among them, and each can hit."
            )
        chances = summed(once(under_equal_over(die)[0]) for die in dice)
        stops = 1 - prod((under_equal_over(die)[-1] for die in dice), start=Fraction(1))
        headline, hits = f"It is stopped: {percent(stops)}", None
        if len(self.rolls) == len(dice):
            (hits,) = chances
            self._say_hits(working, hits)
            headline = f"It is stopped, with {counted(hits, 'hit')}" if stops else "It moves on"
        answer = InterdictionAnswer(ratings, stops, chances, self._eliminates(chances), hits)
        return working.ruling(answer, headline)
