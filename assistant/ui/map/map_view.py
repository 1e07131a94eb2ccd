"""The Map view of any game: the board, its layers, the finder, and the tool that a tap goes to."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any, cast

from htpy import Node, div, small

from assistant.boards.local_names import names_of
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import plain
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, group, submit
from assistant.ui.framework.tabs import MAP
from assistant.ui.map import svg
from assistant.ui.map.attacks.battle import BattleTool
from assistant.ui.map.drawing.faces import CounterFaces
from assistant.ui.map.drawing.names import with_names_on_top
from assistant.ui.map.drawing.over_picture import bare_grid, see_through
from assistant.ui.map.marks import Marks
from assistant.ui.map.orders.adviser import Adviser
from assistant.ui.map.paint.paint_tool import PaintTool
from assistant.ui.map.spec import Layer, MapSpec
from assistant.ui.map.tiles import board_address
from assistant.ui.map.tool import MapTool
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.map.tools.move_tool import MoveTool
from assistant.ui.map.tools.range_tool import RangeTool
from assistant.ui.play.map_pane import NOTEBOOK_SIDE, USUAL_ZOOM, Backdrop
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View
from assistant.ui.play.question_form import refusal
from assistant.wargame.game import GameState

NEAR_A_HEXSIDE = 0.24  # a tap is near a hexside if the next hex's centre is less than this much further away
_PICTURE, _TERRAIN = "Picture", "Terrain"  # the layers of a board that has the owner's picture under it
_MARGINS = 1  # of the empty hex widths around a board's drawings, those that may lie outside the pane


def usual_tools(page: Page[StateT], spec: MapSpec, *own: MapTool[StateT]) -> list[MapTool[StateT]]:
    """Returns the shared tools that the map's declaration allows, with a game's own before Terrain."""
    return [
        *([MoveTool(page, spec)] if spec.reach else []),
        *([CountersTool(page, spec)] if spec.counter else []),
        RangeTool(page),
        *own,
        PaintTool(page, spec),
    ]


class MapView(View[StateT]):
    tab = MAP
    finds = "Find a hex or a city"  # the caption of the finder
    _found = per_board[Hex | None](None)  # the hex that the finder has ringed
    _finds = 0  # how many times a tap has followed Find
    _focus = per_board[Hex | None](None)  # the hex that a tool last asked to look at
    _has_looked = per_board(False)  # whether the pane has been pointed at this board

    def __init__(self, page: Page[StateT], spec: MapSpec, tools: Sequence[MapTool[StateT]] = ()) -> None:
        """The first of the tools is open to begin with. With none given, it has the usual ones."""
        super().__init__(page)
        self.spec = spec
        self._faces = CounterFaces(self.open_game.game, self.open_game.database, page.panes.map.face_url)
        self.tools = {tool.title: tool for tool in tools or usual_tools(page, spec)}
        self._chosen = next(iter(self.tools))
        self.adviser = Adviser(page, self._declare)
        self._map = page.panes.map
        self._map.tapped = lambda east, north: page.receive({"do": [self.name, "tap_at", east, north]})
        self._map.look(zoom=USUAL_ZOOM)
        self._map.measured = self._fill_the_pane
        self._opening_zoom = USUAL_ZOOM
        self._pictures = Pictures(self.open_game.database)
        self._layers_on = {_PICTURE, _TERRAIN, *(layer.title for layer in spec.layers if layer.starts_on)}
        if page.in_notebook:  # where Panel draws no widget that is added later
            self._show(Marks(), self._sheets())

    @property
    def tool(self) -> MapTool[StateT]:
        """The tool that a tap goes to: the chosen one, or if that is not offered, the first that is."""
        return next(tool for tool in (self.tools[self._chosen], *self.tools.values()) if tool.is_offered)

    @property
    def open_page(self) -> str:
        return self._chosen

    def turn_to(self, page: str) -> None:
        if page in self.tools:
            self._chosen = page

    def _declare(self, target: Hex, units: tuple[int, ...]) -> None:
        """Opens the Attack tool on a hex, with these attackers picked."""
        tool = next(each for each in self.tools.values() if isinstance(each, BattleTool))
        tool.battle.cancel()
        tool.battle.aim(target)
        tool.battle.update(units=sorted(units))
        self.turn_to(tool.title)

    @action
    def tap_at(self, east: float, north: float) -> None:
        grid = self.context.board.grid
        if near := grid.nearest(east, north):
            nearest, second = (math.dist(grid.centre(hex), (east, north)) for hex in near)
            self._leave_finder()
            tool = self.adviser if self.adviser.is_in_use else self.tool
            tool.tap_at((east, north), near[0], near[1] if second - nearest < NEAR_A_HEXSIDE else None)

    @action
    def tap(self, hex: Hex, beside: Hex | None = None) -> None:
        self._leave_finder()
        self.tool.tap(hex, beside)

    def _leave_finder(self) -> None:
        """Takes the ring off a hex that was found, and brings the panel back from the finder to its top."""
        self._finds += bool(self._found)
        self._found = None

    @action
    def use(self, tool: str) -> None:
        self.turn_to(tool)
        self.notices.message = None

    @action
    def zoom(self, by: float) -> None:
        self._map.look(zoom=self._map.zoom + by)

    @action
    def find(self) -> None:
        text = self.typed("place")
        self._found = self.typed_hex("place") if text[-1:].isdigit() or not text else self.hex_named(text)
        self._look_at(self._found)
        self.fill("place")

    def hex_named(self, text: str) -> Hex:
        """Returns the hex of the city whose name is this, or starts so. Raises `BadInput`."""
        board = self.context.board
        starts = [city for city in board.cities if plain(city.name).startswith(plain(text))]
        starts += (
            city for city in board.cities for name in names_of(city.name) if name.startswith(plain(text))
        )
        return (board.find_city(text) or next(iter(starts), None) or board.city(text, "city")).hex

    @action
    def show_layer(self, layer: str, is_on: bool) -> None:
        self._layers_on = self._layers_on | {layer} if is_on else self._layers_on - {layer}

    def show_sheet(self, sheet: MapSheet) -> None:
        """Opens this view, looking at the middle of one of the owner's pictures."""
        grid = self.context.board.grid
        middle = [fmean(axis) for axis in zip(*map(grid.centre, sheet.taps), strict=True)]
        self._look_at(min(grid.hexes, key=lambda hex: math.dist(grid.centre(hex), middle)))
        self.show_layer(_PICTURE, True)
        self.show(self.tab)

    def _look_at(self, hex: Hex) -> None:
        self._map.look(self.context.board.grid.centre(hex))
        self._has_looked = True

    def _fill_the_pane(self) -> None:
        """Shows a small board whole, as large as it fits, unless the player has chosen a zoom."""
        pane = self._map
        if pane.size and pane.zoom == self._opening_zoom:
            west, south, east, north = pane.bounds
            fitting = pane.zoom_to_fit(east - west - _MARGINS, north - south - _MARGINS, pane.size)
            if (zoom := max(fitting, USUAL_ZOOM)) != pane.zoom:
                pane.look(((west + east) / 2, (south + north) / 2) if zoom > USUAL_ZOOM else None, zoom)
                self._opening_zoom = pane.zoom

    def _sheets(self) -> list[MapSheet]:
        """Returns the owner's pictures of the board. A practice game sees none of them."""
        try:
            return [] if self.open_game.is_practice else self._pictures.sheets(self.context.board.id)
        except BadInput:  # the map must still open, and the Photo page tells why
            return []

    def _backdrop(self, sheets: Sequence[MapSheet]) -> Backdrop:
        id, grid = self.context.board.id, self.context.board.grid
        west, south, east, north = bounds = svg.bounds(grid)
        scale = NOTEBOOK_SIDE / max(east - west, north - south)
        return Backdrop(
            board_address(id, grid, sheets),
            lambda: self._pictures.view(id, grid, bounds, scale),
            sheets=lambda: self._pictures.placed(id, grid),
        )

    @property
    def _enemy(self) -> Any:
        """The opponent of the side that the tool has picked, or else of the phasing side."""
        sides = self.open_game.game.sides
        own = self.tool.side or cast(GameState, self.state).phasing or next(iter(sides), None)
        return next((side for side in sides if side != own), None)

    @property
    def _layers(self) -> list[Layer]:
        return [layer for layer in self.spec.layers if layer.is_offered(self.open_game)]

    def _show(self, marks: Marks, sheets: Sequence[MapSheet]) -> None:
        """Sends the pane the terrain, the marks with the layers' shading added, and the pieces."""
        board, state = self.context.board, self.adviser.shown_state
        before = self._map.bounds
        if marks.focus and marks.focus != self._focus:
            self._look_at(marks.focus)
        elif not self._has_looked:
            self._look_at(self.spec.centre_of(board))
        self._focus = marks.focus
        if self._found:
            marks.rings[self._found] = "target"
        for layer in self._layers:
            if layer.title in self._layers_on:
                marks.shades[layer.shade] = sorted(layer.hexes(state, self.context, self._enemy))
        terrain, backdrop = self.spec.board_picture(board), None
        if sheets and _PICTURE in self._layers_on:
            terrain = see_through(terrain) if _TERRAIN in self._layers_on else bare_grid(board.grid)
            backdrop = self._backdrop(sheets)
        pieces = self.spec.pieces_picture(state, self.context, self._faces)
        marked = with_names_on_top(marks.picture(board.grid), board.grid, self.spec.names(board), marks.rings)
        drawings = terrain, marked, pieces
        self._map.show(svg.bounds(board.grid), [each for each in drawings if each], backdrop)
        if self._map.bounds != before:
            self._fill_the_pane()

    def draw_tool(self) -> tuple[Node, Marks]:
        """Draws the open tool, or else why it cannot be drawn, so that the map and the other tools remain."""
        try:
            return self.tool.draw()
        except BadInput as error:
            return refusal(error), Marks()

    def advice(self) -> Node:
        """Draws the view while the adviser's what-if takes the place of the tools."""
        panel, marks = self.adviser.draw()
        frame = self.frame(marks, "A what-if: the counters stand as advised")
        return div(".map-view")[frame, div(".map-panel", data_key=self.adviser.title)[panel]]

    def render(self) -> Node:
        if self.adviser.is_in_use:
            return self.advice()
        panel, marks = self.draw_tool()
        return div(".map-view")[
            self.frame(marks, self.spec.caption),
            self.tool_buttons(),
            div(".map-panel", data_key=self.panel_key)[panel, self.finder()],
        ]

    @property
    def panel_key(self) -> str:
        """Changes with the tool, and with the first tap after Find. A new key shows the panel's top."""
        return f"{self.tool.title} {self._finds}"

    def frame(self, marks: Marks, caption: str) -> Node:
        """Shows the marks in the pane, and draws the pane's slot with the buttons that lie over it."""
        self._show(marks, sheets := self._sheets())
        enemy = self.open_game.game.sides.get(self._enemy)
        names = {layer.title: layer.name.format(enemy=enemy).replace("s's ", "s' ") for layer in self._layers}
        if sheets:
            names[_PICTURE] = "Show your picture of the board"
            if _PICTURE in self._layers_on:
                names[_TERRAIN] = "Show the terrain over the picture"
                caption = "Moves and attacks use the Terrain layer, not your picture"
        layers = [
            button(
                title,
                do(self.show_layer, title, not (is_on := title in self._layers_on)),
                name=name,
                on=is_on,
            )
            for title, name in names.items()
        ]
        zoom = (
            button("+", do(self.zoom, 0.5), name="Zoom in", repeats=True),
            button("−", do(self.zoom, -0.5), name="Zoom out", repeats=True),
        )
        return div(".map-frame")[
            div(".map-slot", data_slot="map", data_key="map"),
            group("Layers", layers, style="map-layers") if layers else None,
            group("Zoom", zoom, style="map-zoom"),
            self.adviser.offer(),
            small(".map-caption")[caption],
        ]

    def tool_buttons(self, is_locked: bool = False) -> Node:
        """Draws a button for each tool. While they are locked, only the open tool's can be tapped."""
        current = self.tool
        buttons = (
            button(
                title,
                do(self.use, title),
                name=f"{title} tool",
                on=tool is current,
                disabled=is_locked and tool is not current,
            )
            for title, tool in self.tools.items()
            if tool.is_offered
        )
        return group("Tools", buttons, style="tools")

    def finder(self, hint: str = "", more: Node = None) -> Node:
        """Draws the card that finds a hex or a city. `hint` is an example of what to type."""
        board = self.context.board
        hint = hint or ", or ".join([self.spec.centre_of(board), *(city.name for city in board.cities[:1])])
        found = button(f"Tap {self._found}", do(self.tap, self._found)) if self._found else None
        place = self.field("place", self.finds, hint=hint)
        return div(".card", data_key="finder")[
            self.form("find", do(self.find), place, submit("Find"), found), more
        ]
