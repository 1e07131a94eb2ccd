"""The Learn view: the drills, the reference and the printable aid."""

from collections.abc import Callable

from htpy import Node

from assistant.ui.learn.aid_page import AidPage
from assistant.ui.learn.drills_page import DrillsPage
from assistant.ui.paged_view import PagedView
from assistant.ui.sitting import StateT
from assistant.ui.view import Page


class LearnView(PagedView[StateT]):
    name = "learn"
    title = "Learn"
    icon = "M12 6c-2-1.5-5-2-9-1.500v14c4-.5 7 0 9 1.500 2-1.500 5-2 9-1.500v-14c-4-.5-7 0-9 1.500v14"
    is_secondary = True

    def __init__(self, page: Page[StateT], first_game: Callable[[], Node] = lambda: None) -> None:
        """`first_game` draws the key to the guided game, if there is one."""
        pages = {"Drills": DrillsPage(page, first_game), "Rules": page.parts["why"], "Aid": AidPage(page)}
        super().__init__(page, pages)
