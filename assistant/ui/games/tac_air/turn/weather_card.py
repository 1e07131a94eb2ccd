"""The month, and the turn's light and weather: rolled on the owner's table, or tapped in."""

from htpy import Node, p, span

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.words import capital
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import MonthChosen, SkySet
from assistant.games.tac_air.turn.weather import MONTHS, Month, MonthRoll, Sky, Weather
from assistant.ui.framework.actions import action, choose, do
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
)
from assistant.ui.play.part import Part


class WeatherCard(Part[State]):
    name = "weather"

    def _question(self, **rolls: int) -> Weather:
        if self.state.month is None:
            raise BadInput("", "choose the month first (14.2.1)")
        before = self.state.skies.get(self.state.turn - 1, Sky())
        given = {
            "month": self.state.month,
            "turn": self.state.turn,
            "had_fog": before.fog,
            "had_clouds": before.clouds,
        }
        return Weather.parse(given | rolls)

    def _pair(self, name: str) -> int:
        return self.typed_number(name) if self.typed(name) else 10 * D6.or_rolled(None) + D6.or_rolled(None)

    @action
    def set_month(self, month: Month | None) -> None:
        if month:
            self.open_game.record(MonthChosen(month=month))

    @action
    def roll_month(self) -> None:
        self.set_month(MonthRoll.parse({"roll": self._pair("roll")}).ask(self.context).answer.month)

    @action
    def roll(self) -> None:
        question = self._question(fog_roll=self._pair("fog_roll"), clouds_roll=self._pair("clouds_roll"))
        answer = question.ask(self.context).answer
        sky = Sky(night=bool(answer.night), fog=bool(answer.fog), clouds=bool(answer.clouds))
        self.open_game.record(SkySet(sky=sky, rolled=question))
        self.fill("fog_roll")
        self.fill("clouds_roll")

    @action
    def switch(self, name: str) -> None:
        sky = self.state.sky
        self.open_game.record(SkySet(sky=sky.but(**{name: not getattr(sky, name)})))

    def render(self) -> Node:
        sky, month = self.state.sky, self.state.month
        months = {each: capital(each or "not chosen") for each in (None, *MONTHS)}
        by_roll = self.form(
            "month", do(self.roll_month), self._field("roll", "Month roll"), submit("Find the month")
        )
        return card(
            "Time and weather",
            group("Sky", (toggle(capital(name), do(self.switch, name), on) for name, on in sky)),
            cited(sky.effects),
            menu("Month", months, month, choose(self.set_month)),
            self._rolls() if month else fold("Roll for the month", by_roll),
            aside=span(".rule")["14.3"],
        )

    def _field(self, name: str, caption: str) -> Node:
        return self.field(name, caption, digits=True, hint="as 24")

    def _rolls(self) -> Node:
        ruling = self._question().ask(self.context)
        if ruling.needs:
            return [
                cited(ruling.steps),
                p(".hint")["Roll on your Game Card, and tap the result above."],
                chart_offers(ruling),
            ]
        fields = self._field("fog_roll", "Fog roll"), self._field("clouds_roll", "Cloud roll")
        return [
            chance_rows({capital(name): chance for name, chance in ruling.answer.chances.items()}),
            self.form("roll", do(self.roll), *fields, submit("Set the weather", "primary wide")),
            p(".hint")["The coloured die comes first. An empty box is rolled for you."],
        ]
