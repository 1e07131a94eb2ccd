"""The views that have no tab of their own, in groups."""

from htpy import Node, div

from assistant.ui.framework.parts import button, card, icon
from assistant.ui.framework.tabs import GROUPS, MORE
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import View


class MoreView(View[StateT]):
    tab = MORE

    def render(self) -> Node:
        return div(".narrow")[map(self._group, GROUPS)]

    def _group(self, title: str) -> Node:
        buttons = (
            button([icon(tab.icon), tab.title], tab.link, style="choice tall")
            for tab in self.page.builders
            if tab.is_secondary and tab.group == title
        )
        return card(title, div(".more-views")[buttons])
