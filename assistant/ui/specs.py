"""The dashboard of each game, which is `spec` in the folder that is named as the game's package."""

from importlib import import_module
from typing import Any

from assistant.games import find_game, package_of
from assistant.ui.dashboard import DashboardSpec

FIRST_GAME = "red-tide-west"


def find_spec(game: str) -> DashboardSpec[Any]:
    spec: DashboardSpec[Any] = import_module(f"assistant.ui.games.{package_of(game)}.dashboard").spec(
        find_game(game)
    )
    return spec
