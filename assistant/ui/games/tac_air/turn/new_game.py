"""The card for a new game, with its choice of scenario."""

from htpy import Node, div

from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import Started
from assistant.games.tac_air.victory.scenarios import SCENARIOS
from assistant.ui.framework.actions import action, choose
from assistant.ui.framework.parts import menu
from assistant.ui.framework.tabs import TURN
from assistant.ui.games.tac_air.dashboard import CHOSEN_SCENARIO, opening
from assistant.ui.play.part import Page
from assistant.ui.views.games.games_view import GamesView
from assistant.ui.views.games.new_game import NewGame


class ScenarioChoice(NewGame[State]):
    first_view = TURN
    _scenario: int | None = None  # held here too, since nothing is remembered while a practice game is open

    @action
    def set_scenario(self, number: int) -> None:
        self._scenario = SCENARIOS[number].number
        self.open_game.remember(CHOSEN_SCENARIO, self._scenario)

    def opening(self) -> Started:
        return opening(self.open_game, self._scenario)

    def fields(self) -> Node:
        names = {each.number: each.name for each in SCENARIOS}
        return div(".scenario")[menu("Scenario", names, self.opening().scenario, choose(self.set_scenario))]


def games_view(page: Page[State]) -> GamesView[State]:
    """Builds the Games view with this game's card for a new game."""
    return GamesView(page, ScenarioChoice)
