"""The host's list of backups, and the offer of one when the database is damaged."""

from htpy import Node, b, dialog, div, h2, p, small, span

from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.store.recovery import restoring as recovery
from assistant.store.recovery.backups import Backup, backups_in, last_good
from assistant.store.recovery.kept_database import what_happened
from assistant.store.refusing import refusing_changes
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, fold, sheet
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part


class BackupsCard(Part[StateT]):
    """Lists and restores backups. None is ever sent to a browser, since each holds both sides' secrets."""

    name = "backups"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._database = self.open_game.database
        self._chosen: Backup | None = None

    def _named(self, name: str) -> Backup:
        self.seat.check_is_host()
        for backup in backups_in(self._database.folder):
            if backup.path.name == name:
                return backup
        raise BadInput("", "that backup has made way for newer ones")

    @action
    def consider(self, name: str | None) -> None:
        self._chosen = self._named(name) if name else None

    @action
    def restore(self, name: str) -> None:
        backup = self._named(name)
        with refusing_changes(""):  # the host may be sitting as a spectator
            recovery.restore(self._database, backup)
        self._chosen = None
        self.open_game.refresh()
        self.notices.say(f"Restored the backup of {backup.title}")

    @action
    def salvage(self) -> None:
        self.seat.check_is_host()
        holds = recovery.salvage(self._database)
        self.open_game.refresh()
        self.notices.say(f"Salvaged {holds}")

    @action
    def look_again(self) -> None:
        """Does nothing itself. Any action rereads the database, so this shows whether it is mended."""

    def note_export(self, id: int, file_name: str) -> None:
        """Does nothing here. The pocket edition's card counts a game's actions from its last export."""

    def render(self) -> Node:
        if not self.seat.visitor.is_host:
            return None
        backups, trouble = backups_in(self._database.folder), self._database.trouble
        rows = (
            _listed(each, button("Restore", do(self.consider, each.path.name), name=f"Restore {each.title}"))
            for each in backups
        )
        latest = f"The latest is of {backups[0].title}." if backups else "There is none yet."
        return card(
            "Backups",
            p(".problem")[trouble] if trouble else None,
            p(".hint")[f"Every game, chart and correction is backed up as you play. {latest}"],
            fold("Restore a backup", rows, aside=str(len(backups))) if backups else None,
        )

    def overlay(self) -> Node:
        if damage := self._database.damage:
            return self._offer(what_happened(self._database, damage))
        if not self._chosen:
            return None
        return sheet(
            "Restore this backup?",
            do(self.consider, None),
            _listed(self._chosen),
            p["Every game, on every device, returns to how it was then. What is here now is backed up."],
            self.form(
                "restore",
                None,
                button("Keep the games as they are", do(self.consider, None)),
                button(
                    "Replace every game with this backup",
                    do(self.restore, self._chosen.path.name),
                    style="danger",
                ),
            ),
        )

    def _offer(self, happened: str) -> Node:
        title = "The saved games need mending"
        choices = (
            self._choices()
            if self.seat.visitor.is_host
            else p["Play goes on when the host has restored a backup."]
        )
        return dialog(data_dismiss=do(self.look_again)["data-do"], data_key=title, aria_label=title)[
            div(".sheet")[div(".heading")[h2[title]], p(".problem", role="alert")[happened], choices]
        ]

    def _choices(self) -> Node:
        backup = last_good(self._database.folder)
        offer: Node = p["There is no good backup."]
        restore = None
        if backup:
            offer = [p["The last good backup:"], _listed(backup)]
            restore = button("Restore this backup", do(self.restore, backup.path.name), style="primary")
        return [
            offer,
            self.form("mend", None, restore, button("Keep what can be read", do(self.salvage))),
            p(".hint")["Whichever you choose, the damaged file and the backups are kept."],
        ]


def _listed(backup: Backup, control: Node = None) -> Node:
    return div(".option", data_key=backup.path.name)[
        span[b[backup.title], small[capital(backup.holds)]], control
    ]
