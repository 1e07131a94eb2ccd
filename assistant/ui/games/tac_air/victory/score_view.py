"""The Score view: what the scenario counts, and the level of victory that it gives."""

from htpy import Node, b, div, p, small, span

from assistant.core.words import counted, number
from assistant.games.tac_air.combat.nbc import Weapon
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.events import CountSet, RegimentReformed, WeaponUsed
from assistant.games.tac_air.victory.points import FIRST_USE, LEVELS, MOST_COUNT, Level, Use, bands
from assistant.games.tac_air.victory.scenarios import Count
from assistant.games.tac_air.victory.vii_corps import MOST_REFORMED, VII_CORPS
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, columns, group, reasons, stepper, verdict
from assistant.ui.framework.tabs import SCORE
from assistant.ui.games.tac_air.turn.new_game import ScenarioChoice
from assistant.ui.play.part import Page, View
from assistant.wargame.pact_and_nato import SIDES, Side


class ScoreView(View[State]):
    tab = SCORE
    _eliminated = per_step[int](0)  # the lost units of the regiment that is about to be reformed

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._new_game = page.part(ScenarioChoice)

    @action
    def count(self, count: Count, value: int) -> None:
        self.open_game.record(CountSet(count=count, value=value))

    @action
    def use(self, side: Side, weapon: Weapon) -> None:
        self.open_game.record(WeaponUsed(use=Use(side=side, weapon=weapon)))

    @action
    def set_eliminated(self, units: int) -> None:
        self._eliminated = units

    @action
    def reform(self) -> None:
        self.open_game.record(RegimentReformed(eliminated=self._eliminated))
        self._eliminated = 0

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
                [counts, self._weapons(), self._reforming()],
                self._levels(ruling.answer.level),
                card("Working", reasons(ruling)),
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

    def _reforming(self) -> Node:
        """Draws scenario 12's card for reforming a Pact regiment."""
        state = self.state
        if state.scenario_number != VII_CORPS:
            return None
        left, lost = MOST_REFORMED - len(state.reformed_on), state.counts.get("pact_losses", 0)
        about = (
            f"The Pact may reform {counted(left, 'more tank or motorized rifle regiment')}, in a Preparation "
            "Phase. Their eliminated units come off its losses."
        )
        controls = [
            p(".hint")[about],
            stepper(
                "Its eliminated units",
                self._eliminated,
                range(lost + 1),
                lambda units: do(self.set_eliminated, units),
            ),
            button("Reform the regiment", do(self.reform)),
        ]
        done = p(".hint")[f"The Pact has reformed all {MOST_REFORMED} of the regiments that it may."]
        return card("Reform a regiment", controls if left else done, aside=span(".rule")["28.3.5"])

    def _weapons(self) -> Node:
        state, buttons = self.state, []
        for side, name in SIDES.labels.items():
            for weapon in FIRST_USE:
                if state.scenario.stock(side, weapon):
                    left = state.weapons_left(side, weapon)
                    text = f"{name} {weapon}"
                    face = [span[text], small[f"{left} unused"]]
                    buttons.append(
                        button(face, do(self.use, side, weapon), style="toggle", name=text, disabled=left < 1)
                    )
        if not (buttons and state.options.nbc):
            return None
        return card("Use a weapon", group("Weapons", buttons, style="halves"), aside=span(".rule")["16.1.2"])
