"""The Pact eliminating civilians: in West with a roll, and in South without."""

from collections.abc import Callable
from typing import Self

from htpy import Node, h3, p

from assistant.games.red_tide.civilians.events import CiviliansEliminated
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.variants import VARIANTS, Variant
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, dice_buttons, group
from assistant.ui.games.red_tide.short_roll import ShortRoll
from assistant.wargame.game import Event

NOT_TRACKED = 0  # the choice of a marker that the game does not know; it numbers its own from 1


def civilians_roll(variant: Variant, face: int | None) -> int | None:
    """Returns the face, or with None, a roll made for the players. South has no roll, and gives None."""
    if not variant.civilians_cost_a_roll:
        return None
    return DICE["pact"].or_rolled(face)


def elimination_buttons(
    variant: Variant, tap: Callable[[int | None], Action], rolled: int | None = None
) -> Node:
    """Draws what eliminates one marker: West's dice, or South's one button."""
    if variant.civilians_cost_a_roll:
        return [
            p(".hint")[
                "The Pact rolls for each marker that it eliminates, and loses that many victory "
                "points (18.3)."
            ],
            dice_buttons("Civilians roll", DICE["pact"], tap, rolled),
        ]
    return [
        p(".hint")["Each marker that the Pact eliminates takes 1 off its victory roll (6.8)."],
        button("Eliminate a marker", tap(None), style="danger wide"),
    ]


class CiviliansRoll(ShortRoll):
    """The elimination of one marker. If the game tracks any, it then asks which one went."""

    name, noun = "civilians roll", "elimination"
    starts_a_game = True

    @property
    def variant(self) -> Variant:
        """The rules of the map in view or, once a marker is eliminated, of that marker's map."""
        return VARIANTS[self.rolls["board"]] if self.rolls else super().variant

    def event(self) -> Event:
        return CiviliansEliminated(board=self["board"], roll=self["roll"], marker=self["marker"] or None)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, CiviliansEliminated):
            return None
        return {}, {"board": event.board, "roll": event.roll, "marker": event.marker}

    @action
    def roll(self, face: int | None) -> None:
        variant = self.shown.variant
        self.enter(board=variant.board, roll=civilians_roll(variant, face))

    @action
    def eliminate(self, marker: int, face: int | None) -> None:
        """Begins a new entry for that tracked marker, if it is still on the map."""
        if marker in self.open_game.state.markers:
            self.cancel()
            self.clear()
            self.enter(board=self.variant.board, roll=civilians_roll(self.variant, face), marker=marker)

    @action
    def choose_marker(self, marker: int) -> None:
        if self.shown.rolls:
            self.enter(marker=marker)

    def draw(self, shown: Self) -> Node:
        is_done = shown.rolls and not shown.variant.civilians_cost_a_roll
        dice = elimination_buttons(shown.variant, lambda face: do(self.roll, face), shown["roll"])
        return [None if is_done else dice, self.result(self._markers(shown))]

    def _markers(self, shown: Self) -> Node:
        markers = shown.state.on(self.context.boards[shown.variant.board]).markers
        choices = {number: f"{marker.hex}, from {marker.origin}" for number, marker in markers.items()}
        buttons = (
            button(text, do(self.choose_marker, number), on=number == shown["marker"])
            for number, text in {**choices, NOT_TRACKED: "One that is not tracked"}.items()
        )
        return (
            [h3["Which marker was eliminated?"], group("Which marker", buttons, style="chips")]
            if markers
            else None
        )
