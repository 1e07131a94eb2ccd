"""The Range tool: how far one hex is from another, and what lies within a range."""

from htpy import Node, b

from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, stepper, verdict
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.open_game import StateT

RANGES = range(1, 41)


class RangeTool(MapTool[StateT]):
    name = "range"
    title = "Range"
    _hexes = per_board[list[Hex]]([])  # where the count starts, and then where it ends
    _range = 3

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self._hexes = [*self._hexes[:1], hex]

    @action
    def clear(self) -> None:
        self._hexes = []

    @action
    def set_range(self, hexes: int) -> None:
        self._range = hexes

    def draw(self) -> tuple[Node, Marks]:
        if not self._hexes:
            return prompt("Tap a hex", "Then tap another, to count the hexes between them."), Marks()
        grid, start, end = self.context.board.grid, self._hexes[0], self._hexes[-1]
        distance, near = grid.distance(start, end), grid.within(start, self._range)
        marks = Marks(
            {"reach": near},
            {hex: str(grid.distance(start, hex)) for hex in near if hex != start},
            {end: "target", start: "picked"},
        )
        lines = (
            (b[f"{start} to {end}"], f"{counted(distance, 'hex', 'hexes')}, not counting {start}")
            if distance
            else (b[f"From {start}"], "Tap another hex.")
        )
        shaded = stepper("Range to shade", self._range, RANGES, lambda hexes: do(self.set_range, hexes))
        return [
            verdict(distance, *lines, aside=button("Clear", do(self.clear))),
            card("Range", shaded),
        ], marks
