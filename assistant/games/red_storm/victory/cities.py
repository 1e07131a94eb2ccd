"""When the game ends, and who has won."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Self

from pydantic import model_validator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import counted, percent
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.dice import Roll, at_most, tally
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.turn.sequence import LAST_TURN, Turn
from assistant.games.red_storm.turn.setting_up import Count
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import Permit, permit

STARTING_CITIES = "starting cities"  # the name that the owner's count is remembered by
ENDS_ON = {9: 7, 10: 5}  # the least roll that ends the game after each turn
BONUS = 2

Prize = Literal["city", "enemy_bonus", "own_bonus"]
PRIZES: dict[Prize, str] = {
    "city": "a city",
    "enemy_bonus": "an enemy bonus city",
    "own_bonus": "back its own bonus city",
}


def _ends(turn: int) -> Fraction:
    return 1 - at_most(ENDS_ON[turn] - 1) if turn in ENDS_ON else Fraction(turn == LAST_TURN)


@dataclass(frozen=True)
class EndAnswer:
    ends: bool | None  # None until it is rolled for
    chances: dict[int, Fraction]  # the chance that each turn is the last


class GameEnd(Question):
    """Whether the game ends with this turn, and the chance that each turn is the last."""

    name = "game-end"

    turn: Turn = fact("Turn", "The game turn that is ending.")
    roll: Roll | None = fact("Roll", "The roll of one die for the end of the game.", None)

    def ask(self, context: Context) -> Ruling[EndAnswer]:
        working, least = Working(), ENDS_ON.get(self.turn)
        if least is None:
            ends: bool | None = self.turn == LAST_TURN
            fixed = "is always the last" if ends else f"has no roll; the first follows turn {min(ENDS_ON)}"
            working.say(h.VICTORY, f"Turn {self.turn} {fixed}")
        else:
            ends = self.roll >= least if self.roll else None
            rolled = f"; the roll is {self.roll}" if self.roll else ""
            working.say(h.VICTORY, f"After turn {self.turn} the game ends on {least} or more{rolled}")
        lasts, going_on = [], Fraction(1)
        for turn in range(self.turn, LAST_TURN + 1):
            chance = Fraction(ends) if turn == self.turn and ends is not None else _ends(turn)
            lasts.append((turn, going_on * chance))
            going_on *= 1 - chance
        headlines = {
            True: "The game ends",
            False: "The game goes on",
            None: f"It ends: {percent(lasts[0][1])}",
        }
        return working.ruling(EndAnswer(ends, tally(lasts)), headlines[ends])


class Holding(Value):
    cities: Count = fact("Cities", "The cities that the side holds, apart from the enemy's bonus cities.", 0)
    bonus: Count = fact("Bonus cities taken", "The enemy's bonus cities that the side holds.", 0)
    cut_off: Count = fact("Cities cut off", "Those of its cities that airborne units hold with no link.", 0)
    cut_off_bonus: Count = fact(
        "Bonus cities cut off", "Those of its bonus cities that airborne units hold with no link.", 0
    )

    @model_validator(mode="after")
    def _holds_them(self) -> Self:
        if self.cut_off > self.cities or self.cut_off_bonus > self.bonus:
            raise BadInput("", "a side cannot have more cities cut off than it holds")
        return self


@dataclass(frozen=True)
class VictoryAnswer:
    pact: int
    nato: int
    leader: Literal["pact", "nato", "draw"]


class Victory(Question):
    """The count of cities, and who would win now."""

    name = "victory"

    pact: Holding = fact("The Pact's cities", "The counts of the cities that the Pact holds.")
    nato: Holding = fact("NATO's cities", "The counts of the cities that NATO holds.")

    def held(self, side: Side) -> Holding:
        return self.pact if side == "pact" else self.nato

    def ask(self, context: Context) -> Ruling[VictoryAnswer]:
        working = Working()
        pact, nato = (self._count(working, side) for side in SIDES)
        if pact == nato:
            return working.ruling(VictoryAnswer(pact, nato, "draw"), f"A draw at {pact} each")
        leader: Side = "pact" if pact > nato else "nato"
        headline = f"{SIDES.titles[leader]} leads, {max(pact, nato)} to {min(pact, nato)}"
        return working.ruling(VictoryAnswer(pact, nato, leader), headline)

    def _count(self, working: Working, side: Side) -> int:
        """Returns one side's count, and adds it to the working, whose steps sum to the Pact's lead."""
        held, who, sign = self.held(side), SIDES.titles[side], 1 if side == "pact" else -1
        bonus, lost = BONUS * held.bonus, held.cut_off + BONUS * held.cut_off_bonus
        working.add(h.VICTORY, f"{who} holds {counted(held.cities, 'city', 'cities')}", sign * held.cities)
        if bonus:
            taken = counted(held.bonus, "enemy bonus city", "enemy bonus cities")
            working.add(h.VICTORY, f"{who} also holds {taken}, worth {bonus}", sign * bonus)
        if lost:
            working.add(h.AIRBORNE_CITIES, f"{who} has airborne units cut off: −{lost}", -sign * lost)
            working.note(h.AIRBORNE_CITIES, "A city that is cut off counts for neither side.")
        return held.cities + bonus - lost

    def after_capture(self, side: Side, prize: Prize) -> "Victory":
        gains, loses = (
            "bonus" if prize == "enemy_bonus" else "cities",
            "bonus" if prize == "own_bonus" else "cities",
        )
        ours, theirs = self.held(side).as_json(), self.held(SIDES.enemy[side]).as_json()
        if not theirs[loses]:
            raise BadInput(
                "", f"{SIDES.names[SIDES.enemy[side]]} holds no such city, so correct the count first"
            )
        ours[gains] += 1
        theirs[loses] -= 1
        theirs["cut_off"] = min(theirs["cut_off"], theirs["cities"])
        theirs["cut_off_bonus"] = min(theirs["cut_off_bonus"], theirs["bonus"])
        return self.parse({side: ours, SIDES.enemy[side]: theirs})


class AirborneCity(Question):
    """Whether a city that airborne units took counts."""

    name = "airborne-city"

    relieved: Flag = fact(
        "A land unit reached it", "A land unit that is not airborne has entered the city.", False
    )
    path: Whole | None = fact(
        "Spaces to a friend",
        "The length of an open path to a friendly unit, if there is one.",
        None,
        ge=1,
        le=99,
    )

    def ask(self, context: Context) -> Ruling[Permit]:
        longest = printed.LONGEST_LINK(context)
        linked = self.path is not None and self.path <= longest
        why = f"It needs an ordinary land unit in it, or an open path to one of at most {longest} spaces"
        because = (
            "An ordinary land unit has reached it" if self.relieved else f"A path of {self.path} will do"
        )
        bars = [(not (self.relieved or linked), h.AIRBORNE_CITIES, why)]
        return permit(bars, "The city counts", "The city is cut off", (h.AIRBORNE_CITIES, because))
