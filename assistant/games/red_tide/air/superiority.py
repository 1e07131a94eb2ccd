"""Air superiority (14.4): West's single roll, South's rounds, and the chances of each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from assistant.core.charts import Numbers
from assistant.core.dice import Dice, contest
from assistant.core.fields import fact
from assistant.core.ruling import Working
from assistant.core.values import Value
from assistant.games.red_tide.air.missions import Flyer, Mission, in_rounds
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import TEN_HIGH_DICE
from assistant.wargame.figures import NumberChart
from assistant.wargame.pact_and_nato import SIDES, Side

Wings = Mapping[Side, Sequence[Flyer]]
MOST_MULTIPLE = 4
LOSSES = {
    1: "one air unit",
    2: "two air units",
    3: "a helicopter and two more air units",
    4: "every air unit",
}
SUPERIORITY = NumberChart(
    "red-tide-air-superiority",
    "Air superiority",
    "14.4",
    "What is added to a side's roll.",
    "For",
    "Bonus",
    Numbers(0, 9),
)
CLOSER_BASE = SUPERIORITY.row("Closer base", 1)


class ClashResult(NamedTuple):
    winner: Side | None  # None for a tie
    multiple: int

    def __str__(self) -> str:
        return f"{self.winner}_x{self.multiple}" if self.winner else "tie"


@cache
def _dice(side: Side, sets: int) -> Dice:
    one = TEN_HIGH_DICE[side]
    names = {
        0: "no dice",
        1: one.name,
        2: "four six-sided dice" if side == "nato" else "two ten-sided dice, whose 0 is 10",
    }
    return one.several(names[sets], sets)


@dataclass(frozen=True)
class Clash:
    """The dice and the bonus of each side, for one roll for air superiority."""

    dice: Mapping[Side, Dice]
    bonus: Mapping[Side, int]

    @classmethod
    def between(cls, wings: Wings, closer_base: Side | None, context: Context) -> "Clash":
        rounds, bonus = in_rounds(context), CLOSER_BASE(context)
        fighters = {
            side: [each for each in wing if rounds or each.task == "fight"] for side, wing in wings.items()
        }
        return cls(
            {side: _dice(side, 1 if rounds else len(wing)) for side, wing in fighters.items()},
            {
                side: sum(each.modifier for each in wing) + bonus * (side == closer_base and bool(wing))
                for side, wing in fighters.items()
            },
        )

    def result(self, nato_roll: int, pact_roll: int) -> ClashResult:
        totals: dict[Side, int] = {
            "nato": nato_roll + self.bonus["nato"],
            "pact": pact_roll + self.bonus["pact"],
        }
        low, high = sorted(totals.values())
        if low == high:
            return ClashResult(None, 0)
        return ClashResult(
            max(totals, key=totals.__getitem__), min(MOST_MULTIPLE, high // low) if low else MOST_MULTIPLE
        )

    def chances(self) -> dict[ClashResult, Fraction]:
        return contest(self.dice["nato"], self.dice["pact"], self.result)

    def winners(self) -> dict[Side | None, Fraction]:
        return contest(
            self.dice["nato"], self.dice["pact"], lambda nato, pact: self.result(nato, pact).winner
        )

    def certain_result(self, rounds: bool) -> ClashResult | None:
        """Returns the result if no roll can change it. In rounds, only the winner matters."""
        results = self.chances()
        return next(iter(results)) if len(self.winners() if rounds else results) == 1 else None


def is_contested(wings: Wings, rounds: bool) -> bool:
    return all(wings.values()) and (
        rounds or any(each.task == "fight" for wing in wings.values() for each in wing)
    )


def only_evades(wing: Sequence[Flyer]) -> bool:
    """Returns whether the wing is all helicopters, which in South send a beaten enemy home unharmed."""
    return all(each.helicopter for each in wing)


class AirPolicy(Value):
    air_prizes: Literal["support", "fighters"] = fact(
        "In air combat, each side values most",
        "Which air units a side keeps longest, and picks first among the enemy's.",
        "support",
    )
    air_withdraws: Literal["never", "when_outnumbered"] = fact(
        "In South's air combat, a side withdraws",
        "Whether a side leaves the fight once it has fewer air units (14.4).",
        "never",
    )

    def ranked(self, wing: Sequence[Flyer]) -> list[Flyer]:
        """Returns the wing's air units in the order of their worth under this policy, the least first."""

        def worth(flyer: Flyer) -> tuple[int, int]:
            shift = 0 if flyer.task == "fight" else flyer.shift
            return (shift, flyer.modifier) if self.air_prizes == "support" else (flyer.modifier, shift)

        return sorted(wing, key=lambda flyer: (*worth(flyer), not flyer.helicopter))


