"""The My copy view, where the owners bring in what is printed in their own copy of the game."""

from assistant.importers.sheets.kinds import kinds_of
from assistant.ui.framework.tabs import MY_COPY
from assistant.ui.play.open_game import StateT
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page, Part
from assistant.ui.views.my_copy.cities_page import CitiesPage
from assistant.ui.views.my_copy.counters.counters_page import CountersPage
from assistant.ui.views.my_copy.kit_page import KitPage
from assistant.ui.views.my_copy.module_page import ModulePage
from assistant.ui.views.my_copy.photo_page import PhotoPage
from assistant.ui.views.my_copy.sheets_page import SheetsPage


class MyCopyView(PagedView[StateT]):
    tab = MY_COPY

    def __init__(self, page: Page[StateT], module: Part[StateT] | None = None) -> None:
        """`module` is the VASSAL page of a game that keeps counters, in place of the usual one."""
        pages: dict[str, Part[StateT]] = {}
        if page.open_game.game.boards:
            pages = {"VASSAL": module or ModulePage(page), "Photo": PhotoPage(page)}
        if "cities" in kinds_of(page.open_game.game):
            pages["Cities"] = CitiesPage(page)
        if page.open_game.game.counter_list:
            pages["Counters"] = CountersPage(page)
        super().__init__(page, {**pages, "Sheets": SheetsPage(page), "Kit": KitPage(page)})
        if page.in_pocket:
            self.turn_to("Kit")
