"""A view with several pages, under a row of tabs."""

from collections.abc import Mapping

from htpy import Node, div

from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import tabs
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part, View


class PagedView(View[StateT]):
    """Shows one of `pages` at a time, each under its title."""

    def __init__(self, page: Page[StateT], pages: Mapping[str, Part[StateT]]) -> None:
        super().__init__(page)
        self._pages, self._chosen_page = pages, next(iter(pages))

    def is_offered(self, tab: str) -> bool:
        """Returns whether the page with this title is shown at present. The first page must always be."""
        return True

    @property
    def open_page(self) -> str:
        return self._chosen_page

    def turn_to(self, page: str) -> None:
        self._chosen_page = page if page in self._pages else self._chosen_page

    @action
    def use(self, tab: str) -> None:
        self._chosen_page = tab
        self.show(self.tab)

    def render(self) -> Node:
        offered = [*filter(self.is_offered, self._pages)]
        shown = self.open_page if self.open_page in offered else offered[0]
        buttons = tabs(f"{self.tab.title} pages", offered, shown, lambda tab: do(self.use, tab))
        return [div(".pages")[buttons] if offered[1:] else None, self.under_tabs(shown)]

    def under_tabs(self, tab: str) -> Node:
        """Draws the page with this title."""
        return div(data_key=tab)[self._pages[tab].render()]
