"""Finding a saved game by its name, and opening it or an exported file without changing anything stored."""

import os
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.api.loaded_game import LoadedGame
from assistant.core.errors import BadInput, quote
from assistant.core.values import LONGEST_NAME
from assistant.core.words import listed, plain
from assistant.store.asking import owners_shelf
from assistant.store.database import Database, data_folder
from assistant.store.journal.game_file import GAME_FILE, ReadGame
from assistant.store.journal.journals import Journals, SavedGameInfo
from assistant.store.journal.moments import Moment
from assistant.store.journal.saved_game import SavedGame
from assistant.store.journal.seen_line import SeenLine
from assistant.store.journal.what_ifs import WhatIfs
from assistant.store.user_data.user_data import UserData
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from assistant.ui.views.log.chronicle import PlayedGame
from assistant.wargame.game import Game

if TYPE_CHECKING:
    from pandas import DataFrame

BOTH = "both"  # the seat that sees every side's secrets
_MOST_NAMES = 5  # that an error lists


@cache
def _store(folder: Path) -> tuple[Journals, UserData]:
    database = Database(folder)
    return Journals(database), UserData(database)


def stored_journals() -> Journals:
    return _store(data_folder())[0]


def _listings(game: str | None = None) -> list[SavedGameInfo]:
    """Returns the saved games of one title or of all, the last played first."""
    titles = owners_shelf().titles() if game is None else [owners_shelf().id_of(game)]
    found = (each for title in titles for each in stored_journals().listings(title))
    return sorted(found, key=lambda each: (each.played, each.id), reverse=True)


def listed_games() -> "DataFrame":
    from assistant.api.frames import frame

    listings = _listings()
    what_ifs: set[int] = set()
    for title in {each.game for each in listings}:
        with suppress(BadInput):  # a rules file that cannot be read must not hide the other games
            what_ifs.update(WhatIfs(*_store(data_folder()), owners_shelf().game(title)).ids)
    columns = {"name": "string", "game": "string", "played": "datetime64[ns, UTC]", "is_what_if": "bool"}
    return frame(columns, ((each.name, each.game, each.played, each.id in what_ifs) for each in listings))


def find_saved(name: str, game: str | None) -> SavedGameInfo:
    """Returns the saved game of that name. Raises `BadInput`, with the nearest names, if there is none."""
    listings = _listings(game)
    found = [each for each in listings if each.name == name]
    if found[1:]:
        titles = listed((repr(each.game) for each in found), "or")
        raise BadInput("game", f"{len(found)} saved games are called {quote(name)}, so give {titles}")
    if found:
        return found[0]
    problem = f"there is no saved game {f'of {_title(game)} ' if game else ''}called {quote(name)}"
    if elsewhere := [each.game for each in _listings() if each.name == name]:
        raise BadInput("", f"{problem}, but there is one of {_title(elsewhere[0])}")
    names = list(dict.fromkeys(each.name for each in listings))
    if near := _near(name, names):
        raise BadInput("", f"{problem}; did you mean {listed(map(repr, near), 'or')}?")
    latest = f"the last played: {listed(map(repr, names[:_MOST_NAMES]))}" if names else "none has been saved"
    raise BadInput("", f"{problem}; {latest}")


def _title(game: str) -> str:
    return owners_shelf().titles()[owners_shelf().id_of(game)]


def _near(name: str, names: list[str]) -> list[str]:
    """Returns the names that are spelt like this one or contain it, whatever their case and accents."""
    wanted = plain(name[:LONGEST_NAME])
    alike = get_close_matches(wanted, set(map(plain, names)), _MOST_NAMES)
    near = [each for close in alike for each in names if plain(each) == close]
    return list(dict.fromkeys(near + [each for each in names if wanted and wanted in plain(each)]))[
        :_MOST_NAMES
    ]


def sides_seen(game: Game, seat: str | None) -> frozenset[str]:
    """Returns the sides whose secrets a seat sees. A side goes by its id or its name."""
    if seat is None or seat == BOTH:
        return frozenset(game.sides if seat else ())
    for side, name in game.sides.items():
        if isinstance(seat, str) and plain(seat) in (side, plain(name), plain(name).removeprefix("the ")):
            return frozenset([side])
    raise BadInput("seat", f"must be {listed(map(repr, (*game.sides, BOTH)), 'or')}, not {quote(seat)}")


def load_game(source: object, game: str | None, seat: str | None) -> LoadedGame:
    return LoadedGame(played_game(source, game, seat))


def played_game(source: object, game: str | None, seat: str | None) -> PlayedGame[Any]:
    """Returns the saved game of that name, or else the game in the file at that path, as the seat sees it."""
    if not isinstance(source, str | os.PathLike):
        raise BadInput("", f"give a saved game's name or an exported file's path, not {quote(source)}")
    journals, user_data = _store(data_folder())
    if isinstance(source, str) and not _is_path(source, game):
        saved = SavedGame(journals, user_data, find_saved(source, game).id)
        rules, name, line = saved.game, saved.listing.name, saved.line
    else:
        rules, name, line = _read(_path(source), journals)
        if game is not None and rules.id != game and rules.id != owners_shelf().id_of(game):
            raise BadInput("game", f"this file holds a game of {rules.title}, not of {_title(game)}")
    rules, sides = rules.played_by(line[-1].state.options), sides_seen(rules, seat)
    seen = list(SeenLine(line, sides)) if rules.has_secrets else line
    return PlayedGame(rules, name, seen, user_data, find_spec(rules).chronicle)


def _is_path(text: str, game: str | None) -> bool:
    """Whether the text names a file. A saved game of that name comes first."""
    looks_so = text.lower().endswith(".json")
    with suppress(OSError):
        looks_so = looks_so or _path(text).is_file()
    return looks_so and all(each.name != text for each in _listings(game))


def _path(source: str | os.PathLike[str]) -> Path:
    path = Path(source)
    return path.expanduser() if path.parts[:1] == ("~",) else path


def _read(path: Path, journals: Journals) -> tuple[Game, str, list[Moment]]:
    try:
        with path.open("rb") as opened:
            data = opened.read(GAME_FILE.largest + 1)
    except (OSError, ValueError) as error:
        raise BadInput("", f"could not read {path} ({getattr(error, 'strerror', error)})") from None
    try:
        file = ReadGame(journals, data)
        return file.game, file.name, file.fold()
    except BadInput as error:
        raise BadInput("", f"{path}: {error}") from None


def practice_game(game: str, larger: bool = False) -> LoadedGame:
    spec, nothing_stored = find_spec(owners_shelf().named(game)), Database(Path(os.devnull))
    practice = spec.practice
    if larger and not (practice := practice and practice.larger):
        raise BadInput("larger", f"{spec.game.title} has no larger practice scenario")
    opening = (lambda _: practice.opening()) if practice else spec.opening
    unsaved = OpenGame(spec.game, nothing_stored, opening, Visitor())
    return LoadedGame(PlayedGame(spec.game, "Practice", unsaved.history, unsaved.user_data, spec.chronicle))
