"""The Score view: what the scenario counts, and the level of victory that it gives."""

from htpy import Node, b, div, p, small, span

from assistant.core.words import number
from assistant.games.tac_air.combat.nbc import Weapon
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import CountSet, WeaponUsed
from assistant.games.tac_air.victory.points import FIRST_USE, LEVELS, MOST_COUNT, Level, Use, bands
from assistant.games.tac_air.victory.scenarios import Count
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, columns, group, reasons, verdict
from assistant.ui.framework.tabs import SCORE
from assistant.ui.games.tac_air.turn.new_game import ScenarioChoice
from assistant.ui.play.part import Page, View
from assistant.wargame.pact_and_nato import SIDES, Side


class ScoreView(View[State]):
    tab = SCORE

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._new_game = page.part(ScenarioChoice)

    @action
    def count(self, count: Count, value: int) -> None:
        self.open_game.record(CountSet(count=count, value=value))

    @action
    def use(self, side: Side, weapon: Weapon) -> None:
        self.open_game.record(WeaponUsed(use=Use(side=side, weapon=weapon)))

    def render(self) -> Node:
        state, scenario = self.state, self.state.scenario
        ruling = state.tally.ask(self.context)
        when = "The game is over" if state.is_decided else "if the game ended now"
        counts = card(
            scenario.name,
            None if self.open_game.saved else self._new_game.fields(),
            (self._count(*each) for each in scenario.counts.items()),
            p(".hint")[f"{scenario.turns} turns. {SIDES.labels[scenario.first]} goes first."],
            aside=span(".rule")[scenario.rule],
        )
        return [
            verdict(number(ruling.answer.score), b[ruling.headline], when, style=ruling.answer.winner or ""),
            columns(
                [counts, self._weapons()], self._levels(ruling.answer.level), card("Working", reasons(ruling))
            ),
        ]

    def _count(self, count: Count, caption: str) -> Node:
        value = self.state.counts.get(count, 0)
        return div(".option.count", data_key=count)[
            span[caption],
            button(
                "−",
                do(self.count, count, value - 1),
                name=f"{caption}: fewer",
                disabled=not value,
                repeats=True,
            ),
            b[value],
            button(
                "+",
                do(self.count, count, value + 1),
                name=f"{caption}: more",
                disabled=value == MOST_COUNT,
                repeats=True,
            ),
        ]

    def _levels(self, level: Level | None) -> Node:
        if level is None:
            return None
        rows = (
            div(class_=["level", each.partition("_")[0]], aria_current="true" if each == level else None)[
                span[LEVELS[each]], b[scores]
            ]
            for each, scores in bands(self.state.scenario).items()
        )
        return card("Levels of victory", rows, aside=small["the Pact's score"])

    def _weapons(self) -> Node:
        state, buttons = self.state, []
        for side, name in SIDES.labels.items():
            for weapon in FIRST_USE:
                if stock := state.scenario.stock(side, weapon):
                    left = stock - state.weapons_used.count(Use(side=side, weapon=weapon))
                    text = f"{name} {weapon}"
                    face = [span[text], small[f"{left} left"]]
                    buttons.append(
                        button(face, do(self.use, side, weapon), style="toggle", name=text, disabled=left < 1)
                    )
        if not (buttons and state.options.nbc):
            return None
        return card("Use a weapon", group("Weapons", buttons, style="halves"), aside=span(".rule")["16.1.2"])
