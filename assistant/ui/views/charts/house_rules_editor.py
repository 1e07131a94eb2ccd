"""The house rules in the Charts view: the list of named sets, and the editor for one of them."""

from collections.abc import Iterable, Mapping
from functools import partial

from htpy import Node, b, div, p, small, span

from assistant.core.charts import Cell, Chart, cell_name
from assistant.core.errors import BadInput
from assistant.core.house_rules import Change, HouseRules
from assistant.core.words import capital, counted, listed
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, fold, group, menu, submit
from assistant.ui.framework.tabs import CHARTS
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.ui.views.charts.grid import NOT_KEPT, chart_grid

_PAGE = "house rules: "  # begins the title of a set's page, before its name
_BEHIND = "This game still plays the earlier figures, until you tap “Use it in this game”"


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
        """Puts a set in force with what is typed into it, or with no name, the printed rules."""
        if name and not self._keep_typing(name).changes:
            raise BadInput("", "this set changes nothing yet, so type over a figure first")
        self.open_game.use_house_rules(name)
        if not self.open_game.saved:
            self.notices.say(f"The calculator now plays {f'with {name}' if name else 'as printed'}")

    @action
    def set_chart(self, chart: str) -> None:
        self._chart = chart if chart in self._game.figures else self._chart

    @action
    def keep(self, name: str) -> None:
        self._tell_of(self._kept.named(name), self._keep_typing(name))

    def _keep_typing(self, name: str) -> HouseRules:
        """Saves what is typed into all of the set's charts, as one change. A mistake opens its chart."""
        rules = self._kept.named(name)
        for chart in (unkept := self._unkept(rules)):
            form, printed = self._game.figures[chart], self._printed_cells(chart)
            try:
                typed = {cell: form.read(cell, self.lines(_field(name, chart, cell))) for cell in form.cells}
                cells = {cell: text for cell, text in typed.items() if text not in ("", printed.get(cell))}
                rules = self._with(rules, chart, cells)
            except BadInput:
                self._chart = chart
                raise
        self._kept.keep(rules)
        self._drop_typing(rules, unkept)
        return rules

    def _unkept(self, rules: HouseRules) -> dict[str, list[Cell]]:
        """Returns the cells whose fields differ from the kept set, by chart."""
        unkept: dict[str, list[Cell]] = {}
        for chart, form in self._game.figures.items():
            kept = rules.cells(chart)
            for cell in form.cells:
                field = _field(rules.name, chart, cell)
                self.fill_stored(field, kept.get(cell))  # so that another device's change is not put back
                if self.searched(field) != kept.get(cell, ""):
                    unkept.setdefault(chart, []).append(cell)
        return unkept

    def _drop_typing(self, rules: HouseRules, unkept: Mapping[str, list[Cell]]) -> None:
        for chart, cells in unkept.items():
            for cell in cells:
                self.fill(_field(rules.name, chart, cell), rules.cells(chart).get(cell))

    @action
    def put_back(self, name: str, chart: str, row: str, column: str) -> None:
        before = self._kept.named(name)
        cells = {cell: text for cell, text in before.cells(chart).items() if cell != (row, column)}
        self._kept.keep(rules := self._with(before, chart, cells))
        self._tell_of(before, rules)

    def _with(self, before: HouseRules, chart: str, cells: Mapping[Cell, str]) -> HouseRules:
        """Returns the set with these cells as all of its changes to one chart. Raises `BadInput`."""
        if cells == before.cells(chart):
            return before
        own = [
            Change(chart=chart, row=row, column=column, value=text) for (row, column), text in cells.items()
        ]
        before.but(changes=tuple(own)).laid_over(self._printed, self._game.figures)
        others = [each for each in before.changes if each.chart != chart]
        return HouseRules.parse({"name": before.name, "changes": others + own})

    def _tell_of(self, before: HouseRules, rules: HouseRules) -> None:
        said = f"{rules.name} now changes {counted(len(rules.changes), 'figure')}"
        self.notices.say("Nothing has changed" if rules == before else said)
        if self._is_ahead_of_the_game(rules):
            self.notices.add(_BEHIND)

    def _is_ahead_of_the_game(self, rules: HouseRules) -> bool:
        """Whether the saved game has an earlier copy of this set, with other figures."""
        used = self.open_game.house_rules if self.open_game.saved else None
        return used is not None and used.name == rules.name and set(used.changes) != set(rules.changes)

    @action
    def rename(self, name: str) -> None:
        self._keep_typing(name)
        self.open_game.refresh()  # the calculator knows its renamed set by the figures
        self._open = self._kept.rename(name, self.typed("name")).name
        self.notices.say(f"{name} is now named {self._open}")
        if self._open != name:
            self._tell_of_the_games_copy(name)

    @action
    def delete(self, name: str) -> None:
        rules = self._kept.named(name)
        self._drop_typing(rules, self._unkept(rules))
        self._kept.delete(name)
        self.notices.say(f"{name} is deleted. “Undo the last change” brings it back")
        self._tell_of_the_games_copy(name)

    def _tell_of_the_games_copy(self, name: str) -> None:
        if self.open_game.saved and (used := self.open_game.house_rules) and used.name == name:
            self.notices.add(f"This game still plays with its own copy of {name}")

    @action
    def undo(self) -> None:
        before = self._kept.by_name()
        self._kept.undo()
        self._open = next((name for name in self._kept.by_name() if name not in before), self._open)
        self.notices.say("Undone: the last change to your house rules")

    def render(self) -> Node:
        """Draws the card that lists the sets."""
        if not self._game.figures:
            return None
        kept, used = self._kept.by_name(), self.open_game.house_rules
        rows = (
            div(".option", data_key=f"set {name}")[
                span[
                    b[name],
                    small[counted(len(rules.changes), "change")],
                    small["Edited since this game took it"] if self._is_ahead_of_the_game(rules) else None,
                ],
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
        unkept = self._unkept(rules)
        self.fill_stored("name", name)
        remarks = {cell: _beside(printed, cell) for cell in rules.cells(chart)}
        remarks |= dict.fromkeys(unkept.get(chart, ()), NOT_KEPT)
        grid = card(
            name,
            menu("Chart", titles, chart, choose(self.set_chart)),
            None if form in self._game.charts else p(".hint")[form.about],
            p(".hint")[
                "Type over a printed figure to change it. Empty the cell to put it back."
                if printed
                else "You have not entered this chart from your printed game, so it has no figures to "
                "change. Enter it above first, or type here a whole chart of your own."
            ],
            self.form(
                "grid",
                do(self.keep, name),
                chart_grid(self, form, partial(_field, name, chart), printed, remarks),
                submit("Keep the changes", "primary wide"),
                self._use_button(rules, [titles[each] for each in unkept]),
            ),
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

    def _use_button(self, rules: HouseRules, unkept_charts: list[str]) -> Node:
        where = "this game" if self.open_game.saved else "the calculator"
        use = button(f"Use it in {where}", do(self.use, rules.name), style="wide")
        if unkept_charts:
            return [p(".finding.bad")[f"What you typed is not kept yet: {listed(unkept_charts)}."], use]
        if rules == self.open_game.house_rules:
            return p(".hint")[f"It is in force in {where}."]
        return [p(".finding.bad")[f"{_BEHIND}."] if self._is_ahead_of_the_game(rules) else None, use]


def _beside(printed: Mapping[Cell, str], cell: Cell) -> str:
    return f"printed: {printed[cell]}" if cell in printed else "printed: not entered"
