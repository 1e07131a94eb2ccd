"""Strikes (14.5) and nuclear air strikes (14.6)."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from assistant.core.charts import Codes
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import capital, counted, percent
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, check_roll
from assistant.games.red_tide.variants import is_south_alone
from assistant.wargame.figures import printed_form
from assistant.wargame.pact_and_nato import Side

Target = Literal["airbase", "bridge", "munitions", "nuclear"]
TARGET_NAMES = {
    "airbase": "the airfield",
    "bridge": "the bridge",
    "munitions": "the factory",
    "nuclear": "the hex",
}
MOST_PASSES = 3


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


_PASSES = {each.brief: each for each in (Pass(hit, sam) for hit in (False, True) for sam in (False, True))}
STRIKES = printed_form(
    "red-tide-strikes",
    "Air strikes",
    "14.5",
    "A hit destroys the target, and a SAM shoots the air unit down.",
    "Roll",
    {capital(target): Codes(tuple(_PASSES)) for target in get_args(Target)},
    {
        "NATO 2-3, Pact 0-1": ("SAM", "SAM", "SAM", "hit+SAM"),
        "NATO 4-5, Pact 2-3": ("SAM", "miss", "SAM", "hit+SAM"),
        "NATO 6-8, Pact 4-5": ("hit", "hit", "hit", "hit"),
        "NATO 9-10, Pact 6-7": ("miss", "miss", "hit+SAM", "hit"),
        "NATO 11-12, Pact 8-9": ("miss", "miss", "miss", "miss"),
    },
)
_LEAST_OF_ROWS: dict[Side, tuple[int, ...]] = {"nato": (2, 4, 6, 9, 11), "pact": (0, 2, 4, 6, 8)}


def strike_row(side: Side, roll: int) -> str:
    return STRIKES.rows[bisect_right(_LEAST_OF_ROWS[side], roll) - 1]


def strike_result(context: Context, side: Side, target: Target, roll: int, ignore_sam: bool) -> Pass:
    cell = _PASSES[context.chart(STRIKES).text(strike_row(side, roll), capital(target)) or ""]
    return Pass(cell.destroyed, cell.shot_down and not ignore_sam)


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
            last = self._result(context, check_roll(self.side, roll, f"rolls[{position}]"))
            working.say(rule, f"Pass {position + 1}, a roll of {roll}: {last}")
            left = 0 if any(last) else left - 1

        each = DICE[self.side].chances(lambda roll: self._result(context, roll))
        destroyed, shot_down, flying = Fraction(last.destroyed), Fraction(last.shot_down), Fraction(1)
        for number in range(self.passes - left + 1, self.passes + 1):
            destroyed += flying * sum(chance for result, chance in each.items() if result.destroyed)
            shot_down += flying * sum(chance for result, chance in each.items() if result.shot_down)
            flying *= each.get(Pass(False, False), 0)
            working.say(
                rule, f"By pass {number}: {percent(destroyed)} destroyed, {percent(shot_down)} shot down"
            )
        if left > 1:
            working.note(rule, "The unit is taken to go on until the target falls or it is shot down.")
        chances = f"{percent(destroyed)} destroyed, {percent(shot_down)} shot down"
        headline = f"{counted(left, 'pass', 'passes')}: {chances}" if left else str(last)
        return working.ruling(StrikeAnswer(destroyed, shot_down, left), headline)

    def _result(self, context: Context, roll: int) -> Pass:
        return strike_result(context, self.side, self.target, roll, self.ignore_sam)
