"""Choosing the scenario of a new game."""

from htpy import Node, div

from assistant.games.tac_air.events.course import Started
from assistant.games.tac_air.scenarios import SCENARIOS
from assistant.games.tac_air.state import State
from assistant.ui.new_game import NewGame
from assistant.ui.parts import menu
from assistant.ui.sitting import Sitting
from assistant.ui.view import action, choose

_SCENARIO = "scenario"


def opening(sitting: Sitting[State]) -> Started:
    """Of the scenario that was last chosen."""
    chosen = sitting.recall(_SCENARIO)
    return Started.of(State.scenario_number if chosen is None else chosen, sitting.table.options)


class ScenarioChoice(NewGame[State]):
    first_view = "turn"

    def opening(self) -> Started:
        return opening(self.sitting)

    @action
    def set_scenario(self, number: int) -> None:
        self.sitting.remember(_SCENARIO, SCENARIOS[number].number)

    def fields(self) -> Node:
        names = {each.number: each.name for each in SCENARIOS}
        return div(".scenario")[menu("Scenario", names, self.opening().scenario, choose(self.set_scenario))]
