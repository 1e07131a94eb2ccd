"""The pocket edition's database, which knows whether the browser is storing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from assistant.core.errors import BadInput
from assistant.store.damage import Damaged
from assistant.store.database import Database
from assistant.store.recovery.kept_database import KeptDatabase
from assistant.store.schema import VERSION, version_of

# Why nothing can be saved, by the kind of trouble that `pocket/web/storage` reports.
TROUBLES = {
    "full": "this device's storage is full",
    "blocked": "this browser is blocking the assistant's storage",
    "newer": "the games are in format version {}, and this release reads up to {}; update the assistant",
    "elsewhere": "the assistant is already open in another tab",
    "taken": "another tab has taken over",
}
_DAMAGED = "the saved games are damaged"


class PocketDatabase(KeptDatabase):
    """A database that refuses every change while the browser would not store it.

    It takes no backups, since the browser would lose them together with the games.
    """

    def __init__(self, folder: Path) -> None:
        self.trouble_kind = self._reason = ""
        self.is_persistent: bool | None = None  # the browser's answer, once it has been asked
        self._is_too_new = False
        self._is_absent = False  # whether nothing has been saved yet; no other program can make the file
        Database.__init__(self, folder)  # the whole of it is checked in `carry_on`
        self._tell = lambda news: None

    @property
    def refusal(self) -> str:
        reason = self._reason or (_DAMAGED if self.damage else "")
        return reason and f"nothing can be saved, since {reason}"

    def carry_on(self, trouble: str, details: list[int]) -> None:
        """Opens the files that the worker has put in place. `trouble` is a key of `TROUBLES`, or empty."""
        self.trouble_kind, self._reason = trouble, TROUBLES.get(trouble, "").format(*details)
        self._replacements += 1
        self._is_too_new = self._is_absent = False
        try:
            self.check()
        except BadInput:
            if not (self.damage or self._is_too_new):
                raise
        self._is_absent = not (self.damage or self.path.exists())

    def _open(self) -> Connection:
        self._is_absent = False
        return super()._open()

    def _check_version(self, connection: Connection) -> None:
        if (version := version_of(connection)) > VERSION:
            self._is_too_new, self.trouble_kind = True, "newer"
            self._reason = TROUBLES["newer"].format(version, VERSION)
            raise BadInput("", self._reason)

    def read(self, query: str, *values: object) -> list[Any]:
        return [] if self._is_too_new or self._is_absent else super().read(query, *values)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        if self.refusal:
            raise BadInput("", self.refusal)
        with super().transaction() as connection:
            yield connection

    @contextmanager
    def reporting(self, verb: str) -> Iterator[None]:
        """Turns a failure of the database into `BadInput`, naming no file, since players cannot see one."""
        try:
            with super().reporting(verb):
                yield
        except BadInput as error:
            if isinstance(error, Damaged):
                error.problem = _DAMAGED
            error.problem = error.problem.replace(str(self.path), "the saved games")
            raise

    def _saved(self) -> None:
        """Does nothing after a save, where the main edition schedules a backup."""
