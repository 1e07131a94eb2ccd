"""The dashboard of each game."""

from typing import Any

from assistant.games import find_game
from assistant.ui.dashboard import Design
from assistant.ui.red_tide.design import red_tide_design

FIRST_GAME = "red-tide-west"


def find_design(game: str) -> Design[Any]:
    return red_tide_design(find_game(game))
