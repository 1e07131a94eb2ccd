"""The Strike view: whatever flies onto the map."""

from htpy import Node, div

from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.state import State
from assistant.ui.parts import tabs
from assistant.ui.red_storm.airlift_page import AirliftPage
from assistant.ui.red_storm.sortie_page import SortiePage
from assistant.ui.view import Page, View, action, do


class StrikeView(View[State]):
    name = "strike"
    title = "Strike"
    icon = "M13 2 5 14h6l-1 8 9-13h-6z"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._pages = {
            "Strike": SortiePage(page, Strike),
            "Interdict": SortiePage(page, Interdiction),
            "Airlift": AirliftPage(page),
        }
        self._tab = "Strike"

    @action
    def use(self, tab: str) -> None:
        self._tab = tab
        self.show(self.name)

    def render(self) -> Node:
        return [
            tabs("Strike pages", self._pages, self._tab, lambda tab: do(self.use, tab)),
            div(data_key=self._tab)[self._pages[self._tab].render()],
        ]
