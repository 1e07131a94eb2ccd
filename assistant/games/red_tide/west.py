"""Red Tide West."""

from assistant.games.red_tide.air.airborne import Drop
from assistant.games.red_tide.nuclear.launches import Detonation, NuclearTarget
from assistant.games.red_tide.nuclear.threshold import Armageddon
from assistant.games.red_tide.state import State
from assistant.games.red_tide.system import red_tide
from assistant.games.red_tide.turn.dutch import Dutch
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS
from assistant.games.red_tide.victory.points import Victory
from assistant.games.red_tide.victory.simplified import SimplifiedVictory

# The combined game has these too.
QUESTIONS = (Victory, Drop, Dutch, NuclearTarget, Detonation, Armageddon)
OPTIONS = (
    "red_arrow_shift",
    "air_combat",
    "civilians_head_for_border",
    "cities_must_be_occupied",
    "factories_need_capture",
    "free_deployment",
    "victory_points",
)

GAME = red_tide(
    "red-tide-west",
    "Red Tide West",
    State(),
    questions=(*QUESTIONS, SimplifiedVictory),
    options=(*OPTIONS, "simplified_victory"),
    charts=(WEST_MUNITIONS,),
)
