"""The Learn view: the drills, the reference and the printable aid."""

from collections.abc import Callable

from htpy import Node

from assistant.ui.framework.tabs import LEARN
from assistant.ui.play.open_game import StateT
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.ui.views.learn.aid_page import AidPage
from assistant.ui.views.learn.drills_page import DrillsPage
from assistant.ui.views.learn.entries import Why


class LearnView(PagedView[StateT]):
    tab = LEARN

    def __init__(self, page: Page[StateT], first_game: Callable[[], Node] = lambda: None) -> None:
        """Builds the pages. `first_game` draws the button that starts the guided game, if there is one."""
        pages = {"Drills": DrillsPage(page, first_game), "Rules": page.part(Why), "Aid": AidPage(page)}
        super().__init__(page, pages)
