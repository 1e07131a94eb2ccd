"""The view that makes the assistant exact, from what the owner has."""

from assistant.ui.own.kit_page import KitPage
from assistant.ui.own.module_page import ModulePage
from assistant.ui.own.photo_page import PhotoPage
from assistant.ui.own.sheets_page import SheetsPage
from assistant.ui.paged_view import PagedView
from assistant.ui.sitting import StateT
from assistant.ui.view import Page, Part


class OwnView(PagedView[StateT]):
    name = "own"
    title = "My copy"
    icon = "M12 3v11M7.5 9.5 12 14l4.5-4.5M4 14v6h16v-6"
    is_secondary = True

    def __init__(self, page: Page[StateT], module: Part[StateT] | None = None) -> None:
        """A game that keeps counters brings a module page of its own."""
        pages: dict[str, Part[StateT]] = {}
        if page.sitting.game.boards:
            pages = {"VASSAL": module or ModulePage(page), "Photo": PhotoPage(page)}
        super().__init__(page, {**pages, "Sheets": SheetsPage(page), "Kit": KitPage(page)})
