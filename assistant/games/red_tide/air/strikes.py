"""Strikes (14.5) and nuclear air strikes (14.6)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, percent
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, check_roll
from assistant.games.red_tide.variants import is_south_alone
from assistant.wargame.pact_and_nato import Side

Target = Literal["airbase", "bridge", "munitions", "nuclear"]
TARGET_NAMES = {
    "airbase": "the airfield",
    "bridge": "the bridge",
    "munitions": "the factory",
    "nuclear": "the hex",
}
MOST_PASSES = 3

# The lowest roll of each row, and what it does: D destroys the target, and S is a SAM hit.
_ROWS: dict[Side, tuple[int, ...]] = {"nato": (11, 9, 6, 4, 2), "pact": (8, 6, 4, 2, 0)}
_TABLE: dict[Target, tuple[str, ...]] = {
    "airbase": ("", "", "D", "S", "S"),
    "bridge": ("", "", "D", "", "S"),
    "munitions": ("", "DS", "D", "S", "S"),
    "nuclear": ("", "D", "D", "DS", "DS"),
}


class Pass(NamedTuple):
    destroyed: bool
    shot_down: bool

    def __str__(self) -> str:
        return ("Destroyed" if self.destroyed else "Miss") + (" (SAM hit)" if self.shot_down else "")

    @property
    def brief(self) -> str:
        if self.destroyed:
            return "hit+SAM" if self.shot_down else "hit"
        return "SAM" if self.shot_down else "miss"


def strike_result(side: Side, target: Target, roll: int, ignore_sam: bool) -> Pass:
    cell = next(cell for least, cell in zip(_ROWS[side], _TABLE[target], strict=True) if roll >= least)
    return Pass("D" in cell, "S" in cell and not ignore_sam)


def check_nuclear(context: Context, field: str) -> None:
    if is_south_alone(context):
        raise BadInput(field, "South has nuclear weapons only when it is played with West (14.6)")


@dataclass(frozen=True)
class StrikeAnswer:
    destroyed: Fraction  # the chance from here on, given any rolls so far
    shot_down: Fraction
    passes_left: int


class Strike(Question):
    """One air unit's chances of destroying its target, and of being shot down, pass by pass."""

    name = "strike"

    side: Side = fact("Side", "The side that flies the strike.")
    target: Target = fact("Target", "What is struck, which picks the column of the table (14.5, 14.6).")
    passes: Whole = fact(
        "Passes",
        "The most rolls that the unit may make, which is its column shift (14.5).",
        ge=1,
        le=MOST_PASSES,
    )
    ignore_sam: Flag = fact("Ignore SAM hits", "SAM hits have no effect on this strike (14.5).", False)
    rolls: tuple[Whole, ...] = fact(
        "Rolls", "The rolls made so far, one for each pass.", (), max_length=MOST_PASSES
    )

    def ask(self, context: Context) -> Ruling[StrikeAnswer]:
        working, rule = Working(), "14.6" if self.target == "nuclear" else "14.5"
        if self.target == "nuclear":
            check_nuclear(context, "target")
            if self.passes > 1:
                raise BadInput("passes", "a nuclear air strike is one roll, whatever the unit's shift (14.6)")
        if self.ignore_sam:
            working.say(rule, "SAM hits are ignored")
        last, left = Pass(False, False), self.passes
        for position, roll in enumerate(self.rolls):
            if not left:
                raise BadInput(f"rolls[{position}]", f"the strike is over before this roll ({rule})")
            last = self._result(check_roll(self.side, roll, f"rolls[{position}]"))
            working.say(rule, f"Pass {position + 1}, a roll of {roll}: {last}")
            left = 0 if any(last) else left - 1

        each = DICE[self.side].chances(self._result)
        destroyed, shot_down, flying = Fraction(last.destroyed), Fraction(last.shot_down), Fraction(1)
        for number in range(self.passes - left + 1, self.passes + 1):
            destroyed += flying * sum(chance for result, chance in each.items() if result.destroyed)
            shot_down += flying * sum(chance for result, chance in each.items() if result.shot_down)
            flying *= each[Pass(False, False)]
            working.say(
                rule, f"By pass {number}: {percent(destroyed)} destroyed, {percent(shot_down)} shot down"
            )
        if left > 1:
            working.note(rule, "The unit is taken to go on until the target falls or it is shot down.")
        chances = f"{percent(destroyed)} destroyed, {percent(shot_down)} shot down"
        headline = f"{counted(left, 'pass', 'passes')}: {chances}" if left else str(last)
        return working.ruling(StrikeAnswer(destroyed, shot_down, left), headline)

    def _result(self, roll: int) -> Pass:
        return strike_result(self.side, self.target, roll, self.ignore_sam)
