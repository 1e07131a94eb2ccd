"""The dashboard of each game, which is `design` in the folder that is named as the game's package."""

from importlib import import_module
from typing import Any

from assistant.games import find_game, package_of
from assistant.ui.dashboard import Design

FIRST_GAME = "red-tide-west"


def find_design(game: str) -> Design[Any]:
    design: Design[Any] = import_module(f"assistant.ui.{package_of(game)}.design").design(find_game(game))
    return design
