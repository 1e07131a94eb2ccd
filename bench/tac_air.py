"""Tac Air with 300 made-up units, in brigades of ten on made-up ground."""

from pathlib import Path

from assistant.boards.corrections import HexCorrection
from assistant.games.tac_air.pieces.command import Chains
from assistant.games.tac_air.pieces.events import UnitsAdded
from assistant.games.tac_air.turn.events import AirStepReached
from assistant.store.database import Database
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from bench.report import report, timings
from bench.screen import report_reach
from tests.tac_air.armies import CLEAR, GRID, armies, counter

_MOVER = "Q15"


def run(home: Path) -> None:
    home.mkdir()
    spec = find_spec("tac-air")
    game = OpenGame(spec.game, Database(home), spec.opening, Visitor())
    # Rough is the one terrain whose cost to a helicopter the rulebook gives.
    game.correct(*(HexCorrection(hex=hex, terrain=("rough",)) for hex in GRID.hexes))
    units = armies(1, CLEAR, 299, [hex for hex in GRID.hexes if GRID.distance(hex, _MOVER) > 3])
    arrivals = [{"counter": unit.counter, "hex": unit.hex} for unit in units]
    mover = {"counter": counter("Mover", kind="helicopter", movement="helicopter"), "hex": _MOVER}
    game.record(UnitsAdded.parse({"arrivals": [*arrivals, mover]}))
    game.record(AirStepReached(turn=1, step="first_maneuver"))
    position, board = game.state.position, game.context.board

    def trace() -> object:
        return [*map(Chains(position, board, 1).status, position.units.values())]

    report("Tac Air: the command and supply of 300 units", timings(trace, 30), 200)
    report_reach(home, "tac-air", GRID, _MOVER, 200)
