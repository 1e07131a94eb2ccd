"""Sweep: one measure over any two inputs, as a heat map."""

from collections.abc import Sequence
from typing import Any

from htpy import Node, div, p, table, tbody, td, th, thead, tr

from assistant.core.analysis import Lab
from assistant.core.errors import BadInput
from assistant.ui.framework.actions import action, choose
from assistant.ui.framework.parts import card, group, menu
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.ui.views.lab.page import LabPage, is_chance, prospect_verdict, waiting


class Sweep(LabPage[StateT]):
    name = "sweep"
    title = "Sweep"

    def __init__(self, page: Page[StateT], lab: Lab) -> None:
        super().__init__(page)
        self._lab = lab
        self._axes = list(lab.inputs)[:2]
        self._measure = next(iter(lab.measures))

    @action
    def set_axis(self, position: int, name: str) -> None:
        """Sets the input of one axis (0 across, 1 down). Choosing the other axis's input swaps the two."""
        if name in self._axes:
            self._axes = self._axes if self._axes[position] == name else self._axes[::-1]
        self._axes[position] = name

    @action
    def set_measure(self, measure: str) -> None:
        self._measure = measure

    def draw(self, attack: Any) -> tuple[Node, Node]:
        titles = {name: each.title for name, each in self._lab.inputs.items()}
        menus = group(
            "Sweep",
            (
                menu(caption, titles, self._axes[at], choose(self.set_axis, at))
                for at, caption in enumerate(("Across", "Down"))
            ),
            menu("Shown", self._lab.measures, self._measure, choose(self.set_measure)),
            style="controls",
        )
        if attack is None:
            return waiting("You then get a table of how it goes as any two of its facts change."), card(
                "Sweep", menus
            )
        across, down = ((name, self._lab.inputs[name].values(attack, self.context)) for name in self._axes)
        if min(len(across[1]), len(down[1])) < 2:
            raise BadInput("", "these strengths are too large for the table, so enter smaller ones")
        found = self.work_out(
            (attack, *self._axes),
            lambda at: (attack.ask(at).answer, self._lab.sweep(attack, at, across, down)),
        )
        if found is None:
            return self.progress(), card("Sweep", menus)
        prospect, grid = found
        in_percent = is_chance(self._measure)
        cells = [[float(getattr(each, self._measure)) for each in row] for row in grid]
        heat_map = _heat_map(cells, across[1], down[1], in_percent)
        about = (
            f"Each cell is your attack with two things changed: “{titles[across[0]]}” from left to right, "
            f"and “{titles[down[0]]}” from top to bottom. It shows “{self._lab.measures[self._measure]}”, "
            f"{'as a chance in percent' if in_percent else 'as an average'}."
        )
        return prospect_verdict(self._lab, prospect), card("Sweep", p(".hint")[about], heat_map, menus)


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
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).replace("_", " ")
