"""The Allied reinforcements that are owed for German exits, with a button that settles each."""

from htpy import Node, p

from assistant.games.iron_tide.pieces.moves import owed_for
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
        has_counters = any(
            owed_for(unit, self.state) for unit in self.state.position.waiting if self.state.owed
        )
        hint = p(".hint")[
            "To withhold a counter that is waiting, tap it with the map's Counters tool instead."
        ]
        owed = [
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
        return [*owed, hint] if has_counters else owed
