"""The declaration of Red Tide's maps: their paints, their drawings and their layers."""

from collections.abc import Collection, Iterable

from assistant.boards.board import Board
from assistant.boards.corrections import NOTHING
from assistant.core.hexes import Hex
from assistant.games.red_tide.map.facts import LEGENDS
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.zones_of_control import ZONES
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.games.red_tide.map.drawing.pieces import draw_counter, pieces_picture
from assistant.ui.games.red_tide.map.drawing.terrain import close_names, terrain_picture
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES
from assistant.ui.map.paint.palette import Paint, Palette
from assistant.ui.map.spec import Layer, MapSpec
from assistant.ui.play.open_game import OpenGame
from assistant.wargame.pact_and_nato import Side

_GROUNDS = {
    "clear": Paint("Clear", "#f3edd2", ""),
    "forest": Paint("Forest", "#b9d3a0", "♣"),
    "hills": Paint("Hills", "#e0c397", "∩"),
    "hills forest": Paint("Wooded hills", "#b3b482", "∩♣"),
    "coastal": Paint("Coastal", "#e2eadb", "~"),
    "coastal forest": Paint("Coastal forest", "#cddfbe", "~♣"),
    "coastal hills": Paint("Coastal hills", "#e1d6b9", "~∩"),
    "coastal hills forest": Paint("Coastal wooded hills", "#cacfae", "~∩♣"),
    "sea": Paint("Sea", "#b4d3e6", "≈"),
}
_IN_THE_SOUTH = {
    "peak": Paint("Peak", "#d5cfd6", "▲"),
    "peak forest": Paint("Wooded peak", "#bcc4b8", "▲♣"),
}
_CROSSINGS = {
    "minor_river": ("#7db6e0", "", None),
    "major_river": ("#17609f", "", None),
    "bridge": ("#8fb7d9", "=", "major_river"),
    "red_arrow": ("#f0a8a2", "↔", NOTHING),
    "impassable": ("#111", "", None),
}
PALETTES: dict[str, Palette] = {
    board: Palette(
        _GROUNDS | (_IN_THE_SOUTH if board == SOUTH.board else {}),
        {},
        {word: Paint(CROSSING_NAMES[word], *_CROSSINGS[word]) for word in legend.crossings},
    )
    for board, legend in LEGENDS.items()
}


def _has_pieces(open_game: OpenGame[State]) -> bool:
    return bool(open_game.state.position.stacks or open_game.state.clouds)


def _zones(state: State, context: Context, enemy: Side) -> Iterable[Hex]:
    here = state.on(context.board)
    return ZONES.around(context.board, (*here.position.hexes_of(enemy), *here.clouds))


def _threat(state: State, context: Context, enemy: Side) -> Iterable[Hex]:
    return map_moves.threat_of(state.on(context.board), context, enemy).ask(context).answer.hexes


MAP_SPEC = MapSpec(
    PALETTES,
    centres=("0833", "3709"),  # on the front of each board
    terrain=terrain_picture,
    names=close_names,
    counter=draw_counter,
    pieces=pieces_picture,
    layers=(
        Layer("Zones", "Show {enemy}'s zones of control", "zone", _zones, _has_pieces),
        Layer("Threat", "Show where {enemy} can attack", "threat", _threat, _has_pieces),
    ),
    caption="A reconstructed map, which may be off by about a hex",
)


def nearest_to_friends(state: State, board: Board, hexes: Collection[Hex], side: Side) -> Hex | None:
    """Returns the hex to look at, among some that are spread along an edge or a coast."""
    *_, friend = MAP_SPEC.centre_of(board), *state.on(board).position.hexes_of(side)
    return min(hexes, key=lambda hex: board.grid.distance(hex, friend), default=None)
