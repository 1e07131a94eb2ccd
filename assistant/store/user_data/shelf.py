"""The shelf: the games that are built in, and those that the owner has added from rules files."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from assistant.core.errors import BadInput, quote
from assistant.core.values import choice_named, did_you_mean
from assistant.core.words import listed
from assistant.games import TITLES, find_game, game_id
from assistant.store.database import Database
from assistant.store.schema import REWINDS, RULES_FILES
from assistant.wargame.game import Game

_REMOVED = f"removed {RULES_FILES}"  # the scope in `remembered` of the games that were taken off the shelf


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    def text(self, id: str) -> str | None:
        """Returns the rules file of an added game, or None if the owner has added no game with this id."""
        return None if id in TITLES else self._text(RULES_FILES, id)

    def removed(self) -> dict[str, str]:
        """Returns the rules file of each game that was removed, by its id."""
        return self._texts(_REMOVED)

    def titles(self) -> dict[str, str]:
        """Returns every game's title by its id, the built-in games first."""
        return TITLES | {id: _title(text) or id for id, text in self._texts(RULES_FILES).items()}

    def id_of(self, named: str) -> str:
        """Returns the id of the game that has this id or title. A built-in game's needs no database."""
        with suppress(BadInput):
            return game_id(named)
        if isinstance(named, str) and self.text(named):
            return named
        titles = self.titles()
        spellings = {id: title.replace(",", "") for id, title in titles.items()}  # a comma parts spellings
        id = choice_named(named, titles, spellings) if isinstance(named, str) else named
        if not isinstance(id, str) or id not in titles:
            raise self._no_such_game(named)
        return id

    def named(self, named: str) -> Game:
        """Returns the game that has this id or title. Raises `BadInput`."""
        return self.game(self.id_of(named))

    def game(self, id: str) -> Game:
        """Returns the game with this id. Raises `BadInput`."""
        if id in TITLES:
            return find_game(id)
        if not (text := self.text(id)):
            raise self._no_such_game(id)
        try:
            return game_from(text)
        except BadInput as error:
            raise BadInput(
                "",
                f"the rules file of {quote(id)} cannot be read ({error}). In the dashboard, go to Games and "
                "settings, then Add a game, to export it and to open it again once it is mended",
            ) from None

    def with_board(self, id: str) -> Game | None:
        """Returns the added game whose board this is, which has the same id, or None for a shipped board."""
        return self.game(id) if self.text(id) else None

    def readable(self) -> list[Game]:
        """Returns every game but those whose rules file this release cannot read."""
        added = map(_if_readable, self._texts(RULES_FILES).values())
        return [*map(find_game, TITLES), *filter(None, added)]

    def unreadable(self) -> list[str]:
        """Returns the ids of the added games whose rules file this release cannot read."""
        return [id for id, text in self._texts(RULES_FILES).items() if not _title(text)]

    def has_saved_games(self, id: str) -> bool:
        return bool(self._database.read("SELECT 1 FROM games WHERE game = ? LIMIT 1", id))

    def check_is_free(self, id: str) -> None:
        """Raises `BadInput` if a game has this id, or a built-in game keeps anything under it."""
        _check_is_not_reserved(id)
        self._check_is_not_added(id)

    def _check_is_not_added(self, id: str) -> None:
        if text := self.text(id):
            raise _taken(id, _title(text) or id)

    def check_may_keep(self, game: Game) -> None:
        """Raises `BadInput` unless the game could be added, or could replace the added game with its id."""
        if before := self.text(game.id):
            _check_sides(game, before)
        else:
            _check_is_not_reserved(game.id)
            self._check_suits_saved_games(game)

    def _check_suits_saved_games(self, game: Game) -> None:
        """A removed game may have left saved games under this id."""
        if self.has_saved_games(game.id):
            _check_sides(game, self._text(_REMOVED, game.id))

    def keep(self, text: str) -> Game:
        """Adds a game, or replaces the rules of the added game that has its id."""
        return self.replace(text) if self.text(game_from(text).id) else self.add(text)

    def add(self, text: str) -> Game:
        """Checks a rules file and keeps it as a new game. Raises `BadInput`, and then nothing changes."""
        game = game_from(text)
        _check_is_not_reserved(game.id)  # first, so that its refusal leaves no database behind
        with self._database.transaction():
            self._check_is_not_added(game.id)
            self._check_suits_saved_games(game)
            self._database.write("DELETE FROM remembered WHERE scope = ? AND name = ?", _REMOVED, game.id)
            self._keep(RULES_FILES, game.id, text)
        return game

    def bring_back(self, game: Game) -> None:
        """Adds the game, with the owner's own rules for it if it was removed and had the same sides."""
        own = _if_readable(self._text(_REMOVED, game.id))
        self.add((own if own and list(own.sides) == list(game.sides) else game).rules_file)

    def replace(self, text: str) -> Game:
        """Keeps changed rules for a game that was added. Its saved games keep the rules that they have."""
        game = game_from(text)
        with self._database.transaction():
            if not (before := self.text(game.id)):
                raise BadInput("id", f"no added game has the id {quote(game.id)}, and an id cannot change")
            _check_sides(game, before)
            self._keep(RULES_FILES, game.id, text)
        return game

    def remove(self, id: str) -> None:
        """Takes an added game off the shelf. Its file, saved games, map and counters stay in the database."""
        if id in TITLES:
            raise BadInput("game", f"{TITLES[id]} is built in, so it cannot be removed")
        with self._database.transaction():
            if not (text := self.text(id)):
                raise self._no_such_game(id)
            self._keep(_REMOVED, id, text)
            self._database.write("DELETE FROM remembered WHERE scope = ? AND name = ?", RULES_FILES, id)

    def _no_such_game(self, named: object) -> BadInput:
        if isinstance(named, str) and named in self.removed():
            return BadInput("game", f"{quote(named)} has been removed; add its rules file again to play it")
        ids = [*TITLES, *self._texts(RULES_FILES)]
        near = did_you_mean(str(named), ids)
        return BadInput("game", f"must be {listed(map(repr, ids), 'or')}, not {quote(named)}{near}")

    def _text(self, scope: str, id: str) -> str | None:
        query = "SELECT value FROM remembered WHERE scope = ? AND name = ?"
        rows = self._database.read(query, scope, id) if id.isprintable() else ()
        return self._database.parse(rows[0][0]) if rows else None

    def _texts(self, scope: str) -> dict[str, str]:
        rows = self._database.read("SELECT name, value FROM remembered WHERE scope = ? ORDER BY name", scope)
        return {id: self._database.parse(value) for id, value in rows if id not in TITLES}

    def _keep(self, scope: str, id: str, text: str) -> None:
        self._database.write(
            "INSERT OR REPLACE INTO remembered VALUES (?, ?, ?)", scope, id, json.dumps(text)
        )


