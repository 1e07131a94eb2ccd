"""The Strike view: whatever flies onto the map."""

from assistant.games.red_storm.air.strikes import Interdiction, Strike
from assistant.games.red_storm.state import State
from assistant.ui.games.red_storm.air.airlift_page import AirliftPage
from assistant.ui.games.red_storm.air.sortie_page import SortiePage
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page


class StrikeView(PagedView[State]):
    name = "strike"
    title = "Strike"
    icon = "M13 2 5 14h6l-1 8 9-13h-6z"

    def __init__(self, page: Page[State]) -> None:
        pages = {
            "Strike": SortiePage(page, Strike),
            "Interdict": SortiePage(page, Interdiction),
            "Airlift": AirliftPage(page),
        }
        super().__init__(page, pages)
