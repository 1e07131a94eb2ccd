"""The Charts view: what the owner has entered from the printed game, what is missing, and the editor."""

from collections.abc import Callable, Iterable
from functools import partial

from htpy import Node, b, div, p, small, span

from assistant.core.charts import Cell, ChartForm, cell_name
from assistant.core.errors import BadInput
from assistant.core.words import capital, counted
from assistant.importers.sheets.chart_sheet import chart_rows
from assistant.importers.sheets.charts import propose
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, fold, submit
from assistant.ui.framework.tabs import CHARTS
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View
from assistant.ui.views.charts.card_reader import CardReader
from assistant.ui.views.charts.grid import NOT_KEPT, chart_grid, filled_grid
from assistant.ui.views.charts.house_rules_editor import HouseRulesEditor
from assistant.ui.views.my_copy.sheet_intake import SheetIntake, Subject

# Something entered from the printed game: its name, how much of it is known, and whether that is all of it.
Holding = tuple[str, str, bool]


def _field(form: ChartForm, cell: Cell) -> str:
    """Returns the name of a cell's text field. Each chart has its own, so typing outlasts opening another."""
    return f"{form.id} {cell_name(cell)}"


class ChartsView(View[StateT]):
    tab = CHARTS

    def __init__(self, page: Page[StateT], single_values: Callable[[], Iterable[Holding]] = tuple) -> None:
        super().__init__(page)
        self._single_values = single_values
        self._forms = {form.id: form for form in self.open_game.game.charts}
        self._charts = self.user_data.charts
        self._form: ChartForm | None = None
        self._intake = SheetIntake(page, "chart sheet", self._subject)
        self._reader = CardReader(page)
        self._house_rules = HouseRulesEditor(page)

    def _subject(self) -> Subject:
        if not (form := self._form):
            raise BadInput("", "choose a chart first")
        return Subject(
            form.id,
            form.title,
            lambda: chart_rows(self._charts.chart(form)),
            lambda sheets: propose(form, self.open_game.game, self.user_data, sheets),
        )

    def _fill_cells(self, form: ChartForm) -> None:
        """Puts each stored cell that has changed into its field, and keeps the typing in the others."""
        entered = self._charts.chart(form).entered
        for cell in form.cells:
            self.fill_stored(_field(form, cell), entered.get(cell))

    def turn_to(self, page: str) -> None:
        """Opens the editor on the chart with this id, or on the set of house rules with this title."""
        self._house_rules.turn_to(page)
        self._form = self._forms.get(page)
        if self._form:
            self._intake.start_over()

    @action
    def open(self, id: str) -> None:
        self.show(self.tab.page(id))

    @action
    def keep(self, id: str) -> None:
        form = self._forms[id]
        self._fill_cells(form)  # or a cell that another device has just entered would be cleared
        changes = self._charts.enter(form, {cell: self.lines(_field(form, cell)) for cell in form.cells})
        entered = self._charts.chart(form).entered
        for cell in form.cells:  # shows each cell in its standard form, even one that did not change
            self.fill(_field(form, cell), entered.get(cell))
        self.notices.say(
            f"{counted(changes, 'cell')} changed, for every game" if changes else "Nothing has changed"
        )

    @action
    def undo(self, id: str) -> None:
        self._charts.undo(self._forms[id])
        self.notices.say("Undone: the last change to the chart")

    def render(self) -> Node:
        if self.state.made_up_charts:
            return div(".narrow")[self._made_up()]
        form, lists = self._form, [self._holdings(), self._house_rules.render()]
        if editor := self._house_rules.editor():
            return div(".broad")[columns(lists, *editor)]
        if form and self._reader.review.is_open(form):
            return div(".narrow")[self._reader.review.render()]
        return (
            div(class_={"broad": len(form.columns) > 4})[
                columns(
                    lists,
                    self._grid(form),
                    [self._sheets(form), self._intake.render()],
                )
            ]
            if form
            else div(".narrow")[lists]
        )

    def _made_up(self) -> Node:
        """Draws a practice game's charts, which can only be read."""
        return card(
            "Made-up charts",
            p(".hint")[
                "These were made up for this practice game, and are not the printed ones. To see or enter "
                "your own charts, close the practice game."
            ],
            (
                fold(
                    f"{form.title} (made up)", filled_grid(self.context.chart(form)), open=form is self._form
                )
                for form in self._forms.values()
                if form.id in self.state.made_up_charts
            ),
        )

    def _holdings(self) -> Node:
        def row(name: str, known: str, is_whole: bool, control: Node = None) -> Node:
            return div(".option", data_key=name)[
                span[b[f"{'✓' if is_whole else '○'} {name}"], small[known]], control
            ]

        charts = []
        for form in self._forms.values():
            chart = self._charts.chart(form)
            count = len(chart.entered)
            entered = counted(count, "cell") if form.lacks else f"{count} of {len(form.cells)} cells"
            sentences = [f"{entered} entered" if count else "Nothing is entered yet", chart.lacks]
            known = " ".join(f"{capital(each)}." for each in sentences if each)
            edit = button("Edit", do(self.open, form.id), name=f"Edit {form.title}", on=form is self._form)
            charts.append(row(form.title, known, not chart.lacks, edit))
        return card(
            "From your printed game",
            p(".hint")[
                "These are printed on your map or cards, and not in the rulebook. The assistant never "
                "guesses them: copy in the ones that you want it to use."
            ],
            charts,
            (row(*holding) for holding in self._single_values()),
        )

    def _grid(self, form: ChartForm) -> Node:
        self._fill_cells(form)
        entered = self._charts.chart(form).entered
        unkept = {cell: f"from {source}" for cell, source in form.sources.items() if cell not in entered} | {
            cell: NOT_KEPT
            for cell in form.cells
            if self.searched(_field(form, cell)) != entered.get(cell, "")
        }
        return div(".column", data_key=form.id, data_reveal=True)[
            self._reader.chooser(form),
            card(
                form.title,
                p(".hint")[form.about],
                self.form(
                    "grid",
                    do(self.keep, form.id),
                    chart_grid(self, form, partial(_field, form), form.stand_ins, unkept),
                    submit("Keep the chart", "primary wide"),
                ),
                aside=span(".rule")[form.rule],
            ),
        ]

    def _sheets(self, form: ChartForm) -> Node:
        return card(
            "From a spreadsheet",
            self._intake.templates(),
            self._intake.entrances(),
            button("Undo the last change", do(self.undo, form.id), disabled=not self._charts.can_undo(form)),
            p(".hint")["The template holds what you have entered. A cell left empty in it changes nothing."],
        )
