"""Keeps each browser tab's half-filled forms in a file, so that they outlast a restart of the server.

A draft may hold a side's secrets. So the files are apart from the database, its backups and its exports,
and one is read back only for the device that made it, in the same seat at the same step.
"""

import re
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from assistant.ui.dashboard import Dashboard

MOST_KEPT = 32


class DraftFiles:
    """The folder of drafts. Trouble with it never stops play: the forms then start empty."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "drafts"

    def save(self, tab: str, dashboard: Dashboard[Any]) -> None:
        """Writes what has been entered in the tab's forms, or removes its file if nothing has."""
        path, entered = self._folder / tab, dashboard.page.memory.entered()
        with suppress(OSError):
            if not entered:
                path.unlink(missing_ok=True)
                return
            if not path.exists():
                self._make_room()
            with NamedTemporaryFile("w", encoding="utf-8", dir=self._folder, delete=False) as file:
                file.write(f"{_occasion(dashboard)}\n{entered}")  # only its owner may read it
            Path(file.name).replace(path)

    def restore(self, tab: str, dashboard: Dashboard[Any]) -> bool:
        """Fills a new dashboard's forms from the tab's file. Returns False if there is none that fits."""
        if not re.fullmatch("[0-9a-f]{16}", tab):
            return False
        try:
            occasion, _, entered = (self._folder / tab).read_text(encoding="utf-8").partition("\n")
        except (OSError, UnicodeError):
            return False
        if occasion != _occasion(dashboard):
            return False
        dashboard.page.memory.enter_again(entered)
        dashboard.draw()
        return True

    def _make_room(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(self._folder.iterdir(), key=lambda path: -path.stat().st_mtime)[MOST_KEPT - 1 :]:
            old.unlink()


def _occasion(dashboard: Dashboard[Any]) -> str:
    """Returns a line that names the release, device, seat, game and step that the drafts belong to."""
    game, seat = dashboard.open_game, dashboard.open_game.seat
    who = seat.visitor.device, sorted(seat.sees)
    return repr((_release(), who, game.game.id, game.saved and game.saved.id, game.state.when))


@cache
def _release() -> str:
    return next((each.version for each in metadata.distributions(name="tabletop-assistant")), "")
