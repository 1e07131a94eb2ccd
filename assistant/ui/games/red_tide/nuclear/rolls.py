"""The two nuclear rolls: for the threshold (16.0), and for each marker's detonation (15.2)."""

from collections import Counter
from collections.abc import Callable
from typing import Self

from htpy import Node, div, h3, p, small

from assistant.core.dice import TWO_D6
from assistant.core.hexes import Hex
from assistant.core.words import counted, listed, percent
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.nuclear import effects, launches
from assistant.games.red_tide.nuclear.events import MarkerRolled, ThresholdRolled
from assistant.games.red_tide.nuclear.threshold import Armageddon
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card, dice_buttons, fold
from assistant.ui.games.red_tide.short_roll import ShortRoll
from assistant.ui.play.part import Page
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES, Side


class ThresholdRoll(ShortRoll):
    """The roll that ends a step's nuclear attacks. `planned` gives the question for a new one."""

    name = noun = "threshold roll"

    def __init__(self, page: Page[State], planned: Callable[[], Armageddon]) -> None:
        super().__init__(page)
        self._planned = planned

    @property
    def shown(self) -> Self:
        """The form as it is read. A logged roll's card gives way once another roll is due."""
        shown = super().shown
        is_past = shown.number and self.open_game.state.arsenals[self._planned().side].threshold_due
        return self if is_past else shown

    @property
    def _question(self) -> Armageddon:
        question: Armageddon = self["question"] or self._planned()
        return question.but(roll=self["roll"])

    @property
    def is_certain(self) -> bool:
        return self._question.ask(self.context).answer.armageddon in (0, 1)

    def event(self) -> Event:
        answer = (question := self._question).ask(self.context).answer
        return ThresholdRolled(question=question, caused=bool(answer.caused) or answer.armageddon == 1)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, ThresholdRolled):
            return None
        return {}, {"question": event.question.but(roll=None), "roll": event.question.roll}

    def headline(self) -> str:
        question = self._question
        ruling = question.ask(self.context)
        if question.roll is None:
            return f"No roll is needed: {question.fate(ruling.answer.armageddon == 1)}"
        return ruling.headline

    @action
    def roll(self, face: int | None) -> None:
        shown = self.shown
        if self.is_rolled and not shown.rolls:
            self.clear()
        self.enter(question=shown._question.but(roll=None), **self.roll_of(TWO_D6, face))

    def draw(self, shown: Self) -> Node:
        question = shown._question
        answer = question.ask(self.context).answer
        safe = answer.least_safe_roll
        is_due = self.state.arsenals[question.side].threshold_due and not shown.rolls
        dice = self.dice(
            TWO_D6,
            lambda face: do(self.roll, face),
            lambda face: small(class_="attacker" if face < safe else "defender")[
                "loses" if face < safe else "safe"
            ],
            caption="Threshold roll",
        )
        hint = p(".hint")["It is made once, after the last launch and nuclear strike of this step."]
        result = self.result(has_next=False)
        return div(data_key="threshold", data_reveal=is_due)[
            card("The roll for Armageddon", hint, dice, result, style="warning" if is_due else "")
        ]


class DetonationRoll(ShortRoll):
    """The roll for one of a side's markers. They come up in the order of their launch."""

    noun = "marker"

    def __init__(self, page: Page[State], side: Side) -> None:
        self.name, self._side = f"{side} detonation roll", side
        super().__init__(page)

    def event(self) -> Event:
        return effects.marker_rolled(self.state, self.context, self._side, self["hex"], self["roll"])

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        match event:
            case Compound(parts=(MarkerRolled(side=self._side, hex=hex, roll=roll), *_)):
                return {}, {"hex": hex, "roll": roll}
        return None

    @action
    def roll(self, hex: Hex, markers: int, face: int | None) -> None:
        """Rolls for the next marker, which the screen showed in this hex, as the first of so many."""
        waiting = self.open_game.state.arsenals[self._side].in_flight
        self.begin_one_of_several(waiting[:1] == (hex,) and len(waiting) == markers)
        self.enter(hex=hex, roll=DICE[self._side].or_rolled(face))

    @action
    def change(self, number: int | None, face: int | None) -> None:
        """Corrects the roll that is shown, which has this number in the journal."""
        if self.shown.rolls and self.shown.number == number:
            self.enter(roll=DICE[self._side].or_rolled(face))

    def draw(self, shown: Self) -> Node:
        side, arsenal = self._side, self.open_game.state.arsenals[self._side]
        waiting = () if arsenal.threshold_due else arsenal.in_flight
        if not (shown.rolls or waiting):
            return None
        chances = [
            f"{each} ({counted(count, 'marker')}, "
            f"{percent(launches.Detonation(side=side, markers=count).ask(self.context).answer.detonates)})"
            for each, count in Counter(arsenal.in_flight).items()
        ]
        rolling = self._rolling(shown, waiting)
        is_due = shown.rolls or launches.is_due(self.state, side)
        return card(
            f"{SIDES.titles[side]}'s markers",
            rolling if is_due else fold("Not due until the enemy's strike step", rolling, aside="15.2"),
            p[f"Still to roll for: {listed(chances)}"] if chances else None,
            style=f"force {side}",
        )

    def _rolling(self, shown: Self, waiting: tuple[Hex, ...]) -> Node:
        """Draws one row of dice under the marker that it is for, and the last result."""
        side, least = self._side, launches.least_to_detonate(self.context, self._side)

        def dice(tap: Callable[[int | None], Action], rolled: int | None, name: str = "Detonation") -> Node:
            return dice_buttons(
                f"{name} roll",
                DICE[side],
                tap,
                rolled,
                lambda face: small["blast" if face >= least else "fails"],
            )

        def change(face: int | None) -> Action:
            return do(self.change, shown.number, face)

        def next_roll(words: str) -> Node:
            hex = waiting[0]
            return [h3[f"{words} in {hex}"], dice(lambda face: do(self.roll, hex, len(waiting), face), None)]

        if not shown.rolls:
            return next_roll("Roll for the marker")
        marker = f"the marker in {shown['hex']}"
        had_others = waiting or shown.state.arsenals[side].in_flight[1:]
        if not (self.is_rolled and shown.number and had_others):
            return [h3[f"The roll for {marker}"], dice(change, shown["roll"]), self.result(has_next=False)]
        none = "No marker waits for a roll. A detonation takes the other markers in its hex with it (15.0)."
        return [
            next_roll("Now roll for the next marker,") if waiting else p(".hint")[none],
            self.result_of_one_of_several(marker, dice(change, shown["roll"], "Last")),
        ]
