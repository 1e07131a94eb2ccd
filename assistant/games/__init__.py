"""The games. Each is a package of pure rules, and none imports another."""

from functools import cache
from importlib import import_module

from assistant.core.errors import BadInput, quote
from assistant.core.words import listed
from assistant.games.game import Game
from assistant.games.teaching import Teaching

# Each is imported on first use, so that a script pays only for the game that it asks about.
_GAMES = {
    "red-tide-west": ("Red Tide West", "red_tide.west"),
    "red-tide-south": ("Red Tide South", "red_tide.south"),
    "red-tide-combined": ("Red Tide, combined", "red_tide.combined"),
}
TITLES = {id: title for id, (title, _) in _GAMES.items()}


@cache
def find_game(id: str) -> Game:
    if id not in _GAMES:
        raise BadInput("game", f"must be {listed(map(repr, _GAMES), 'or')}, not {quote(id)}")
    game: Game = import_module(f"{__name__}.{_GAMES[id][1]}").GAME
    return game


@cache
def find_teaching(id: str) -> Teaching:
    game, package = find_game(id), _GAMES[id][1].partition(".")[0]
    teaching: Teaching = import_module(f"{__name__}.{package}.teaching.course").teaching(game)
    return teaching
