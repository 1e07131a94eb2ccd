"""The Map view of a board that ships blank."""

from collections.abc import Sequence

from htpy import Node, div

from assistant.core.hexes import Hex
from assistant.ui.map.blank.entered import entered_picture
from assistant.ui.map.blank.range_tool import RangeTool
from assistant.ui.map.map_view import MapView
from assistant.ui.map.marks import Marks
from assistant.ui.map.paint.paint_tool import PaintTool
from assistant.ui.map.paint.palette import Palette
from assistant.ui.map.tool import MapTool
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page


class BlankMap(MapView[StateT]):
    def __init__(
        self, page: Page[StateT], palette: Palette, centre: Hex, tools: Sequence[MapTool[StateT]]
    ) -> None:
        """The game's own tools come between Range and Terrain."""
        self._palette, self._centre = palette, centre
        super().__init__(page, [RangeTool(page), *tools, PaintTool(page, palette)])

    def leave_game(self) -> None:
        self._map.look_at(self.context.board.grid, self._centre)

    def pictures(self, marks: Marks) -> Sequence[str]:
        board = self.context.board
        return entered_picture(board, self._palette), marks.picture(board.grid)

    def render(self) -> Node:
        panel, marks = self.tool.draw()
        hint = ", or ".join([self._centre, *(city.name for city in self.context.board.cities[:1])])
        return div(".map-view")[
            self.frame(marks, "A bare grid, with the terrain that you enter"),
            self.tool_keys(),
            div(".map-panel", data_key=self.tool.title)[panel, self.finder(hint)],
        ]
