"""Python's side of keeping the data folder in the browser. The other is `pocket/web/storage/keeper.js`."""

from dataclasses import replace
from pathlib import Path
from typing import Any
from zlib import crc32

from assistant.ui.dashboard import Dashboard
from assistant.ui.drafts import DraftFiles
from assistant.ui.pocket.adapters import Outbox
from assistant.ui.pocket.storage import PocketDatabase
from assistant.ui.pocket.storage_card import StorageCard
from assistant.ui.specs import DashboardSpec


def with_storage_card(spec: DashboardSpec[Any]) -> DashboardSpec[Any]:
    return replace(spec, overlays=(*spec.overlays, StorageCard))


class Keeping:
    """Keeps one dashboard in step with what the browser has stored."""

    def __init__(self, folder: Path, outbox: Outbox) -> None:
        self.database, self._outbox = PocketDatabase(folder), outbox
        self._dashboard: Dashboard[Any] | None = None
        self._tab, self._earlier_draft, self._has_asked = "", b"", False

    @property
    def _draft(self) -> Path:
        return self._drafts.folder / self._tab

    def attach(self, dashboard: Dashboard[Any], release: str) -> None:
        """Takes a new dashboard, made `with_storage_card`, and fills its forms as they were left."""
        # The other side may be the next to open the page.
        self._drafts = DraftFiles(self.database.folder.path, keeps_secrets=False, release=release)
        self._dashboard, self._tab = dashboard, f"{crc32(dashboard.spec.game.id.encode()):016x}"
        dashboard.page.part(StorageCard).reopen = lambda: self._outbox.append({"reopen": True})
        self._drafts.restore(self._tab, dashboard)

    def receive(self, name: str, *arguments: Any) -> None:
        """Calls the method that a message from the worker or the page names."""
        getattr(self, name)(*arguments)

    def ask_for_persistence(self) -> None:
        """Has the page ask the browser to keep its storage, once there is a game, chart or correction."""
        if self._has_asked or self.database.refusal or not self._dashboard:
            return
        tables = ("games", "charts", "corrections", "counters")
        if self.database.read(" UNION ALL ".join(f"SELECT 1 FROM {each}" for each in tables) + " LIMIT 1"):
            self._has_asked = True
            self._outbox.append({"persist": True})

    def hear_of_persistence(self, is_granted: bool) -> None:
        self.database.is_persistent = is_granted
        if self._dashboard:
            self._dashboard.draw()

    def hear_of_kept_file(self, name: str) -> None:
        """The player has saved or shared a file that was offered, and has not cancelled it."""
        if self._dashboard and self._dashboard.page.part(StorageCard).note_kept_file(name):
            self._dashboard.draw()

    def save_drafts(self) -> None:
        if self._dashboard:
            self._earlier_draft = self._draft.read_bytes() if self._draft.exists() else b""
            self._drafts.save(self._tab, self._dashboard)

    def let_go(self) -> None:
        """Closes the database, whose files the worker is about to replace."""
        self.database.close()

    def carry_on(self, trouble: str, details: list[int], has_lost_action: bool) -> None:
        """Shows the files that the worker has put in place, and no action that it failed to store."""
        self.database.carry_on(trouble, details)
        if not (dashboard := self._dashboard):
            return
        dashboard.start_afresh()
        if has_lost_action:
            dashboard.warn("That was not saved, so it has been taken back.")
            if self._earlier_draft:  # the form as it was before the action, which may not have been stored
                self._draft.parent.mkdir(exist_ok=True)
                self._draft.write_bytes(self._earlier_draft)
        if not self._drafts.restore(self._tab, dashboard):
            dashboard.draw()
