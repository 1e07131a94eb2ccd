"""The journals: for each saved game a tree of events that only grows, and a head that undo and redo move."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.core.values import LONGEST_NAME, Name, Value, Whole
from assistant.store.database import Database
from assistant.wargame.game import Event, Outcome

_INSERT = "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
MOST_EVENTS = 200_000
NO_TITLE = ""  # in the column `game`, while an import is still writing the events
Number = Annotated[Whole, Field(ge=1, le=MOST_EVENTS)]


class StoredEvent(Value):
    """An event as it is stored and exported."""

    number: Number
    parent: Number | None
    seat: Name | None = None  # who made it; None at a shared screen
    visible_to: Name | None = None  # None for everyone
    at: Name
    kind: Name
    given: dict[str, Any]
    outcome: Outcome

    def columns(self) -> tuple[Any, ...]:
        """Returns the event as a row of the table `events`, without its game's id."""
        *row, given, outcome = self.as_json().values()
        return *row, json.dumps(given), json.dumps(outcome)


class Row(NamedTuple):
    """What a fold needs of a stored event, with its JSON still unread."""

    number: int
    parent: int | None
    seat: str | None
    kind: str
    given: str
    outcome: str


class _Named(Value):
    name: Name


@dataclass(frozen=True)
class SavedGameInfo:
    """What a list of saved games shows of one, without reading its events."""

    id: int
    game: str
    name: str
    head: int
    played: str


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Journals:
    _LISTING = "SELECT id, game, name, head, played FROM games"

    def __init__(self, database: Database) -> None:
        self.database = database

    def listings(self, game: str, deleted: bool = False) -> list[SavedGameInfo]:
        """Returns the saved games of one title, the last played first."""
        query = f"{self._LISTING} WHERE game = ? AND (deleted IS NOT NULL) = ? ORDER BY played DESC, id DESC"
        return [SavedGameInfo(*row) for row in self.database.read(query, game, deleted)]

    def listing(self, id: int) -> SavedGameInfo:
        rows = self.database.read(f"{self._LISTING} WHERE id = ? AND deleted IS NULL", id)
        if not rows:
            raise BadInput("", "that game has been deleted")
        return SavedGameInfo(*rows[0])

    def create(self, game: str, name: str, entries: list[StoredEvent], head: int) -> int:
        return self.create_from_columns(game, name, map(StoredEvent.columns, entries), head)

    def create_from_columns(self, game: str, name: str, events: Iterable[tuple[Any, ...]], head: int) -> int:
        """Makes a new game of events that `StoredEvent.columns` has prepared, and returns its id."""
        with self.database.transaction():
            query = "INSERT INTO games (game, name, head, played) VALUES (?, ?, ?, ?)"
            id = self.database.write(query, game, self._free_name(game, name), head, now())
            self.insert(id, events)
        return id

    def insert(self, id: int, events: Iterable[tuple[Any, ...]]) -> None:
        with self.database.transaction() as connection:
            connection.executemany(_INSERT, ((id, *columns) for columns in events))

    def copy(self, id: int, numbers: Sequence[int], name: str) -> int:
        """Makes a new game of those events, each as the child of the one before, and returns its id."""
        query = (
            "INSERT INTO events SELECT ?, ?, ?, seat, visible_to, at, kind, given, outcome"
            " FROM events WHERE game_id = ? AND number = ?"
        )
        with self.database.transaction() as connection:
            new = self.create(self.listing(id).game, name, [], head=len(numbers))
            connection.executemany(
                query, ((new, at + 1, at or None, id, old) for at, old in enumerate(numbers))
            )
        return new

    def overwrite(self, id: int, number: int, event: Event, outcome: Outcome) -> None:
        """Changes an event of a copy that is still being made. No other event is ever changed."""
        query = "UPDATE events SET kind = ?, given = ?, outcome = ? WHERE game_id = ? AND number = ?"
        given, shown = json.dumps(event.as_json()), json.dumps(outcome.as_json())
        self.database.write(query, event.kind, given, shown, id, number)

    def rename(self, id: int, name: str) -> None:
        with self.database.transaction():
            name = self._free_name(self.listing(id).game, name, id)
            self.database.write("UPDATE games SET name = ? WHERE id = ?", name, id)

    def delete(self, id: int) -> None:
        """Marks the game as deleted. Its events stay, so that it can be restored."""
        self.database.write("UPDATE games SET deleted = ? WHERE id = ?", now(), id)

    def restore(self, id: int) -> None:
        with self.database.transaction():
            self.database.write("UPDATE games SET deleted = NULL WHERE id = ? AND game != ?", id, NO_TITLE)
            self.rename(id, self.listing(id).name)

    def append(self, id: int, entry: StoredEvent) -> None:
        with self.database.transaction():
            self.database.write(_INSERT, id, *entry.columns())
            self.move_head(id, entry.number)

    def move_head(self, id: int, head: int) -> None:
        self.database.write("UPDATE games SET head = ?, played = ? WHERE id = ?", head, now(), id)

    def entries(self, id: int, after: int = 0) -> list[StoredEvent]:
        fields = tuple(StoredEvent.model_fields)
        query = f"SELECT {', '.join(fields)} FROM events WHERE game_id = ? AND number > ? ORDER BY number"
        parse = self.database.parse
        return [
            StoredEvent.parse(dict(zip(fields, (*row, parse(given), parse(outcome)), strict=True)))
            for *row, given, outcome in tracked(self.database.read(query, id, after), "reading its actions")
        ]

    def rows(self, id: int, after: int) -> list[Row]:
        query = (
            f"SELECT {', '.join(Row._fields)} FROM events WHERE game_id = ? AND number > ? ORDER BY number"
        )
        return list(map(Row._make, self.database.read(query, id, after)))

    def _free_name(self, game: str, name: str, own_id: int | None = None) -> str:
        """Returns the name, numbered if another game has it."""
        free = name = _Named.parse({"name": name}).name
        taken = {listing.name for listing in self.listings(game) if listing.id != own_id}
        copy = 1
        while free in taken:
            copy += 1
            free = f"{name[: LONGEST_NAME - 8]} ({copy})"
        return free
