"""What the pocket edition says of the browser's storage: a card in Games, and a line under every view."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from htpy import Node, div, p, span

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.store.refusing import refusing_changes
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card
from assistant.ui.framework.tabs import GAMES
from assistant.ui.play.open_game import StateT
from assistant.ui.pocket.storage import PocketDatabase
from assistant.ui.views.games.backups_card import BackupsCard

REMIND_AFTER = 100  # actions since the game was last exported, or the reminder put off
_REMINDED, _TOLD = "actions at the last reminder to export", "told that storage is not persistent"
_MAY_CLEAR = "This browser has not promised to keep the saved games, so export any that matter."


class StorageCard(BackupsCard[StateT]):
    """Stands in the place of the main edition's card of backups."""

    _database: PocketDatabase
    reopen: Callable[[], None]  # asks the worker to take over the storage, and read it again

    @cached_property
    def _on_offer(self) -> dict[str, tuple[int, int]]:
        """By file name, each export that is not yet saved or shared: its game's id and count of actions."""
        return {}

    @action
    def try_again(self) -> None:
        self.reopen()

    @action
    def salvage(self) -> None:
        with refusing_changes(""):  # damage is the reason why all else is refused
            super().salvage()

    @action
    def export(self) -> None:
        if saved := self.open_game.saved:
            self.page.view_at(GAMES).export(saved.id)  # type: ignore[attr-defined]

    @action
    def put_off(self) -> None:
        if saved := self.open_game.saved:
            self._count_from(saved.id, self._count_actions(saved.id))

    @action
    def accept_no_promise(self) -> None:
        self._remember(_TOLD, True)

    def note_export(self, id: int, file_name: str) -> None:
        self._on_offer[file_name] = id, self._count_actions(id)

    def note_kept_file(self, file_name: str) -> bool:
        """Puts off the reminder if the file that was saved or shared is a game. Returns whether it is."""
        if export := self._on_offer.pop(file_name, None):
            self._count_from(*export)
        return bool(export)

    def _count_from(self, id: int, actions: int) -> None:
        self._remember(f"{_REMINDED} game {id}", actions)

    def _count_actions(self, id: int) -> int:
        rows = self._database.read("SELECT max(number) FROM events WHERE game_id = ?", id)
        return int(rows[0][0] or 0) if rows else 0

    def _remember(self, name: str, value: object) -> None:
        with refusing_changes(""), suppress(BadInput):  # also while looking back, and never failing an export
            self.user_data.remember("", name, value)

    @property
    def _unexported(self) -> int:
        """How many actions the open game has had since it was exported or the reminder was put off."""
        game = self.open_game
        if not game.saved or game.is_practice or game.what_if:
            return 0
        reminded: int = self.user_data.recall("", f"{_REMINDED} game {game.saved.id}") or 0
        return self._count_actions(game.saved.id) - reminded

    def render(self) -> Node:
        database = self._database
        kept = "The games are kept in this browser alone, with no backups. Clearing its data deletes them."
        promised = "It has promised not to clear them by itself." if database.is_persistent else ""
        return card(
            "Storage",
            p(".problem")[f"{capital(database.refusal)}."] if database.refusal else None,
            self._mending() if database.damage and not database.trouble_kind else None,
            p(".hint")[f"{kept} {promised} To keep a copy of a game, export it."],
            p(".problem")[_MAY_CLEAR] if database.is_persistent is False else None,
        )

    def _mending(self) -> Node:
        return [
            self.form("mend", None, button("Keep what can be read", do(self.salvage))),
            p(".hint")[
                "The damaged file is kept as it is. Afterwards you can import any game that you exported."
            ],
        ]

    def overlay(self) -> Node:
        database = self._database
        if database.refusal:
            return _line(
                f"{capital(database.refusal)}. The calculators still work.", self._way_out(), "alert"
            )
        if (count := self._unexported) >= REMIND_AFTER:
            export = button("Export", do(self.export), name="Export a copy")
            later = button("Later", do(self.put_off), name="Remind me later")
            return _line(f"The last {count} actions are on this device alone.", [export, later])
        if database.is_persistent is False and not self.user_data.recall("", _TOLD):
            return _line(_MAY_CLEAR, button("Got it", do(self.accept_no_promise)))
        return None

    def _way_out(self) -> Node:
        if not (kind := self._database.trouble_kind):
            return button("Mend", GAMES.link, name="Mend them in Games")
        if kind == "newer":
            return None
        return button("Take over" if kind in ("elsewhere", "taken") else "Try again", do(self.try_again))


def _line(text: str, controls: Node, role: str = "status") -> Node:
    return div(".storage-line", role=role, data_key="storage line")[span[text], controls]
