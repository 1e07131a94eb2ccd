"""The one value that only the printed game has, for the Charts view: each side's cities at the start."""

from assistant.games.red_storm.state import State
from assistant.games.red_storm.victory.cities import STARTING_CITIES
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Page
from assistant.ui.views.charts.charts_view import ChartsView, Holding


def _holdings(open_game: OpenGame[State]) -> list[Holding]:
    is_known = bool(open_game.recall(STARTING_CITIES))
    return [
        ("Each side's cities at the start", "Remembered" if is_known else "Count them in Score", is_known)
    ]


def charts_view(page: Page[State]) -> ChartsView[State]:
    return ChartsView(page, lambda: _holdings(page.open_game))
