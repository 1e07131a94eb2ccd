"""The Learn view: the drills, the reference and the printable aid."""

from assistant.ui.framework.tabs import LEARN
from assistant.ui.play.open_game import StateT
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.ui.views.learn.aid_page import AidPage
from assistant.ui.views.learn.drills_page import DrillsPage
from assistant.ui.views.learn.entries import Why


class LearnView(PagedView[StateT]):
    tab = LEARN

    def __init__(self, page: Page[StateT]) -> None:
        pages = {"Drills": DrillsPage(page), "Rules": page.part(Why), "Aid": AidPage(page)}
        super().__init__(page, pages)
