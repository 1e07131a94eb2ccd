"""Nuclear launches (15.0): the markers (15.1), whether they detonate (15.2), and their targets (15.4)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from assistant.core.charts import Numbers
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Note, Question, Ruling, Step, Working
from assistant.core.values import Whole
from assistant.core.words import counted, percent
from assistant.games.red_tide.map.countries import OUT_OF_PLAY, country_name
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, check_roll
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import activity, phase
from assistant.games.red_tide.variants import is_south_alone
from assistant.wargame.figures import numbers_of, printed_form
from assistant.wargame.pact_and_nato import SIDES, Side

NuclearSide = Annotated[Side, fact("Side", "The side that makes the nuclear attack.")]

ALLOTMENT = 35
DETONATION = printed_form(
    "red-tide-detonation",
    "Nuclear detonation",
    "15.2",
    "The least roll on which a side's nuclear marker detonates.",
    "Side",
    {"Detonates on": Numbers(0, 13)},
    {"Pact": [2], "NATO": [4]},
)
_SPARED_BY_NATO = ("west_germany", "east_germany", "west_berlin", "austria", "denmark")


def least_to_detonate(context: Context, side: Side) -> int:
    return numbers_of(context.chart(DETONATION))["Pact" if side == "pact" else "NATO"]


def markers_left(state: State, side: Side) -> int:
    return max(0, ALLOTMENT - state.arsenals[side].markers_used)


def is_due(state: State, side: Side) -> bool:
    """Returns whether the side's markers are due to detonate: from the enemy's next strike step (15.2)."""
    launched = state.arsenals[side].launched_on_turn
    return (state.turn, state.step) >= ((launched, 6) if side == "pact" else (launched + 1, 1))


def launch_warnings(state: State, side: Side) -> Iterator[Step]:
    """Yields any reason why the side may not launch now, which the players may overrule.

    A game that is still in its first step is taken not to follow the steps, and gets no warning.
    """
    if (state.turn, state.step) == (1, 1):
        return
    arsenal = state.arsenals[side]
    if (phase(state.step), activity(state.step, state.nato_order)) != (side, "strike"):
        yield Step("15.0", f"{SIDES.titles[side]} launches only in its own strike step")
    elif arsenal.launched_on_turn == state.turn and not arsenal.threshold_due:
        yield Step("16.0", "The threshold has been rolled, which ends this step's launches")


def restriction(state: State, context: Context, side: Side, hex: Hex) -> Step | None:
    """Returns the reason why the side may not make a nuclear attack on the hex, or None if it may."""
    board, position = context.at(hex).board, state.position
    country, cities = board.hexes[board.grid.check(hex, "hex")].country, state.cities_in(hex, context)
    if is_south_alone(context):
        return Step("15.0", "South has nuclear weapons only when it is played with West")
    if hex in state.clouds:
        return Step("15.3", f"{hex} is destroyed already")
    if country in OUT_OF_PLAY:
        return Step("15.4", f"{hex} is in {country_name(country)}, which is out of play")
    if country == "yugoslavia":
        return Step("13.0", f"{hex} is in Yugoslavia, where neither side may make a nuclear attack")
    for record in cities:
        if side == "nato" and record.city.country in _SPARED_BY_NATO:
            return Step(
                "15.4",
                f"NATO never targets a German, Austrian or Danish city, and {hex} is {record.city.name}",
            )
        if record.holder == side:
            return Step("15.4", f"{hex} is {record.city.name}, which {SIDES.names[side]} holds")
    if position.stack(hex, side) or position.based_in(hex, side):
        return Step("15.4", f"{hex} holds one of {SIDES.names[side]}'s own units")
    if side == "nato" and hex in state.civilian_hexes:
        return Step("15.4", f"NATO never targets fleeing civilians, and some are in {hex}")
    return None


def check_target(state: State, context: Context, side: Side, hex: Hex) -> None:
    if barred := restriction(state, context, side, hex):
        raise BadInput("target", f"{barred.text} ({barred.rule})")


@dataclass(frozen=True)
class TargetAnswer:
    legal: bool


class NuclearTarget(Question):
    """Whether a side may make a nuclear attack on a hex, as the board stands before play."""

    name = "nuclear-target"

    side: NuclearSide
    hex: Hex = fact("Target hex", "The hex to be attacked (15.4).")

    def ask(self, context: Context) -> Ruling[TargetAnswer]:
        note = Note("15.4", "A friendly unit or city there bars it, and for NATO so do fleeing civilians.")
        return replace(self.in_a_game(State(), context), notes=(note,))

    def in_a_game(self, state: State, context: Context) -> Ruling[TargetAnswer]:
        """Returns the ruling among a saved game's counters, cities and markers."""
        working, barred = Working(), restriction(state, context, self.side, self.hex)
        step = barred or Step("15.4", f"{SIDES.titles[self.side]} may target {self.hex}")
        working.steps.append(step)
        return working.ruling(TargetAnswer(barred is None), step.text)


@dataclass(frozen=True)
class DetonationAnswer:
    detonates: Fraction  # the chance that at least one marker detonates
    detonated: bool | None = None  # None without a roll


class Detonation(Question):
    """The chance that the markers in one hex detonate; with a roll, whether one of them does."""

    name = "detonation"

    side: NuclearSide
    markers: Whole = fact(
        "Markers", "The number of the side's nuclear markers in the hex (15.2).", 1, ge=1, le=ALLOTMENT
    )
    roll: Whole | None = fact("Roll", "The roll for one marker (15.2).", None)

    def ask(self, context: Context) -> Ruling[DetonationAnswer]:
        working, least = Working(), least_to_detonate(context, self.side)
        fails = DICE[self.side].chances(lambda roll: roll >= least).get(False, Fraction(0))
        chance = 1 - fails**self.markers
        working.say("15.2", f"Each marker detonates on {least} or more on {DICE[self.side].name}")
        if self.roll is None:
            return working.ruling(
                DetonationAnswer(chance), f"{counted(self.markers, 'marker')}: {percent(chance)}"
            )
        detonated = check_roll(self.side, self.roll, "roll") >= least
        fate = "it detonates" if detonated else "it fails, and is gone for good"
        working.say("15.2", text := f"A roll of {self.roll}: {fate}")
        return working.ruling(DetonationAnswer(chance, detonated), text)
