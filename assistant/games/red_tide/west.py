"""Red Tide West: its questions and its events."""

from assistant.games.game import Game
from assistant.games.red_tide.civilian_movement import CivilianMove
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.distance import Distance
from assistant.games.red_tide.events import civilians, combat, course, score
from assistant.games.red_tide.fleeing_civilians import Civilians
from assistant.games.red_tide.movement import Move
from assistant.games.red_tide.options import Options
from assistant.games.red_tide.sequence import Turn
from assistant.games.red_tide.simplified_victory import SimplifiedVictory
from assistant.games.red_tide.stacking import Stacking
from assistant.games.red_tide.state import State
from assistant.games.red_tide.victory import Victory

GAME = Game(
    id="red-tide-west",
    title="Red Tide West",
    boards=("red-tide-west",),
    options=Options,
    questions=(Combat, Move, Stacking, Distance, Civilians, CivilianMove, Victory, SimplifiedVictory, Turn),
    events=(
        course.Started,
        course.OptionsChanged,
        course.StepReached,
        course.Ended,
        combat.Attacked,
        civilians.MarkersCounted,
        civilians.CiviliansFled,
        civilians.MarkerMoved,
        civilians.MarkerRemoved,
        civilians.CiviliansEliminated,
        score.CityChanged,
        score.CityCorrected,
        score.FactoryTaken,
        score.Rebuilt,
        score.Adjusted,
    ),
    start=State(),
)
