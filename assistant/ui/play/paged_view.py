"""A view with several pages, under a row of tabs."""

from collections.abc import Mapping

from htpy import Node, div

from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import tabs
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part, View


class PagedView(View[StateT]):
    def __init__(self, page: Page[StateT], pages: Mapping[str, Part[StateT]]) -> None:
        super().__init__(page)
        self._pages, self._tab = pages, next(iter(pages))

    def is_offered(self, tab: str) -> bool:
        """The first always is."""
        return True

    @property
    def open_page(self) -> str:
        return self._tab

    def turn_to(self, page: str) -> None:
        self._tab = page if page in self._pages else self._tab

    @action
    def use(self, tab: str) -> None:
        self._tab = tab
        self.show(self.name)

    def render(self) -> Node:
        offered = [*filter(self.is_offered, self._pages)]
        shown = self.open_page if self.open_page in offered else offered[0]
        buttons = tabs(f"{self.title} pages", offered, shown, lambda tab: do(self.use, tab))
        return [div(".pages")[buttons] if offered[1:] else None, self.under_tabs(shown)]

    def under_tabs(self, tab: str) -> Node:
        return div(data_key=tab)[self._pages[tab].render()]
