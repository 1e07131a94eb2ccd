"""The games. Each is a package of pure rules that lists itself in `GAMES`, and none imports another."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import NamedTuple

from assistant.core.errors import BadInput, quote
from assistant.core.reference import Reference
from assistant.core.values import choice_named, did_you_mean
from assistant.core.words import listed
from assistant.wargame.game import Game
from assistant.wargame.teaching import Teaching


class _Listed(NamedTuple):
    package: str
    title: str
    module: str  # imported on first use, so that a script pays only for the game that it asks about


_GAMES = {
    id: _Listed(found.name, *listing)
    for found in iter_modules(__path__)
    if found.ispkg
    for id, listing in import_module(f"{__name__}.{found.name}").GAMES.items()
}
TITLES = {id: each.title for id, each in _GAMES.items()}


def package_of(id: str) -> str:
    """Returns the name of a game's package, which is the same here and in `ui.games`."""
    if not isinstance(id, str) or id not in _GAMES:
        near = did_you_mean(str(id), _GAMES)
        raise BadInput("game", f"must be {listed(map(repr, _GAMES), 'or')}, not {quote(id)}{near}")
    return _GAMES[id].package


def game_id(named: str) -> str:
    """Returns the id of the game that is named by its id or its title. Raises `BadInput`."""
    id = choice_named(named, _GAMES, TITLES) if isinstance(named, str) else named
    package_of(id)
    return id


@cache
def find_game(id: str) -> Game:
    game: Game = import_module(f"{__name__}.{package_of(id)}.{_GAMES[id].module}").GAME
    return game


def maker_of(game: Game) -> Callable[[], Game]:
    """Returns a function that gives this game, and that can be sent to a process with no user data."""
    if game.rules_file:
        return partial(import_module(f"{__name__}.added.game").game_from, game.rules_file)
    return partial(find_game, game.id)


def home_of(game: Game) -> str:
    """Returns the name of the package that holds a game's code, which for a game from a file is `added`."""
    return _GAMES[game.id].package if game.id in _GAMES else "added"


def find_teaching(game: str | Game) -> Teaching:
    """Returns a game's reference, drills and aid, which are empty if it has no `teaching` package."""
    return _teaching(find_game(game) if isinstance(game, str) else game)


@lru_cache(maxsize=32)
def _teaching(game: Game) -> Teaching:
    package = f"{__name__}.{home_of(game)}"
    if not find_spec(f"{package}.teaching"):
        return Teaching(game, {}, lambda context: (), lambda context: Reference(()))
    teaching: Teaching = import_module(f"{package}.teaching.lessons").teaching(game)
    return teaching
