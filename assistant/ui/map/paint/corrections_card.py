"""The owner's corrections to a board: undo, export and import."""

from htpy import Node, p

from assistant.core.errors import BadInput
from assistant.core.words import counted, listed
from assistant.store.user_data.corrections_file import (
    CORRECTIONS_FILE,
    export_corrections,
    import_corrections,
)
from assistant.store.user_data.rehearsal import Rehearsal
from assistant.store.user_data.user_data import UserData
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, file_button
from assistant.ui.framework.transfers import Upload
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part


class CorrectionsCard(Part[StateT]):
    name = "corrections"

    @property
    def can_undo(self) -> bool:
        """Whether there is a correction to undo. In practice it must be the last thing that happened."""
        if self.open_game.is_practice:
            changes = [moment.state.board_changes for moment in self.open_game.history[-2:]]
            return len(self.open_game.history) > 1 and changes[0] != changes[-1]
        return bool(self.user_data.count_corrections(self.context.board.id))

    def undo(self) -> None:
        if not self.can_undo:
            raise BadInput("", "there is no correction to undo")
        if self.open_game.is_practice:
            self.open_game.undo()
            return
        undone = self.user_data.undo_correction(self.context.board.id)
        subjects = list(dict.fromkeys(each.subject for each in undone))
        what = listed(subjects) if len(subjects) < 4 else f"{subjects[0]} and more"
        self.notices.say(f"Undone: the correction of {what}")

    @action
    def export(self) -> None:
        board, database = self.context.board.id, self.open_game.database
        self.page.work(
            "Exporting your corrections",
            lambda _: export_corrections(UserData(database), board),
            lambda text: self.page.download(f"{board}-corrections.json", text),
        )

    @action
    def import_file(self, upload: Upload) -> None:
        database, game = self.open_game.database, self.open_game.game

        def read(_: object) -> Rehearsal[int]:
            with upload.importing(CORRECTIONS_FILE.too_large) as path:
                data = path.read_bytes()
                return Rehearsal(database, lambda copy: import_corrections(UserData(copy), game, data))

        def save(rehearsal: Rehearsal[int]) -> None:
            with upload.importing(CORRECTIONS_FILE.too_large):
                rehearsal.save()
            self.notices.say(f"Imported {counted(rehearsal.result, 'correction')}")

        self.page.work(f"Importing {upload.name}", read, save)

    def render(self) -> Node:
        if self.open_game.is_practice:
            return p(".hint")["In practice, a correction lasts for this game only, and Undo takes it back."]
        count = self.user_data.count_corrections(self.context.board.id)
        return card(
            "Your corrections",
            p(".hint")[
                "Your changes to the map apply to all your saved games, and are kept when you "
                "upgrade the assistant."
            ],
            button("Export", do(self.export), disabled=not count),
            self.form(
                "import",
                None,
                file_button("Import corrections", choose(self.import_file), CORRECTIONS_FILE.largest),
            ),
        )
