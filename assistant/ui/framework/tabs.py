"""Tabs: the constants that name a dashboard's views, so that one can link to another without loading it.

    button("Count the score", SCORE.link)  # opens a view
    DEPLOY_PAGE = AIR.page("Deploy")  # names one of a view's pages, and has a `link` too

The usual tabs are here. A game's own, and the pages that it links to, are in its `tabs.py`.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from assistant.ui.framework.actions import Action, named_action

FRAME = "frame"  # the name of the part that holds the tabs
GROUPS = PLAY, STUDY, SETTING_UP = "Play", "Study", "Your copy and your devices"  # the headings under More


@dataclass(frozen=True)
class Tab:
    """A view's place in a dashboard. Two tabs with the same name are equal."""

    name: str  # the `view` in the page's address
    title: str = field(compare=False)
    icon: str = field(default="", compare=False)  # an SVG path on a 24-unit square; without one, no button
    is_secondary: bool = field(default=False, compare=False)  # it is listed under More
    group: str = field(default=PLAY, compare=False)  # a laptop has room for the secondary tabs of `PLAY`

    @property
    def link(self) -> Action:
        """The action that opens this tab's view."""
        return named_action(FRAME, "show_view", self.name)

    def page(self, title: str) -> "TabPage":
        """Returns a name for one page of this tab's view."""
        return TabPage(self, title)


class TabPage(NamedTuple):
    """One page of a view."""

    tab: Tab
    title: str

    @property
    def link(self) -> Action:
        """The action that opens the view at this page."""
        return named_action(FRAME, "show_view", self.tab.name, self.title)


COMBAT = Tab(
    "combat", "Combat", "M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 11.9v.2"
)
MOVE = Tab("move", "Move", "M3 19h5l4-7h9M17 8l4 4-4 4")
AIR = Tab("air", "Air", "M12 2l2 7 8 5v2l-8-2-.5 5 2.500 2v1l-4-1-4 1v-1l2.500-2-.5-5-8 2v-2l8-5z")
TURN = Tab("turn", "Turn", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2")
SCORE = Tab("score", "Score", "M5 21V4M5 4h13l-3 4.5 3 4.5H5")
MAP = Tab("map", "Map", "M7 3.5h10l5 8.5-5 8.5H7L2 12z")
ROSTER = Tab("roster", "Roster", "M4 5h4v4H4zM4 15h4v4H4zM12 7h8M12 17h8", is_secondary=True)
LAB = Tab(
    "lab",
    "Lab",
    "M9 3h6M10 3v6l-5 10a1.500 1.500 0 0 0 1.400 2h11.200a1.500 1.500 0 0 0 1.400-2l-5-10V3M7.500 15h9",
    is_secondary=True,
    group=STUDY,
)
LEARN = Tab(
    "learn",
    "Learn",
    "M12 6c-2-1.5-5-2-9-1.500v14c4-.5 7 0 9 1.500 2-1.500 5-2 9-1.500v-14c-4-.5-7 0-9 1.500v14",
    is_secondary=True,
    group=STUDY,
)
CHARTS = Tab(
    "charts", "Charts", "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14", is_secondary=True, group=SETTING_UP
)
MY_COPY = Tab(
    "own", "My copy", "M12 3v11M7.5 9.5 12 14l4.5-4.5M4 14v6h16v-6", is_secondary=True, group=SETTING_UP
)
LOG = Tab("log", "Log", "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3", is_secondary=True)
WELCOME = Tab("welcome", "Welcome")
ADD_GAME = Tab("add", "Add a game")
GAMES = Tab("games", "Games and settings")
SEATS = Tab(
    "table", "Players", "M3 7h7v13H3zM14 4h7v13h-7zM6 17h1M17 14h1", is_secondary=True, group=SETTING_UP
)
MORE = Tab("more", "More", "M5 11.9v.2M12 11.9v.2M19 11.9v.2M4.5 12h1M11.5 12h1M18.5 12h1")
