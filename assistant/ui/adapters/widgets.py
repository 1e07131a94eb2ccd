"""A dashboard's adapters under a Panel server or in a notebook."""

from pathlib import Path

from htpy import Node

from assistant.store.database import Database
from assistant.store.pictures.library import Pictures
from assistant.ui.adapters.map_pane import LeafletMapPane
from assistant.ui.adapters.photo_pane import LeafletPhotoPane
from assistant.ui.adapters.plots import Figures
from assistant.ui.adapters.screen import PanelScreen
from assistant.ui.framework.plots import Plot
from assistant.ui.play.adapters import MapPane, PhotoPane, Tapped


class LeafletPanes:
    """A page's map pane and photo pane. Each waits, empty, for the view that asks for it."""

    def __init__(self, database: Database, in_notebook: bool) -> None:
        self._listeners: dict[str, Tapped] = {}
        self.map = LeafletMapPane(lambda *at: self._listeners["map"](*at), in_notebook)
        self.photo = LeafletPhotoPane(
            Pictures(database), lambda *at: self._listeners["photo"](*at), in_notebook
        )

    def map_pane(self, tapped: Tapped) -> MapPane:
        self._listeners["map"] = tapped
        return self.map

    def photo_pane(self, tapped: Tapped) -> PhotoPane:
        self._listeners["photo"] = tapped
        return self.photo


class Widgets:
    """The screen, the plots and the panes of one dashboard.

    A Panel pane that is added after the page has loaded never hears of a change. So every pane is
    made with the screen, and a view that is built later finds its pane waiting.
    """

    def __init__(self, database: Database, styles: Path | None, in_notebook: bool = False) -> None:
        self._styles, self._in_notebook = styles, in_notebook
        self.panes = LeafletPanes(database, in_notebook)
        self._make_screen()

    def _make_screen(self) -> None:
        self._figures = Figures()
        slots = {**self._figures.panes, "map": self.panes.map.pane, "photo": self.panes.photo.pane}
        self.screen = PanelScreen(
            owns_page=not self._in_notebook,
            stylesheets=[self._styles.read_text(encoding="utf-8")] if self._styles else [],
            slot_names=list(slots),
            panes=list(slots.values()),
        )

    def plot(self, plot: Plot, description: str) -> Node:
        """Draws the plot, and returns the slot where it shows."""
        return self._figures.draw(plot, description)

    def renew(self) -> None:
        """Makes the screen and every widget again, for a page that has loaded again."""
        self.screen.retire()
        self.panes.map.renew()
        self.panes.photo.renew()
        self._make_screen()
