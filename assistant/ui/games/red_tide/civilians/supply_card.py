"""Counting the spare Fleeing Civilians markers."""

from htpy import Node, div, p

from assistant.core.errors import BadInput
from assistant.games.red_tide.civilians.events import (
    MarkersCounted,
)
from assistant.games.red_tide.movement.costs import MOST_MARKERS
from assistant.games.red_tide.owned import MARKER_SUPPLY
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, fold, submit
from assistant.ui.games.red_tide.part import RedTidePart


class SupplyCard(RedTidePart):
    name = "supply"

    @property
    def _is_whole_box(self) -> bool:
        """Whether a count of all the markers tells this game how many are spare."""
        return self.flight.supply is None and not self.state.joined

    @action
    def count(self) -> None:
        count, state = self.typed_number("markers"), self.state
        if not 0 <= count <= MOST_MARKERS:
            raise BadInput("markers", f"must be from 0 to {MOST_MARKERS}, not {count}")
        box = count if self._is_whole_box else count + self.flight.placed
        with self.open_game.one_action():
            if not state.joined:
                self.open_game.remember(MARKER_SUPPLY, min(box, MOST_MARKERS))
            if self.open_game.saved:
                self.open_game.record(
                    MarkersCounted(board=self.variant.board, left=max(0, box - self.flight.placed))
                )
        self.fill("markers")

    def render(self) -> Node:
        left = self.flight.markers_left
        if self.flight.exodus == "over":
            return None
        caption = "Markers in the box" if self._is_whole_box else "Spare markers now"
        form = self.form("count", do(self.count), self.field("markers", caption, digits=True), submit("Keep"))
        if left is None:
            asking = (
                "The rulebook does not say how many Fleeing Civilians markers there are. Count them once."
            )
            return card("Marker supply", p(".hint")[asking], form)
        return div(".card.folded", data_key="supply")[fold("Spare markers", form, aside=str(left))]
