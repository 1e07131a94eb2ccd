"""What Iron Tide brings to its log and its report."""

from html import escape

from assistant.games.iron_tide import luck
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import DEPOT_HEXES
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import date
from assistant.ui.games.iron_tide.movement.map_view import MAP_SPEC
from assistant.ui.games.iron_tide.records import IronTideRecords
from assistant.ui.map import svg
from assistant.ui.play.part import Page
from assistant.ui.views.log.chronicle import Atlas, Chronicle, Scene, ScoreSummary
from assistant.ui.views.log.log_view import LogView

_CSS = """
.german,.captured{fill:#414d57}.allied{fill:#55611c}.destroyed{fill:#9c1c14}path{fill-opacity:.5}
.label{font-size:44px;font-weight:700;fill:#20262b;stroke:#fffdf7;stroke-width:10}
"""
_CAPTION = (
    "The terrain that you have entered, with the depots, and each captured place that is a city on it. "
    "A turn that left the map as it was is not shown."
)
_DEPOT_FATES = {"allied": "depot", "captured": "depot, captured", "destroyed": "depot, destroyed"}


def _standing(state: State, context: Context) -> ScoreSummary:
    ruling = state.victory.ask(context)
    figures = {"german": ruling.answer.points}
    return ScoreSummary(ruling.headline, state.over, ruling.steps, "Victory points", figures)


def _scene(state: State, context: Context) -> Scene:
    board = context.board
    cities = (board.find_city(place.name) for place in state.places)
    marks = {city.hex: ("german", f"{city.name}, captured") for city in cities if city}
    for town, depot in state.depots.items():
        if (hex := DEPOT_HEXES.get(town)) and hex in board.grid:
            marks[hex] = depot.fate, f"{town} {_DEPOT_FATES[depot.fate]}"
    parts = (
        svg.hexes_path(board.grid, [hex], style)
        + svg.text(svg.centre(board.grid, hex), escape(words), "label", down=98)
        for hex, (style, words) in marks.items()
    )
    return Scene([svg.picture(board.grid, _CSS, parts)], marks)


CHRONICLE = Chronicle[State](
    period=lambda state: date(state.turn),
    standing=_standing,
    rolls=luck.rolls,
    about_rolls=luck.NOT_RECORDED,
    atlas=Atlas(MAP_SPEC.board_picture, _scene, _CAPTION),
    records=IronTideRecords(),
)


def log_view(page: Page[State]) -> LogView[State]:
    return LogView(page, CHRONICLE)
