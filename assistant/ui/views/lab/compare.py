"""Compare: pin attacks, and vary another beside them."""

from collections.abc import Callable
from typing import Any

from htpy import Node, div, p, table, tbody, td, th, thead, tr

from assistant.core.analysis import Lab, Prospect
from assistant.core.errors import BadInput
from assistant.core.words import counted, percent
from assistant.importers.sheets import as_csv
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, chance_rows, fold, group, reasons
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.ui.views.lab.page import LabPage, measured, prospect_verdict, waiting
from assistant.wargame.game import Context

LETTERS = "ABCDEF"
_EXPORTED = ("taken", "cleared", "defender_steps", "attacker_steps", "worst_chance")


def _rows(lab: Lab, prospect: Prospect) -> dict[str, str]:
    return {
        lab.column: prospect.column or "none",
        **{title: measured(prospect, name) for name, title in lab.measures.items()},
        "Worst case": f"{prospect.worst_result}, {counted(prospect.worst_steps, lab.loss)}",
        "Its chance": percent(prospect.worst_chance),
    }


class Compare(LabPage[StateT]):
    name = "compare"
    title = "Compare"
    # Each pinned attack and its board, by its letter. Pins outlast a change of map, to compare across maps.
    _pinned = per_game[dict[str, tuple[Any, str]]]({})

    def __init__(self, page: Page[StateT], lab: Lab, describe: Callable[[Any, Context[Any]], str]) -> None:
        super().__init__(page)
        self._lab, self._describe = lab, describe
        self._current: Any = None

    @action
    def pin(self) -> None:
        letter = next((each for each in LETTERS if each not in self._pinned), None)
        if letter is None:
            raise BadInput("", f"the limit is {len(LETTERS)} pinned attacks, so unpin one first")
        if self._current:
            self._pinned = dict(
                sorted({**self._pinned, letter: (self._current, self.context.in_view)}.items())
            )
            self.notices.say(
                f"Pinned as {letter}. Now change the attack, and compare them under Side by side."
            )

    @action
    def unpin(self, letter: str) -> None:
        self._pinned.pop(letter, None)

    @action
    def export(self) -> None:
        """Downloads the comparison as CSV.

        Odds and fractions are written in words, so that no spreadsheet takes them for times or dates.
        """
        rows: list[list[object]] = [
            [
                "attack",
                "description",
                "column",
                *_EXPORTED,
                "worst_result",
                "worst_steps",
                *(f"{name}_exact" for name in _EXPORTED),
            ]
        ]
        for name, (attack, at) in self._attacks.items():
            each = attack.ask(at).answer
            figures = [getattr(each, field) for field in _EXPORTED]
            column = (each.column or "").replace(":", " to ")
            exact = (f"{figure.numerator} in {figure.denominator}" for figure in figures)
            rows.append(
                [
                    name,
                    self._describe(attack, at),
                    column,
                    *(f"{float(figure):.6f}" for figure in figures),
                    each.worst_result,
                    each.worst_steps,
                    *exact,
                ]
            )
        self.page.download("comparison.csv", as_csv(rows))

    @property
    def _attacks(self) -> dict[str, tuple[Any, Context[Any]]]:
        attacks = {
            letter: (attack, self.context.on(board)) for letter, (attack, board) in self._pinned.items()
        }
        return attacks | ({"Now": (self._current, self.context)} if self._current else {})

    def draw(self, attack: Any) -> tuple[Node, Node]:
        self._current = attack
        if attack is None:
            return waiting("Then pin it, to compare it with another."), self._side_by_side()
        ruling = attack.ask(self.context)
        details = card("This attack", chance_rows(ruling.answer.chances), fold("Reasons", reasons(ruling)))
        return prospect_verdict(self._lab, ruling.answer, button("Pin", do(self.pin), style="primary")), [
            self._side_by_side(),
            details,
        ]

    def _side_by_side(self) -> Node:
        prospects = {
            name: _rows(self._lab, attack.ask(at).answer) for name, (attack, at) in self._attacks.items()
        }
        if not prospects:
            return None
        head = tr[td, (th(".number", scope="col")[name] for name in prospects)]
        body = (
            tr[th(scope="row")[title], (td(".figure")[each[title]] for each in prospects.values())]
            for title in next(iter(prospects.values()))
        )
        pinned = (
            div(".option", data_key=letter)[
                p[f"{letter}: {self._describe(*self._attacks[letter])}"],
                button("✕", do(self.unpin, letter), style="quiet", name=f"Unpin {letter}"),
            ]
            for letter in self._pinned
        )
        return card(
            "Side by side",
            div(".slides")[table(".plain")[thead[head], tbody[body]]],
            pinned,
            group("Comparison", button("Export CSV", do(self.export))),
        )
