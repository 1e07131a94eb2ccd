"""The games. Each is a package of pure rules, and none imports another."""

from functools import cache
from importlib import import_module

from assistant.core.errors import BadInput, quote
from assistant.core.words import listed
from assistant.games.game import Game

# Imported on first use, so that a script pays only for the game that it asks about.
_GAMES = {"red-tide-west": "assistant.games.red_tide.west"}


@cache
def find_game(id: str) -> Game:
    if id not in _GAMES:
        raise BadInput("game", f"must be {listed(map(repr, _GAMES), 'or')}, not {quote(id)}")
    game: Game = import_module(_GAMES[id]).GAME
    return game
