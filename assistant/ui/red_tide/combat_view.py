"""The Combat view: declare the attack, read the column, tap the roll, read what to do."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from htpy import Node, b, div, p, section, small, span
from ipywidgets import Widget

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.games.red_tide.combat import CombatAnswer
from assistant.games.red_tide.combat_results import LADDER, RESULTS, TABLE
from assistant.games.red_tide.events.combat import Attacked
from assistant.games.red_tide.odds import columns as shift_words
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.state import State
from assistant.ui.charts import ChancesChart
from assistant.ui.parts import card, cited, columns, dice_keys, fold, key, reasons, slot, verdict
from assistant.ui.red_tide import combat_display as display
from assistant.ui.red_tide.attack_editor import AttackEditor
from assistant.ui.red_tide.attack_form import AttackForm
from assistant.ui.view import Page, View, action, do


class CombatView(View[State]):
    name = "combat"
    title = "Combat"
    icon = "M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 11.9v.2"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._editor = AttackEditor(page)
        self._chart = ChancesChart()
        self._logged: int | None = None  # the event that holds the roll on the screen

    @property
    def _form(self) -> AttackForm:
        return self._editor.entered

    def widgets(self) -> Iterator[tuple[str, Widget]]:
        yield "chances", self._chart.widget

    def catch_up(self) -> None:
        if self._logged and not self.sitting.stands(self._logged):
            self._form.roll = self._form.fierce_roll = None
        if self._form.roll is None:
            self._logged = None

    @action
    def roll(self, face: int | None) -> None:
        """None rolls for the players. A second tap corrects the first."""
        self._settle(
            replace(
                self._form,
                roll=DICE[self._form.side].roll(Random()) if face is None else face,
                fierce_roll=None,
            )
        )

    @action
    def roll_hits(self, face: int | None) -> None:
        self._settle(replace(self._form, fierce_roll=D6.roll(Random()) if face is None else face))

    @action
    def log_lone_leader(self) -> None:
        self._settle(self._form)
        self._editor.clear(self._form.side)

    def _settle(self, form: AttackForm) -> None:
        question = form.question()
        if question is None:
            raise BadInput("roll", "first tap the strengths of both sides")
        question.ask(self.sitting.table)
        if self.sitting.saved:
            self._logged = self.sitting.record(Attacked(combat=question), instead_of=self._logged).number
            self.sitting.message = None  # the result is on the screen already
        self._editor.entered = form

    def render(self) -> Node:
        question = self._form.question()
        ruling = question.ask(self.sitting.table) if question else None
        answer = ruling.answer if ruling else None
        column = answer.column if answer else None
        return [
            self._verdict(answer),
            columns(
                self._editor.render(),
                [
                    self._dice(answer),
                    self._result(answer),
                    card("Odds", display.ladder(ruling), self._working(ruling)),
                ],
                [
                    self._chances(answer),
                    card(
                        "Combat Results Table",
                        display.results_table(self._form.side, column, self._form.roll),
                        small(".hint")["★ A leader emerges (12.2)."],
                    ),
                ],
            ),
        ]

    def _verdict(self, answer: CombatAnswer | None) -> Node:
        clear = key("Clear", do(self._editor.clear, self._form.side), name="Clear the attack")
        if answer is None:
            wanted = "the defenders" if self._form.attack.units else "the attackers"
            return verdict(
                "–:–",
                b[f"Tap in {wanted}"],
                "One tap for each unit's strength.",
                style="waiting",
                aside=clear,
            )
        if answer.column is None:
            return verdict("DE", b["A lone leader"], "No odds and no roll.", aside=clear)
        odds = f"{answer.attack} to {answer.defense} is {answer.base_column}, {shift_words(answer.shift)}"
        rolled = answer.result and b[f"Roll {self._form.roll}: {display.code(answer.result)}"]
        return verdict(answer.column, b[odds], rolled or display.advice(answer), aside=clear)

    def _dice(self, answer: CombatAnswer | None) -> Node:
        if answer and answer.column is None:
            return None
        dice = DICE[self._form.side]

        def outcome(face: int) -> Node:
            if not (answer and answer.column):
                return None
            result = TABLE.result(LADDER.columns.index(answer.column), face)
            return small(class_=RESULTS[result].hurts)[display.code(result)]

        keys = dice_keys(
            "Roll", dice, lambda face: do(self.roll, face), do(self.roll, None), self._form.roll, outcome
        )
        return card("Tap the roll", self.form("roll", None, keys), aside=small[dice.name])

    def _result(self, answer: CombatAnswer | None) -> Node:
        if not (answer and answer.result):
            return None
        result, saved = RESULTS[answer.result], self.sitting.saved
        hits = dice_keys(
            "Hits",
            D6,
            lambda face: do(self.roll_hits, face),
            do(self.roll_hits, None),
            self._form.fierce_roll,
        )
        finish = (
            do(self.log_lone_leader) if answer.column is None else do(self._editor.clear, self._form.side)
        )
        return section(
            class_=["card", "result", result.hurts], data_key=f"result {self._form.roll}", data_reveal=True
        )[
            div(".headline")[span(".code")[display.code(answer.result)], b[result.name]],
            cited(answer.instructions, "orders"),
            hits if answer.result == "FC" else None,
            div(".row")[
                key("Next attack", finish, style="primary"),
                key("Place the exodus", do(self.show, "civilians")) if self.state.exodus == "due" else None,
            ],
            small(".hint")["Logged. Another face corrects it; Undo takes it back."]
            if saved and self._logged
            else None,
        ]

    def _working(self, ruling: Ruling[CombatAnswer] | None) -> Node:
        if ruling is None:
            return p(".hint")["Each shift shows here, with its rule."]
        drawn = [step for step in ruling.steps if step.value is not None]
        advice = display.advice(ruling.answer)
        return [
            p(".advice")[advice] if advice else None,
            reasons(ruling, without=[*drawn, *ruling.answer.instructions]),
        ]

    def _chances(self, answer: CombatAnswer | None) -> Node:
        if answer is None:
            return None
        results = list(answer.chances)
        self._chart.show(
            [display.code(result) for result in results],
            [float(chance) for chance in answer.chances.values()],
            [display.COLOURS[RESULTS[result].hurts] for result in results],
        )
        return card(
            "Chances",
            slot("chances", "The chance of each result, as listed under Exact chances"),
            display.chances_in_brief(answer),
            fold("Exact chances", display.exact_chances(answer)),
        )
