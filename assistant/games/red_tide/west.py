"""Red Tide West: its questions and its events."""

from assistant.games.game import Game
from assistant.games.red_tide.civilian_movement import CivilianMove
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.distance import Distance
from assistant.games.red_tide.events.compound import SIMPLE_EVENTS, Battle, Compound
from assistant.games.red_tide.events.units import BoardChanged
from assistant.games.red_tide.fleeing_civilians import Civilians
from assistant.games.red_tide.map_facts import LEGEND, HexLookup
from assistant.games.red_tide.movement import Move
from assistant.games.red_tide.options import Options
from assistant.games.red_tide.reach import Reach
from assistant.games.red_tide.sequence import Turn
from assistant.games.red_tide.simplified_victory import SimplifiedVictory
from assistant.games.red_tide.stacking import Stacking
from assistant.games.red_tide.state import State
from assistant.games.red_tide.threat import Threat
from assistant.games.red_tide.victory import Victory

GAME = Game(
    id="red-tide-west",
    title="Red Tide West",
    boards=("red-tide-west",),
    legend=LEGEND,
    options=Options,
    questions=(
        Combat,
        Move,
        Stacking,
        Distance,
        HexLookup,
        Reach,
        Threat,
        Civilians,
        CivilianMove,
        Victory,
        SimplifiedVictory,
        Turn,
    ),
    events=(*SIMPLE_EVENTS, Compound, Battle),
    board_event=lambda board, corrections: BoardChanged(board=board, corrections=corrections),
    start=State(),
)
