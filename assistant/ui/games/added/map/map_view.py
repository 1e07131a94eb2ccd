"""The Map and Roster views of an added game."""

from functools import lru_cache

from assistant.games.added.state import State
from assistant.ui.games.added.map.drawing import counter_drawer, pieces_picture
from assistant.ui.games.added.map.move_tool import AddedMove
from assistant.ui.games.added.map.paints import palette_of
from assistant.ui.map.map_view import MapView
from assistant.ui.map.paint.paint_tool import PaintTool
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.map.tools.range_tool import RangeTool
from assistant.ui.play.part import Page
from assistant.ui.views.roster.roster_view import RosterView
from assistant.wargame.game import Game


@lru_cache(maxsize=32)
def map_spec(game: Game) -> MapSpec:
    assert isinstance(game.start, State)
    rules = game.start.rules
    return MapSpec(
        palette_of(rules),
        counter=counter_drawer(rules),
        pieces=pieces_picture,
        caption="The map of the rules file" if rules.map and rules.map.hexes else MapSpec.caption,
    )


def map_view(page: Page[State]) -> MapView[State]:
    spec = map_spec(page.open_game.game)
    tools = [
        AddedMove(page, spec),
        CountersTool(page, spec),
        RangeTool(page),
        PaintTool(page, spec),
    ]
    return MapView(page, spec, tools)


def roster_view(page: Page[State]) -> RosterView[State]:
    return RosterView(page, map_spec(page.open_game.game).counter)
