"""Red Tide South, played alone."""

from assistant.games.red_tide.map.terrain import SOUTH_TERRAIN
from assistant.games.red_tide.options import SOUTH_OPTIONS, Options
from assistant.games.red_tide.state import State
from assistant.games.red_tide.system import red_tide
from assistant.games.red_tide.turn.variable_arrival import VariableArrival
from assistant.games.red_tide.variants import SOUTH
from assistant.games.red_tide.victory.victory_roll import VictoryRoll

GAME = red_tide(
    "red-tide-south",
    "Red Tide South",
    State(boards=(SOUTH.board,), options=Options(air_combat=True), points=0, nato_order="by_unit"),
    questions=(VictoryRoll, VariableArrival),
    options=SOUTH_OPTIONS,
    charts=(SOUTH_TERRAIN,),
)
