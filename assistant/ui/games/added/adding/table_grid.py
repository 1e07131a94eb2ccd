"""A table as a grid of fields, in which each cell is checked and mended."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from htpy import Node, div, img, span, table, tbody, td, tr

from assistant.core.errors import BadInput
from assistant.games.added.tables import MOST_COLUMNS, MOST_ROWS
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, fold, group, menu
from assistant.ui.games.added.adding.checking import Place, in_use
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part


class Entry(NamedTuple):
    """What a cell holds."""

    text: str = ""
    doubt: str = ""  # why the owner should check that text
    picture: str = ""  # the address of its piece of the card


Entries = Sequence[Sequence[Entry]]


def _field(row: int, column: int) -> str:
    return f"{row} {column}"


class TableGrid(Part[StateT]):
    """Its fields are the table, so a page that loads again has the whole of it."""

    def __init__(self, page: Page[StateT], name: str) -> None:
        self.name = name
        super().__init__(page)
        self._doubted: dict[Place, Entry] = {}
        self._before: Entries = ()  # the table before it was last replaced or reshaped, until more is typed

    @property
    def entries(self) -> list[list[Entry]]:
        rows = range(sum(name.endswith(" 0") for name in self._typed))
        columns = range(sum(name.startswith("0 ") for name in self._typed))
        return [[self._entry(row, column) for column in columns] for row in rows]

    @property
    def texts(self) -> list[list[str]]:
        return [[entry.text for entry in row] for row in self.entries]

    def _entry(self, row: int, column: int) -> Entry:
        text, doubted = " ".join(self.searched(_field(row, column)).split()), self._doubted.get((row, column))
        return doubted if doubted and doubted.text == text else Entry(text)

    @action
    def type(self, name: str, text: str) -> None:
        if name in self._typed:  # on a slow link, its row may have gone
            super().type(name, text)
            self._before = ()

    def lay(self, entries: Entries) -> None:
        """Replaces the table. Short rows are filled out with empty cells."""
        width = max(map(len, entries), default=0)
        if len(entries) > MOST_ROWS + 1 or width > MOST_COLUMNS + 1:
            raise BadInput("", f"the limit for a table is {MOST_ROWS} rows and {MOST_COLUMNS} columns")
        self._before, self._doubted = self.entries, {}
        self._typed.clear()
        for row, line in enumerate(entries):
            for column, entry in enumerate([*line, *[Entry()] * (width - len(line))]):
                self.fill(_field(row, column), entry.text)
                if entry.doubt:
                    self._doubted[row, column] = entry

    def forget_before(self) -> None:
        """Leaves nothing to take back."""
        self._before = ()

    @action
    def take_back(self) -> None:
        if self._before:
            self.lay(self._before)
        self._before = ()

    @action
    def confirm(self, row: int, column: int) -> None:
        self._doubted.pop((row, column), None)

    def _gaps(self) -> list[Place]:
        """Returns the results that are empty, in the rows and columns that are in use."""
        rows, columns = in_use(texts := self.texts) if self._typed else ([], [])
        return [(row, column) for row in rows for column in columns if not texts[row][column]]

    @action
    def fill_gaps(self) -> None:
        entries = self.entries
        for row, column in self._gaps():
            entries[row][column] = Entry("-")
        self.lay(entries)

    @action
    def swap(self) -> None:
        self.lay(_swapped(self.entries))

    @action
    def insert(self, is_column: bool, at: int | None) -> None:
        if at is not None:
            self._splice(is_column, at, at, [[Entry()] * len(self._lines(is_column)[0])])

    @action
    def remove(self, is_column: bool, at: int | None) -> None:
        if at is not None and len(self._lines(is_column)) > 2:
            self._splice(is_column, at, at + 1, [])

    def _lines(self, is_column: bool) -> Entries:
        if not (entries := self.entries):
            raise BadInput("", "that table has been put away")
        return _swapped(entries) if is_column else entries

    def _splice(self, is_column: bool, start: int, end: int, new: Entries) -> None:
        lines = self._lines(is_column)
        lines = [*lines[:start], *new, *lines[end:]]
        self.lay(_swapped(lines) if is_column else lines)

    def draw(self, faults: Mapping[Place, str]) -> Node:
        """Draws the grid. Each fault and each doubt is told under its cell's row."""
        entries = self.entries
        rows = (self._row(entries, row, faults) for row in range(len(entries)))
        ends = (len(entries), len(entries[0]))
        return [
            div(".slides.wide.table-grid", data_key="grid")[table(".grid")[tbody[rows]]],
            group(
                "Shape",
                button("Add a row", do(self.insert, False, ends[0])),
                button("Add a column", do(self.insert, True, ends[1])),
                button("Put - in the empty cells", do(self.fill_gaps)) if faults and self._gaps() else None,
                button("Take that back", do(self.take_back), style="quiet") if self._before else None,
                style="chips wide",
            ),
            div(".wide")[
                fold(
                    "Insert, remove or swap",
                    div(".controls")[
                        self._menus(False), self._menus(True), button("Swap rows and columns", do(self.swap))
                    ],
                )
            ],
        ]

    def _menus(self, is_column: bool) -> Node:
        noun = "column" if is_column else "row"
        lines: dict[int | None, str] = {None: "Choose…"}
        for at, line in enumerate(self._lines(is_column)):
            lines[at] = f"{at + 1}. {line[0].text[:20] or '(no heading)'}"
        return [
            menu(f"Insert a {noun} before", lines, None, choose(self.insert, is_column)),
            menu(f"Remove a {noun}", lines, None, choose(self.remove, is_column)),
        ]

    def _row(self, entries: Entries, row: int, faults: Mapping[Place, str]) -> Node:
        cells, remarks = [], []
        for column, entry in enumerate(entries[row]):
            fault, name = faults.get((row, column)), _field(row, column)
            caption = f"Row {row + 1}, column {column + 1}"
            width = min(max(len(line[column].text) for line in entries), 24)
            style = {"changed": bool(entry.doubt), "refused": bool(fault), "head": not (row and column)}
            # A refusal scrolls to its cell. A fault that comes while the owner types must not.
            is_refused = self.page.problem and self.page.problem[1] == fault
            mark = span(".spot", data_reveal="last") if is_refused else None
            cells.append(td(class_=style, style=f"--letters:{width}")[self.field(name, caption), mark])
            if fault:
                remarks.append(div(".problem", role="alert", data_key=name)[fault])
            if entry.doubt:
                where = f"Under {entries[0][column].text or 'the corner'}" if row else "In the headings"
                remarks.append(
                    div(".doubt", data_key=f"doubt {name}")[
                        img(src=entry.picture, alt="The print") if entry.picture else None,
                        span[f"{where}, check “{entry.text}”: {entry.doubt}."],
                        button("It is right", do(self.confirm, row, column), name=f"{caption} is right"),
                    ]
                )
        return [
            tr(data_key=row)[cells],
            tr(".remarks-row", data_key=f"remarks {row}")[td(colspan=len(cells))[remarks]]
            if remarks
            else None,
        ]


def _swapped(entries: Entries) -> Entries:
    return list(zip(*entries, strict=True))
