"""Choosing the scenario of a new game."""

from htpy import Node

from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import Scenario
from assistant.games.iron_tide.turn.events import Begun
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import switch
from assistant.ui.games.iron_tide.victory.score_view import SCENARIOS
from assistant.ui.play.part import Page
from assistant.ui.views.games.games_view import GamesView
from assistant.ui.views.games.new_game import NewGame
from assistant.wargame.game import Event


class NewScenario(NewGame[State]):
    _scenario: Scenario = "10-turn"

    @action
    def set_scenario(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def opening(self) -> Event:
        return Begun(scenario=self._scenario, options=self.context.options)

    def fields(self) -> Node:
        return switch("Scenario", SCENARIOS, self._scenario, lambda scenario: do(self.set_scenario, scenario))


def games_view(page: Page[State]) -> GamesView[State]:
    """Builds the Games view with this game's card for a new game."""
    return GamesView(page, NewScenario)
