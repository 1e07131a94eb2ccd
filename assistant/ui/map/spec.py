"""What a game declares about its map.

A game with a bare grid and counters needs only this, with `MapView(page, MAP_SPEC)` as its view:

    MAP_SPEC = MapSpec(
        Palette({"clear": Paint("Clear", "#f3edd2", ""), "woods": Paint("Woods", "#b9d3a0", "♣")}),
        counter=plain_counters({"blue": "#1d4f91", "red": "#a8231b"}),
        reach=Move,
        layers=[zones_layer(Move.zones)],
    )
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.ui.map.drawing.counters import CounterDrawer, counters_picture
from assistant.ui.map.drawing.entered import entered_names, entered_picture
from assistant.ui.map.drawing.faces import CounterFaces
from assistant.ui.map.drawing.names import PlacedName, with_names_on_top
from assistant.ui.map.marks import Shade
from assistant.ui.map.paint.palette import Palette
from assistant.ui.play.open_game import OpenGame
from assistant.wargame.game import Context
from assistant.wargame.plain_rules import ReachQuestion
from assistant.wargame.zones import ZoneOfControl

PiecesDrawer = Callable[
    [Any, Context[Any], CounterDrawer], str
]  # draws a state, and its units with that drawer


@dataclass(frozen=True)
class Layer:
    """Some hexes that a button on the map shades, whichever tool is in use."""

    title: str
    name: str  # the button's accessible name, in which {enemy} stands for the enemy's name
    shade: Shade
    hexes: Callable[[Any, Context[Any], Any], Iterable[Hex]]  # takes the state, the context and the enemy
    is_offered: Callable[[OpenGame[Any]], bool]
    starts_on: bool = False


def zones_layer(zone: ZoneOfControl) -> Layer:
    """Returns a layer that shades the enemy's zones of control, in a game whose state has a position."""
    return Layer(
        "Zones",
        "Show {enemy}'s zones of control",
        "zone",
        lambda state, context, enemy: zone.around(context.board, state.position.hexes_of(enemy)),
        lambda open_game: bool(open_game.state.position.stacks),
    )


@dataclass(frozen=True, eq=False)
class MapSpec:
    """How a game's board and pieces are drawn, and how its counters move."""

    palette: Palette | Mapping[str, Palette]  # the terrain's paints; by board, if the boards differ
    centres: Sequence[Hex] = ()  # where each board is first shown; by default, its middle
    terrain: Callable[[Board], str] | None = None  # draws a board; by default, in the palette's colours
    names: Callable[[Board], Sequence[PlacedName]] = entered_names  # the cities' names in that drawing
    counter: CounterDrawer | None = None  # draws one unit, in a game whose state has a position
    pieces: PiecesDrawer | None = None  # by default, it draws only the counters
    reach: type[ReachQuestion] | None = None  # the question that the Move tool asks
    layers: Sequence[Layer] = ()
    caption: str = "An empty grid, which shows only the terrain that you enter"

    def palette_of(self, board: Board) -> Palette:
        return self.palette if isinstance(self.palette, Palette) else self.palette[board.id]

    def centre_of(self, board: Board) -> Hex:
        """Returns the hex that the map first looks at."""
        grid = board.grid
        easts, norths = zip(grid.centre(grid.hexes[0]), grid.centre(grid.hexes[-1]), strict=True)
        declared = (hex for hex in self.centres if hex in grid)
        return next(declared, None) or grid.nearest(sum(easts) / 2, sum(norths) / 2)[0]

    def board_picture(self, board: Board) -> str:
        """Draws the board's terrain, as a data URL."""
        return self.terrain(board) if self.terrain else entered_picture(board, self.palette_of(board))

    def pieces_picture(self, state: Any, context: Context[Any], faces: CounterFaces) -> str | None:
        """Draws the pieces on the board in view, as a data URL. It is None in a game that has none."""
        if not self.counter:
            return None
        board, draw = context.board, faces.drawer(self.counter)
        if self.pieces:
            pieces = self.pieces(state, context, draw)
        else:
            pieces = counters_picture(board.grid, state.position, draw)
        return with_names_on_top(pieces, board.grid, self.names(board), state.position.stacks)
