"""A whole page for a question whose facts are all flags, choices and numbers."""

from collections.abc import Callable
from typing import Any

from htpy import Node, b, p

from assistant.core.dice import D6, Dice
from assistant.core.errors import BadInput
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, columns, dice_buttons, reasons, verdict
from assistant.ui.games.tac_air.facts_form import FactsForm, refusal
from assistant.ui.play.part import Page


class Calculator(FactsForm):
    def __init__(
        self,
        page: Page[State],
        asked: type[TacAirQuestion],
        title: str,
        figure: Callable[[Any], Node],
        dice: Dice = D6,
    ) -> None:
        super().__init__(page, asked, title)
        self._figure, self.dice = figure, dice

    @action
    def roll(self, face: int | None) -> None:
        """Each tap is another unit's roll, since like units roll one after another."""
        self.changed()
        super().roll(face)

    def render(self) -> Node:
        form = card(self.title, self.controls(), p(".hint")[self.asked.__doc__])
        try:
            ruling = self.ruling()
        except BadInput as error:
            headline, problem = refusal(error)
            return [headline, columns(form, problem)]
        rolls = "roll" in self.asked.model_fields and ruling.answer.chance is not None
        buttons = dice_buttons("Roll", self.dice, lambda face: do(self.roll, face), self.rolled)
        return [
            verdict(self._figure(ruling.answer), b[ruling.headline]),
            columns(form, card("Tap the roll", buttons) if rolls else None, card("Why", reasons(ruling))),
        ]
