"""The single values that only the printed game has, and how many of them the owner has entered."""

from collections.abc import Iterator

from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.owned import MARKER_SUPPLY
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import VARIANTS, WEST
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Page
from assistant.ui.views.charts.charts_view import ChartsView, Holding


def holdings(open_game: OpenGame[State]) -> Iterator[Holding]:
    for id in open_game.game.boards:
        board, name = open_game.user_data.board(id), VARIANTS[id].name
        valued = [city for city in board.cities if CityRecord(city, "nato").has_points]
        known = sum(city.vp is not None for city in valued)
        yield (
            f"{name}'s city values",
            f"{known} of {len(valued)}. Each is asked for when it first falls.",
            known == len(valued),
        )
        markers = open_game.user_data.recall(id, MARKER_SUPPLY)
        counted = "Not counted yet: see Civilians." if markers is None else f"{markers} in the box."
        yield f"{name}'s civilian markers", counted, markers is not None
        if id == WEST.board:
            marked = {
                "factory hexes": sum(bool(facts.factory) for facts in board.hexes.values()),
                "red arrows": sum(side.across == "red_arrow" for side in board.hexsides.values()),
                "orange cities": sum(city.orange for city in board.cities),
            }
            for what, count in marked.items():
                yield f"West's {what}", f"{count} marked. Mark them under Map, Board.", False


def charts_view(page: Page[State]) -> ChartsView[State]:
    return ChartsView(page, lambda: holdings(page.open_game))
