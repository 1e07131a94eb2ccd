"""The Strike view: air strikes, interdiction and airlifts."""

from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.state import State
from assistant.ui.games.red_storm.air.airlift_page import AirliftPage
from assistant.ui.games.red_storm.air.sortie_page import SortiePage
from assistant.ui.games.red_storm.tabs import STRIKE
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page


class StrikeView(PagedView[State]):
    tab = STRIKE

    def __init__(self, page: Page[State]) -> None:
        pages = {
            "Strike": SortiePage(page, Strike, "Strike"),
            "Interdict": SortiePage(page, Interdiction, "Interdict"),
            "Airlift": AirliftPage(page),
        }
        super().__init__(page, pages)
