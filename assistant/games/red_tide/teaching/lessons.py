"""Assembles a Red Tide game's reference, drills and aid into its `Teaching`."""

from functools import partial

from assistant.games.red_tide.teaching.aid import aid
from assistant.games.red_tide.teaching.drills import air, attacks, flights, nuclear, paths, points
from assistant.games.red_tide.teaching.reference import reference
from assistant.games.red_tide.variants import SOUTH, WEST
from assistant.wargame.game import Game
from assistant.wargame.teaching import DrillKind, Teaching, marking_sections

_KINDS = {
    "odds": DrillKind("Odds", ("10.2", "10.3"), attacks.make_odds),
    "shifts": DrillKind("Shifts", ("10.4", "10.4e", "10.4d"), attacks.make_shifts),
    "paths": DrillKind("Path costs", ("6.0", "6.7", "9.0", "6.11"), paths.make_path),
    "stacking": DrillKind("Stacking", ("5.1", "5.2"), paths.make_stack),
    "civilians": DrillKind("Civilians", ("8.1", "8.3"), flights.make_flight),
    "points": DrillKind("Points", ("18.1", "18.2", "18.3", "20.0"), points.make_points),
    "air": DrillKind("Air", ("14.5", "14.4", "7.1"), air.make_air),
    "nuclear": DrillKind("Nuclear", ("15.2", "16.0", "16.1"), nuclear.make_nuclear),
}


def teaching(game: Game) -> Teaching:
    kinds = _KINDS
    if WEST.board not in game.boards:
        kinds = {
            name: kind._replace(rules=("18.0",) if name == "points" else tuple(map(SOUTH.cite, kind.rules)))
            for name, kind in kinds.items()
            if name != "nuclear"
        }
    return Teaching(game, kinds, marking_sections(partial(aid, game)), reference)
