"""What a dashboard is given to show itself with, so that it needs no widget library of its own."""

from typing import NamedTuple, Protocol

from assistant.ui.framework.plots import Plotter
from assistant.ui.framework.screen import Screen
from assistant.ui.framework.work import Runner
from assistant.ui.play.map_pane import MapPane


class Panes(NamedTuple):
    """A page's two panes, which show in the slots of the same names."""

    map: MapPane
    photo: MapPane


class Adapters(Protocol):
    """Everything that one dashboard shows itself with, and runs its long jobs with."""

    @property
    def runner(self) -> Runner: ...
    @property
    def screen(self) -> Screen: ...
    @property
    def plot(self) -> Plotter: ...
    @property
    def panes(self) -> Panes: ...