class Fate(NamedTuple):
    """What is left of one side's air units after the fight, and how many it lost."""

    staying: tuple[Flyer, ...]
    lost: int = 0


def outlook(mission: Mission, context: Context, policy: AirPolicy) -> dict[tuple[Fate, Fate], Fraction]:
    """Returns the chance of each way that the fight can end, as the phasing side's fate and its enemy's."""
    sides, rounds = tuple(mission.wings), in_rounds(context)

    @cache
    def after(ours: Fate, theirs: Fate) -> dict[tuple[Fate, Fate], Fraction]:
        wings = dict(zip(sides, (ours.staying, theirs.staying), strict=True))
        if not is_contested(wings, rounds):
            return {(ours, theirs): Fraction(1)}
        clash = Clash.between(wings, mission.closer_base, context)
        ends = defaultdict[tuple[Fate, Fate], Fraction](Fraction)
        if not rounds:
            for victory, chance in clash.chances().items():
                ends[
                    _single_roll(ours, sides[0], victory, policy),
                    _single_roll(theirs, sides[1], victory, policy),
                ] += chance
            return ends
        for winner, chance in clash.winners().items():
            one = ours if winner == sides[0] else _beaten(ours, theirs, policy)
            other = theirs if winner == sides[1] else _beaten(theirs, ours, policy)
            for end, share in after(*_withdrawals(one, other, policy)).items():
                ends[end] += chance * share
        return ends

    return dict(after(Fate(mission.flyers), Fate(mission.enemies)))


def _single_roll(fate: Fate, side: Side, victory: ClashResult, policy: AirPolicy) -> Fate:
    if victory.winner is None:
        return Fate(())
    left = policy.ranked(fate.staying)
    if victory.winner != side:
        if victory.multiple == 3 and (helicopter := next((each for each in left if each.helicopter), None)):
            left.remove(helicopter)
        left = [] if victory.multiple == MOST_MULTIPLE else left[min(2, victory.multiple) :]
    return Fate(tuple(left), len(fate.staying) - len(left))


def _beaten(loser: Fate, winner: Fate, policy: AirPolicy) -> Fate:
    return Fate(tuple(policy.ranked(loser.staying)[:-1]), loser.lost + (not only_evades(winner.staying)))


def _withdrawals(one: Fate, other: Fate, policy: AirPolicy) -> tuple[Fate, Fate]:
    if policy.air_withdraws == "never" or len(one.staying) == len(other.staying):
        return one, other
    return (
        (Fate((), one.lost), other) if len(one.staying) < len(other.staying) else (one, Fate((), other.lost))
    )


def explain(clash: Clash, rounds: bool, working: Working) -> None:
    for side, dice in clash.dice.items():
        bonus = f", and adds {clash.bonus[side]}" if clash.bonus[side] else ""
        working.say("14.4", f"{SIDES.titles[side]} rolls {dice.name}{bonus}")
        if dice.faces == (0,):
            working.note(
                "14.4", "A side with no unit that rolls totals 0, and so loses by the highest multiple."
            )
    if rounds:
        working.say("14.4", "The winner of each round picks an enemy unit to eliminate. In a tie, both do")
    else:
        working.say(
            "14.4",
            "The loser gives up one unit; at double, two; at triple, a helicopter too; at quadruple, all",
        )
        working.say("14.4", "A tie sends every unit home, and a unit that rolls neither strikes nor supports")


def _effect(result: ClashResult, rounds: bool) -> str:
    if result.winner is None:
        return f"a tie, so {'each picks an enemy unit' if rounds else 'every air unit returns to base'}"
    if rounds:
        return f"{SIDES.names[result.winner]} picks an enemy unit"
    return f"{SIDES.names[SIDES.enemy[result.winner]]} loses {LOSSES[result.multiple]}"


def outcome_text(clash: Clash, nato_roll: int, pact_roll: int, rounds: bool) -> str:
    totals = f"NATO {nato_roll + clash.bonus['nato']} against the Pact's {pact_roll + clash.bonus['pact']}"
    return f"{totals}: {_effect(clash.result(nato_roll, pact_roll), rounds)}"


def certain_text(result: ClashResult, rounds: bool) -> str:
    return f"No roll for air superiority is needed, since all give the same result: {_effect(result, rounds)}"
