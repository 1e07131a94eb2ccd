"""The dashboard of each game."""

from typing import Any

from assistant.games import find_game
from assistant.ui.dashboard import Design
from assistant.ui.red_tide.design import WEST

_DESIGNS: dict[str, Design[Any]] = {design.game.id: design for design in (WEST,)}
FIRST_GAME = WEST.game.id


def find_design(game: str) -> Design[Any]:
    return _DESIGNS[find_game(game).id]
