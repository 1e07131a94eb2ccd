"""The Flee tool, which puts the Civilians view on the map."""

from htpy import Node, p

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians.movement import CivilianMoveAnswer
from assistant.games.red_tide.state import State
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button
from assistant.ui.framework.tabs import MAP
from assistant.ui.games.red_tide.civilians.civilians_view import CiviliansView
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.part import Page


def exodus_call(part: RedTidePart) -> Node:
    """Draws the news that a mass exodus is due on the map in view, with the button that places it."""
    if part.open_game.state.flight(part.context.board.id).exodus != "due":
        return None
    return [
        p(".finding.bad")["A mass exodus begins: every spare Fleeing Civilians marker is placed now (8.2)."],
        button("Place the exodus", MAP.page(FleeTool.title).link, style="primary"),
    ]


class FleeTool(MapTool[State], RedTidePart):
    name = "flee tool"
    title = "Flee"
    _picked = per_board[int | None](None)

    def __init__(self, page: Page[State], civilians: CiviliansView) -> None:
        super().__init__(page)
        self._civilians = civilians

    @property
    def _marker(self) -> int | None:
        """The number of the civilian marker that is picked, for as long as it is on this map."""
        return self._picked if self._picked in self.here.markers else None

    @property
    def is_in_use(self) -> bool:
        return self._marker is not None

    def _ways(self, number: int) -> CivilianMoveAnswer:
        units = tuple(self._civilians.front.units.values())
        try:
            return (
                from_state.civilian_move(self.state, self.context.board, self.state.markers[number], units)
                .ask(self.context)
                .answer
            )
        except BadInput:  # its hex has been corrected to sea, which its own row explains
            return CivilianMoveAnswer((), (), False, False)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        number = self._marker
        if number and hex in (ways := self._ways(number)).next_hexes:
            markers = self._civilians.markers
            markers.remove(number, "escaped") if hex in ways.exits else markers.move(number, hex)
            self._picked = None
        elif here := [
            each for each in self._civilians.markers.unmoved if self.state.markers[each].hex == hex
        ]:
            self._picked = None if number in here else here[0]
        elif number is None:
            self._civilians.front.toggle_unit(hex)
        else:
            self._picked = None

    def draw(self) -> tuple[Node, Marks]:
        headline, units, cities, markers = self._civilians.pieces()
        is_exodus = self.flight.exodus == "due"
        if self._marker:
            marker = self.state.markers[self._marker]
            marks = Marks(
                shades={"choice": self._ways(self._marker).next_hexes}, rings={marker.hex: "picked"}
            )
            return [
                prompt(f"The civilians from {marker.origin}", "Tap a marked hex to move them."),
                markers,
            ], marks
        if self.doing == "flight" and not is_exodus:
            ways = [
                hex for number in self._civilians.markers.unmoved for hex in self._ways(number).next_hexes
            ]
            return [prompt("Tap a marker, then its next hex", "The legal hexes are marked."), markers], Marks(
                shades={"choice": ways}
            )

        ruling, board = self._civilians.ruling(), self.context.board
        ticks = self._civilians.ticks(ruling)
        marks = Marks(
            shades={
                "reach": [board.city(name).hex for name in ticks if ticks[name]],
                "passing": [board.city(name).hex for name in ticks if not ticks[name]],
            },
            rings=dict.fromkeys(self._civilians.front.units, "picked"),
        )
        if is_exodus:  # it may wait for a count of the markers, which is asked for under the units
            return [headline, units, cities, markers], marks
        hint = (
            None
            if ruling
            else prompt("Tap the hexes of the Pact's leading units", "The cities that flee are shaded.")
        )
        return [hint or headline, cities, units, markers], marks
