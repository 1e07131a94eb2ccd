"""The views that have no room among a phone's tabs."""

from collections.abc import Sequence

from htpy import Node, div

from assistant.ui.parts import card, icon, key
from assistant.ui.sitting import StateT
from assistant.ui.view import Page, View, do


class MoreView(View[StateT]):
    name = "more"
    title = "More"
    icon = "M5 11.9v.2M12 11.9v.2M19 11.9v.2M4.5 12h1M11.5 12h1M18.5 12h1"

    def __init__(self, page: Page[StateT], views: Sequence[View[StateT]]) -> None:
        super().__init__(page)
        self._views = [view for view in views if view.is_secondary]

    def render(self) -> Node:
        keys = (
            key([icon(view.icon), view.title], do(self.show, view.name), style="wide choice tall")
            for view in self._views
        )
        return div(".narrow")[card("More", keys)]
