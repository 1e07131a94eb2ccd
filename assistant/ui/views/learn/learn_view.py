"""The Learn view: the drills, the reference and the printable aid."""

from collections.abc import Callable

from htpy import Node

from assistant.ui.play.open_game import StateT
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.ui.views.learn.aid_page import AidPage
from assistant.ui.views.learn.drills_page import DrillsPage


class LearnView(PagedView[StateT]):
    name = "learn"
    title = "Learn"
    icon = "M12 6c-2-1.5-5-2-9-1.500v14c4-.5 7 0 9 1.500 2-1.500 5-2 9-1.500v-14c-4-.5-7 0-9 1.500v14"
    is_secondary = True

    def __init__(self, page: Page[StateT], first_game: Callable[[], Node] = lambda: None) -> None:
        """`first_game` draws the key to the guided game, if there is one."""
        pages = {"Drills": DrillsPage(page, first_game), "Rules": page.parts["why"], "Aid": AidPage(page)}
        super().__init__(page, pages)
