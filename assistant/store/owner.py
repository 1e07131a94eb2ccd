"""What the owner has read off the printed game. It outlasts every saved game."""

import json
from collections.abc import Sequence
from functools import lru_cache
from time import time_ns
from typing import Any

from assistant.boards.board import Board
from assistant.boards.corrections import Correction, corrected, parse_correction
from assistant.boards.file import shipped_board
from assistant.core.charts import Chart
from assistant.core.errors import BadInput, in_field
from assistant.core.values import Value
from assistant.games.game import Game, GameState, Table
from assistant.store.charts import Charts
from assistant.store.database import Database


@lru_cache(maxsize=16)
def _with_changes(board: Board, changes: tuple[Correction, ...]) -> Board:
    return corrected(board, changes) if changes else board


class Owner:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.charts = Charts(database)
        self._boards: dict[str, tuple[object, Board]] = {}

    def table(self, game: Game, options: Value) -> Table[Any]:
        """Outside any saved game."""
        return Table({id: self.board(id) for id in game.boards}, options, self._charts(game))

    def table_in(self, game: Game, state: GameState) -> Table[Any]:
        """With this game's changes on top. A practice game sees nothing of the owner's."""
        base = shipped_board if state.practice else self.board
        return Table(
            {id: _with_changes(base(id), state.board_changes.get(id, ())) for id in game.boards},
            state.options,
            {} if state.practice else self._charts(game),
        )

    def _charts(self, game: Game) -> dict[str, Chart]:
        return {form.id: self.charts.chart(form) for form in game.charts}

    def board(self, id: str) -> Board:
        """As shipped, with the owner's corrections."""
        revision = self._database.read(
            "SELECT count(*), max(number) FROM corrections WHERE board = ? AND NOT undone", id
        )
        if id not in self._boards or self._boards[id][0] != revision:
            self._boards[id] = revision, _with_changes(shipped_board(id), tuple(self.corrections(id)))
        return self._boards[id][1]

    def count_corrections(self, board: str) -> int:
        return len(self._database.read("SELECT 1 FROM corrections WHERE board = ? AND NOT undone", board))

    def corrections(self, board: str) -> list[Correction]:
        return [each for _, batch in self._batches(board) for each in batch]

    def correct(self, game: Game, board: str, corrections: Sequence[Correction]) -> None:
        """They are kept, and undone, together."""
        for position, correction in enumerate(corrections):
            with in_field(f"corrections[{position}]" if corrections[1:] else ""):
                correction.check(shipped_board(board), game.legends[board])
        given = json.dumps([each.model_dump(mode="json", exclude_none=True) for each in corrections])
        self._database.write("INSERT INTO corrections (board, given) VALUES (?, ?)", board, given)

    def undo_correction(self, board: str) -> list[Correction]:
        """Takes back the last that stands, and returns it."""
        with self._database.transaction():
            batches = self._batches(board)
            if not batches:
                raise BadInput("", "there is no correction to undo")
            number, batch = batches[-1]
            self._database.write("UPDATE corrections SET undone = 1 WHERE number = ?", number)
        return batch

    def _batches(self, board: str) -> list[tuple[int, list[Correction]]]:
        query = "SELECT number, given FROM corrections WHERE board = ? AND NOT undone ORDER BY number"
        return [
            (number, list(map(parse_correction, json.loads(given))))
            for number, given in self._database.read(query, board)
        ]

    def recall(self, scope: str, name: str) -> Any:
        """A single remembered value of a game or a board, or None."""
        rows = self._database.read("SELECT value FROM remembered WHERE scope = ? AND name = ?", scope, name)
        return json.loads(rows[0][0]) if rows else None

    def remember(self, scope: str, name: str, value: object) -> None:
        self._database.write(
            "INSERT OR REPLACE INTO remembered VALUES (?, ?, ?)", scope, name, json.dumps(value)
        )

    def counters(self, box: str) -> dict[int, Any]:
        """The owner's counters by their ids, as the game wrote them."""
        rows = self._database.read("SELECT id, given FROM counters WHERE box = ? ORDER BY id", box)
        return {id: json.loads(given) for id, given in rows}

    def keep_counter(self, box: str, counter: Value, id: int | None = None) -> int:
        """Ids come from the clock, so that a game from another machine names none of this owner's."""
        id = id or max(time_ns() // 1000, *(each + 1 for each in self.counters(box)), 0)
        query = "INSERT OR REPLACE INTO counters (id, box, given) VALUES (?, ?, ?)"
        return self._database.write(query, id, box, json.dumps(counter.as_json()))

    def forget_counter(self, id: int) -> None:
        self._database.write("DELETE FROM counters WHERE id = ?", id)
