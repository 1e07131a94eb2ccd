"""What Red Tide brings to its log and its report."""

from assistant.games.red_tide import from_state, luck
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.events import ENDINGS
from assistant.ui.games.red_tide.counters import SIDE_COLOURS
from assistant.ui.games.red_tide.map.drawing.pieces import pieces_picture
from assistant.ui.games.red_tide.map.drawing.terrain import terrain_picture
from assistant.ui.games.red_tide.records import RedTideRecords
from assistant.ui.map import svg
from assistant.ui.play.part import Page
from assistant.ui.views.log.chronicle import Atlas, Chronicle, Scene, ScoreSummary
from assistant.ui.views.log.log_view import LogView

_TAKEN = "".join(
    f".{side}{{fill:{colour};fill-opacity:.35;stroke:{colour};stroke-width:9}}"
    for side, colour in SIDE_COLOURS.items()
)
_CAPTION = (
    "The board is a reconstruction, good to about one hex, and its terrain is as it stood at the end. "
    "A star marks a city of the Pact, a diamond one of NATO, and a tinted hex one that has changed hands. "
    "A turn that left the map as it was is not shown."
)


def _standing(state: State, context: Context) -> ScoreSummary:
    ruling = from_state.winner(state, context)
    measure, figure, target = from_state.deciding_figure(state, context)
    headline = ENDINGS[ruling.answer] if state.over else ruling.headline
    return ScoreSummary(headline, state.over, ruling.steps, measure, {"pact": figure}, target)


def _scene(state: State, context: Context) -> Scene:
    grid, here = context.board.grid, state.on(context.board)
    taken = {
        each.city.hex: each.holder
        for each in state.cities.values()
        if each.city.hex in grid and each.is_captured
    }
    tints = svg.picture(grid, _TAKEN, (svg.hexes_path(grid, [hex], side) for hex, side in taken.items()))
    berlin = {each.city.hex for each in state.cities.values() if each.in_west_berlin}  # far from the front
    hexes = {*(taken.keys() - berlin), *here.position.stacks, *here.civilian_hexes, *here.clouds}
    return Scene((tints, pieces_picture(state, context)), hexes)


CHRONICLE = Chronicle[State](
    period=lambda state: f"Turn {state.turn}",
    standing=_standing,
    rolls=luck.rolls,
    about_rolls=luck.NOT_RECORDED,
    atlas=Atlas(terrain_picture, _scene, _CAPTION),
    records=RedTideRecords(),
)


def log_view(page: Page[State]) -> LogView[State]:
    return LogView(page, CHRONICLE)
