"""The roll that repairs a half flight (13.3)."""

from typing import Self

from htpy import Node, b, p

from assistant.core.dice import D6
from assistant.games.tac_air.air.events import RepairRolled
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.replacements import Repair
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES


class RepairForm(RollForm[State]):
    """Its inputs are a `side` and the number of a `unit`. The unit's sheet gives them with the roll."""

    name, noun = "repair", "repair"

    @action
    def roll(self, face: int | None) -> None:
        self.enter(roll=D6.or_rolled(face))

    def event(self) -> Event:
        flight = next(each for each in self.state.track(self["side"]) if each.number == self["unit"])
        return RepairRolled.of(self["side"], flight, self["roll"], self.context)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, RepairRolled):
            return None
        return {"side": event.side, "unit": event.flights[0].number}, {"roll": event.roll}

    def draw(self, shown: Self) -> Node:
        if not shown.rolls:
            return None
        return card(
            f"Repair of {SIDES.labels[shown['side']]} air unit {shown['unit']}",
            self.dice(D6, lambda face: do(self.roll, face), caption="Rolled for repair"),
            p(".finding", role="status")[b[shown.build(Repair).ask(shown.context).headline]],
            self.correct_button(),
        )
