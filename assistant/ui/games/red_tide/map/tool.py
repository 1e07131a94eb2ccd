"""What the map's tools share."""

from collections.abc import Callable, Collection, Iterable

from htpy import Node

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.sides import Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, WEST, variant_of
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, group
from assistant.ui.games.red_tide.counters import counter_picture
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.tool import MapTool

FRONTS = {WEST.board: "0833", SOUTH.board: "3709"}  # where each map first looks


class Tool(MapTool[State], RedTidePart):
    @property
    def side(self) -> Side | None:
        """Whose units are picked, if any are."""
        return None

    @property
    def is_in_use(self) -> bool:
        """Whether something is picked or half entered."""
        return False


def counter_keys(
    name: str, units: Iterable[Unit], tap: Callable[[int], Action], picked: Collection[int] = ()
) -> Node:
    buttons = (
        button(counter_picture(unit), tap(unit.id), style="piece", name=str(unit), on=unit.id in picked)
        for unit in units
    )
    return group(name, buttons, style="chips")


def nearest_to_friends(state: State, board: Board, hexes: Collection[Hex], side: Side) -> Hex | None:
    """Where to look, among hexes that are spread along an edge or a coast."""
    *_, friend = FRONTS[variant_of(board).board], *state.on(board).position.hexes_of(side)
    return min(hexes, key=lambda hex: board.grid.distance(hex, friend), default=None)
