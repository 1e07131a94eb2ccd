"""Keeps each browser tab's half-filled forms in a file, so that they outlast a restart of the server.

A draft may hold a side's secrets. So the files are apart from the database, its backups and its exports,
and one is read back only for the device that made it, in the same seat at the same step.

A file has four parts, with a blank line between them: whose it is, the map in view, the drafts and typed
text, and the corrections that were not saved.
"""

import re
from ast import literal_eval
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from assistant.core.errors import BadInput
from assistant.ui.dashboard import Dashboard
from assistant.ui.play.roll_form import RollForm

MOST_KEPT = 32


class DraftFiles:
    """The folder of drafts. Trouble with it never stops play: the forms then start empty."""

    def __init__(self, data_folder: Path, keeps_secrets: bool = True, release: str = "") -> None:
        """Without `keeps_secrets`, a form that would show a secret to the next player is left out.

        Drafts are read back only by the `release` that wrote them, which is the installed one unless given.
        """
        self._keeps_secrets, self._release = keeps_secrets, release
        self.folder = data_folder / "drafts"

    def save(self, tab: str, dashboard: Dashboard[Any]) -> None:
        """Writes what has been entered in the tab's forms, or removes its file if nothing has."""
        secret = [name for name, part in dashboard.page.parts.items() if part.shows_secrets]
        path, entered = (
            self.folder / tab,
            dashboard.page.memory.entered(() if self._keeps_secrets else secret),
        )
        corrections = "\n".join(_corrections(dashboard))
        occasion, board = _occasion(dashboard, self._release), dashboard.open_game.board_in_view
        text = "\n\n".join([occasion, board, entered.strip(), corrections])
        with suppress(OSError):
            if not (entered or corrections):
                path.unlink(missing_ok=True)
                return
            if not path.exists():
                self._make_room()
            elif path.read_bytes() == text.encode():
                return
            with NamedTemporaryFile("w", encoding="utf-8", dir=self.folder, delete=False) as file:
                file.write(text)  # only its owner may read it
            Path(file.name).replace(path)

    def restore(self, tab: str, dashboard: Dashboard[Any]) -> bool:
        """Fills a new dashboard's forms from the tab's file. Returns False if there is none that fits."""
        if not re.fullmatch("[0-9a-f]{16}", tab):
            return False
        try:
            text = (self.folder / tab).read_text(encoding="utf-8")
            occasion, board, entered, corrections = text.split("\n\n")
        except (OSError, ValueError):
            return False
        if occasion != _occasion(dashboard, self._release):
            return False
        game, memory = dashboard.open_game, dashboard.page.memory
        if board in game.game.boards:
            game.look_at(board)
            memory.move_to(game.occasions)
        memory.enter_again(entered)
        for line in corrections.split("\n"):
            with suppress(BadInput, ValueError, SyntaxError, TypeError, KeyError):
                name, correction = literal_eval(line)
                if isinstance(form := dashboard.component(name), RollForm):
                    form.resume_correction(**correction)
        dashboard.draw()
        return True

    def _make_room(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(self.folder.iterdir(), key=lambda path: -path.stat().st_mtime)[MOST_KEPT - 1 :]:
            old.unlink()


def _corrections(dashboard: Dashboard[Any]) -> Iterator[str]:
    """Yields a line for each open correction, with the name of its form."""
    for name, part in list(dashboard.page.parts.items()):
        with suppress(BadInput):
            if isinstance(part, RollForm) and (correction := part.unsaved_correction):
                yield repr((name, correction))


def _occasion(dashboard: Dashboard[Any], release: str) -> str:
    """Returns a line that names the release, device, seat, game and step that the drafts belong to."""
    game, seat = dashboard.open_game, dashboard.open_game.seat
    who = seat.visitor.device, sorted(seat.sees)
    return repr((release or _release(), who, game.game.id, game.saved and game.saved.id, game.state.when))


@cache
def _release() -> str:
    from importlib import metadata  # slow to import, and the pocket edition names its own release

    return next((each.version for each in metadata.distributions(name="tabletop-assistant")), "")
