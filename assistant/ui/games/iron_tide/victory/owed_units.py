"""The Allied reinforcements that are owed for German exits, with a button that settles each."""

from htpy import Node, p

from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.victory.events import ExitMatched
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button
from assistant.ui.play.part import Part


class OwedUnits(Part[State]):
    name = "owed units"

    @action
    def withhold(self, name: str) -> None:
        self.open_game.record(ExitMatched(name=name))

    def render(self) -> Node:
        return [
            [
                p(".advice")[f"For {unit.name}, the Allies must withhold {unit.owes} (14.0)."],
                button(
                    "Mark it as withheld",
                    do(self.withhold, unit.name),
                    name=f"Mark a unit as withheld for {unit.name}",
                ),
            ]
            for unit in self.state.owed
        ]
