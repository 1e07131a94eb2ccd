"""The Map view of a board that ships blank."""

from collections.abc import Sequence

from htpy import Node, div

from assistant.core.hexes import Hex
from assistant.ui.maps.blank.entered import entered_picture
from assistant.ui.maps.blank.range_tool import RangeTool
from assistant.ui.maps.map_view import MapView
from assistant.ui.maps.marks import Marks
from assistant.ui.maps.paint.paint_tool import PaintTool
from assistant.ui.maps.paint.palette import Palette
from assistant.ui.maps.tool import MapTool
from assistant.ui.sitting import StateT
from assistant.ui.view import Page


class BlankMap(MapView[StateT]):
    def __init__(
        self, page: Page[StateT], palette: Palette, centre: Hex, tools: Sequence[MapTool[StateT]]
    ) -> None:
        """The game's own tools come between Range and Terrain."""
        self._palette, self._centre = palette, centre
        super().__init__(page, [RangeTool(page), *tools, PaintTool(page, palette)])

    def leave_game(self) -> None:
        self._map.look_at(self.table.board.grid, self._centre)

    def pictures(self, marks: Marks) -> Sequence[str]:
        board = self.table.board
        return entered_picture(board, self._palette), marks.picture(board.grid)

    def render(self) -> Node:
        panel, marks = self.tool.draw()
        hint = ", or ".join([self._centre, *(city.name for city in self.table.board.cities[:1])])
        return div(".map-view")[
            self.frame(marks, "A bare grid, with the terrain that you enter"),
            self.tool_keys(),
            div(".map-panel", data_key=self.tool.title)[panel, self.finder(hint)],
        ]
