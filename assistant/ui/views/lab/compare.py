"""Compare: pin attacks, and vary another beside them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from htpy import Node, div, p, table, tbody, td, th, thead, tr

from assistant.core.analysis import Lab, Prospect, figure_of
from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.core.ruling import Ruling
from assistant.core.words import counted, percent
from assistant.importers.sheets import as_csv
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, chance_rows, fold, group, reasons
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.ui.views.lab.before_and_after import before_and_after
from assistant.ui.views.lab.page import LabPage, measured, prospect_verdict, waiting
from assistant.wargame.game import Context

LETTERS = "ABCDEF"
_EXPORTED = ("taken", "cleared", "defender_steps", "attacker_steps", "worst_chance")
_WORST = ("worst_result", "worst_steps")


class _Studied(NamedTuple):
    description: str
    ruling: Ruling[Prospect]
    as_printed: Prospect | None


def _as_printed(attack: Any, context: Context[Any]) -> Prospect | None:
    """Returns None without house rules, or if they stand in for a chart that has not been entered."""
    with suppress(MissingChart):
        return attack.ask(context.as_printed).answer if context.house_rules else None
    return None


def _rows(lab: Lab, prospect: Prospect) -> dict[str, str]:
    rows = {lab.column: prospect.column or "none"}
    rows |= {title: measured(prospect, name) for name, title in lab.measures.items()}
    if not lab.loss:
        return rows
    return rows | {
        "Attacker's worst result": f"{prospect.worst_result}, {counted(prospect.worst_steps, lab.loss)}",
        "Chance of that result": percent(prospect.worst_chance),
    }


class Compare(LabPage[StateT]):
    name = "compare"
    title = "Compare"
    # Each pinned attack and its board, by its letter. Pins outlast a change of map, to compare across maps.
    _pinned = per_game[dict[str, tuple[Any, str]]]({})
    _pinned_in = per_game[Lab | None](None)

    def __init__(self, page: Page[StateT], describe: Callable[[Any, Context[Any]], str]) -> None:
        super().__init__(page)
        self._describe = describe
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
        attacks, context = self._attacks, self.studied_context
        self.page.work(
            "Exporting the comparison",
            lambda _: self._csv(self._study(attacks, context)),
            lambda text: self.page.download("comparison.csv", text),
        )

    def _csv(self, studied: dict[str, _Studied]) -> str:
        """Returns the comparison as CSV.

        Odds and fractions are written in words, so that no spreadsheet takes them for times or dates.
        """
        measures, worst = (_EXPORTED, _WORST) if self.lab.loss else (tuple(self.lab.measures), ())
        rows: list[list[object]] = [
            ["attack", "description", "column", *measures, *worst, *(f"{name}_exact" for name in measures)]
        ]
        for name, (description, ruling, _) in studied.items():
            each = ruling.answer
            figures = [figure_of(each, field) for field in measures]
            column = (each.column or "").replace(":", " to ")
            exact = (f"{figure.numerator} in {figure.denominator}" for figure in figures)
            rows.append(
                [
                    name,
                    description,
                    column,
                    *(f"{float(figure):.6f}" for figure in figures),
                    *(figure_of(each, field) for field in worst),
                    *exact,
                ]
            )
        return as_csv(rows)

    @property
    def _attacks(self) -> dict[str, tuple[Any, str]]:
        """The pinned attacks and the one in the form, each with its board, by its heading in the table."""
        return self._pinned | ({"Now": (self._current, self.context.in_view)} if self._current else {})

    def _study(self, attacks: dict[str, tuple[Any, str]], context: Context[Any]) -> dict[str, _Studied]:
        under = f"; under the house rules “{context.house_rules.name}”" if context.house_rules else ""
        return {
            name: _Studied(
                self._describe(attack, context.on(board)) + under,
                attack.ask(context.on(board)),
                _as_printed(attack, context.on(board)),
            )
            for name, (attack, board) in tracked(attacks.items(), "the comparison")
        }

    def draw(self, attack: Any) -> tuple[Node, Node]:
        self._current = attack
        if self.lab is not self._pinned_in:  # other rules, which may lack a pinned attack's terrain
            self._pinned, self._pinned_in = {}, self.lab
        attacks = self._attacks
        studied = self.work_out(attacks, lambda at: self._study(attacks, at)) if attacks else {}
        if studied is None:
            return self.progress(), None
        if attack is None:
            return waiting("Then pin it, to compare it with another."), self._side_by_side(studied)
        _, ruling, as_printed = studied["Now"]
        details = card(
            "The chance of each result", chance_rows(ruling.answer.chances), fold("Reasons", reasons(ruling))
        )
        return prospect_verdict(self.lab, ruling.answer, button("Pin", do(self.pin), style="primary")), [
            before_and_after(self.lab, as_printed, ruling.answer) if as_printed else None,
            self._side_by_side(studied),
            details,
        ]

    def _side_by_side(self, studied: dict[str, _Studied]) -> Node:
        prospects = {name: _rows(self.lab, each.ruling.answer) for name, each in studied.items()}
        if not prospects:
            return None
        head = tr[td, (th(".number", scope="col")[name] for name in prospects)]
        body = (
            tr[th(scope="row")[title], (td(".figure")[each[title]] for each in prospects.values())]
            for title in next(iter(prospects.values()))
        )
        pinned = (
            div(".option", data_key=letter)[
                p[f"{letter}: {studied[letter].description}"],
                button("✕", do(self.unpin, letter), style="quiet", name=f"Unpin {letter}"),
            ]
            for letter in self._pinned
        )
        return card(
            "Side by side",
            p(".hint")[
                "“Now” is the attack in the form. Pin it to keep it here while you try another.",
                " Losses are averages over every roll of the dice." if self.lab.loss else None,
            ]
            if self._current
            else None,
            div(".slides")[table(".plain")[thead[head], tbody[body]]],
            pinned,
            group("Comparison", button("Export CSV", do(self.export))),
        )
