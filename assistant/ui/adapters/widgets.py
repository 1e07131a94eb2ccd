"""A dashboard's adapters under a Panel server or in a notebook."""

from pathlib import Path

from htpy import Node

from assistant.ui.adapters.leaflet import LeafletPane
from assistant.ui.adapters.plots import Figures
from assistant.ui.adapters.screen import AddressOf, PanelScreen
from assistant.ui.adapters.threads import Threads
from assistant.ui.framework.plots import Plot
from assistant.ui.framework.work import Runner
from assistant.ui.map import svg
from assistant.ui.play.adapters import Panes
from assistant.ui.play.map_pane import HEX_ZOOMS, PHOTO_ZOOMS


class Widgets:
    """The screen, the plots and the panes of one dashboard.

    A Panel pane that is added after the page has loaded never hears of a change. So every pane is
    made with the screen, and a view that is built later finds its pane waiting.
    """

    def __init__(
        self,
        styles: Path | None,
        in_notebook: bool = False,
        runner: Runner | None = None,
        address_of: AddressOf | None = None,
        has_photo: bool = True,
    ) -> None:
        self.runner = runner or Threads()
        self._address_of = address_of
        self._styles, self._in_notebook = styles, in_notebook
        self.map, self.photo = LeafletPane(HEX_ZOOMS, in_notebook), LeafletPane(PHOTO_ZOOMS, in_notebook)
        self.panes = Panes(self.map, self.photo)
        if in_notebook and has_photo:  # where Panel draws no widget that is added later
            self.photo.show((0, 0, 1, 1), [svg.EMPTY, svg.EMPTY])
        self._make_screen()

    def _make_screen(self) -> None:
        self._figures = Figures()
        slots = {**self._figures.panes, "map": self.map.pane, "photo": self.photo.pane}
        self.screen = PanelScreen(
            self._address_of,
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
        self.map.renew()
        self.photo.renew()
        self._make_screen()
