"""The views that have no room among a phone's tabs."""

from collections.abc import Sequence

from htpy import Node, div

from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import button, card, icon
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, View


class MoreView(View[StateT]):
    name = "more"
    title = "More"
    icon = "M5 11.9v.2M12 11.9v.2M19 11.9v.2M4.5 12h1M11.5 12h1M18.5 12h1"

    def __init__(self, page: Page[StateT], views: Sequence[View[StateT]]) -> None:
        super().__init__(page)
        self._views = [view for view in views if view.is_secondary]

    def render(self) -> Node:
        buttons = (
            button([icon(view.icon), view.title], do(self.show, view.name), style="wide choice tall")
            for view in self._views
        )
        return div(".narrow")[card("More", buttons)]
