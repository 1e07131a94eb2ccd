"""What Red Storm Rising adds to the Turn view: its stocks, and the rolls that end a turn."""

from htpy import Node, div

from assistant.core.ruling import Step
from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn import sequence as s
from assistant.games.red_storm.turn.due import left_undone
from assistant.games.red_storm.victory.cities import ENDS_ON
from assistant.ui.framework.tabs import MOVE, SCORE
from assistant.ui.games.red_storm.roster.aircraft_card import AircraftCard
from assistant.ui.games.red_storm.tabs import (
    AIRLIFT_PAGE,
    ATTACK,
    AWACS_PAGE,
    DEPLOY_PAGE,
    INTERDICT_PAGE,
    SECTOR_PAGE,
    STRIKE_PAGE,
)
from assistant.ui.games.red_storm.turn.rolls import EndRoll, ReinforcementRoll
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
        self._stocks, self._aircraft = StocksCard(page), page.part(AircraftCard)
        self._reinforcements, self._end = ReinforcementRoll(page), EndRoll(page)

    def render(self) -> Node:
        """Draws the turn, or a roll that is being corrected, which may be from an earlier turn."""
        reopened = next((form for form in (self._reinforcements, self._end) if form.is_correcting), None)
        return div(".narrow")[reopened.render()] if reopened else super().render()

    def left_undone(self) -> Step | None:
        return left_undone(self.state)

    def links(self) -> Links:
        return {"Count the cities": SCORE.link} if self.state.over else super().links()

    def cards(self) -> Node:
        return [self._rolls(), map(self._aircraft.drawn, SIDES), self.due_card()]

    def standing_cards(self) -> Node:
        return self._stocks.render()

    def ending(self) -> str:
        return "The game is over"

    def result(self) -> Node:
        return [self.due_card(), self._end.render() if self.state.turn in ENDS_ON else None]

    def _rolls(self) -> Node:
        state = self.state
        if state.step != s.REINFORCE:
            return None
        may_end = state.now.reinforced and state.turn in ENDS_ON
        return [self._end.render() if may_end else None, self._reinforcements.render()]
