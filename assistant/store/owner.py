"""What the owner has read off the printed game. It outlasts every saved game."""

import json
from typing import Any

from assistant.boards.board import Board
from assistant.boards.corrections import Correction, corrected
from assistant.boards.file import shipped_board
from assistant.core.values import Value
from assistant.games.game import Game, Table
from assistant.store.database import Database


class Owner:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._boards: dict[str, tuple[list[str], Board]] = {}

    def table(self, game: Game, options: Value) -> Table[Any]:
        return Table({id: self.board(id) for id in game.boards}, options)

    def board(self, id: str) -> Board:
        """As shipped, with the owner's corrections."""
        rows = [
            given
            for (given,) in self._database.read(
                "SELECT given FROM corrections WHERE board = ? ORDER BY number", id
            )
        ]
        if id not in self._boards or self._boards[id][0] != rows:
            corrections = (Correction.parse(json.loads(row)) for row in rows)
            self._boards[id] = rows, corrected(shipped_board(id), corrections)
        return self._boards[id][1]

    def correct(self, board: str, correction: Correction) -> None:
        correction.check(self.board(board))
        self._database.write(
            "INSERT INTO corrections (board, given) VALUES (?, ?)", board, correction.model_dump_json()
        )

    def recall(self, game: Game, name: str) -> Any:
        """A single remembered value, or None."""
        rows = self._database.read("SELECT value FROM remembered WHERE game = ? AND name = ?", game.id, name)
        return json.loads(rows[0][0]) if rows else None

    def remember(self, game: Game, name: str, value: object) -> None:
        self._database.write(
            "INSERT OR REPLACE INTO remembered VALUES (?, ?, ?)", game.id, name, json.dumps(value)
        )
