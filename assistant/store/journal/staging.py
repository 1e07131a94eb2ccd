"""Writes a long game in many short transactions, so that other actions are saved between them."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.store.journal.journals import NO_TITLE, Journals, now

BATCH = 1000  # events in one transaction
_ABANDONED_AFTER = timedelta(hours=1)


class StagedGame:
    """A game's events, stored under a deleted game of no title, which no list shows, until `publish`."""

    def __init__(self, journals: Journals, events: Sequence[tuple[Any, ...]]) -> None:
        """Stores events that `StoredEvent.columns` has prepared. Safe on any thread."""
        self._journals, self._database = journals, journals.database
        self._name = secrets.token_hex(8)  # after a restore, its id may be another game's
        self._id = self._written = 0
        self._discard("played < ?", (datetime.now(UTC) - _ABANDONED_AFTER).isoformat(timespec="seconds"))
        try:
            for start in tracked(range(0, len(events), BATCH), "saving its actions"):
                self._write(events[start : start + BATCH])
        except BadInput:
            with suppress(BadInput):  # then a later import discards it
                self._discard("name = ?", self._name)
            raise

    def publish(self, game: str, name: str, head: int) -> int:
        """Makes it a saved game of that title, and returns its id."""
        with self._database.transaction():
            self._check_is_whole()
            self._database.write("UPDATE games SET game = ?, deleted = NULL WHERE id = ?", game, self._id)
            self._journals.move_head(self._id, head)
            self._journals.rename(self._id, name)
        return self._id

    def _write(self, batch: Sequence[tuple[Any, ...]]) -> None:
        with self._database.transaction():
            if not self._id:
                query = "INSERT INTO games (game, name, head, played, deleted) VALUES (?, ?, 0, ?, ?)"
                self._id = self._database.write(query, NO_TITLE, self._name, now(), now())
            self._check_is_whole()
            self._journals.insert(self._id, batch)
            self._written += len(batch)
            self._journals.move_head(self._id, self._written)

    def _check_is_whole(self) -> None:
        query = "SELECT 1 FROM games WHERE id = ? AND name = ? AND head = ?"
        if not self._database.read(query, self._id, self._name, self._written):
            raise BadInput("", "the saved games were replaced partway, so try again")

    def _discard(self, condition: str, value: str) -> None:
        """Removes the staged games that meet the SQL condition."""
        with self._database.transaction():
            query = f"SELECT id FROM games WHERE game = ? AND {condition}"
            for (id,) in self._database.read(query, NO_TITLE, value):
                self._database.write("DELETE FROM events WHERE game_id = ?", id)
                self._database.write("DELETE FROM games WHERE id = ?", id)
