"""A sheet on its way in: a file or a paste, a preview of what it would change, and the import."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from htpy import Node, b, div, li, p, table, tbody, td, th, thead, tr, ul

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.sheets.cells import Worksheet
from assistant.core.sheets.text import encoding_remarks, readings
from assistant.core.words import counted
from assistant.importers.sheets import LARGEST_SHEET, as_csv
from assistant.importers.sheets.files import FILE_TOO_LARGE, LARGEST_FILE, sheets_in
from assistant.importers.sheets.proposal import Change, Proposal, Rows
from assistant.importers.sheets.unnamed_line import UnnamedLine
from assistant.store.user_data.rewinding import Rewind
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, file_button, fold, group, submit
from assistant.ui.framework.transfers import Upload
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part

FIRST_SHOWN, MOST_SHOWN = 8, 300


@dataclass(frozen=True)
class Subject:
    """What a spreadsheet is to hold: its template, and the way to read it."""

    file_name: str
    title: str
    template: Callable[[], Rows]
    propose: Callable[[list[Worksheet]], Proposal]


@dataclass(frozen=True)
class _Preview:
    source: str
    sheets: list[Worksheet]
    proposal: Proposal


class SheetIntake(Part[StateT]):
    def __init__(
        self,
        page: Page[StateT],
        name: str,
        subject: Callable[[], Subject],
        imported: Callable[[], None] = lambda: None,
    ) -> None:
        """`imported` is called after each import."""
        self.name, self._subject, self._imported = name, subject, imported
        super().__init__(page)
        self._preview: _Preview | None = None
        self._question: tuple[str, UnnamedLine] | None = None  # with the name of its file or paste

    @property
    def _rewind(self) -> Rewind:
        """The last import of this kind of sheet, from whichever device made it."""
        return Rewind(self.open_game.database, f"sheet {self._subject().file_name}")

    @action
    def download(self, is_workbook: bool) -> None:
        subject = self._subject()
        if is_workbook:
            from assistant.importers.sheets.workbook import as_xlsx  # openpyxl is slow to import

            self.page.download(f"{subject.file_name}.xlsx", as_xlsx(subject.title, subject.template()))
        else:
            self.page.download(f"{subject.file_name}.csv", as_csv(subject.template()))

    @action
    def paste(self) -> None:
        self.start_over()
        self._show("the paste", readings(self.lines("paste")))

    def _show(self, source: str, sheets: list[Worksheet]) -> None:
        try:
            self._preview = _Preview(source, sheets, self._subject().propose(sheets))
        except UnnamedLine as line:
            self._question = (source, line)

    @action
    def name_line(self, terrain: str) -> None:
        """Answers which terrain a results table's only line of odds is for."""
        if self._question and terrain in self._question[1].terrains:
            source, line = self._question
            self._show(source, line.named(terrain))
            self._question = None

    @action
    def load(self, upload: Upload) -> None:
        self.start_over()
        subject, too_large = self._subject(), BadInput("", FILE_TOO_LARGE)

        def read(progress: ReportProgress) -> list[Worksheet]:
            with upload.importing(too_large) as path:
                return sheets_in(path)

        def show(sheets: list[Worksheet]) -> None:
            if subject.file_name == self._subject().file_name:  # unless the player has turned to another
                with upload.importing(too_large):
                    self._show(upload.name, sheets)

        self.page.work(f"Reading {upload.name}", read, show)

    @action
    def keep(self) -> None:
        if not (preview := self._preview):
            return
        proposal = self._subject().propose(preview.sheets)
        if proposal.changes != preview.proposal.changes:
            self._preview = _Preview(preview.source, preview.sheets, proposal)
            raise BadInput("", "something has changed since the preview; look it over again")
        with self._rewind.watching():
            proposal.write()
        self._preview = None
        self.fill("paste")
        self._imported()
        self.notices.say(f"Imported, for all your saved games: {counted(len(proposal.changes), 'change')}")

    @action
    def discard(self) -> None:
        self.start_over()

    @action
    def undo(self) -> None:
        if (rewind := self._rewind).is_stored:
            with self.open_game.database.transaction():
                if rewind.is_overtaken():
                    raise BadInput("", "there have been changes since that import, so it cannot be undone")
                rewind.take_back()
                rewind.forget()
            self.notices.say("Undone: the import")

    def offer(self, source: str, sheets: list[Worksheet]) -> None:
        """Previews cells that come from neither a file nor a paste."""
        self._preview = _Preview(source, sheets, self._subject().propose(sheets))

    def start_over(self) -> None:
        """Drops the preview, when the sheet is to hold something else."""
        self._preview = self._question = None

    def templates(self) -> Node:
        return group(
            "Template",
            button("Excel template", do(self.download, True)),
            button("CSV template", do(self.download, False)),
        )

    def entrances(self) -> Node:
        return [
            self.form(
                "file", None, file_button("Load a CSV file or a workbook", choose(self.load), LARGEST_FILE)
            ),
            self.form(
                "paste",
                do(self.paste),
                self.text_box("paste", "Paste the cells, with their headings", LARGEST_SHEET),
                submit("Preview the paste", "wide"),
            ),
        ]

    def undo_button(self) -> Node:
        undo = button("Undo the import", do(self.undo), style="wide")
        return self.form("undo", None, undo) if self._rewind.is_stored else None

    def render(self) -> Node:
        """Draws the preview, or the question that must be answered first."""
        if self._question:
            answers = [button(each, do(self.name_line, each)) for each in self._question[1].terrains]
            question = card(
                "Which terrain is this line of odds for?",
                p(".hint")["The table has one line of odds above its results, and does not name it."],
                self.form("line", None, group("Terrain", *answers, button("Discard", do(self.discard)))),
            )
            return div(data_key="unnamed line", data_reveal=True)[question]
        if not self._preview:
            return None
        source, proposal = self._preview.source, self._preview.proposal
        changes, rest = proposal.changes, proposal.changes[FIRST_SHOWN:MOST_SHOWN]
        made = b[counted(len(changes), "change")] if changes else "nothing to change"
        untold = len(changes) - MOST_SHOWN
        said = [*encoding_remarks(self._preview.sheets), *proposal.remarks[:MOST_SHOWN]]
        remarks = [li[f"{remark}."] for remark in said]
        preview = card(
            "Preview",
            p(".summary", role="status")[
                f"{counted(len(proposal.rows) - 1, 'row')} in {source}: ", made, "."
            ],
            ul(".remarks")[remarks] if remarks else None,
            self.form(
                "keep",
                None,
                group(
                    "Preview",
                    button("Import", do(self.keep), style="primary", disabled=not changes),
                    button("Discard", do(self.discard)),
                ),
            ),
            _changes(changes[:FIRST_SHOWN]),
            fold(
                f"{len(changes) - FIRST_SHOWN:,} more to change",
                _changes(rest),
                p(".hint")[f"And {untold:,} that are not shown."] if untold > 0 else None,
            )
            if rest
            else None,
            style="sheet-preview",
        )
        return div(data_key=f"preview of {source}", data_reveal=True)[preview]


def _changes(changes: Sequence[Change]) -> Node:
    rows = [
        tr[th(scope="row")[subject], td[before or "–"], td[b[after]]] for subject, before, after in changes
    ]
    headings = thead[tr[(th(scope="col")[each] for each in ("What", "Now", "Becomes"))]]
    return table(".plain")[headings, tbody[rows]] if rows else None
