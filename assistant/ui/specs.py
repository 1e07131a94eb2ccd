"""What a game declares about its dashboard, and the views that every dashboard has."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from assistant.boards.board import Board
from assistant.games import find_game, home_of
from assistant.ui.framework.tabs import (
    ADD_GAME,
    CHARTS,
    GAMES,
    LEARN,
    LOG,
    MORE,
    MY_COPY,
    SEATS,
    TURN,
    WELCOME,
    Tab,
)
from assistant.ui.play.open_game import OpenGame, StateT
from assistant.ui.play.part import Page, Part, Practice, View
from assistant.wargame.game import Event, Game

if TYPE_CHECKING:
    from assistant.ui.map.spec import MapSpec
    from assistant.ui.views.log.chronicle import Chronicle

FIRST_GAME = "red-tide-west"
UNREAD = "unread"  # in a page's query, the added game that was asked for and whose rules cannot be read

USUAL_VIEWS = {
    TURN: "assistant.ui.views.turn.turn_view:TurnView",
    LEARN: "assistant.ui.views.learn.learn_view:LearnView",
    CHARTS: "assistant.ui.views.charts.charts_view:ChartsView",
    MY_COPY: "assistant.ui.views.my_copy.my_copy_view:MyCopyView",
    LOG: "assistant.ui.views.log.log_view:LogView",
    GAMES: "assistant.ui.views.games.games_view:GamesView",
    SEATS: "assistant.ui.views.seats.seats_view:SeatsView",
    MORE: "assistant.ui.views.more_view:MoreView",
    WELCOME: "assistant.ui.views.games.welcome_view:WelcomeView",
    ADD_GAME: "assistant.ui.games.added.adding.add_view:AddView",
}


@dataclass(frozen=True)
class DashboardSpec(Generic[StateT]):
    """What a game brings to its dashboard.

    `views` gives each tab's view as "module:name", so that its code is loaded only when it is opened.
    The name is that of a class or function that takes the page. A module that starts with a dot is in
    the game's own folder. The dashboard opens on the first tab. The `USUAL_VIEWS` come after the
    game's own, and the game may give its own version of any of them. Its own Turn view keeps the
    place that the game gives it.
    """

    game: Game
    views: Mapping[Tab, str]
    opening: Callable[[OpenGame[StateT]], Event]  # makes the first event of a new game
    status: Callable[[OpenGame[StateT]], str]  # says where the game stands, in a few words for the header
    styles: Path | None = None  # the game's own stylesheet
    map_spec: str | None = None  # as "module:name": its `MapSpec`, or a function from the game to that
    overlays: Sequence[type[Part[StateT]]] = ()  # parts whose dialogs come up unasked, over any view
    chronicle_source: str = "assistant.ui.views.log.chronicle:PLAIN_CHRONICLE"  # as "module:name"
    practice: Practice | None = None
    left_out: Collection[Tab] = ()  # the usual views that the game has no use for

    @property
    def builders(self) -> dict[Tab, Callable[[Page[StateT]], View[StateT]]]:
        """For every tab in order, the function that loads and builds its view."""
        tabs = [*(tab for tab in self.views if tab == TURN or tab not in USUAL_VIEWS), *USUAL_VIEWS]
        offered = (tab for tab in tabs if tab not in self.left_out)
        return {tab: partial(self._build, self.views.get(tab) or USUAL_VIEWS[tab]) for tab in offered}

    @property
    def board_picture(self) -> Callable[[Board], str] | None:
        """The function that draws one of the game's boards, if the game has a map."""
        return self.map.board_picture if self.map else None

    @property
    def chronicle(self) -> "Chronicle[StateT]":
        """What the game brings to its log and its report. Its source may be a function of the game."""
        found = self._load(self.chronicle_source)
        chronicle: Chronicle[StateT] = found(self.game) if callable(found) else found
        return chronicle

    @property
    def map(self) -> "MapSpec | None":
        """What the game declares about its map, if it has one."""
        found = self._load(self.map_spec) if self.map_spec else None
        spec: MapSpec | None = found(self.game) if callable(found) else found
        return spec

    def _build(self, source: str, page: Page[StateT]) -> View[StateT]:
        view: View[StateT] = self._load(source)(page)
        return view

    def _load(self, source: str) -> Any:
        """Imports and returns what "module:name" names."""
        module, name = source.split(":")
        return getattr(import_module(module, _package(self.game)), name)


def _package(game: Game) -> str:
    return f"assistant.ui.games.{home_of(game)}"


def find_spec(game: str | Game) -> DashboardSpec[Any]:
    """Returns what `spec` declares in the `dashboard.py` of a game, or of the built-in game with this id."""
    game = find_game(game) if isinstance(game, str) else game
    spec: DashboardSpec[Any] = import_module(".dashboard", _package(game)).spec(game)
    return spec
