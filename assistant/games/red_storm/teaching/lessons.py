"""Assembles Red Storm Rising's reference, drills and aid into its `Teaching`."""

from assistant.games.red_storm import headings as h
from assistant.games.red_storm.teaching import air_drills, land_drills
from assistant.games.red_storm.teaching.aid import aid
from assistant.games.red_storm.teaching.reference import reference
from assistant.wargame.game import Game
from assistant.wargame.teaching import DrillKind, Teaching, marking_entries, marking_sections

_KINDS = {
    "ratings": DrillKind("Ratings", (h.TERRAIN, h.ASSETS), land_drills.make_rating),
    "results": DrillKind("Results", (h.ATTACKS, h.SUPPORT, h.TERRAIN), land_drills.make_result),
    "moves": DrillKind("Moves", (h.MOVEMENT, h.CITIES), land_drills.make_move),
    "deployment": DrillKind("Deployment", (h.DEPLOYMENT,), air_drills.make_deployment),
    "air": DrillKind(
        "Air combat", (h.AIR_EFFECTS, h.COLOURS, h.COMMAND, h.STEALTH), air_drills.make_air_combat
    ),
    "tactical": DrillKind("Strikes", (h.LOSSES, h.STRIKES, h.AIR_TERRAIN), air_drills.make_tactical),
    "counts": DrillKind(
        "Units and cities", (h.LAND_REINFORCEMENTS, h.VICTORY, h.AIRBORNE_CITIES), land_drills.make_count
    ),
}


def teaching(game: Game) -> Teaching:
    return Teaching(game, _KINDS, marking_sections(aid), marking_entries(reference))
