"""A Map view that offers the practice game, and gives way to its coach."""

from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from htpy import Node, div

from assistant.ui.framework.actions import action, do
from assistant.ui.framework.decisions import decision_buttons
from assistant.ui.framework.parts import cited
from assistant.ui.map.attacks.battle import BattleTool
from assistant.ui.map.map_view import MapView
from assistant.ui.map.tool import MapTool
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.ui.play.practice import PracticeOffer
from assistant.ui.views.learn.coach import Coach
from assistant.wargame.practice.lessons import Lesson, Tutor


class MapCoach(Coach[StateT]):
    """A coach that also takes the learner through an attack's rolls and choices."""

    def __init__(self, page: Page[StateT], tutor: Tutor) -> None:
        super().__init__(page, tutor.lesson)
        self._follow_up = tutor.follow_up

    def next_lesson(self) -> Lesson:
        return self._owed() or super().next_lesson()

    def _owed(self) -> Lesson | None:
        """Returns what an event of this turn still calls for, whatever else the learner has done since."""
        since: set[str] = set()
        for moment, before in pairwise(reversed(self.open_game.history)):
            if moment.state.turn != self.state.turn:
                break
            if lesson := self._follow_up(before.state, self.context, moment.event):
                return lesson if not since or (lesson.deed and lesson.deed[1].kind not in since) else None
            since.add(moment.event.kind)
        return None

    @action
    def decide(self, shown: int, key: str | None) -> None:
        """Takes an option, or with none rolls the dice, unless event `shown` is no longer the latest."""
        if shown == self.open_game.history[-1].number and (asked := self.lesson.asked):
            dice = asked.decision.dice
            self.open_game.record(asked.event(key or str(dice and dice.or_rolled(None))), instead_of=shown)

    def plan_buttons(self, shown: int) -> Node:
        if not (asked := self.lesson.asked):
            return super().plan_buttons(shown)
        options = decision_buttons(asked.decision, lambda key: do(self.decide, shown, key), lambda _: None)
        return [options, cited(self.lesson.working)]


class CoachedMap(MapView[StateT]):
    tutor: ClassVar[Tutor]

    @cached_property
    def _coach(self) -> MapCoach[StateT]:
        return MapCoach(self.page, self.tutor)

    @property
    def tool(self) -> MapTool[StateT]:
        """The coach while it is on, unless an attack is open to be corrected. Otherwise the open tool."""
        chosen = super().tool
        is_correcting = isinstance(chosen, BattleTool) and chosen.battle.is_correcting
        return self._coach if self.page.part(PracticeOffer).is_coached and not is_correcting else chosen

    def render(self) -> Node:
        offer = self.page.part(PracticeOffer)
        panel, marks = self.draw_tool()
        caption = f"Practice: {self.state.made_up}"
        offers = None if self.open_game.saved else offer.buttons()
        return div(class_=["map-view", {"coached": offer.is_coached}])[
            self.frame(marks, caption if self.state.practice else self.spec.caption),
            None if offer.is_coached else self.tool_buttons(),
            div(".map-panel", data_key=self.panel_key)[offers, panel, offer.coach_button(), self.finder()],
        ]
