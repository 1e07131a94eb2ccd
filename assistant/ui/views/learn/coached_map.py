"""A Map view that offers the practice game, and gives way to its coach."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ClassVar

from htpy import Node, div

from assistant.ui.map.map_view import MapView
from assistant.ui.map.tool import MapTool
from assistant.ui.play.open_game import StateT
from assistant.ui.play.practice import PracticeOffer
from assistant.ui.views.learn.coach import Coach
from assistant.wargame.practice.lessons import Lesson


class CoachedMap(MapView[StateT]):
    teach: ClassVar[Callable[[Any, Any], Lesson]]  # gives the lesson for a state and its context

    @cached_property
    def _coach(self) -> Coach[StateT]:
        return Coach(self.page, type(self).teach)

    @property
    def tool(self) -> MapTool[StateT]:
        return self._coach if self.page.part(PracticeOffer).is_coached else super().tool

    def render(self) -> Node:
        offer, tool = self.page.part(PracticeOffer), self.tool
        panel, marks = tool.draw()
        caption = f"Practice: {self.state.made_up}"
        offers = None if self.open_game.saved else offer.buttons()
        return div(class_=["map-view", {"coached": offer.is_coached}])[
            self.frame(marks, caption if self.state.practice else self.spec.caption),
            None if offer.is_coached else self.tool_buttons(),
            div(".map-panel", data_key=tool.title)[offers, panel, offer.coach_button(), self.finder()],
        ]
