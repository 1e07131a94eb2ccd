"""Sweep: one measure over any two inputs, options or house rules, as a heat map."""

from collections.abc import Sequence
from typing import Any, get_args

from htpy import Node, div, p, table, tbody, td, th, thead, tr

from assistant.core.analysis import MOST_IN_A_SWEEP, Axis, Lab, figure_of
from assistant.core.charts import Cell, MissingChart
from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules
from assistant.ui.framework.actions import action, choose
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import card, group, menu, verdict
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.ui.views.lab.axes import (
    figure_axis,
    figure_title,
    option_axis,
    set_name,
    sets_axis,
    values_to_try,
)
from assistant.ui.views.lab.page import LabPage, is_chance, prospect_verdict, waiting
from assistant.ui.views.lab.rules_choice import RulesChoice

_DIRECTIONS = ("Across", "Down")
_SETS, _FIGURE = "house_rules", "figure:"  # the second is followed by a chart's short name


class Sweep(LabPage[StateT]):
    name = "sweep"
    title = "Sweep"

    def __init__(self, page: Page[StateT]) -> None:
        super().__init__(page)
        self._game = self.open_game.game
        self._start_on(self.lab)
        self._cells: list[Cell] = [("", "")] * 2  # of each axis that varies a figure
        fields = type(self._game.start.options).model_fields
        self._options = {
            name: (fields[name].title or name, values)
            for name in self._game.options
            for kind in [fields[name].annotation]
            if (values := (False, True) if kind is bool else get_args(kind))
        }

    def _start_on(self, lab: Lab) -> None:
        self._lab, self._axes, self._measure = lab, list(lab.inputs)[:2], next(iter(lab.measures))

    @action
    def set_axis(self, position: int, name: str) -> None:
        """Sets what one axis (0 across, 1 down) varies. Choosing the other axis's input swaps the two."""
        if name.startswith(_FIGURE):
            cells = self._game.figures[name.removeprefix(_FIGURE)].cells
            is_shared = self._axes[1 - position] == name and self._cells[1 - position] == cells[0]
            self._cells[position] = cells[-1] if is_shared else cells[0]
        elif name == self._axes[1 - position]:
            self._axes, self._cells = self._axes[::-1], self._cells[::-1]
        self._axes[position] = name

    @action
    def set_heading(self, position: int, part: int, heading: str) -> None:
        """Sets the row (part 0) or the column (1) of the figure that an axis varies."""
        row, column = self._cells[position]
        self._cells[position] = (row, heading) if part else (heading, column)

    @action
    def set_measure(self, measure: str) -> None:
        self._measure = measure

    def draw(self, attack: Any) -> tuple[Node, Node]:
        if self.lab is not self._lab:  # the open game is played by other rules
            self._start_on(self.lab)
        menus = self._menus()
        if attack is None:
            return waiting("You then get a grid of how it goes as any two of its facts change."), card(
                "Sweep", menus
            )
        try:
            return self._study(attack, menus)
        except MissingChart:
            raise
        except BadInput as error:  # the menus stay, since another axis may mend it
            return verdict("✕", sentence(error), style="bad"), card("Sweep", menus)

    def _study(self, attack: Any, menus: Node) -> tuple[Node, Node]:
        (across_title, across), (down_title, down) = (self._axis(at, attack) for at in (0, 1))
        if any(len(axis.values) < 2 and not axis.vary_context for axis in (across, down)):
            raise BadInput("", "these strengths are too large for the table, so enter smaller ones")
        found = self.work_out(
            (attack, across.name, across.values, down.name, down.values),
            lambda at: (attack.ask(at).answer, self._lab.sweep(attack, at, across, down)),
        )
        if found is None:
            return self.progress(), card("Sweep", menus)
        prospect, grid = found
        in_percent = is_chance(self._measure)
        cells = [[float(figure_of(each, self._measure)) for each in row] for row in grid]
        heat_map = _heat_map(cells, across.values, down.values, in_percent)
        about = (
            f"Each cell is your attack with two things changed: “{across_title}” from left to right, "
            f"and “{down_title}” from top to bottom. It shows “{self._lab.measures[self._measure]}”, "
            f"{'as a chance in percent' if in_percent else 'as an average'}."
        )
        return prospect_verdict(self._lab, prospect), card("Sweep", p(".hint")[about], heat_map, menus)

    def _axis(self, position: int, attack: Any) -> tuple[str, Axis]:
        """Returns an axis with its title."""
        name, game, context = self._axes[position], self._game, self.studied_context
        if name in self._options:
            title, values = self._options[name]
            return title, option_axis(game, name, values)
        if name == _SETS:
            sets = [*self.page.part(RulesChoice).choices.values()]
            return "House rules", sets_axis(game, sets[:MOST_IN_A_SWEEP])
        if name.startswith(_FIGURE):
            chart, cell = name.removeprefix(_FIGURE), self._cells[position]
            if not (texts := values_to_try(game, chart, cell, context)):
                raise BadInput("", "this figure has no values to try, so enter it in Charts first")
            return figure_title(game, chart, cell), figure_axis(game, chart, cell, texts[:MOST_IN_A_SWEEP])
        return self._lab.inputs[name].title, Axis(name, self._lab.inputs[name].values(attack, context))

    def _menus(self) -> Node:
        titles = {
            **{name: each.title for name, each in self._lab.inputs.items()},
            **({_SETS: "House rules: each set"} if self._game.figures else {}),
            **{_FIGURE + name: f"House rule: {form.title}" for name, form in self._game.figures.items()},
            **{name: f"Option: {title}" for name, (title, _) in self._options.items()},
        }
        return group(
            "Sweep",
            (
                [
                    group(
                        f"What varies {way.lower()}",
                        menu(way, titles, self._axes[at], choose(self.set_axis, at)),
                    ),
                    self._cell_menus(at),
                ]
                for at, way in enumerate(_DIRECTIONS)
            ),
            group("Measure", menu("Shown", self._lab.measures, self._measure, choose(self.set_measure))),
            style="controls",
        )

    def _cell_menus(self, position: int) -> Node:
        """Draws the menus that choose a chart's cell, if this axis varies one."""
        if not self._axes[position].startswith(_FIGURE):
            return None
        form = self._game.figures[self._axes[position].removeprefix(_FIGURE)]
        return [
            menu(
                f"{_DIRECTIONS[position]}: {word}",
                {each: each for each in headings},
                self._cells[position][part],
                choose(self.set_heading, position, part),
            )
            for part, (word, headings) in enumerate((("row", form.rows), ("column", tuple(form.columns))))
            if len(headings) > 1
        ]


def _heat_map(cells: list[list[float]], across: Sequence[Any], down: Sequence[Any], in_percent: bool) -> Node:
    """Draws the figures as a table, with each cell shaded by its size."""
    most = max(1, *map(max, cells))

    def cell(figure: float) -> Node:
        return td(style=f"--share:{figure / most:.0%}")[
            f"{100 * figure:.0f}" if in_percent else f"{figure:.1f}"
        ]

    head = tr[td, (th(scope="col")[_label(value)] for value in across)]
    rows = (
        tr[th(scope="row")[_label(value)], map(cell, row)] for value, row in zip(down, cells, strict=True)
    )
    return div(".slides")[table(".heat")[thead[head], tbody[rows]]]


def _label(value: object) -> str:
    if value is None or isinstance(value, HouseRules):
        return set_name(value)
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).replace("_", " ")
