"""A form for one question. It takes the turn's weather from the game, and logs its roll in an open one."""

from collections.abc import Iterable
from typing import Any

from htpy import Node, p

from assistant.core.charts import MissingChart
from assistant.core.dice import D6, Dice
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.weather import Sky
from assistant.ui.framework.actions import Action, action, choose
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import chart_offer, verdict
from assistant.ui.games.tac_air.controls import controls, in_play
from assistant.ui.play.form import Form
from assistant.ui.play.part import Page


class FactsForm(Form[State]):
    dice: Dice = D6

    def __init__(self, page: Page[State], asked: type[TacAirQuestion], title: str, name: str = "") -> None:
        self.name, self.asked, self.title = name or f"ask {asked.name}", asked, title
        super().__init__(page)
        self.rolled: int | None = None
        self._sky: tuple[int, Sky] | None = None

    @property
    def options(self) -> Options:
        options: Options = self.context.options
        return options

    @property
    def is_offered(self) -> bool:
        return self.options.uses(self.asked.option)

    def catch_up(self) -> None:
        if self._sky != (now := (self.state.turn, self.state.sky)):
            self._sky = now
            if any(on != bool(self[name]) for name, on in self.state.sky):
                self.update(**self.state.sky.as_json())
        super().catch_up()

    def leave_game(self) -> None:
        self._sky = None

    def changed(self) -> None:
        super().changed()
        self.rolled = None

    def facts(self) -> dict[str, Any]:
        return in_play(self.asked, self.values, self.options)

    def ruling(self) -> Ruling[Any]:
        return self.build(self.asked, roll=self.rolled).ask(self.context)

    @action
    def roll(self, face: int | None) -> None:
        face = self.dice.or_rolled(face)
        if self.open_game.is_logging:
            self.keep(Rolled(question=self.asked.name, given=self.facts() | {"roll": face}))
        self.rolled = face

    def setter(self, *arguments: object) -> Action:
        return choose(self.set, *arguments)

    def controls(self, names: Iterable[str] | None = None) -> Node:
        return controls(self.asked, self.values, self.options, self.setter, names)


def refusal(error: BadInput, aside: Node = None) -> tuple[Node, Node]:
    """Its verdict, and the card with the whole sentence."""
    text = sentence(BadInput("", error.problem))
    if isinstance(error, MissingChart):
        return verdict("?", text, style="waiting"), chart_offer(error.chart)
    return verdict("✕", text, style="bad", aside=aside), p(".problem")[text]
