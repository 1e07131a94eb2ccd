"""A view with a map: its zoom, its finder, and the tool that a tap goes to."""

import math
from collections.abc import Iterator, Sequence

from htpy import Node, div, small
from panel.viewable import Viewable

from assistant.core.hexes import Hex
from assistant.core.words import plain
from assistant.ui.maps.map_pane import MapPane
from assistant.ui.maps.marks import Marks
from assistant.ui.maps.tool import MapTool
from assistant.ui.parts import group, key, submit
from assistant.ui.sitting import StateT
from assistant.ui.view import Page, View, action, do

NEAR_A_HEXSIDE = 0.24  # how much further, in hex widths, the next hex's centre may be


class MapView(View[StateT]):
    name = "map"
    title = "Map"
    icon = "M7 3.5h10l5 8.5-5 8.5H7L2 12z"

    def __init__(self, page: Page[StateT], tools: Sequence[MapTool[StateT]]) -> None:
        super().__init__(page)
        self._tools = {tool.title: tool for tool in tools}
        self._tool = tools[0]
        self._map = MapPane(lambda east, north: page.receive({"do": [self.name, "tap_at", east, north]}))
        self._found: Hex | None = None
        self._focus: Hex | None = None
        self.leave_game()
        if page.in_notebook:  # where Panel draws no widget that is added later
            self._show(Marks())

    @property
    def tool(self) -> MapTool[StateT]:
        return self._tool

    def pictures(self, marks: Marks) -> Sequence[str]:
        """The lowest first."""
        raise NotImplementedError

    def panes(self) -> Iterator[tuple[str, Viewable]]:
        yield "map", self._map.pane

    @action
    def tap_at(self, east: float, north: float) -> None:
        grid = self.table.board.grid
        if near := grid.nearest(east, north):
            nearest, second = (math.dist(grid.centre(hex), (east, north)) for hex in near)
            self.tap(near[0], near[1] if second - nearest < NEAR_A_HEXSIDE else None)

    @action
    def tap(self, hex: Hex, beside: Hex | None = None) -> None:
        self._found = None
        self.tool.tap(hex, beside)

    @action
    def use(self, tool: str) -> None:
        self._tool, self.sitting.message = self._tools[tool], None

    @action
    def zoom(self, by: float) -> None:
        self._map.zoom(by)

    @action
    def find(self) -> None:
        board, text = self.table.board, self.typed("place")
        if text[-1:].isdigit() or not text:
            self._found = self.typed_hex("place")
        else:
            starts = [city for city in board.cities if plain(city.name).startswith(plain(text))]
            self._found = (board.find_city(text) or next(iter(starts), None) or board.city(text, "city")).hex
        self._map.look_at(board.grid, self._found)
        self.fill("place")

    def _show(self, marks: Marks) -> None:
        grid = self.table.board.grid
        if marks.focus and marks.focus != self._focus:
            self._map.look_at(grid, marks.focus)
        self._focus = marks.focus
        if self._found:
            marks.rings[self._found] = "target"
        self._map.show(grid, *self.pictures(marks))

    def frame(self, marks: Marks, caption: str, layers: Node = None) -> Node:
        self._show(marks)
        zoom = (key("+", do(self.zoom, 0.5), name="Zoom in"), key("−", do(self.zoom, -0.5), name="Zoom out"))
        return div(".map-frame")[
            div(".map-slot", data_slot="map", data_key="map"),
            layers,
            group("Zoom", zoom, style="map-zoom"),
            small(".map-caption")[caption],
        ]

    def tool_keys(self, is_locked: bool = False) -> Node:
        keys = (
            key(
                title,
                do(self.use, title),
                name=f"{title} tool",
                on=tool is self._tool,
                disabled=is_locked and tool is not self._tool,
            )
            for title, tool in self._tools.items()
        )
        return group("Tools", keys, style="tools")

    def finder(self, hint: str, *more: Node) -> Node:
        found = key(f"Tap {self._found}", do(self.tap, self._found)) if self._found else None
        place = self.field("place", "Find a hex or a city", hint=hint)
        return div(".card", data_key="finder")[
            self.form("find", do(self.find), place, submit("Find"), found), more
        ]
