"""The Air view: the first two steps of a turn."""

from assistant.games.red_storm.sequence import DEPLOY
from assistant.games.red_storm.state import State
from assistant.ui.paged_view import PagedView
from assistant.ui.red_storm.deploy_page import DeployPage
from assistant.ui.red_storm.duel_page import DuelPage
from assistant.ui.red_storm.raid_page import RaidPage
from assistant.ui.red_storm.sector_page import SectorPage
from assistant.ui.red_storm.wings import PLANE
from assistant.ui.view import Page


class AirView(PagedView[State]):
    name = "air"
    title = "Air"
    icon = PLANE

    def __init__(self, page: Page[State]) -> None:
        self._deploy = DeployPage(page)
        pages = {
            "Deploy": self._deploy,
            "AWACS": RaidPage(page),
            "Sector": SectorPage(page),
            "Duel": DuelPage(page),
        }
        super().__init__(page, pages)
        self._tab = "Deploy" if self.sitting.saved and self.state.step == DEPLOY else "Sector"

    def arrive(self) -> None:
        self._deploy.look(None)
