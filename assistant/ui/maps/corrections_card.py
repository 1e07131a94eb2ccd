"""The owner's corrections to a board: undo, export and import."""

from htpy import Node, p

from assistant.core.errors import BadInput
from assistant.core.words import counted, listed
from assistant.store.corrections_file import CORRECTIONS_FILE, export_corrections, import_corrections
from assistant.ui.parts import card, file_key, key
from assistant.ui.sitting import StateT
from assistant.ui.transfers import Upload
from assistant.ui.view import Part, action, choose, do


class CorrectionsCard(Part[StateT]):
    name = "corrections"

    @property
    def can_undo(self) -> bool:
        """In practice, only while a correction is the last thing that happened."""
        if self.sitting.is_practice:
            changes = [moment.state.board_changes for moment in self.sitting.history[-2:]]
            return len(self.sitting.history) > 1 and changes[0] != changes[-1]
        return bool(self.sitting.owner.count_corrections(self.table.board.id))

    def undo(self) -> None:
        if not self.can_undo:
            raise BadInput("", "there is no correction to undo")
        if self.sitting.is_practice:
            self.sitting.undo()
            return
        undone = self.sitting.owner.undo_correction(self.table.board.id)
        subjects = list(dict.fromkeys(each.subject for each in undone))
        what = listed(subjects) if len(subjects) < 4 else f"{subjects[0]} and more"
        self.sitting.say(f"Undone: the correction of {what}")

    @action
    def export(self) -> None:
        board = self.table.board.id
        self.page.download(f"{board}-corrections.json", export_corrections(self.sitting.owner, board))

    @action
    def import_file(self, upload: Upload) -> None:
        with upload.importing(CORRECTIONS_FILE.too_large) as path:
            count = import_corrections(self.sitting.owner, self.sitting.game, path.read_bytes())
        self.sitting.say(f"Imported {counted(count, 'correction')}")

    def render(self) -> Node:
        if self.sitting.is_practice:
            return p(".hint")["In practice, a correction lasts for this game only, and Undo takes it back."]
        count = self.sitting.owner.count_corrections(self.table.board.id)
        return card(
            "Your corrections",
            p(".hint")["They are kept for every game, and outlast upgrades."],
            key("Export", do(self.export), disabled=not count),
            self.form(
                "import",
                None,
                file_key("Import corrections", choose(self.import_file), CORRECTIONS_FILE.largest),
            ),
        )
