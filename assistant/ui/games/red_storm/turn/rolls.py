"""The rolls that end a turn: the Pact's for its reinforcements, and the one for the end of the game."""

from typing import Self

from htpy import Node, b, div, small

from assistant.core.dice import D10
from assistant.games.red_storm import from_state
from assistant.games.red_storm.turn.events import EndChecked, Reinforced
from assistant.games.red_storm.victory.cities import GameEnd
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card, cited, fold
from assistant.ui.games.red_storm.inputs import OnceATurnForm
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES


class _TurnRoll(OnceATurnForm):
    """A roll of one die that takes no inputs."""

    logs: type[Reinforced | EndChecked]

    def event(self) -> Event:
        return self.logs.rolled(self.state, self.context, self["roll"])

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return ({}, {"roll": event.roll}) if isinstance(event, self.logs) and event.roll else None

    @action
    def roll(self, face: int | None) -> None:
        self.enter(roll=D10.or_rolled(face))


class ReinforcementRoll(_TurnRoll):
    name, noun, logs = "reinforcement roll", "draw", Reinforced

    def draw(self, shown: Self) -> Node:
        state, context, roll = shown.state, shown.context, shown["roll"]

        def under(face: int) -> Node:
            return small(".none")[
                f"{from_state.reinforcements(state, 'pact', face).ask(context).answer.land} land"
            ]

        steps = [
            step for side in SIDES for step in from_state.reinforcements(state, side, roll).ask(context).steps
        ]
        dice = self.dice(D10, lambda face: do(self.roll, face), under, caption="Reinforcement roll")
        if not roll:
            return card("The Pact rolls for reinforcements", dice, fold("What each side gets", cited(steps)))
        return card("Draw these", dice, cited(steps, "orders"), self.onward())


class EndRoll(_TurnRoll):
    name, logs = "end roll", EndChecked

    def draw(self, shown: Self) -> Node:
        def under(face: int) -> Node:
            ends = shown.build(GameEnd, turn=shown.state.turn, roll=face).ask(shown.context).answer.ends
            return small(class_="poor" if ends else "none")["ends" if ends else "on"]

        ruling = shown.build(GameEnd, turn=shown.state.turn).ask(shown.context)
        return card(
            "Does the game end?",
            self.dice(D10, lambda face: do(self.roll, face), under, caption="End roll"),
            div(".finding")[b[ruling.headline]] if shown["roll"] else None,
            self.onward(),
        )
