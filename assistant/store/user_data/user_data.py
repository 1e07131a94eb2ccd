"""The user data: what the owner has read off the printed game. It outlasts every saved game."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from time import time_ns
from typing import Any, NamedTuple

from assistant.boards.board import Board
from assistant.boards.corrections import (
    NOTHING,
    Correction,
    GridCorrection,
    HexCorrection,
    HexsideCorrection,
    Layers,
    corrected,
    parse_correction,
)
from assistant.boards.file import shipped_board
from assistant.core.charts import Chart
from assistant.core.errors import BadInput, in_field
from assistant.core.hexes import Hex
from assistant.core.long_jobs import tracked
from assistant.core.values import Value
from assistant.store.database import Database
from assistant.store.user_data.charts import Charts
from assistant.store.user_data.house_rules import KeptHouseRules
from assistant.store.user_data.shelf import Shelf
from assistant.wargame.game import Context, Game, GameState

_QUICK_UNDOS = 8  # how many earlier states of a board are kept in memory
_KEPT_BOARDS = 16  # an added game has one for each version of its rules that is in play


class _Laid(NamedTuple):
    batches: list[int]  # the numbers of the batches of corrections applied
    layers: Layers
    marked: Mapping[Hex, int]


@lru_cache(maxsize=16)
def _with_changes(board: Board, changes: tuple[Correction, ...]) -> Board:
    return corrected(board, changes) if changes else board


def _within_rules(corrections: Iterable[Correction], added: Game) -> Iterator[Correction]:
    """Yields the corrections to an added game's board, less any terrain or grid that its rules lack."""
    legend = added.legends[added.id]
    for each in corrections:
        if isinstance(each, HexCorrection) and each.terrain:
            yield each.but(terrain=tuple(name for name in each.terrain if name in legend.terrain) or None)
        elif isinstance(each, HexsideCorrection) and each.across not in (*legend.crossings, NOTHING):
            yield each.but(across=None)
        else:
            with suppress(BadInput):
                if isinstance(each, GridCorrection):
                    each.check(added.printed_board(added.id), legend)
                yield each


