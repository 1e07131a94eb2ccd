"""Iron Tide with 300 made-up units on the map, whose every hex is clear and every fourth row a road."""

from itertools import pairwise
from pathlib import Path
from random import Random

from assistant.boards.corrections import Correction, HexCorrection, HexsideCorrection
from assistant.boards.file import shipped_board
from assistant.games.iron_tide.pieces.events import UnitsAdded
from assistant.games.iron_tide.pieces.supply import Traced
from assistant.games.iron_tide.pieces.upkeep import PhaseReached
from assistant.store.database import Database
from assistant.store.user_data.charts import Charts
from assistant.store.user_data.user_data import UserData
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from bench.report import report, timings
from bench.screen import report_reach
from tests.iron_tide.made_up import enter_charts
from tests.iron_tide.positions import regiment

GRID = shipped_board("iron-tide").grid
_MOVER = "3035"


def _ground() -> list[Correction]:
    columns = sorted({hex[2:] for hex in GRID.hexes})
    edges = {columns[0]: ("allied_edge",), columns[-1]: ("german_edge",)}
    roads = ([row + column for column in columns] for row in sorted({hex[:2] for hex in GRID.hexes})[::4])
    return [
        *(HexCorrection(hex=hex, terrain=("clear", *edges.get(hex[2:], ()))) for hex in GRID.hexes),
        *(HexsideCorrection(hexes=pair, road=True) for road in roads for pair in pairwise(road)),
    ]


def _set_up(database: Database) -> OpenGame:  # type: ignore[type-arg]
    """The two fronts overlap, so that many units are cut off."""
    spec, random = find_spec("iron-tide"), Random(1)
    enter_charts(Charts(database))
    UserData(database).correct(spec.game, "iron-tide", _ground())
    free = random.sample([hex for hex in GRID.hexes if GRID.distance(hex, _MOVER) > 4], 299)
    free.sort(key=lambda hex: int(hex[2:]) + random.uniform(0, 15))
    sides = ["allied"] * 150 + ["german"] * 150
    arrivals = [
        {"counter": regiment(hex, side), "hex": hex} for hex, side in zip([*free, _MOVER], sides, strict=True)
    ]
    game = OpenGame(spec.game, database, spec.opening, Visitor())
    game.record(UnitsAdded.parse({"arrivals": arrivals}))
    game.record(PhaseReached(turn=8, step=4))
    return game


def run(home: Path) -> None:
    home.mkdir()
    game = _set_up(Database(home))
    state, context = game.state, game.context
    report("Iron Tide: the supply of 300 units", timings(lambda: Traced.of(state, context), 30), 200)
    report_reach(home, "iron-tide", GRID, _MOVER, 200)
