"""The Pact eliminating civilians: in West with a roll, and in South without."""

from collections.abc import Callable

from htpy import Node, p

from assistant.games.red_tide.civilians.events import CiviliansEliminated
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.variants import Variant
from assistant.ui.framework.actions import Action, action, choose
from assistant.ui.framework.parts import button, dice_buttons, menu
from assistant.ui.games.red_tide.part import RedTidePart


def civilians_roll(variant: Variant, face: int | None) -> int | None:
    """A face of None rolls for the players."""
    if not variant.civilians_cost_a_roll:
        return None
    return DICE["pact"].or_rolled(face)


def elimination_keys(variant: Variant, tap: Callable[[int | None], Action]) -> Node:
    if variant.civilians_cost_a_roll:
        return [
            p(".hint")["Tap one roll for each marker. It comes off the tally (18.3)."],
            dice_buttons("Civilians roll", DICE["pact"], tap),
        ]
    return [
        p(".hint")["Each marker is −1 on the victory roll (6.8)."],
        button("Eliminate a marker", tap(None), style="danger wide"),
    ]


class CiviliansRoll(RedTidePart):
    """With a menu for which marker it was."""

    name = "civilians roll"

    _marker: int | None = None

    @action
    def set_marker(self, marker: int | None) -> None:
        self._marker = marker

    def catch_up(self) -> None:
        if self._marker not in self.here.markers:
            self._marker = None

    def event(self, face: int | None) -> CiviliansEliminated:
        return CiviliansEliminated(
            board=self.variant.board, roll=civilians_roll(self.variant, face), marker=self._marker
        )

    def buttons(self, tap: Callable[[int | None], Action]) -> Node:
        markers: dict[int | None, str] = {
            number: f"{marker.hex}, from {marker.origin}" for number, marker in self.here.markers.items()
        }
        choices: dict[int | None, str] = {None: "One that is not tracked", **markers}
        which = menu("Which marker", choices, self._marker, choose(self.set_marker))
        return [which if markers else None, elimination_keys(self.variant, tap)]
