"""The Air view: the deployment, raids on AWACS, the fights for the sectors, and single duels."""

from assistant.games.red_storm.state import State
from assistant.games.red_storm.turn.sequence import DEPLOY
from assistant.ui.framework.tabs import AIR
from assistant.ui.games.red_storm.air.deploy_page import DeployPage
from assistant.ui.games.red_storm.air.duel_page import DuelPage
from assistant.ui.games.red_storm.air.raid_page import RaidPage
from assistant.ui.games.red_storm.air.sector_page import SectorPage
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page


class AirView(PagedView[State]):
    tab = AIR

    def __init__(self, page: Page[State]) -> None:
        self._deploy = DeployPage(page)
        pages = {
            "Deploy": self._deploy,
            "AWACS": RaidPage(page),
            "Sector": SectorPage(page),
            "Duel": DuelPage(page),
        }
        super().__init__(page, pages)
        self._chosen_page = "Deploy" if self.open_game.saved and self.state.step == DEPLOY else "Sector"

    def arrive(self) -> None:
        """Covers any open deployment, so that coming to the view never shows a secret."""
        self._deploy.look(None)
