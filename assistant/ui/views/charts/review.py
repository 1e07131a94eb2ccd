"""A table that has been read from a picture, for the owner to check, mend and accept as one of the charts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from htpy import Node, b, div, img, p, small, table, tbody, td, th, thead, tr

from assistant.core.charts import Cell, ChartForm
from assistant.core.errors import BadInput
from assistant.core.words import capital, counted, listed
from assistant.importers.reading.chart_fit import NEXT, Fit, Line, Place, fit, joined
from assistant.importers.sheets.chart_sheet import is_spare
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, fold, group, menu
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part

if TYPE_CHECKING:
    from assistant.importers.reading.tables.table import ReadCell, ReadTable

Places = tuple[Place, ...]  # where one cell is printed
_PIECE_PIXELS = 240


@dataclass
class _Draft:
    form: ChartForm
    table: ReadTable
    chosen: dict[str, str] = field(default_factory=dict)  # what the owner says that some printed lines are
    opened: list[Places] = field(default_factory=list)  # the cells that the owner has tapped

    @cached_property
    def texts(self) -> list[list[str]]:
        return self.table.texts

    @cached_property
    def fit(self) -> Fit:
        return fit(self.form, self.texts, self.chosen)

    def printed(self, places: Places) -> list[ReadCell]:
        rows = (self.table.headings, *self.table.rows)
        return [rows[row][column] for row, column in places]

    def doubt(self, cell: Cell) -> str:
        """Returns why the owner should check the cell as it was read, or ""."""
        places = self.fit.places[cell]
        try:
            self.form.read(cell, joined(self.texts, places))
        except BadInput as error:
            return f"it {error.problem}" if error.problem.startswith("must") else error.problem
        return next((each.doubt for each in self.printed(places) if each.doubt), "")


def _field(places: Places) -> str:
    return f"cell {places}"


class ChartReview(Part[StateT]):
    name = "chart review"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._charts = self.user_data.charts
        self._draft: _Draft | None = None
        self._accepted: dict[ChartForm, Mapping[Cell, str]] = {}  # each chart as a reading left it

    def begin(self, form: ChartForm, table: ReadTable) -> None:
        self._typed.clear()
        self._draft = _Draft(form, table)

    def is_open(self, form: ChartForm) -> bool:
        return bool(self._draft and self._draft.form is form)

    @property
    def _open(self) -> _Draft:
        if not self._draft:
            raise BadInput("", "that reading is closed; tap the table again")
        return self._draft

    def _text(self, places: Places) -> str:
        """Returns a cell as the owner has mended it, or else as it was read."""
        if _field(places) not in self._typed:
            self.fill(_field(places), joined(self._open.texts, places))
        return self.searched(_field(places))

    def _changes(self) -> dict[Cell, str]:
        """Returns what Accept enters. Spare rows and columns have no fixed meaning, so all are replaced."""
        form, places = self._open.form, self._open.fit.places
        read = {cell: text for cell, at in places.items() if (text := self._text(at))}
        has_spares = any(map(is_spare, form.cells[0]))
        return (dict.fromkeys(self._charts.chart(form).entered, "") if has_spares else {}) | read

    @action
    def name_line(self, line: str, heading: str | None) -> None:
        draft = self._open
        chosen = {name: each for name, each in draft.chosen.items() if name != line}
        if heading is not None:
            chosen = {name: each for name, each in chosen.items() if each in ("", NEXT) or each != heading}
            chosen[line] = heading
        self._draft = _Draft(draft.form, draft.table, chosen, draft.opened)

    @action
    def look_at(self, row: str, column: str) -> None:
        if (places := self._open.fit.places.get((row, column))) and places not in self._open.opened:
            self._open.opened.append(places)

    @action
    def accept(self) -> None:
        form, changes = self._open.form, self._changes()
        if not any(changes.values()):
            raise BadInput("", "no cell has a place in this chart; say what its rows and columns are")
        if changed := self._charts.enter(form, changes):
            self._accepted[form] = self._charts.chart(form).entered
        self._draft = None
        self.notices.say(
            f"{counted(changed, 'cell')} changed, for every game" if changed else "Nothing has changed"
        )

    @action
    def discard(self) -> None:
        self._draft = None

    @action
    def undo(self, id: str) -> None:
        form = next((each for each in self._accepted if each.id == id), None)
        with self.open_game.database.transaction():
            if not form or not self._can_undo(form):
                raise BadInput("", "the chart has changed since that reading, so it cannot be undone")
            self._charts.undo(form)
        del self._accepted[form]
        self.notices.say("Undone: the reading")

    def _can_undo(self, form: ChartForm) -> bool:
        return self._accepted.get(form) == self._charts.chart(form).entered

    def undo_button(self, form: ChartForm) -> Node:
        return button("Undo the reading", do(self.undo, form.id)) if self._can_undo(form) else None

    def render(self) -> Node:
        draft = self._open
        cells: dict[Places, list[Cell]] = {}
        for cell, places in draft.fit.places.items():
            cells.setdefault(places, []).append(cell)
        doubts = {places: why for places, (cell, *_) in cells.items() if (why := draft.doubt(cell))}
        asked = [line for line in draft.fit.lines if not line.is_settled or line.name in draft.chosen]
        others = [line for line in draft.fit.lines if line not in asked]
        opened = [places for places in draft.opened if places in cells and places not in doubts]
        return card(
            f"Check the reading: {draft.form.title}",
            p(".summary", role="status", data_key="count", data_reveal=True)[
                f"{counted(sum(bool(self._text(at)) for at in cells), 'cell')} read: ",
                b[f"{len(doubts) or 'none'} doubtful"],
                "." if cells else ". None of its headings is this chart's, so it may be another table.",
            ],
            p(".hint")["Say what these printed rows and columns are in the chart."] if asked else None,
            self.form("asked", None, map(self._line, asked)) if asked else None,
            self.form("doubts", None, (self._cell(at, cells[at], why) for at, why in doubts.items())),
            [p(".hint")["Tap any other cell to see its print and mend it."], self._grid(doubts)]
            if cells
            else None,
            self.form("opened", None, (self._cell(at, cells[at], "") for at in opened)) if opened else None,
            fold("The other rows and columns", self.form("lines", None, map(self._line, others))),
            self._replaced(),
            self.form(
                "accept",
                None,
                group(
                    "Reading",
                    button("Accept", do(self.accept), style="primary"),
                    button("Discard", do(self.discard)),
                ),
            ),
            style="chart-review",
        )

    def _replaced(self) -> Node:
        form = self._open.form
        entered = self._charts.chart(form).entered
        count = sum(entered.get(cell, text) != text for cell, text in self._changes().items())
        words = f"Accept will change or empty {counted(count, 'cell')} that you have entered already."
        return p(".finding")[words] if count else None

    def _line(self, line: Line) -> Node:
        sample = ", ".join([each for each in line.cells if each][:3])
        choices: dict[str | None, str] = {each: capital(each) or "Left out" for each in ("", *line.choices)}
        now = NEXT if line.fills and is_spare(line.fills[0]) else "".join(line.fills[:1])
        if len(line.fills) > 1:
            choices[None] = listed(line.fills)
        caption = f"{capital(line.name)}{f', “{line.heading}”' if line.heading else ''}: {sample}"
        chosen = None if len(line.fills) > 1 else now
        return div(".wide", data_key=line.name)[
            menu(caption, choices, chosen, choose(self.name_line, line.name))
        ]

    def _cell(self, places: Places, cells: list[Cell], doubt: str) -> Node:
        from assistant.importers.reading.cards import inline

        rows, columns = (dict.fromkeys(each) for each in zip(*cells, strict=True))
        noun = "Rows" if len(rows) > 1 else "Row"
        caption = f"{noun} {listed(rows)}, column {listed(map(self._heading, columns))}"
        pieces = (
            img(src=inline(each.piece, _PIECE_PIXELS), alt=f"The print in {caption.lower()}")
            for each in self._open.printed(places)
        )
        return div(".read-cell", data_key=_field(places), data_reveal=not doubt)[
            div[pieces], self.field(_field(places), caption), small[f"{capital(doubt)}."] if doubt else None
        ]

    def _heading(self, column: str) -> str:
        """Returns a column's heading, with the printed one if the chart holds that in a row of its own."""
        draft = self._open
        holder = draft.fit.places.get((draft.form.rows[0], column))
        printed = is_spare(column) and holder and joined(draft.texts, holder)
        return f"{column} ({printed})" if printed else column

    def _grid(self, doubts: Mapping[Places, str]) -> Node:
        form, places = self._open.form, self._open.fit.places
        rows = dict.fromkeys(row for row, _ in places)
        columns = dict.fromkeys(column for _, column in places)

        def draw(row: str, column: str) -> Node:
            text, is_doubtful = self._text(places[row, column]), places[row, column] in doubts
            face = f"{text} ?" if is_doubtful else text
            look = button(face, do(self.look_at, row, column), name=f"{row}: {column}: {face or 'empty'}")
            return td(class_={"changed": is_doubtful})[look]

        head = tr[(th(scope="col")[heading] for heading in (form.corner, *columns))]
        body = (tr[th(scope="row")[row], (draw(row, column) for column in columns)] for row in rows)
        return div(".slides.headed")[table(".grid")[thead[head], tbody[body]]]
