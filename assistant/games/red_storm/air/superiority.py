"""A whole sector's fight.

Each die has one target and all fire at once, so the targets' fates are independent and nothing is enumerated.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import in_field
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, percent, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.combat import (
    Die,
    Fate,
    Rolls,
    air_rating,
    fates,
    with_rolls,
)
from assistant.games.red_storm.air.matching import POLICY, Targets, check_targets, usual_targets
from assistant.games.red_storm.air.units import MOST_UNITS, SPECIALIST_DICE, Wing, check_stealth
from assistant.games.red_storm.dice import mean, once, summed, tally
from assistant.games.red_storm.options import Context
from assistant.wargame.pact_and_nato import SIDES, Side

Holder = Literal["pact", "nato", "contested"]
_Aim = Annotated[tuple[Annotated[Whole, Field(ge=0)], ...], Field(max_length=SPECIALIST_DICE)]
_Plan = Annotated[tuple[_Aim, ...], Field(max_length=MOST_UNITS)]

HOLDERS: dict[Holder, str] = {
    "pact": "Pact superiority",
    "contested": "Contested",
    "nato": "NATO superiority",
}


@dataclass(frozen=True)
class Shot:
    side: Side
    unit: int
    target: int
    dice: int
    rating: int


@dataclass(frozen=True)
class WingOutlook:
    """The chances of what becomes of one side's air units in a sector's fight."""

    fates: tuple[dict[Fate, Fraction], ...]
    left: dict[int, Fraction]  # the chance of each number staying in the sector
    expected_left: Fraction
    expected_eliminated: Fraction


@dataclass(frozen=True)
class SectorAnswer:
    chances: dict[Holder, Fraction]  # given the rolls so far
    attacks: tuple[Shot, ...]  # in the order of rolling
    dice: int
    pact: WingOutlook
    nato: WingOutlook
    result: Holder | None


class SectorFight(Question):
    """The exact chances of air superiority in a sector, and each unit's fate."""

    name = "sector"

    pact: Wing = fact("The Pact's air units", "The Pact's units on air superiority in the sector.", ())
    nato: Wing = fact("NATO's air units", "NATO's units on air superiority in the sector.", ())
    pact_awacs: Flag = fact("Pact AWACS", "The Pact has an AWACS there, which adds 1 to its ratings.", False)
    nato_awacs: Flag = fact("NATO AWACS", "NATO has an AWACS there, which adds 1 to its ratings.", False)
    pact_targets: _Plan | None = fact(
        "The Pact's targets", "For each Pact unit, the positions of its targets, counted from 0.", None
    )
    nato_targets: _Plan | None = fact(
        "NATO's targets", "For each NATO unit, the positions of its targets, counted from 0.", None
    )
    rolls: Rolls = Field((), max_length=len(SIDES) * SPECIALIST_DICE * MOST_UNITS)

    def wing(self, side: Side) -> Wing:
        return self.pact if side == "pact" else self.nato

    def has_awacs(self, side: Side) -> bool:
        return self.pact_awacs if side == "pact" else self.nato_awacs

    def targets(self, side: Side, context: Context) -> Targets:
        ours, theirs = self.wing(side), self.wing(SIDES.enemy[side])
        given = self.pact_targets if side == "pact" else self.nato_targets
        if given is None:
            return usual_targets(ours, theirs, self.has_awacs(side), context)
        with in_field(f"{side}_targets"):
            check_targets(given, ours, len(theirs))
        return given

    def ask(self, context: Context) -> Ruling[SectorAnswer]:
        working = Working()
        shots = [shot for side in SIDES for shot in self._shots(working, side, context)]
        dice = with_rolls([shot.rating for shot in shots for _ in range(shot.dice)], self.rolls)
        aimed: dict[Side, list[list[Die]]] = {side: [[] for _ in self.wing(side)] for side in SIDES}
        unaimed = iter(dice)
        for shot in shots:
            aimed[SIDES.enemy[shot.side]][shot.target] += islice(unaimed, shot.dice)
        pact, nato = (self._force(working, side, aimed[side]) for side in SIDES)
        no_pact, no_nato = (force.left.get(0, Fraction()) for force in (pact, nato))
        for_pact, for_nato = no_nato * (1 - no_pact), no_pact * (1 - no_nato)
        chances = tally(zip(HOLDERS, (for_pact, 1 - for_pact - for_nato, for_nato), strict=True))
        working.say(h.AIR_EFFECTS, "A side has superiority if it alone has a unit left")
        working.note(
            h.AIR_EFFECTS, "Only units on the air superiority mission count, and no aborted one does."
        )
        if shots and None in (self.pact_targets, self.nato_targets):
            working.note(h.SUPERIORITY, POLICY)
        likeliest = max(chances, key=chances.__getitem__)
        result = likeliest if len(self.rolls) == len(dice) else None
        headline = HOLDERS[likeliest] + ("" if result else f": {percent(chances[likeliest])}")
        return working.ruling(SectorAnswer(chances, tuple(shots), len(dice), pact, nato, result), headline)

    def _shots(self, working: Working, side: Side, context: Context) -> Iterator[Shot]:
        ours, theirs, awacs = self.wing(side), self.wing(SIDES.enemy[side]), self.has_awacs(side)
        check_stealth(side, ours)
        targets = self.targets(side, context)
        splits = sum(len(each) > 1 for each in targets)
        split = f", {splits} of them splitting their fire" if splits else ""
        working.say(h.SUPERIORITY, f"{SIDES.titles[side]} has {counted(len(ours), 'unit')}{split}")
        if awacs:
            working.say(
                h.COMMAND, f"AWACS: {signed(printed.AWACS(context))} to each attack by {SIDES.names[side]}"
            )
        if ours and any(unit.stealth for unit in theirs):
            working.say(h.STEALTH, f"Against an F-19: {signed(printed.STEALTH(context))}")
        for at, (unit, aims) in enumerate(zip(ours, targets, strict=True)):
            for target in aims:
                dice = unit.fire(at_air=True).dice // len(aims)
                yield Shot(side, at, target, dice, air_rating(unit, awacs, theirs[target].stealth, context))

    def _force(self, working: Working, side: Side, aimed: list[list[Die]]) -> WingOutlook:
        each = tuple(fates(dice, unit.damaged) for unit, dice in zip(self.wing(side), aimed, strict=True))
        left = summed(once(unit.get("unharmed", Fraction())) for unit in each)
        lost = sum((unit.get("eliminated", Fraction()) for unit in each), Fraction())
        if each:
            keeps, loses = (f"{round(float(figure), 1):g}" for figure in (mean(left), lost))
            about = "" if all(len(unit) == 1 for unit in each) else ", on average"
            working.say(
                h.AIR_EFFECTS, f"{SIDES.titles[side]} keeps {keeps} there and loses {loses} for good{about}"
            )
        return WingOutlook(each, left, mean(left), lost)
