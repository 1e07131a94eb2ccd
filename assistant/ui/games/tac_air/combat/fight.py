"""A combat's page: the differential in view, the die, and the result in words."""

from htpy import Node, b, div, p, small, span, table, tbody, td, th, thead, tr

from assistant.core.charts import Chart
from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import capital, signed
from assistant.games.tac_air.air.air_defense import AirDefense, Depletion
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.resolution import CombatAnswer
from assistant.games.tac_air.combat.result_codes import RESULT_KEY, meaning
from assistant.games.tac_air.combat.results_tables import TABLES, columns_of
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    chart_offers,
    cited,
    columns,
    dice_buttons,
    group,
    verdict,
)
from assistant.ui.games.tac_air.combat.forces import ForcesForm
from assistant.ui.games.tac_air.facts_form import refusal


def _brief(code: str | None) -> str | None:
    """To fit under a die's face."""
    return "ELIM" if code == "ELIMINATED" else code


class FightPage(ForcesForm):
    @action
    def add(self, field: str, factor: int) -> None:
        """After a roll, a factor starts the next combat."""
        if self.rolled:
            self.clear()
        super().add(field, factor)

    @action
    def roll(self, face: int | None) -> None:
        """Another face corrects the last roll."""
        super().roll(face)
        self.notices.message = None  # the page shows it

    @action
    def repeat(self) -> None:
        self.changed()

    def render(self) -> Node:
        clear = button("Clear", do(self.clear))
        if not self.is_whole:
            lines = b["Tap in both sides' factors"], "Tap a counter for its disruption and more."
            return [verdict("?", *lines, style="waiting"), columns([self.trays(), self.conditions()])]
        try:
            ruling: Ruling[CombatAnswer] = self.ruling()
        except BadInput as error:
            headline, problem = refusal(error, clear)
            return [headline, columns([self.trays(), problem, self.conditions()])]
        answer = ruling.answer
        name, form = next((name, form) for name, form in TABLES.items() if form.id == answer.table)
        sums, _, rolled = ruling.headline.partition("; ")
        where = f"Column {answer.column}" if answer.column else f"On Table {name}"
        steps = (step for step in ruling.steps if step not in answer.effects)
        working = card("Working", cited(steps), cited(ruling.notes, "notes"))
        return [
            verdict(signed(answer.differential), b[sums], capital(rolled) or where, aside=clear),
            div(".fight")[
                columns(
                    [self.trays((answer.attack, answer.defense)), self.conditions()],
                    [self._die(answer), self._result(ruling), working],
                    self._chances(ruling, self.context.chart(form)),
                )
            ],
        ]

    def after_the_roll(self) -> Node:
        return None

    def _tint(self, code: str | None) -> str:
        """By who suffers."""
        harms = meaning(code, self.context.chart(RESULT_KEY)) if code else None
        return ("neither", "defender", "attacker", "both")[
            2 * bool(harms[0]) + bool(harms[1]) if harms else 0
        ]

    def _die(self, answer: CombatAnswer) -> Node:
        def under(face: int) -> Node:
            return [small(class_=self._tint(code))[_brief(code)] for code in answer.results[face - 1 : face]]

        buttons = dice_buttons("Roll", D6, lambda face: do(self.roll, face), self.rolled, under)
        return div(".card.roll", data_key="roll")[buttons]

    def _result(self, ruling: Ruling[CombatAnswer]) -> Node:
        """The key that clears the form comes after any roll that is still to make."""
        if not self.rolled:
            return None
        answer, after = ruling.answer, self.after_the_roll()
        onward = group(
            "After the roll",
            button("Same again", do(self.repeat)),
            button("Next combat", do(self.clear), style="primary"),
        )
        beyond = [note for note in ruling.notes if note.rule == "7.1.4"]
        result = div(
            class_=["card", "result", self._tint(answer.result)],
            data_key=f"result {self.rolled}",
            data_reveal=True,
        )[
            div(".headline")[
                span(".code")[answer.result or "?"], b[f"Roll {self.rolled} at {signed(answer.differential)}"]
            ],
            cited(answer.effects, "orders"),
            cited(beyond, "notes") if beyond else None,
            None if after else onward,
        ]
        return [result, after, div(".card", data_key="onward")[onward] if after else None]

    def _chances(self, ruling: Ruling[CombatAnswer], chart: Chart) -> Node:
        answer, printed = ruling.answer, columns_of(chart)
        if not answer.chances:
            hint = (
                f"Read {signed(answer.differential)} on your card, or enter the table once for the chances."
            )
            return card(chart.form.title, p(".hint")[hint], chart_offers(ruling))
        head = tr[
            th["Roll"], (th(class_={"chosen": each.title == answer.column})[each.title] for each in printed)
        ]

        def row(roll: int) -> Node:
            cells = ((each.results[roll - 1], each.title == answer.column) for each in printed)
            return tr[
                th[roll],
                (
                    td(
                        class_=[
                            self._tint(code),
                            {"chosen": chosen, "rolled": chosen and roll == self.rolled},
                        ]
                    )[code]
                    for code, chosen in cells
                ),
            ]

        return [
            card("Chances", chance_rows(answer.chances), chart_offers(ruling)),
            card(chart.form.title, div(".slides")[table(".results")[thead[head], tbody[map(row, D6.faces)]]]),
        ]


class AirDefensePage(FightPage):
    """With each firing unit's depletion roll."""

    _depletions: tuple[tuple[int, int, int | None], ...] = ()  # a unit's position, its roll, and its event

    def changed(self) -> None:
        super().changed()
        self._depletions = ()

    def catch_up(self) -> None:
        super().catch_up()
        self._depletions = tuple(
            each for each in self._depletions if not each[2] or self.open_game.stands(each[2])
        )

    @action
    def deplete(self, at: int, a: int, face: int | None) -> None:
        face, logged = D6.or_rolled(face), None
        if self.open_game.is_logging:
            earlier = next((event for unit, _, event in self._depletions if unit == at), None)
            logged = self.open_game.record(
                Rolled(question=Depletion.name, given={"a": a, "roll": face}), earlier
            ).number
            self.notices.message = None  # the page shows it
        self._depletions = (*(each for each in self._depletions if each[0] != at), (at, face, logged))

    def after_the_roll(self) -> Node:
        units = AirDefense.parse(self.facts()).attackers if self.rolled else ()
        return [self._depletion(at, unit.a) for at, unit in enumerate(units) if not unit.integral]

    def _depletion(self, at: int, a: int) -> Node:
        rolled = next((face for unit, face, _ in self._depletions if unit == at), None)
        ruling = Depletion(a=a, roll=rolled).ask(self.context)
        buttons = dice_buttons(
            f"Depletion {at + 1} roll", D6, lambda face: do(self.deplete, at, a, face), rolled
        )
        return card(
            f"Depletion of unit {at + 1}",
            div(data_key="keys", data_reveal=at == 0)[buttons],
            p(class_=["finding", {"bad": ruling.answer.depleted}])[ruling.headline],
            aside=span(".rule")["7.2.5"],
        )
