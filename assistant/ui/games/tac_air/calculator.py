"""A whole page for a question whose facts are all flags, choices and numbers."""

from collections.abc import Callable
from typing import Any, Self

from htpy import Node, b, p

from assistant.core.dice import D6, Dice
from assistant.core.errors import BadInput
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import card, columns, reasons, verdict, warned_roll
from assistant.ui.games.tac_air.facts_form import RolledForm
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, way_to_chart


class Calculator(RolledForm):
    def __init__(
        self,
        page: Page[State],
        asked: type[TacAirQuestion],
        title: str,
        figure: Callable[[Any], Node],
        dice: Dice = D6,
    ) -> None:
        """`figure` draws the answer in a few characters."""
        super().__init__(page, asked, title)
        self._figure, self.rolled_with = figure, dice

    @property
    def is_certain(self) -> bool:
        ruling = self.ask(self.asked)
        return not isinstance(ruling, BadInput) and getattr(ruling.answer, "chance", None) in (0, 1)

    def warning(self) -> str | None:
        """Returns any reason not to roll that the players may overrule."""
        return None

    def draw(self, shown: Self) -> Node:
        form = card(self.title, self.controls(), p(".hint")[self.asked.__doc__])
        ruling = shown.ask(self.asked)
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(form, [self.from_the_card(ruling), way_to_chart(ruling)])]
        rolls = "roll" in self.asked.model_fields and ruling.answer.chance is not None
        dice = warned_roll(self.warning(), self.dice(self.rolled_with, lambda face: do(self.roll, face)))
        return [
            verdict(self._figure(ruling.answer), b[ruling.headline]),
            columns(
                form,
                card(self.roll_title("Tap the roll"), dice, self.onward()) if rolls else None,
                [self.from_the_card(ruling), card("Why", reasons(ruling))],
            ),
        ]
