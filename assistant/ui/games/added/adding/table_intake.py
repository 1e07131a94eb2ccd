"""Brings in a table of rolls from a picture, a paste, a file or typing, and proposes its dice and method.

A view makes one `TableIntake`, draws it with `render`, and calls `checked` from its own button.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, div, p

from assistant.core.errors import BadInput
from assistant.core.sheets.cells import Worksheet
from assistant.core.sheets.headings import rolls_in
from assistant.core.sheets.text import LARGEST_SHEET
from assistant.core.words import counted, number
from assistant.games.added.figures import read_dice
from assistant.games.added.tables import RollTable
from assistant.games.added.writing import table_text
from assistant.importers.sheets.files import FILE_TOO_LARGE, LARGEST_FILE, sheets_in
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import button, file_button, group, menu, needs_main_edition, submit, switch
from assistant.ui.framework.transfers import Upload
from assistant.ui.games.added.adding.checking import (
    CORNER,
    CellRefused,
    Place,
    Texts,
    in_use,
    read_grid,
    rows_in,
    rows_of,
)
from assistant.ui.games.added.adding.proposals import OTHER_DICE, USUAL_DICE, proposed_dice, proposed_method
from assistant.ui.games.added.adding.table_grid import Entries, Entry, TableGrid
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.charts.card_reader import TableFinder
from assistant.ui.views.my_copy.picture_chooser import how_to_install, picture_chooser

if TYPE_CHECKING:
    from assistant.importers.reading.tables.table import ReadCell, ReadTable

_WAYS = _PICTURE, _PASTE, _FILE, _TYPE = "Photo", "Paste", "File", "Type"
_METHODS = {"odds": "Odds", "differential": "Difference"}
_PIECE_PIXELS = 240


class _Finder(TableFinder[StateT]):
    """Reads a table whose headings and codes are not known."""

    def __init__(self, page: Page[StateT], name: str, done: Callable[[ReadTable], None]) -> None:
        self.name, self._done = name, done
        super().__init__(page)

    @action
    def read(self, search: int, number: int) -> None:
        self.read_then(search, number, None, self._done)


class TableIntake(Part[StateT]):
    def __init__(self, page: Page[StateT], name: str, is_combat: bool = True) -> None:
        """`name` is one that no other part of the page has. Only a combat table has a method."""
        self.name, self._is_combat = name, is_combat
        super().__init__(page)
        self._grid = TableGrid(page, f"{name} grid")
        self._finder = _Finder(page, f"{name} picture", self._take_reading)
        self._way = _PASTE if page.in_pocket else _PICTURE
        self._is_replacing = False
        self._pasted = ""  # the text that was last read
        self._shows_faults = True  # not while an empty grid is being filled in
        self._worksheets: dict[str, Texts] = {}

    @property
    def has_table(self) -> bool:
        return bool(self._grid.entries)

    def begin(self, rows: Iterable[Sequence[str]] = (), dice: str = "", method: str = "") -> None:
        """Starts again with nothing, or with a table to change, whose first row is its headings."""
        self._show(_entries(rows), dice, method)
        self._grid.forget_before()
        self._worksheets, self._pasted = {}, ""
        self.fill("paste")

    def checked(self) -> dict[str, str]:
        """Returns a rules file's keys: `dice`, `table` and, for combat, `method`.

        Raises `BadInput`, and then the fault is also shown beside its cell.
        """
        is_pasting = self._way == _PASTE and (self._is_replacing or not self.has_table)
        if is_pasting and self.lines("paste").strip() not in ("", self._pasted):
            raise BadInput("", "first tap “Read the table”, and check what you pasted")
        self._shows_faults, self._is_replacing = True, False
        if not self.has_table:
            raise BadInput("", "the table is still needed; photograph it, paste it, open its file or type it")
        table = self._read()
        method = {"method": self._method} if self._is_combat else {}
        return {"dice": self._dice, **method, "table": table_text(rows_of(table))}

    def _show(self, entries: Entries, dice: str = "", method: str = "") -> None:
        self._grid.lay(entries)
        self._is_replacing, self._shows_faults = False, True
        self.fill("dice", dice)
        self.fill("method", method)

    def _read(self) -> RollTable:
        return read_grid(self._grid.texts, read_dice(self._dice), self._method if self._is_combat else None)

    def _faults(self) -> dict[Place, str]:
        """Returns the table's first fault by its cell. One that has no cell is told by `checked`."""
        with suppress(BadInput):
            try:
                self._read()
            except CellRefused as error:
                return {error.place: sentence(error)}
        return {}

    @property
    def _method(self) -> str:
        return self.searched("method") or proposed_method([*filter(None, self._grid.texts[0][1:])])

    @property
    def _rolls(self) -> tuple[int, int] | None:
        """The least and the greatest roll in the rows' headings."""
        rolls = [roll for row in self._grid.texts[1:] for roll in rolls_in(row[0]).named]
        return (min(rolls), max(rolls)) if rolls else None

    @property
    def _dice(self) -> str:
        return self.searched("dice") or proposed_dice(*self._rolls or (1, 6))

    @action
    def choose_way(self, way: str) -> None:
        self._way = way

    @action
    def choose_dice(self, name: str | None) -> None:
        if name:
            read_dice(name)
            self.fill("dice", name)

    @action
    def choose_method(self, method: str) -> None:
        self.fill("method", method)

    @action
    def replace(self, is_replacing: bool) -> None:
        self._is_replacing = is_replacing

    @action
    def take_paste(self) -> None:
        if not self.lines("paste").strip():
            raise BadInput("", "paste the table first, with its headings")
        self._show(_entries(rows_in(self.lines("paste"))))
        self._pasted = self.lines("paste").strip()

    @action
    def take_file(self, upload: Upload) -> None:
        def read(_: object) -> dict[str, Texts]:
            with upload.importing(BadInput("", FILE_TOO_LARGE)) as path:
                return _tables_in(sheets_in(path))

        def done(found: dict[str, Texts]) -> None:
            self._worksheets = found
            if len(found) == 1:
                self._show(_entries(*found.values()))

        self.page.work(f"Reading {upload.name}", read, done)

    @action
    def take_worksheet(self, name: str) -> None:
        if name not in self._worksheets:
            raise BadInput("", "choose the file again")
        self._show(_entries(self._worksheets[name]))

    @action
    def start_typing(self, dice: str) -> None:
        headings = [Entry(CORNER), *[Entry()] * (7 if self._is_combat else 2)]
        self._show([headings, *([Entry(str(face))] for face in read_dice(dice).faces)], dice)
        self._shows_faults = False

    def _take_reading(self, table: ReadTable) -> None:
        from assistant.importers.reading.tables.phrases import DASH, DOT  # it needs numpy

        rows = [[*map(_entry, row)] for row in (table.headings, *table.rows)]
        if len(rows[0]) > 2 and all(row[0].text == row[-1].text for row in rows[1:]):
            rows = [row[:-1] for row in rows]  # the card repeats the rolls at the right
        if any(entry.text == DASH for row in rows for entry in row):  # a short dash may be taken for a dot
            rows = [[each._replace(text=DASH) if each.text == DOT else each for each in row] for row in rows]
        self._show(rows)

    def render(self) -> Node:
        """Draws the ways to bring in a table, or else the table with its dice. Put it in a card."""
        if self.has_table and not self._is_replacing:
            return div(".table-intake", data_key="table")[self._table()]
        ways = {_PICTURE: self._picture, _PASTE: self._paste, _FILE: self._file, _TYPE: self._typing_ways}
        keep = button("Keep the table that I have", do(self.replace, False), style="quiet")
        return div(".table-intake", data_key="ways")[
            switch(
                "How the table comes in",
                {way: way for way in _WAYS},
                self._way,
                partial(choose, self.choose_way),
            ),
            ways.get(self._way, self._paste)(),
            keep if self.has_table else None,
        ]

    def _picture(self) -> Node:
        if self.page.in_pocket:
            return needs_main_edition("Reading a table from a picture", as_kit=False)
        finder, wanted = self._finder, "the combat results table" if self._is_combat else "your table"
        return how_to_install() or [
            finder.found(wanted, partial(choose, finder.read)),
            self.form("picture", None, picture_chooser("Choose a picture", choose(finder.take))),
            p(".hint")["A photo or a scan of the whole card, a PDF or a VASSAL module. You check it next."],
        ]

    def _paste(self) -> Node:
        box = self.text_box("paste", "The table, with its headings", LARGEST_SHEET)
        return [
            self.form("paste", do(self.take_paste), box, submit("Read the table", "primary")),
            p(".hint")["One line for each roll. Put tabs, commas, semicolons or spaces between the cells."],
        ]

    def _file(self) -> Node:
        several = list(self._worksheets) if len(self._worksheets) > 1 else []
        sheets = [button(name, do(self.take_worksheet, name)) for name in several]
        return self.form(
            "file",
            None,
            file_button("Open a spreadsheet or a CSV file", choose(self.take_file), LARGEST_FILE),
            [p(".wide")["Which worksheet has the table?"], group("Worksheets", sheets, style="chips wide")]
            if sheets
            else None,
        )

    def _typing_ways(self) -> Node:
        dice = (button(words, do(self.start_typing, name)) for name, words in USUAL_DICE.items())
        return [p["What is rolled on this table?"], group("Dice to start from", dice)]

    def _table(self) -> Node:
        (rows, columns), entries = in_use(self._grid.texts), self._grid.entries
        doubts = sum(bool(entry.doubt) for row in entries for entry in row)
        size = f"{counted(len(rows), 'row')} and {counted(len(columns), 'column')}."
        advice = (
            "Type the headings along the top, and then the results. Empty columns are left out."
            if not self._shows_faults
            else f"{size} Check them against your card, and tap a cell to mend it."
        )
        return [
            p(role="status", data_key="size", data_reveal=True)[
                advice, f" {counted(doubts, 'cell is', 'cells are')} in doubt." if doubts else None
            ],
            self.form("grid", None, self._grid.draw(self._faults() if self._shows_faults else {})),
            button("Bring in another table", do(self.replace, True), style="quiet"),
            self._dice_choice(),
            self._method_choice() if self._is_combat else None,
        ]

    def _dice_choice(self) -> Node:
        chosen, faces = self._dice, read_dice(self._dice).faces
        others: dict[str | None, str] = {None: "Choose…"}
        others.update((name, name) for name in (*OTHER_DICE, chosen) if name not in USUAL_DICE)
        words = f"You roll {read_dice(chosen).name}, for a total of {faces[0]} to {faces[-1]}."
        if (rolls := self._rolls) and (rolls[0] < faces[0] or rolls[1] > faces[-1]):
            words += f" The rows run from {number(rolls[0])} to {number(rolls[1])}, so only modifiers reach "
            words += "the others. Check the dice in your rulebook."
        return self.form(
            "dice",
            None,
            switch("Dice", USUAL_DICE, chosen, partial(choose, self.choose_dice)),
            p(".hint")[words],
            menu("Other dice", others, chosen, choose(self.choose_dice)),
        )

    def _method_choice(self) -> Node:
        means = "divided by" if self._method == "odds" else "less"
        return [
            switch("Method", _METHODS, self._method, partial(choose, self.choose_method)),
            p(".hint")[f"The column is found from the attack's strength {means} the defence's."],
        ]


def _entry(cell: ReadCell) -> Entry:
    from assistant.importers.reading.cards import inline  # it needs Pillow

    return Entry(cell.text, cell.doubt, inline(cell.piece, _PIECE_PIXELS) if cell.doubt else "")


def _entries(rows: Iterable[Sequence[str]]) -> Entries:
    return [[Entry(text) for text in row] for row in rows]


def _tables_in(sheets: Sequence[Worksheet]) -> dict[str, Texts]:
    """Returns the table of each worksheet that has one, by its name. A text file has one at most."""
    found: dict[str, Texts] = {}
    for sheet in sheets:
        with suppress(BadInput):
            found |= {sheet.name: rows_in([sheet])} if sheet.name else {}
    return found or {"": rows_in(sheets)}
