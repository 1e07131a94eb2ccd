"""The shelf: the games that are built in, and those that the owner has added from rules files."""

import json

from assistant.boards.board import Board
from assistant.boards.file import shipped_board
from assistant.games import TITLES, find_game
from assistant.store.database import Database
from assistant.wargame.game import Game

_SCOPE = "rules files"  # in `remembered`, where each file's text is kept under its game's id


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    def text(self, id: str) -> str | None:
        """Returns the rules file of an added game, or None if the owner has added no game with this id."""
        rows = self._database.read("SELECT value FROM remembered WHERE scope = ? AND name = ?", _SCOPE, id)
        return self._database.parse(rows[0][0]) if rows else None

    def titles(self) -> dict[str, str]:
        """Returns every game's title by its id, the built-in games first."""
        added = self._database.read("SELECT name FROM remembered WHERE scope = ? ORDER BY name", _SCOPE)
        return TITLES | {id: self.game(id).title for (id,) in added}

    def game(self, id: str) -> Game:
        """Returns the game with this id. Raises `BadInput`."""
        return _game_from(text) if id not in TITLES and (text := self.text(id)) else find_game(id)

    def printed_board(self, id: str) -> Board:
        """Returns a board before any correction. An added game's board has that game's id."""
        text = self.text(id)
        return _game_from(text).printed_board(id) if text else shipped_board(id)

    def add(self, text: str) -> Game:
        """Checks a rules file and keeps it as a new game. Raises `BadInput`, and then nothing changes."""
        return self.replace(text)

    def replace(self, text: str) -> Game:
        """Keeps changed rules for a game that was added. Its saved games keep the rules that they have."""
        game = _game_from(text)
        self._database.write(
            "INSERT OR REPLACE INTO remembered VALUES (?, ?, ?)", _SCOPE, game.id, json.dumps(text)
        )
        return game


def _game_from(text: str) -> Game:
    from assistant.games.added.game import game_from  # a built-in game's start does not pay for it

    return game_from(text)
