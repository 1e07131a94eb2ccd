"""The counters, hexes and theatre that South's tests share."""

from assistant.games.red_tide.movement import map_moves
from tests.red_tide.asking import rules
from tests.red_tide.field import counter
from tests.red_tide.theatre import SOUTH, Theatre

SOVIET, ITALIAN = counter("soviet"), counter("italian")
HERE, N, NE, SE, S, SW, NW = "3005", "3004", "3104", "3105", "3006", "2905", "2904"


def south(*corrections, **more):
    return Theatre(*corrections, game=SOUTH, **more)


def warnings(theatre, units, *path):
    return rules(map_moves.move_warnings(theatre.state, theatre.context, [*map(theatre.piece, units)], path))