class UserData:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.charts, self.shelf = Charts(database), Shelf(database)
        self._laid: dict[tuple[str, str], list[_Laid]] = {}  # by board and rules file
        self._rollbacks = database.rollbacks

    def context(self, game: Game, options: Value) -> Context[Any]:
        """Returns the context for use outside a saved game: the owner's boards and charts, and `options`."""
        game = game.played_by(options)
        return Context({id: self.board(id, game) for id in game.boards}, options, self._charts(game))

    def context_in(self, game: Game, state: GameState) -> Context[Any]:
        """Returns a saved game's context: the owner's boards with that game's changes, and the charts.

        A practice game gets the shipped boards and its own made-up charts, and nothing of the owner's.
        """
        game = game.played_by(state.options)
        base = game.printed_board if state.practice else partial(self.board, game=game)
        context = Context(
            {id: _with_changes(base(id), state.board_changes.get(id, ())) for id in game.boards},
            state.options,
            state.made_up_charts if state.practice else self._charts(game),
        )
        return game.under_if_possible(state.house_rules, context)

    def house_rules(self, game: Game) -> KeptHouseRules:
        return KeptHouseRules(self._database, game)

    def _charts(self, game: Game) -> dict[str, Chart]:
        return {form.id: self.charts.chart(form) for form in game.charts}

    def board(self, id: str, game: Game | None = None) -> Board:
        """Returns the printed board with the owner's corrections applied.

        An added game's is that of the rules which `game` has, or else of those on the shelf.
        """
        laid = self._lay(id, game or self.shelf.with_board(id))
        return laid.layers.board if laid.batches else laid.layers.base

    def marked(self, board: str) -> Mapping[Hex, int]:
        """Returns the hexes whose terrain the owner gave, each with the size of its batch of corrections."""
        return self._lay(board, self.shelf.with_board(board)).marked

    def _lay(self, board: str, game: Game | None) -> _Laid:
        """Returns the board's corrected layers, reading only the batches newer than a valid cached state."""
        if self._rollbacks != self._database.rollbacks:  # a batch's number may have been used again
            self._laid, self._rollbacks = {}, self._database.rollbacks
        standing = "FROM corrections WHERE board = ? AND NOT undone AND number > ? ORDER BY number"
        numbers = [number for (number,) in self._database.read(f"SELECT number {standing}", board, 0)]
        key = board, game.rules_file if game else ""
        states = [each for each in self._laid.pop(key, ()) if each.batches == numbers[: len(each.batches)]]
        states = states or [_Laid([], Layers.on((game.printed_board if game else shipped_board)(board)), {})]
        known, layers, marked = states[-1]
        if known != numbers:
            rows = self._database.read(f"SELECT number, given {standing}", board, max(known, default=0))
            batches = [self._parsed(given) for _, given in rows]
            if game and game.rules_file:
                batches = [list(_within_rules(batch, game)) for batch in batches]
            new = {
                each.hex: len(batch)
                for batch in batches
                for each in batch
                if isinstance(each, HexCorrection) and each.terrain
            }
            layers = layers.with_more(each for batch in batches for each in batch)
            states.append(_Laid([*known, *(number for number, _ in rows)], layers, {**marked, **new}))
        self._laid = dict([*self._laid.items(), (key, states[-_QUICK_UNDOS:])][-_KEPT_BOARDS:])
        return states[-1]

    def count_corrections(self, board: str) -> int:
        return len(self._database.read("SELECT 1 FROM corrections WHERE board = ? AND NOT undone", board))

    def corrections(self, board: str) -> list[Correction]:
        return [each for _, given in self._batches(board) for each in self._parsed(given)]

    def corrections_to_pass_on(self, game: Game, board: str) -> list[Correction]:
        """Returns a board's corrections, less those that an added game's rules no longer have a place for."""
        if not game.rules_file:
            return self.corrections(board)
        against, fitting = game.printed_board(board), []
        for each in _within_rules(self.corrections(board), game):
            with suppress(BadInput):
                each.check(against, game.legends[board])
                fitting.append(each)
                if isinstance(each, GridCorrection):
                    against = replace(against, grid=each.applied_to(against.grid))
        return fitting

    def correct(self, game: Game, board: str, corrections: Sequence[Correction]) -> None:
        """Checks and saves corrections to a board as one batch, which is undone as a whole."""
        against = replace(game.printed_board(board), grid=self.board(board, game).grid)
        for position, correction in enumerate(tracked(corrections, "checking the corrections")):
            with in_field(f"corrections[{position}]" if corrections[1:] else ""):
                correction.check(against, game.legends[board])
            if isinstance(correction, GridCorrection):
                against = replace(against, grid=correction.applied_to(against.grid))
        given = json.dumps([each.model_dump(mode="json", exclude_none=True) for each in corrections])
        self._database.write("INSERT INTO corrections (board, given) VALUES (?, ?)", board, given)

    def undo_correction(self, board: str) -> list[Correction]:
        """Undoes the board's latest batch of corrections, and returns it."""
        with self._database.transaction():
            batches = self._batches(board)
            if not batches:
                raise BadInput("", "there is no correction to undo")
            number, given = batches[-1]
            self._database.write("UPDATE corrections SET undone = 1 WHERE number = ?", number)
        return self._parsed(given)

    def _parsed(self, given: str) -> list[Correction]:
        return list(map(parse_correction, self._database.parse(given)))

    def _batches(self, board: str) -> list[tuple[int, str]]:
        query = "SELECT number, given FROM corrections WHERE board = ? AND NOT undone ORDER BY number"
        return self._database.read(query, board)

    def recall(self, scope: str, name: str) -> Any:
        """Returns the value remembered under this name for a game or a board, or None."""
        rows = self._database.read("SELECT value FROM remembered WHERE scope = ? AND name = ?", scope, name)
        return self._database.parse(rows[0][0]) if rows else None

    def remember(self, scope: str, name: str, value: object) -> None:
        self._database.write(
            "INSERT OR REPLACE INTO remembered VALUES (?, ?, ?)", scope, name, json.dumps(value)
        )

    def counters(self, box: str) -> dict[int, Any]:
        """Returns the owner's counters in a box, by id, as the plain data that the game stored."""
        rows = self._database.read("SELECT id, given FROM counters WHERE box = ? ORDER BY id", box)
        return {id: self._database.parse(given) for id, given in rows}

    def box_of(self, counter: int) -> str | None:
        return next(
            (box for (box,) in self._database.read("SELECT box FROM counters WHERE id = ?", counter)), None
        )

    def keep_counter(self, box: str, counter: Value, id: int | None = None) -> int:
        """Saves a counter in a box, and returns its id.

        New ids come from the clock, so that a game from another machine names none of this owner's counters.
        """
        id = id or max(time_ns() // 1000, *(each + 1 for each in self.counters(box)), 0)
        query = "INSERT OR REPLACE INTO counters (id, box, given) VALUES (?, ?, ?)"
        return self._database.write(query, id, box, json.dumps(counter.as_json()))

    def forget_counter(self, id: int) -> None:
        self._database.write("DELETE FROM counters WHERE id = ?", id)
