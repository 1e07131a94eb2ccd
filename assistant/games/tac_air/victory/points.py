"""Victory points and the level of victory (2.3, 25.4)."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Literal, get_args

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Value, Whole
from assistant.core.words import number, signed
from assistant.games.tac_air.combat.nbc import Weapon
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.victory.scenarios import (
    BASIC_SCENARIO,
    LAST_SCENARIO,
    SCENARIOS,
    Count,
    Scenario,
    ScenarioNumber,
)
from assistant.wargame.pact_and_nato import SIDES, Side

Level = Literal["nato_decisive", "nato_tactical", "draw", "pact_tactical", "pact_decisive"]
LEVELS: dict[Level, str] = dict(
    zip(
        get_args(Level),
        ("NATO decisive", "NATO tactical", "Draw", "Pact tactical", "Pact decisive"),
        strict=True,
    )
)
MOST_COUNT, MOST_USES = 999, 20
FIRST_USE: dict[Weapon, int] = {"chemical": 1, "nuclear": 2}
CHEMICAL_PENALTY = -2
Counted = Annotated[Whole, Field(ge=0, le=MOST_COUNT)]


@dataclass(frozen=True)
class VictoryAnswer:
    score: int  # the Pact's lead
    level: Level | None  # None in the Basic Game, which has no levels of victory
    winner: Side | None


def bands(scenario: Scenario) -> dict[Level, str]:
    """Returns the range of scores that gives each level of victory, in words."""
    ends = scenario.steps
    middle = (
        number(low) + (f" to {number(high - 1)}" if high - 1 > low else "") for low, high in pairwise(ends)
    )
    texts = (f"{number(ends[0] - 1)} or less", *middle, f"{number(ends[-1])} or more")
    return dict(zip(LEVELS, texts, strict=True))


def _judge(scenario: Scenario, working: Working) -> Ruling[VictoryAnswer]:
    score = int(working.total)
    level = list(LEVELS)[bisect_right(scenario.steps, score)]
    working.say(scenario.rule, f"The score is {number(score)}; {bands(scenario)[level]} is {LEVELS[level]}")
    if scenario.number == 7 and level == "pact_tactical":
        working.note(scenario.rule, "The 1 or 2 points of a Pact tactical victory are read as NATO's lead.")
    if scenario.number == 9 and score == scenario.steps[2]:
        working.note(scenario.rule, "This score is listed under a draw too. It is read as a victory.")
    if any(scenario.weapons) and score < 0:
        working.note(scenario.rule, "The levels start at 0. Anything lower is read as NATO decisive.")
    winner: Side | None = None if level == "draw" else "pact" if level.startswith("pact") else "nato"
    return working.ruling(VictoryAnswer(score, level, winner), LEVELS[level] + " victory" * bool(winner))


class Victory(TacAirQuestion):
    """The level of victory that each side's points give."""

    name = "victory"

    scenario: Annotated[Whole, Field(ge=1, le=LAST_SCENARIO)] = fact("Scenario", "The scenario's number.")
    pact_points: Annotated[Whole, Field(ge=-MOST_COUNT, le=MOST_COUNT)] = fact(
        "Pact's points", "The Pact's victory points."
    )
    nato_points: Counted = fact("NATO's points", "NATO's victory points.", 0)

    def work_out(self, context: Context, working: Working) -> Ruling[VictoryAnswer]:
        scenario = SCENARIOS[self.scenario]
        working.add(scenario.rule, f"The Pact's points: {number(self.pact_points)}", self.pact_points)
        if scenario.losses == "both":
            working.add(scenario.rule, f"Less NATO's: {self.nato_points}", -self.nato_points)
        elif self.nato_points:
            working.say(scenario.rule, "Only the Pact scores here, so NATO's points do not count")
        return _judge(scenario, working)


class Use(Value):
    side: Side = fact("Side", "The side that used the weapon.")
    weapon: Weapon = fact("Weapon", "The kind of weapon that was used.")


class Tally(TacAirQuestion):
    """The score and the level of victory, from what a scenario counts. Scenario 0 is the Basic Game's."""

    name = "tally"

    scenario: ScenarioNumber = fact("Scenario", "The scenario's number.")
    pact_goals: Counted = fact("Pact's goals", "How many of the scenario's goals the Pact has gained.", 0)
    nato_goals: Counted = fact("NATO's goals", "How many of the scenario's goals NATO has gained.", 0)
    nato_losses: Counted = fact("NATO's losses", "NATO's losses, as the scenario counts them.", 0)
    pact_losses: Counted = fact("Pact's losses", "The Pact's losses, as the scenario counts them.", 0)
    weapons_used: tuple[Use, ...] = fact(
        "Weapons used",
        "The nuclear and chemical weapons that were used, in the order of use.",
        (),
        max_length=MOST_USES,
    )

    def work_out(self, context: Context, working: Working) -> Ruling[VictoryAnswer]:
        scenario = SCENARIOS[self.scenario]
        counts: dict[Count, int] = {name: getattr(self, name) for name in get_args(Count)}
        for name, count in counts.items():
            if count and name not in scenario.counts:
                raise BadInput(name, f"this scenario does not count it ({scenario.rule})")
        for name, caption in scenario.counts.items():
            points = counts[name] * (1 if name in ("pact_goals", "nato_losses") else -1)
            working.add(scenario.rule, f"{caption}: {signed(points)}", points)
        if self.scenario == BASIC_SCENARIO:
            return self._hold_the_town(scenario, working)
        if scenario.losses == "excess" and (over := self.pact_losses - self.nato_losses) > 0:
            working.add(scenario.rule, f"The Pact's greater losses do not count against it: +{over}", over)
        if scenario.number == 7 and self.nato_goals:
            working.note(scenario.rule, "The text gives both sides the points for exits. They go to NATO.")
        self._add_weapons(scenario, context.options.first_use_by_weapon, working)
        return _judge(scenario, working)

    def _hold_the_town(self, scenario: Scenario, working: Working) -> Ruling[VictoryAnswer]:
        hexes = len(scenario.hexes)
        if self.pact_goals > hexes:
            raise BadInput("pact_goals", f"the town has {hexes} hexes ({scenario.rule})")
        winner: Side = "pact" if 2 * self.pact_goals > hexes else "nato"
        working.say(scenario.rule, f"The side with most of the {hexes} wins")
        return working.ruling(VictoryAnswer(self.pact_goals, None, winner), f"{SIDES.labels[winner]} victory")

    def _add_weapons(self, scenario: Scenario, by_weapon: bool, working: Working) -> None:
        for use in self.weapons_used:
            if self.weapons_used.count(use) > (stock := scenario.stock(use.side, use.weapon)):
                who = SIDES.labels[use.side]
                raise BadInput("", f"this scenario gives {who} {stock or 'no'} {use.weapon} weapons (16.1.2)")
        if scenario.number == 10 and self.weapons_used:
            working.add(
                scenario.rule, f"The Pact used chemicals: {number(CHEMICAL_PENALTY)}", CHEMICAL_PENALTY
            )
            return
        for weapon, points in FIRST_USE.items():
            first = next((use.side for use in self.weapons_used if use.weapon == weapon), None)
            if first and (by_weapon or first == self.weapons_used[0].side):
                points = points if first == "nato" else -points
                working.add(
                    scenario.rule, f"First {weapon} use, by {SIDES.labels[first]}: {signed(points)}", points
                )
        if len({use.side for use in self.weapons_used}) > 1:
            working.note(
                scenario.rule,
                "By this game's option, first use is judged for each kind of weapon on its own."
                if by_weapon
                else "Only the side that first used any of these weapons gives or loses points.",
            )
