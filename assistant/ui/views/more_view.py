"""The views that have no room among a phone's tabs."""

from htpy import Node, div

from assistant.ui.framework.parts import button, card, icon
from assistant.ui.framework.tabs import MORE
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import View


class MoreView(View[StateT]):
    tab = MORE

    def render(self) -> Node:
        buttons = (
            button([icon(tab.icon), tab.title], tab.link, style="wide choice tall")
            for tab in self.page.builders
            if tab.is_secondary
        )
        return div(".narrow")[card("More", buttons)]
