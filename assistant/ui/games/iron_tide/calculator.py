"""A page that asks one question, and a view that holds several."""

from collections.abc import Sequence
from typing import Any, ClassVar

from htpy import Node, b, p

from assistant.core.charts import ChartForm
from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling
from assistant.games import find_teaching
from assistant.games.iron_tide.die_charts import headings
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    columns,
    dice_buttons,
    fold,
    reasons,
    verdict,
)
from assistant.ui.games.iron_tide.form import DatedForm
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.ui.views.learn.entries import in_brief
from assistant.wargame.game import Event


class Calculator(DatedForm):
    title: ClassVar[str]  # on its tab
    heading: ClassVar[str]
    asks: ClassVar[type[Question]]

    def given(self) -> dict[str, Any]:
        """The fields that come from elsewhere than its controls."""
        return {"turn": self.clock.turn} if "turn" in self.asks.model_fields else {}

    def facts(self) -> dict[str, Any]:
        return self.values | self.given()

    def question(self) -> Any:
        return self.build(self.asks)

    def controls(self) -> Node:
        raise NotImplementedError

    def figure(self, answer: Any) -> Node:
        """The answer in a few characters."""
        return "Yes" if answer.allowed else "No"

    def follow_up(self, ruling: Ruling[Any]) -> Node:
        """What the players do next."""
        return None

    def record_card(self) -> Node:
        """What the saved game holds on this subject."""
        return None

    def render(self) -> Node:
        form, side = card(self.heading, self.controls()), self.values.get("side", "")
        try:
            ruling = self.question().ask(self.context)
        except BadInput as error:
            return [
                verdict("No", sentence(error), style="bad"),
                columns(form, p(".problem")[sentence(error)], self.record_card()),
            ]
        return [
            self.headline(ruling, side),
            columns(
                form,
                [self.follow_up(ruling), card("Why", reasons(ruling))],
                [self.record_card(), self._rule(ruling)],
            ),
        ]

    def headline(self, ruling: Ruling[Any], side: str) -> Node:
        why = ruling.steps[-1].text if ruling.steps else ""
        is_news = ruling.headline not in why
        return verdict(self.figure(ruling.answer), b[ruling.headline], why if is_news else None, style=side)

    def _rule(self, ruling: Ruling[Any]) -> Node:
        """The one that had the last word."""
        reference = find_teaching(self.open_game.game.id).usual_reference
        return [
            card("The rule", in_brief(entry))
            for step in ruling.steps[-1:]
            for entry in reference.about(step.rule)
        ]

    def folded(self) -> Node:
        """Inside another view's card."""
        ruling = self.question().ask(self.context)
        return fold(self.heading, self.controls(), p(".advice")[ruling.headline], reasons(ruling))


class Roller(Calculator):
    """One whose question takes a roll. A second roll corrects the first, until Next roll is tapped."""

    rolled: int | None = None
    _rolled_on = 0
    is_once_a_turn: ClassVar[bool] = False

    def event(self, roll: int) -> Event:
        raise NotImplementedError

    def given(self) -> dict[str, Any]:
        return super().given() | {"roll": self.rolled}

    def changed(self) -> None:
        super().changed()
        self.rolled = None

    def leave_game(self) -> None:
        self.outdated()

    def catch_up(self) -> None:
        """A roll is read against the turn, so it does not outlast that."""
        super().catch_up()
        if self.rolled and self._rolled_on != self.clock.turn:
            self.outdated()

    @action
    def roll(self, face: int | None) -> None:
        roll = D6.or_rolled(face)
        if self.open_game.saved:
            self.keep(self.event(roll))
        self.rolled, self._rolled_on = roll, self.clock.turn

    @action
    def again(self) -> None:
        self.changed()

    def may_roll(self, answer: Any) -> bool:
        return bool(getattr(answer, "allowed", True))

    def figure(self, answer: Any) -> Node:
        return (self.rolled or "Roll") if self.may_roll(answer) else "No"

    def follow_up(self, ruling: Ruling[Any]) -> Node:
        if not self.may_roll(ruling.answer):
            return None
        chances = getattr(ruling.answer, "chances", None)
        return card(
            "Tap the roll",
            dice_buttons("Roll", D6, lambda face: do(self.roll, face), self.rolled),
            button("Next roll", do(self.again), style="primary")
            if self.rolled and not self.is_once_a_turn
            else None,
            chance_rows(chances) if chances else None,
        )

    def chart_column(self, form: ChartForm) -> Node:
        choices = headings(self.context.chart(form))
        return (
            self.listed("column", "Column of your table", {1: "#1"} | choices)
            if choices.keys() - {1}
            else None
        )


class Pages(PagedView[State]):
    def __init__(self, page: Page[State], calculators: Sequence[Calculator]) -> None:
        super().__init__(page, {each.title: each for each in calculators})
