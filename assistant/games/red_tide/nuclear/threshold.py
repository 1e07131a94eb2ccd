"""The nuclear threshold (16.0) and its modifiers (16.1)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from assistant.core.charts import Numbers
from assistant.core.dice import TWO_D6
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Whole
from assistant.core.words import counted, number, percent, signed
from assistant.games.red_tide.nuclear.launches import NuclearSide
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.turn.sequence import TurnNumber, check_turn
from assistant.wargame.figures import numbers_of, printed_form
from assistant.wargame.pact_and_nato import SIDES, Side

HIGHEST_ROW = 9
DESPERATE_AT = 200  # the Pact's points

Escalation = Literal[
    "denmark_violated",
    "austria_violated",
    "rhine_crossed",
    "west_german_city_nuked",
    "enemy_detonated_first",
    "pact_used_chemicals",
]


class Modifier(NamedTuple):
    reason: str
    value: int
    sides: tuple[Side, ...]


MODIFIERS: dict[Escalation, Modifier] = {
    "denmark_violated": Modifier("Denmark was violated", -1, ("pact",)),
    "austria_violated": Modifier("Austria was violated", -1, ("pact",)),
    "rhine_crossed": Modifier("The Pact crossed the Rhine", -2, ("pact",)),
    "west_german_city_nuked": Modifier("A West German city was nuked", -2, ("pact",)),
    "enemy_detonated_first": Modifier("The enemy detonated first", 1, ("pact", "nato")),
    "pact_used_chemicals": Modifier("The Pact used chemicals", 2, ("nato",)),
}
_EACH_TURN, DESPERATE = "Each turn after the first", f"The Pact has {DESPERATE_AT} points"
THRESHOLD = printed_form(
    "red-tide-threshold",
    "Modifiers to the nuclear threshold",
    "16.1",
    "What is added to the roll that decides Armageddon.",
    "If",
    {"Modifier": Numbers(-9, 9)},
    {_EACH_TURN: [-1], **{each.reason: [each.value] for each in MODIFIERS.values()}, DESPERATE: [1]},
)


def modifiers(context: Context) -> dict[Escalation, Modifier]:
    """Returns the modifier for each event, as it is played."""
    values = numbers_of(context.chart(THRESHOLD))
    return {event: each._replace(value=values[each.reason]) for event, each in MODIFIERS.items()}


@dataclass(frozen=True)
class ArmageddonAnswer:
    modifier: int
    armageddon: Fraction  # its chance
    least_safe_roll: int  # before the modifier
    caused: bool | None = None  # None without a roll


class Armageddon(Question):
    """The chance that a side's nuclear attacks end the game in its defeat."""

    name = "armageddon"

    side: NuclearSide
    turn: TurnNumber = fact("Turn", "The game turn. Each after the first takes 1 from the roll (16.1).")
    markers: Whole = fact(
        "Nuclear attacks",
        "The side's attacks in this step, plus its earlier detonations (16.0).",
        ge=0,
        le=999,
    )
    pact_points: Whole = fact(
        "The Pact's points", f"At {DESPERATE_AT} or more, NATO adds 1 to its roll (16.1).", 0
    )
    events: tuple[Escalation, ...] = fact(
        "Events", "What has happened in the game that modifies the roll (16.1).", (), max_length=20
    )
    roll: Whole | None = fact("Roll", "The total of two six-sided dice, before modifiers.", None)

    def ask(self, context: Context) -> Ruling[ArmageddonAnswer]:
        check_turn(self.turn, context.options)
        working = Working()
        modifier, row = self._modifier(context, working), min(self.markers, HIGHEST_ROW)
        safe = row - modifier if row else TWO_D6.faces[0]
        chance = TWO_D6.chances(lambda roll: roll < safe).get(True, Fraction(0))
        if row:
            attacks = counted(self.markers, "nuclear attack")
            working.say("16.0", f"{attacks}: Armageddon if the modified roll is under {row}")
            if 0 < chance < 1:
                working.say("16.0", f"So it needs {safe} or more on the dice")
        else:
            working.say("16.0", "With no nuclear attack there is no roll")
        if self.markers >= HIGHEST_ROW:
            working.note("16.0", "The chart's last row, '>9', is read as 9 or more.")
        answer = ArmageddonAnswer(modifier, chance, safe)
        if self.roll is None:
            return working.ruling(answer, f"{percent(chance)} Armageddon")
        caused = TWO_D6.check(self.roll, "roll", "two dice") < safe
        fate = self.fate(caused)
        working.say("16.0", text := f"A roll of {self.roll} makes {number(self.roll + modifier)}: {fate}")
        return working.ruling(ArmageddonAnswer(modifier, chance, safe, caused), text)

    def fate(self, caused: bool) -> str:
        """Returns the words for the result, to follow those for the roll."""
        return f"Armageddon. {SIDES.titles[self.side]} loses the game" if caused else "the threshold holds"

    def _modifier(self, context: Context, working: Working) -> int:
        def add(reason: str, value: int) -> None:
            working.add("16.1", f"{reason}: {signed(value)}", value)

        values = numbers_of(context.chart(THRESHOLD))
        if self.turn > 1:
            add(f"{counted(self.turn - 1, 'turn')} after the first", (self.turn - 1) * values[_EACH_TURN])
        for event, modifier in MODIFIERS.items():
            if event in self.events and self.side in modifier.sides:
                add(modifier.reason, values[modifier.reason])
        if self.side == "nato" and self.pact_points >= DESPERATE_AT:
            add(f"The Pact has at least {DESPERATE_AT} points", values[DESPERATE])
        return int(working.total)