class RulesFileWatch:
    """Tells an open page when the rules file of its game has changed."""

    def __init__(self, shelf: Shelf, game: Game, warn: Callable[[str], None]) -> None:
        self._shelf, self._game, self._warn = shelf, game, warn
        self._seen = shelf.text(game.id) and game.rules_file

    def changed(self) -> Game | None:
        """Returns the game if it has new rules. Warns, once, if it has gone or can no longer be read."""
        if (text := self._shelf.text(self._game.id)) == self._seen:
            return None
        self._seen = text
        try:
            self._game = self._shelf.game(self._game.id)
        except BadInput as error:
            self._warn(str(error) if text else f"{self._game.title} is no longer among your games")
            return None
        return self._game


def game_from(text: str) -> Game:
    """Returns the game that a rules file describes, and keeps nothing. Raises `BadInput`."""
    from assistant.games.added import game  # a built-in game's start does not pay for it

    return game.game_from(text)


def _if_readable(text: str | None) -> Game | None:
    with suppress(BadInput):
        return game_from(text) if text else None
    return None


@lru_cache(maxsize=256)
def _title(text: str) -> str | None:
    return game.title if (game := _if_readable(text)) else None


def _taken(id: str, by: str) -> BadInput:
    return BadInput("id", f"{quote(id)} is taken by {by}, so choose another")


def _check_is_not_reserved(id: str) -> None:
    """Raises `BadInput` if a built-in game, or the assistant itself, keeps anything under this id."""
    for game in map(find_game, TITLES):
        if choice_named(id, [game.id], TITLES) in (game.id, game.title, *game.boards, *game.boxes):
            raise _taken(id, game.title)
    if id == REWINDS:
        raise _taken(id, "the assistant itself")


def _check_sides(game: Game, earlier_text: str | None) -> None:
    """Raises `BadInput` if the game's sides are not those that its saved games, seats and counters name."""
    if (earlier := _if_readable(earlier_text)) and list(earlier.sides) != list(game.sides):
        sides = listed(map(quote, earlier.sides))
        raise BadInput(
            "sides", f"must stay {sides}, as {earlier.title} has them here; other sides need another id"
        )
