"""The Fleeing Civilians markers on the map, and where each goes next."""

from collections.abc import Callable
from typing import Literal

from htpy import Node, b, div, h3, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import counted
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians.events import (
    MarkerMoved,
    MarkerRemoved,
)
from assistant.games.red_tide.civilians.fleeing import PactUnit
from assistant.games.red_tide.state import Marker, State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, group, reasons, submit, verdict
from assistant.ui.games.red_tide.civilians.civilians_roll import CiviliansRoll, elimination_buttons
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page


class MarkersCard(RedTidePart):
    name = "markers"

    _opened = per_step[int | None](None)  # the marker whose details are open

    def __init__(self, page: Page[State], pact_units: Callable[[], tuple[PactUnit, ...]]) -> None:
        super().__init__(page)
        self._pact_units = pact_units
        self._elimination = page.part(CiviliansRoll)

    @action
    def move(self, marker: int, to: str) -> None:
        self.open_game.record(MarkerMoved(marker=marker, to=to))

    @action
    def move_to_typed(self, marker: int) -> None:
        self.open_game.record(MarkerMoved(marker=marker, to=self.typed_hex("hex"), correction=True))
        self.fill("hex")

    @action
    def remove(self, marker: int, fate: Literal["escaped", "trapped"]) -> None:
        self.open_game.record(MarkerRemoved(marker=marker, fate=fate))

    @action
    def open(self, marker: int | None) -> None:
        self._opened = marker

    @property
    def unmoved(self) -> list[int]:
        return [
            number for number, marker in self.here.markers.items() if marker.moved_on_turn != self.state.turn
        ]

    def verdict(self) -> Node:
        if not self.here.markers:
            return verdict(
                "–",
                b["No marker is tracked"],
                "If your printed map has any Fleeing Civilians markers, move each one hex west.",
            )
        if not (left := len(self.unmoved)):
            return verdict("✓", b["Every marker has moved"])
        return verdict(
            left, b[f"{counted(left, 'marker')} to move"], "For each marker, tap the hex that it moves to."
        )

    def render(self) -> Node:
        roll = self._elimination
        return [card("Civilians eliminated", roll.render()) if roll.shown.rolls else None, self._markers()]

    def _markers(self) -> Node:
        markers = self.here.markers
        if not markers:
            return card(
                "Markers on the map",
                p(".hint")["Each marker that you place is listed here, with the hexes that it may move to."],
            )
        hint = (
            "Tracking the markers here is optional. They cannot enter a hex with a Pact counter, or one "
            "that you entered for a leading unit."
        )
        return card("Markers on the map", p(".hint")[hint], (self._marker(*each) for each in markers.items()))

    def _marker(self, number: int, marker: Marker) -> Node:
        try:
            ruling = from_state.civilian_move(self.state, self.context.board, marker, self._pact_units()).ask(
                self.context
            )
        except BadInput as error:
            ways, why = [], p(".hint")[sentence(error)]
        else:
            answer = ruling.answer
            ways = [
                button(f"{hex}, out", do(self.remove, number, "escaped"))
                if hex in answer.exits
                else button(hex, do(self.move, number, hex))
                for hex in answer.next_hexes
            ]
            if answer.leaves_map:
                ways.append(button("Leaves play", do(self.remove, number, "escaped")))
            if answer.eliminated:
                ways.append(button("Trapped: eliminate", do(self.remove, number, "trapped"), style="danger"))
            why = div[reasons(ruling)]
        moved = marker.moved_on_turn == self.state.turn
        opened = self._opened == number
        return div(".marker", data_key=number)[
            group(
                f"Marker from {marker.origin}",
                span(".about")[b[marker.hex], small[marker.origin]],
                small(".hint")["✓ moved this turn"] if moved else ways,
                button("⋯", do(self.open, None if opened else number), style="quiet", name="More", on=opened),
                style="listed",
            ),
            div(".inside")[why, self._more(number)] if opened else None,
        ]

    def _more(self, number: int) -> Node:
        return [
            self.form(
                "move",
                do(self.move_to_typed, number),
                self.field("hex", "It is in another hex", digits=True),
                submit("Move"),
            ),
            div(".row")[
                button("It has left play", do(self.remove, number, "escaped")),
                button("Remove it, at no cost to the Pact", do(self.remove, number, "trapped")),
            ],
            h3["Or the Pact eliminates it"],
            elimination_buttons(self.variant, lambda face: do(self._elimination.eliminate, number, face)),
        ]
