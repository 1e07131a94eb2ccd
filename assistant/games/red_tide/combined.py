"""West and South together: one turn, one nuclear record and one tally, over both maps."""

from assistant.games.red_tide import south, west
from assistant.games.red_tide.options import SOUTH_OPTIONS, Options
from assistant.games.red_tide.state import State
from assistant.games.red_tide.system import red_tide
from assistant.games.red_tide.turn.variable_arrival import VariableArrival
from assistant.games.red_tide.variants import SOUTH, WEST
from assistant.games.red_tide.victory.victory_roll import CombinedVictoryRoll

GAME = red_tide(
    "red-tide-combined",
    "Red Tide, combined",
    State(boards=(WEST.board, SOUTH.board), options=Options(air_combat=True, victory_points=200)),
    questions=(*west.QUESTIONS, CombinedVictoryRoll, VariableArrival),
    options=(*west.OPTIONS, *SOUTH_OPTIONS),
    charts=(*west.GAME.charts, *south.GAME.charts),
)
