"""The dashboard's database, which backs itself up and keeps the dashboard running if it is damaged."""

import time
from collections.abc import Callable
from pathlib import Path
from threading import Lock, Timer
from typing import Any

from assistant.core.errors import BadInput
from assistant.store.damage import Damaged
from assistant.store.database import Database
from assistant.store.recovery.backups import back_up, backups_in, last_good
from assistant.store.recovery.restoring import find_damage, last_set_aside, set_aside

INTERVAL = 60.0  # seconds between backups, while the game goes on
SETTLING = 2.0  # seconds from an action to its backup, at the least


class KeptDatabase(Database):
    """A database that takes a backup soon after it changes.

    While it is damaged it saves nothing and reads as empty, so that a page can offer a restore.
    """

    def __init__(self, folder: Path, tell: Callable[[str], None] = lambda news: None) -> None:
        super().__init__(folder)
        self._tell = tell
        self._timer: Timer | None = None
        self._backing_up = Lock()
        self._backed_up = time.monotonic() - INTERVAL
        if not find_damage(self) and self._connection:
            self._saved()  # other programs may have written since the last backup

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return super().read(query, *values)
        except Damaged:
            if self._is_writing:
                raise
            return []

    def _found(self, damage: Damaged) -> None:
        if damage.identity != self.folder.identity() and not self.folder.damage_note.exists():
            return  # another program has mended it
        is_news, self.damage = not self.damage, damage
        if is_news:
            set_aside(self, damage)
            self._tell("\n".join(damage_report(self)))
        if self.folder.damage_note.exists():
            self.let_go()  # so that whichever program restores it can rename it

    def _saved(self) -> None:
        if not self._timer:
            self._timer = Timer(max(SETTLING, self._backed_up + INTERVAL - time.monotonic()), self._back_up)
            self._timer.daemon = True
            self._timer.start()

    def _back_up(self) -> None:
        """Takes the backup that is due, on a separate connection and the timer's thread, so no tap waits."""
        with self._backing_up:
            with self._lock:
                due, self._timer, self._backed_up = self._timer, None, time.monotonic()
            if due:
                due.cancel()
                self._try_backup()

    def _try_backup(self) -> None:
        try:
            back_up(self.folder)
            self.trouble = ""
        except Damaged as damage:
            with self._lock:
                self._found(damage)
        except BadInput as error:
            if not self.trouble:
                self._tell(f"No backup was taken: it {error}.")
            self.trouble = f"The latest backup failed: it {error}."

    def finish(self) -> None:
        """Waits for a backup that is under way, takes the one that is due, and closes."""
        self._back_up()
        self.close()


def what_happened(database: Database, damage: Damaged) -> str:
    aside = last_set_aside(database.folder) if database.folder.identity() is None else None
    where = f" It is set aside, untouched, as {aside.name}." if aside else ""
    return f"The database is damaged: {damage.flaw}.{where}"


def damage_report(database: Database) -> list[str]:
    """Returns lines for the terminal on the damage and how to recover, or none if there is no damage."""
    if not database.damage:
        return []
    backup = last_good(database.folder)
    offer = ["There is no good backup."]
    if backup:
        number = backups_in(database.folder).index(backup) + 1
        offer = [
            f"The last good backup is of {backup.title}. It holds {backup.holds}.",
            f"Restore it on the dashboard, or with: assistant backups --restore {number}",
        ]
    rest = "To go on with only what can still be read: assistant backups --salvage"
    return [what_happened(database, database.damage), *offer, rest]
