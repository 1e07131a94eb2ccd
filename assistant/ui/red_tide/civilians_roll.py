"""The Pact's roll for eliminating civilians, and which marker it was."""

from collections.abc import Callable
from random import Random

from htpy import Node, p

from assistant.games.red_tide.events.civilians import CiviliansEliminated
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.state import State
from assistant.ui.parts import dice_keys, menu
from assistant.ui.view import Action, Part, action, choose


class CiviliansRoll(Part[State]):
    name = "civilians roll"

    _marker: int | None = None

    @action
    def set_marker(self, marker: int | None) -> None:
        self._marker = marker

    def catch_up(self) -> None:
        if self._marker not in self.state.markers:
            self._marker = None

    def event(self, face: int | None) -> CiviliansEliminated:
        """None rolls for the players."""
        return CiviliansEliminated(
            roll=DICE["pact"].roll(Random()) if face is None else face, marker=self._marker
        )

    def keys(self, tap: Callable[[int | None], Action]) -> Node:
        markers = {
            number: f"{marker.hex}, from {marker.origin}" for number, marker in self.state.markers.items()
        }
        return [
            menu(
                "Which marker",
                {None: "One that is not tracked", **markers},
                self._marker,
                choose(self.set_marker),
            )
            if markers
            else None,
            p(".hint")["Tap one roll for each marker. It comes off the tally (18.3)."],
            dice_keys("Civilians roll", DICE["pact"], tap),
        ]
