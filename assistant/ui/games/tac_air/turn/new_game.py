"""Choosing the scenario of a new game."""

from htpy import Node, div

from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import Started
from assistant.games.tac_air.victory.scenarios import SCENARIOS
from assistant.ui.framework.actions import action, choose
from assistant.ui.framework.parts import menu
from assistant.ui.play.open_game import OpenGame
from assistant.ui.views.games.new_game import NewGame

_SCENARIO = "scenario"


def opening(open_game: OpenGame[State]) -> Started:
    """Of the scenario that was last chosen."""
    chosen = open_game.recall(_SCENARIO)
    return Started.of(State.scenario_number if chosen is None else chosen, open_game.context.options)


class ScenarioChoice(NewGame[State]):
    first_view = "turn"

    def opening(self) -> Started:
        return opening(self.open_game)

    @action
    def set_scenario(self, number: int) -> None:
        self.open_game.remember(_SCENARIO, SCENARIOS[number].number)

    def fields(self) -> Node:
        names = {each.number: each.name for each in SCENARIOS}
        return div(".scenario")[menu("Scenario", names, self.opening().scenario, choose(self.set_scenario))]
