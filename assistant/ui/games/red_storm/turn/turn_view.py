"""What Red Storm Rising adds to the Turn view: its stocks, and the rolls that end a turn."""

from htpy import Node, small

from assistant.core.dice import D10
from assistant.games.red_storm import from_state
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn import sequence as s
from assistant.games.red_storm.turn.events import EndChecked, Reinforced
from assistant.games.red_storm.victory.cities import GameEnd
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, cited, dice_buttons, fold
from assistant.ui.framework.tabs import MOVE, SCORE
from assistant.ui.games.red_storm.tabs import (
    AIRLIFT_PAGE,
    ATTACK,
    AWACS_PAGE,
    DEPLOY_PAGE,
    INTERDICT_PAGE,
    SECTOR_PAGE,
    STRIKE_PAGE,
)
from assistant.ui.games.red_storm.turn.stocks_card import StocksCard
from assistant.ui.play.part import Page
from assistant.ui.views.turn.turn_view import Links, TurnView
from assistant.wargame.pact_and_nato import SIDES
from assistant.wargame.sequence import StepId

_ATTACKING = {"Land attack": ATTACK.link, "Air strike": STRIKE_PAGE.link}
_MOVING = {
    "Interdiction": INTERDICT_PAGE.link,
    "A move": MOVE.link,
    "Airlift": AIRLIFT_PAGE.link,
}
_TOOLS: dict[StepId, Links] = {
    s.DEPLOY: {"Deploy in secret": DEPLOY_PAGE.link},
    s.AIR_COMBAT: {
        "Raid an AWACS": AWACS_PAGE.link,
        "Fight for a sector": SECTOR_PAGE.link,
    },
    s.PACT_ATTACKS: _ATTACKING,
    s.PACT_MOVES: _MOVING,
    s.NATO_MOVES: _MOVING,
    s.NATO_ATTACKS: _ATTACKING,
}


class RedStormTurn(TurnView[State]):
    tools = _TOOLS
    onward_name = "Next step"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._stocks = StocksCard(page)

    @action
    def reinforce(self, face: int | None) -> None:
        self.open_game.record(Reinforced.rolled(self.state, self.context, D10.or_rolled(face)))

    @action
    def roll_end(self, face: int | None) -> None:
        self.open_game.record(EndChecked.rolled(self.state, self.context, D10.or_rolled(face)))

    def links(self) -> Links:
        return {"Count the cities": SCORE.link} if self.state.over else super().links()

    def cards(self) -> Node:
        return [self._rolls(), self.due_card()]

    def standing_cards(self) -> Node:
        return self._stocks.render()

    def ending(self) -> str:
        return "The game is over"

    def result(self) -> Node:
        return self.due_card()

    def _rolls(self) -> Node:
        state = self.state
        if state.step != s.REINFORCE:
            return None
        if not state.now.reinforced:
            return self._reinforcement_roll()
        drawn = next(
            each.outcome
            for each in reversed(self.open_game.history)
            if isinstance(each.event, Reinforced) and each.state.turn == state.turn
        )
        return [
            self._end_roll() if state.owes_end_roll else None,
            card("Draw these", cited(drawn.lines, "orders")),
        ]

    def _reinforcement_roll(self) -> Node:
        def under(face: int) -> Node:
            return small(".none")[
                f"{from_state.reinforcements(self.state, 'pact', face).ask(self.context).answer.land} land"
            ]

        steps = (
            step
            for side in SIDES
            for step in from_state.reinforcements(self.state, side).ask(self.context).steps
        )
        buttons = dice_buttons("Reinforcement roll", D10, lambda face: do(self.reinforce, face), under=under)
        return card("The Pact rolls for reinforcements", buttons, fold("What each side gets", cited(steps)))

    def _end_roll(self) -> Node:
        def under(face: int) -> Node:
            ends = GameEnd(turn=self.state.turn, roll=face).ask(self.context).answer.ends
            return small(class_="poor" if ends else "none")["ends" if ends else "on"]

        return card(
            "Does the game end?",
            dice_buttons("End roll", D10, lambda face: do(self.roll_end, face), under=under),
        )
