"""The Air view: the first two steps of a turn."""

from htpy import Node, div

from assistant.games.red_storm.sequence import DEPLOY
from assistant.games.red_storm.state import State
from assistant.ui.parts import tabs
from assistant.ui.red_storm.deploy_page import DeployPage
from assistant.ui.red_storm.duel_page import DuelPage
from assistant.ui.red_storm.raid_page import RaidPage
from assistant.ui.red_storm.sector_page import SectorPage
from assistant.ui.red_storm.wings import PLANE
from assistant.ui.view import Page, View, action, do


class AirView(View[State]):
    name = "air"
    title = "Air"
    icon = PLANE

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._deploy = DeployPage(page)
        self._pages = {
            "Deploy": self._deploy,
            "AWACS": RaidPage(page),
            "Sector": SectorPage(page),
            "Duel": DuelPage(page),
        }
        self._tab = "Deploy" if self.sitting.saved and self.state.step == DEPLOY else "Sector"

    def arrive(self) -> None:
        self._deploy.look(None)

    @action
    def use(self, tab: str) -> None:
        self._tab = tab
        self.show(self.name)

    def render(self) -> Node:
        return [
            tabs("Air pages", self._pages, self._tab, lambda tab: do(self.use, tab)),
            div(data_key=self._tab)[self._pages[self._tab].render()],
        ]
