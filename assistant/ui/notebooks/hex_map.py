"""An ipyleaflet map that answers a question about whichever hex is tapped."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import Any

from ipywidgets import VBox

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.store.asking import context_for, owners_shelf
from assistant.ui.adapters.leaflet import leaflet_map
from assistant.ui.map import svg
from assistant.ui.map.marks import Marks
from assistant.ui.notebooks.live import Controls
from assistant.ui.play.map_pane import HEX_ZOOMS, USUAL_ZOOM, MapPane
from assistant.ui.specs import find_spec


def hex_map(game: str, at: str, answer: Callable[..., Any], /, **controls: Any) -> VBox:
    """Shades what `answer(hex, **controls)` returns: a ruling's hexes or cities, or any hexes with labels."""
    found = owners_shelf().named(game)
    picture, context = find_spec(found).board_picture, context_for(found, None)
    if picture is None:
        raise BadInput("game", f"{found.title} has no map")
    board = context.at(str(at).strip().zfill(4)).board
    grid, hex = board.grid, board.grid.read(at, "at")

    def show(**values: Any) -> str:
        marks = Marks(rings={hex: "picked"})
        try:
            result = answer(hex, **values)
            marks.labels = _labels(result, board)
            marks.shades["reach"] = list(marks.labels)
        finally:
            leaflet.layers[1].url = marks.picture(grid)
        return f"<b>From {hex}.</b> {escape(result.headline) if isinstance(result, Ruling) else ''}"

    def tapped(east: float, north: float) -> None:
        nonlocal hex
        if near := grid.nearest(east, north):
            hex = near[0]
            live.update()

    pane = MapPane(HEX_ZOOMS)
    pane.tapped = tapped
    pane.look(grid.centre(hex), USUAL_ZOOM)
    pane.show(svg.bounds(grid), [picture(board), Marks().picture(grid)])
    leaflet = leaflet_map(pane, stands_alone=True)
    live = Controls(controls, show)
    live.update()
    return VBox([live.box, live.caption, leaflet])


def _labels(result: Any, board: Board) -> dict[Hex, str]:
    if isinstance(result, Ruling):
        found = (getattr(result.answer, name, None) for name in ("hexes", "next_hexes", "nearest"))
        result = next((each for each in found if isinstance(each, Iterable)), None)
        if isinstance(result, tuple):
            result = [getattr(each, "hex", each) for each in result]
    if isinstance(result, str) or not isinstance(result, Iterable):
        raise BadInput("answer", "must return hexes, or a ruling that has some")
    labels = result if isinstance(result, Mapping) else dict.fromkeys(result, "")
    return {board.grid.read(hex, "answer"): str(label) for hex, label in labels.items()}
