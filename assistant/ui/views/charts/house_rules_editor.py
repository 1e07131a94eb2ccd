"""The house rules in the Charts view: the list of named sets, and the editor for one of them."""

from collections.abc import Iterable, Mapping
from functools import partial

from htpy import Node, b, div, p, small, span

from assistant.core.charts import Cell, Chart, cell_name
from assistant.core.errors import BadInput
from assistant.core.house_rules import Change, HouseRules
from assistant.core.words import capital, counted
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, fold, group, menu, submit
from assistant.ui.framework.tabs import CHARTS
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.charts.grid import chart_grid

_PAGE = "house rules: "  # begins the title of a set's page, before its name


def _field(name: str, chart: str, cell: Cell) -> str:
    return f"{name}, {chart}, {cell_name(cell)}"


class HouseRulesEditor(Part[StateT]):
    name = "house rules"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._game = self.open_game.game
        self._kept = self.user_data.house_rules(self._game)
        self._open = ""  # the name of the set that is being edited
        self._chart = next(iter(self._game.figures), "")

    def turn_to(self, page: str) -> None:
        """Opens the set that the page's title names. Any other title closes the editor."""
        self._open = page.removeprefix(_PAGE) if page.startswith(_PAGE) else ""

    @property
    def _printed(self) -> Mapping[str, Chart]:
        """The owner's charts, which the sets are laid over. A practice game's context would lack them."""
        return self.user_data.context(self._game, self._game.start.options).charts

    def _printed_cells(self, chart: str) -> Mapping[Cell, str]:
        if not (form := self._game.figures.get(chart)):
            return {}
        return {**form.stand_ins, **self._printed.get(form.id, form.empty).entered}

    @action
    def make(self) -> None:
        rules = HouseRules.parse({"name": self.typed("new name")})
        self._kept.add(rules)
        self.fill("new name")
        self.show(CHARTS.page(_PAGE + rules.name))

    @action
    def keep_those_in_force(self) -> None:
        if rules := self.open_game.house_rules:
            self._kept.add(rules)
            self.show(CHARTS.page(_PAGE + rules.name))

    @action
    def use(self, name: str | None) -> None:
        self.open_game.use_house_rules(name)

    @action
    def set_chart(self, chart: str) -> None:
        self._chart = chart if chart in self._game.figures else self._chart

    @action
    def keep(self, name: str, chart: str) -> None:
        """Saves the fields of one chart. A field that is empty, or holds the printed figure, is no change."""
        before, form, printed = self._kept.named(name), self._game.figures[chart], self._printed_cells(chart)
        self._fill_cells(before, chart)  # or a cell that another device has just changed would be put back
        typed = {cell: form.read(cell, self.lines(_field(name, chart, cell))) for cell in form.cells}
        cells = {cell: text for cell, text in typed.items() if text not in ("", printed.get(cell))}
        self._change(before, chart, cells)
        for cell in form.cells:
            self.fill(_field(name, chart, cell), cells.get(cell))

    @action
    def put_back(self, name: str, chart: str, row: str, column: str) -> None:
        before = self._kept.named(name)
        cells = {cell: text for cell, text in before.cells(chart).items() if cell != (row, column)}
        self._change(before, chart, cells)

    def _change(self, before: HouseRules, chart: str, cells: Mapping[Cell, str]) -> None:
        """Checks and saves the set with these cells as all of its changes to one chart."""
        if cells == before.cells(chart):
            self.notices.say("Nothing has changed")
            return
        own = [
            Change(chart=chart, row=row, column=column, value=text) for (row, column), text in cells.items()
        ]
        before.but(changes=tuple(own)).laid_over(self._printed, self._game.figures)
        others = [each for each in before.changes if each.chart != chart]
        rules = HouseRules.parse({"name": before.name, "changes": others + own})
        self._kept.keep(rules)
        self.notices.say(f"{rules.name} now changes {counted(len(rules.changes), 'figure')}")

    @action
    def rename(self, name: str) -> None:
        self._open = self._kept.rename(name, self.typed("name")).name
        if not self.open_game.saved and (used := self.open_game.house_rules) and used.name == name:
            self.open_game.use_house_rules(self._open)
        self.notices.say(f"{name} is now named {self._open}")

    @action
    def delete(self, name: str) -> None:
        self._kept.delete(name)
        self.notices.say(f"{name} is deleted. Undo the last change, under House rules, brings it back")

    @action
    def undo(self) -> None:
        before = self._kept.by_name()
        self._kept.undo()
        self._open = next((name for name in self._kept.by_name() if name not in before), self._open)
        self.notices.say("Undone: the last change to your house rules")

    def _fill_cells(self, rules: HouseRules, chart: str) -> None:
        cells = rules.cells(chart)
        for cell in self._game.figures[chart].cells:
            self.fill_stored(_field(rules.name, chart, cell), cells.get(cell))

    def render(self) -> Node:
        """Draws the card that lists the sets."""
        if not self._game.figures:
            return None
        kept, used = self._kept.by_name(), self.open_game.house_rules
        rows = (
            div(".option", data_key=f"set {name}")[
                span[b[name], small[counted(len(rules.changes), "change")]],
                button("Edit", CHARTS.page(_PAGE + name).link, name=f"Edit {name}", on=name == self._open),
            ]
            for name, rules in kept.items()
        )
        return card(
            "House rules",
            p(".hint")["A set of house rules holds figures that you play with in place of the printed ones."],
            self._in_force(used, used.name in kept) if used else None,
            rows,
            self.form(
                "new", do(self.make), self.field("new name", "Name of a new set"), submit("Make the set")
            ),
            None if self._open in kept else self._undo_button(),
        )

    def _undo_button(self) -> Node:
        name = "Undo the last change to the house rules"
        return button("Undo the last change", do(self.undo), name=name) if self._kept.can_undo else None

    def _in_force(self, rules: HouseRules, is_kept: bool) -> Node:
        where = "this game" if self.open_game.saved else "the calculator"
        try:
            self._game.under(rules, self.context)
            said = p(".finding")[b[rules.name], f" is in force in {where}."]
        except BadInput as error:
            said = p(".finding.bad")[
                b[rules.name], f" is set aside, and {where} is played as printed: {error}."
            ]
        return [
            said,
            fold("The changes in force", self._changes(rules, may_edit=False)),
            group(
                "In force",
                button("Play as printed", do(self.use, None)),
                None if is_kept else button("Keep a copy", do(self.keep_those_in_force)),
            ),
        ]

    def _changes(self, rules: HouseRules, may_edit: bool) -> Iterable[Node]:
        for chart in dict.fromkeys(each.chart for each in rules.changes):
            form, printed = self._game.figures.get(chart), self._printed_cells(chart)
            for cell, text in rules.cells(chart).items():
                where = f"{form.title if form else chart}, {cell_name(cell)}"
                back = button(
                    "Put back", do(self.put_back, rules.name, chart, *cell), name=f"Put back {where}"
                )
                yield div(".option", data_key=where)[
                    span[b[f"{text} ({_beside(printed, cell)})"], small[capital(where)]],
                    back if may_edit else None,
                ]

    def editor(self) -> tuple[Node, Node] | None:
        """Draws the open set's grid, and its card of changes. Returns None if no set is open."""
        if not (self._open and self._chart and (rules := self._kept.by_name().get(self._open))):
            return None
        name, chart, printed = rules.name, self._chart, self._printed_cells(self._chart)
        form, titles = self._game.figures[chart], {id: each.title for id, each in self._game.figures.items()}
        self._fill_cells(rules, chart)
        self.fill_stored("name", name)
        remarks = {cell: _beside(printed, cell) for cell in rules.cells(chart)}
        grid = card(
            name,
            menu("Chart", titles, chart, choose(self.set_chart)),
            None if form in self._game.charts else p(".hint")[form.about],
            p(".hint")["Type over a printed figure to change it. Empty the cell to put it back."],
            self.form(
                f"grid {chart}",
                do(self.keep, name, chart),
                chart_grid(self, form, partial(_field, name, chart), printed, remarks),
                submit("Keep the changes", "primary wide"),
            ),
            self._use_button(rules),
            aside=span(".rule")[form.rule],
        )
        changes = card(
            "What it changes",
            self._changes(rules, may_edit=True) if rules.changes else p(".hint")["Nothing yet."],
            self.form(
                "name", do(self.rename, name), self.field("name", "Name of this set"), submit("Rename")
            ),
            self._undo_button(),
            button("Delete the set", do(self.delete, name), style="danger"),
        )
        return div(".house-rules", data_key=_PAGE + name, data_reveal=True)[grid], changes

    def _use_button(self, rules: HouseRules) -> Node:
        used, where = self.open_game.house_rules, "this game" if self.open_game.saved else "the calculator"
        if rules == used:
            return p(".hint")[f"It is in force in {where}."]
        is_older = used and used.name == rules.name
        return [
            p(".hint")["This game still has the set as it was put in force."] if is_older else None,
            button(f"Use it in {where}", do(self.use, rules.name), disabled=not rules.changes),
        ]


def _beside(printed: Mapping[Cell, str], cell: Cell) -> str:
    return f"printed: {printed[cell]}" if cell in printed else "printed: not entered"
