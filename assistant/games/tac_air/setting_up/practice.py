"""A practice game of two turns, by the Basic Game's rules. Its terrain, counters and charts are made up."""

from collections.abc import Iterator

from assistant.boards.corrections import (
    Correction,
    GridCorrection,
    HexCorrection,
)
from assistant.boards.file import shipped_board
from assistant.games.tac_air.air.readiness import Flight
from assistant.games.tac_air.combat.results_tables import COMBAT_CHART, TABLES
from assistant.games.tac_air.counters import Counter
from assistant.games.tac_air.movement.terrain import BOARD, MOVEMENT_CHART, TERRAIN_CHART
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.pieces.events import Arrival, UnitsAdded
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.disruption import REMOVAL_TABLE
from assistant.games.tac_air.turn.events import Started
from assistant.games.tac_air.victory.scenarios import PRACTICE
from assistant.wargame.practice.made_up import PracticeBegun, charts_from, road

BOMBING_FACTOR = 5  # the B factor of each side's one air unit
_GRID = GridCorrection(raised="odd", columns=(13, 21), rows=(10, 19))
_GROUND = {
    "urban": " ".join(PRACTICE.hexes),
    "woods": "M12 M13 N12 N13 N17 O18 S13 T13 T14 S17 S18 U14",
    "rough": "M15 M16 N15 T11 U11 U17",
    "lake": "M19 N19",
}
_AIR_RESULTS = """
    Differential | -1 or less | 0 to 1 | 2 or more
    1            | -          | abort  | half
    2            | -          | abort  | abort
    3            | -          | -      | abort
    4            | -          | -      | -
    5            | -          | -      | -
    6            | -          | -      | -
"""
_CHARTS = {
    TABLES["One"]: """
        Differential | -2 or less | -1 to 0 | 1 to 2 | 3 to 4 | 5 to 6 | 7 or more
        1            | D1         | D2      | D2     | D3     | D4     | D5
        2            | A1/D1      | D1      | D2     | D3     | D3     | D4
        3            | A1         | A1/D1   | D1     | D2     | D3     | D4
        4            | A1         | A1/D1   | A1/D2  | D2     | D2     | D3
        5            | A2         | A1      | A1/D1  | A1/D2  | D2     | D3
        6            | A2         | A2      | A1     | A1/D1  | A1/D1  | D2
    """,
    TABLES["Two"]: _AIR_RESULTS,
    TABLES["Three"]: _AIR_RESULTS,
    COMBAT_CHART: "\n".join(f"{row} | Three" for row in COMBAT_CHART.rows),
    TERRAIN_CHART: """
        Clear | 1   | 2   | 1 | 0
        Woods | 2   | 3   | 1 | 1
        Rough | 3   | 4   | 1 | 1
        Urban | 1   | 1   | 1 | 1
        Road  | 1/2 | 1/2 | 1 | 0
    """,
    MOVEMENT_CHART: "Fast air | 12",
    REMOVAL_TABLE: "1 | 3\n2 | 2\n3 | 1\n4 | 1",
}

# The figures are the A and B factors.
_COUNTERS = """
pact  Wolf    armored   6-4  tracked  Q11
pact  Bear    armored   6-4  tracked  P11
pact  Boar    armored   5-4  tracked  R11
pact  Badger  infantry  4-4  tracked  O11
pact  Stag    infantry  4-4  tracked  Q10
pact  Fox     recon     3-2  wheeled  R10
nato  Oak     infantry  3-3  tracked  Q15
nato  Ash     infantry  3-3  tracked  P15
nato  Elm     armored   6-5  tracked  Q19
nato  Birch   recon     2-2  wheeled  S16
"""


class Practised(PracticeBegun):
    title = PRACTICE.title
    board = BOARD
    forms = tuple(_CHARTS)

    start: Started
    units: UnitsAdded

    def fold(self, state: State) -> State:
        begun: State = self.units.fold(super().fold(self.start.fold(state)))
        return begun


def _arrival(side: str, name: str, kind: str, factors: str, movement: str, hex: str) -> Arrival:
    face = dict(zip(("attack", "defense"), map(int, factors.split("-")), strict=True))
    facts = {"side": side, "name": name, "kind": kind, "movement": movement}
    nation = "soviet" if side == "pact" else "american"
    return Arrival(counter=Counter.parse({**facts, "nation": nation, "front": face, "back": face}), hex=hex)


def _terrain() -> Iterator[Correction]:
    yield _GRID
    for hex in _GRID.applied_to(shipped_board(BOARD).grid).hexes:
        ground = next((name for name, hexes in _GROUND.items() if hex in hexes.split()), "clear")
        yield HexCorrection(hex=hex, terrain=(ground,))
    yield from road("Q10 Q11 Q12 Q13 Q14 Q15 Q16 Q17 Q18 Q19")
    yield from road("Q16 R16 S16 T16 U16")


def practice_game() -> Practised:
    """Returns the practice game's first event."""
    start = Started.of(PRACTICE.number, Options(advanced=False))
    return Practised(
        charts=charts_from(_CHARTS),
        terrain=tuple(_terrain()),
        start=start.but(
            pact_flights=(Flight(number=1, type="Hawk"),), nato_flights=(Flight(number=1, type="Owl"),)
        ),
        units=UnitsAdded(arrivals=tuple(_arrival(*line.split()) for line in _COUNTERS.strip().splitlines())),
    )
