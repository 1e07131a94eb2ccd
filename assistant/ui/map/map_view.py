"""A view with a map: its zoom, its finder, and the tool that a tap goes to."""

import math
from collections.abc import Sequence
from statistics import fmean

from htpy import Node, div, small

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import plain
from assistant.store.pictures.library import Pictures, Sheet
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, group, submit
from assistant.ui.framework.tabs import MAP
from assistant.ui.map import svg
from assistant.ui.map.marks import Marks
from assistant.ui.map.over_picture import bare_grid, see_through
from assistant.ui.map.tiles import board_address, leaflet_bounds
from assistant.ui.map.tool import MapTool
from assistant.ui.play.adapters import NOTEBOOK_SIDE, Source
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View

NEAR_A_HEXSIDE = 0.24  # how much further, in hex widths, the next hex's centre may be


class MapView(View[StateT]):
    tab = MAP

    def __init__(self, page: Page[StateT], tools: Sequence[MapTool[StateT]]) -> None:
        super().__init__(page)
        self._tools = {tool.title: tool for tool in tools}
        self._tool = tools[0]
        self._map = page.panes.map_pane(
            lambda east, north: page.receive({"do": [self.name, "tap_at", east, north]})
        )
        self._pictures = Pictures(self.open_game.database)
        self._hidden: set[str] = set()  # of the picture, and the terrain over it
        self._found: Hex | None = None
        self._focus: Hex | None = None
        self.leave_game()
        if page.in_notebook:  # where Panel draws no widget that is added later
            self._show(Marks(), self._sheets())

    @property
    def tool(self) -> MapTool[StateT]:
        return self._tool

    @property
    def open_page(self) -> str:
        return self._tool.title

    def turn_to(self, page: str) -> None:
        self._tool = self._tools.get(page, self._tool)

    def pictures(self, marks: Marks) -> Sequence[str]:
        """The lowest first, which is the terrain."""
        raise NotImplementedError

    @action
    def tap_at(self, east: float, north: float) -> None:
        grid = self.context.board.grid
        if near := grid.nearest(east, north):
            nearest, second = (math.dist(grid.centre(hex), (east, north)) for hex in near)
            self._found = None
            self.tool.tap_at((east, north), near[0], near[1] if second - nearest < NEAR_A_HEXSIDE else None)

    @action
    def tap(self, hex: Hex, beside: Hex | None = None) -> None:
        self._found = None
        self.tool.tap(hex, beside)

    @action
    def use(self, tool: str) -> None:
        self._tool, self.notices.message = self._tools[tool], None

    @action
    def zoom(self, by: float) -> None:
        self._map.zoom(by)

    @action
    def find(self) -> None:
        board, text = self.context.board, self.typed("place")
        if text[-1:].isdigit() or not text:
            self._found = self.typed_hex("place")
        else:
            starts = [city for city in board.cities if plain(city.name).startswith(plain(text))]
            self._found = (board.find_city(text) or next(iter(starts), None) or board.city(text, "city")).hex
        self._map.look_at(board.grid, self._found)
        self.fill("place")

    @action
    def toggle_shown(self, layer: str) -> None:
        self._hidden ^= {layer}

    def show_sheet(self, sheet: Sheet) -> None:
        """Opens this view on the middle of it."""
        grid = self.context.board.grid
        middle = [fmean(axis) for axis in zip(*map(grid.centre, sheet.taps), strict=True)]
        self._map.look_at(grid, min(grid.hexes, key=lambda hex: math.dist(grid.centre(hex), middle)))
        self._hidden.discard("Picture")
        self.show(self.tab)

    def _sheets(self) -> list[Sheet]:
        """A practice game sees nothing of the owner's."""
        try:
            return [] if self.open_game.is_practice else self._pictures.sheets(self.context.board.id)
        except BadInput:  # the map must still open, and the Photo page tells why
            return []

    def _beneath(self, sheets: Sequence[Sheet]) -> Source:
        id, grid = self.context.board.id, self.context.board.grid
        west, south, east, north = bounds = svg.bounds(grid)
        scale = NOTEBOOK_SIDE / max(east - west, north - south)
        return Source(
            board_address(id, grid, sheets),
            leaflet_bounds(grid),
            lambda: self._pictures.view(id, grid, bounds, scale),
            {"detect_retina": True},
        )

    def _show(self, marks: Marks, sheets: Sequence[Sheet]) -> None:
        grid = self.context.board.grid
        if marks.focus and marks.focus != self._focus:
            self._map.look_at(grid, marks.focus)
        self._focus = marks.focus
        if self._found:
            marks.rings[self._found] = "target"
        terrain, *above = self.pictures(marks)
        if sheets and "Picture" not in self._hidden:
            terrain = bare_grid(grid) if "Terrain" in self._hidden else see_through(terrain)
            self._map.show(grid, terrain, *above, beneath=self._beneath(sheets))
        else:
            self._map.show(grid, terrain, *above)

    def _picture_keys(self) -> list[Node]:
        names = {"Picture": "Show your picture of the board"}
        if "Picture" not in self._hidden:
            names["Terrain"] = "Show the terrain over the picture"
        return [
            button(layer, do(self.toggle_shown, layer), name=name, on=layer not in self._hidden)
            for layer, name in names.items()
        ]

    def frame(self, marks: Marks, caption: str, layers: Sequence[Node] = ()) -> Node:
        """`layers` are the keys of the game's own."""
        self._show(marks, sheets := self._sheets())
        if sheets:
            layers = [*layers, *self._picture_keys()]
            if "Picture" not in self._hidden:
                caption = "The rules read the Terrain layer, not your picture"
        zoom = (
            button("+", do(self.zoom, 0.5), name="Zoom in", repeats=True),
            button("−", do(self.zoom, -0.5), name="Zoom out", repeats=True),
        )
        return div(".map-frame")[
            div(".map-slot", data_slot="map", data_key="map"),
            group("Layers", layers, style="map-layers") if layers else None,
            group("Zoom", zoom, style="map-zoom"),
            small(".map-caption")[caption],
        ]

    def tool_keys(self, is_locked: bool = False) -> Node:
        buttons = (
            button(
                title,
                do(self.use, title),
                name=f"{title} tool",
                on=tool is self._tool,
                disabled=is_locked and tool is not self._tool,
            )
            for title, tool in self._tools.items()
        )
        return group("Tools", buttons, style="tools")

    def finder(self, hint: str, *more: Node) -> Node:
        found = button(f"Tap {self._found}", do(self.tap, self._found)) if self._found else None
        place = self.field("place", "Find a hex or a city", hint=hint)
        return div(".card", data_key="finder")[
            self.form("find", do(self.find), place, submit("Find"), found), more
        ]
