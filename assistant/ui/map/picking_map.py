"""A map whose only tool picks a hex, and tells what is in it."""

from typing import Any

from htpy import Node

from assistant.core.hexes import Hex
from assistant.core.words import capital
from assistant.ui.map.map_view import MapView
from assistant.ui.map.marks import Marks
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.part import Page


class PickTool(MapTool[Any]):
    name = "pick"
    title = "Pick"
    hex: Hex | None = None

    def __init__(self, page: Page[Any], spec: MapSpec) -> None:
        super().__init__(page)
        self._spec, self._focus = spec, self.hex

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self.hex = hex

    def go_to(self, hex: Hex | None) -> None:
        """Picks a hex of any of the game's boards, and has the map look at it. None picks none."""
        self.open_game.look_at(self.context.at(hex).board.id)
        self.hex = self._focus = hex

    def draw(self) -> tuple[Node, Marks]:
        board, hex = self.context.board, self.hex
        if hex is None or hex not in board.grid:
            return prompt("Tap a hex", "Or find one by its number or its city."), Marks()
        title = " · ".join([hex, *(city.name for city in board.cities_in(hex))])
        terrain = (
            ", ".join(sorted(facts.terrain)).replace("_", " ") if (facts := board.hexes.get(hex)) else ""
        )
        units = self.state.position.stack(hex) if self._spec.counter else []
        about = " · ".join(filter(None, [capital(terrain), *map(str, units)]))
        focus, self._focus = self._focus, None
        return prompt(title, about), Marks(rings={hex: "picked"}, focus=focus)


class PickingMap(MapView[Any]):
    """The Map view with that one tool."""

    def __init__(self, page: Page[Any], spec: MapSpec) -> None:
        self.pick = PickTool(page, spec)
        super().__init__(page, spec, [self.pick])

    def tool_buttons(self, is_locked: bool = False) -> Node:
        return None
