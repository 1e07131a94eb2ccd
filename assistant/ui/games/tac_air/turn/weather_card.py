"""The month, and the turn's light and weather: rolled on the owner's table, or tapped in."""

from typing import Self

from htpy import Node, b, p, span

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.games.tac_air import from_state
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import MonthChosen, SkySet
from assistant.games.tac_air.turn.weather import MONTHS, Month, MonthRoll, Sky, Weather
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import (
    card,
    chance_rows,
    chart_offers,
    cited,
    fold,
    group,
    menu,
    submit,
    toggle,
    warned_roll,
)
from assistant.ui.play.part import Page, Part
from assistant.ui.play.question_form import Answered, refusal
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.game import Event


class _PairsRoll(RollForm[State]):
    """A roll whose dice are typed, as pairs from 11 to 66. An empty box is rolled for the players."""

    starts_a_game = True
    asked: type[MonthRoll | Weather]
    pairs: tuple[str, ...]  # the fields of `asked` that each take a pair

    @action
    def roll(self) -> None:
        rolls = {name: self._pair(name) for name in self.pairs}
        self.build(self.asked, **rolls).ask(self.context)  # a correction takes no roll that Save would refuse
        self.enter(**rolls)
        for name in self.pairs:
            self.fill(name)

    def _pair(self, name: str) -> int:
        return self.typed_number(name) if self.typed(name) else 10 * D6.or_rolled(None) + D6.or_rolled(None)

    def boxes(self, button: Node) -> Node:
        """Draws a box for each pair, and the button that enters them."""
        fields = self.asked.model_fields
        boxes = [
            self.field(name, fields[name].title or name, digits=True, hint="as 24") for name in self.pairs
        ]
        return self.form("roll", do(self.roll), *boxes, button)

    def result(self, answered: Answered) -> Node:
        """Draws the dice and what they gave, then the closed card's button."""
        if isinstance(answered, BadInput):
            return refusal(answered)
        dice = " and ".join(str(self.shown[name]) for name in self.pairs)
        return [p(".finding", role="status")[f"Rolled {dice}: ", b[answered.headline]], self.correct_button()]


class MonthForm(_PairsRoll):
    name, noun, asked, pairs = "month", "month", MonthRoll, ("roll",)

    def event(self) -> MonthChosen:
        return MonthChosen(month=self.build(MonthRoll).ask(self.context).answer.month, roll=self["roll"])

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return ({}, {"roll": event.roll}) if isinstance(event, MonthChosen) and event.roll else None

    def draw(self, shown: Self) -> Node:
        boxes = self.boxes(submit("Find the month"))
        if not shown.rolls:
            return None if self.state.month else fold("Roll for the month", boxes)
        return [boxes if self.is_correcting else None, self.result(shown.ask(MonthRoll))]


class WeatherForm(_PairsRoll):
    name, noun, asked, pairs = "weather roll", "weather", Weather, ("fog_roll", "clouds_roll")

    def facts(self) -> Inputs:
        return {**from_state.weather(self.state), **self.rolls}

    def event(self) -> SkySet:
        question = self.build(Weather)
        answer = question.ask(self.context).answer
        sky = Sky(night=bool(answer.night), fog=bool(answer.fog), clouds=bool(answer.clouds))
        return SkySet(sky=sky, rolled=question)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not (isinstance(event, SkySet) and event.rolled):
            return None
        return {}, {name: getattr(event.rolled, name) for name in self.pairs}

    def draw(self, shown: Self) -> Node:
        ruling = shown.build(Weather).ask(shown.context)
        if ruling.needs:
            return [cited(ruling.steps), self.from_the_card(ruling), chart_offers(ruling)]
        boxes = [
            self.boxes(submit("Set the weather", "primary wide")),
            p(".hint")["The coloured die comes first. An empty box is rolled for you."],
        ]
        is_set = self.state.turn in self.state.skies and not shown.rolls
        warning = "This turn's weather is already set. A turn has one roll (14.3.1)." if is_set else None
        return [
            chance_rows({capital(name): chance for name, chance in ruling.answer.chances.items()}),
            None if self.is_rolled else warned_roll(warning, boxes),
            self.result(ruling) if shown.rolls else None,
            self.from_the_card(ruling),
        ]


class WeatherCard(Part[State]):
    name = "weather"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._month, self._weather = MonthForm(page), WeatherForm(page)

    @action
    def set_month(self, month: Month | None) -> None:
        if month:
            self.open_game.record(MonthChosen(month=month))
            self._month.clear()

    @action
    def switch(self, name: str) -> None:
        sky = self.state.sky
        self.open_game.record(SkySet(sky=sky.but(**{name: not getattr(sky, name)})))
        self._weather.clear()

    def render(self) -> Node:
        sky, month = self.state.sky, self.state.month
        months = {each: capital(each or "not chosen") for each in (None, *MONTHS)}
        return card(
            "Time and weather",
            group("Sky", (toggle(capital(name), do(self.switch, name), on) for name, on in sky)),
            cited(sky.effects),
            menu("Month", months, month, choose(self.set_month)),
            self._month.render(),
            self._weather.render() if month else None,
            aside=span(".rule")["14.3"],
        )
