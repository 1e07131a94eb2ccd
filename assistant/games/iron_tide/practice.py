"""A practice game of two turns. Its terrain, its counters and its charts are all made up."""

from collections.abc import Iterator

from pydantic import Field

from assistant.boards.corrections import (
    CityCorrection,
    Correction,
    GridCorrection,
    HexCorrection,
    HexsideCorrection,
)
from assistant.boards.file import shipped_board
from assistant.core.values import Name
from assistant.games.iron_tide.combat.chits import CHITS, Drawn
from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.games.iron_tide.combat.regiments import UnitChit
from assistant.games.iron_tide.counters import Counter
from assistant.games.iron_tide.engineering.engineers import DEMOLITION
from assistant.games.iron_tide.movement.terrain import BOARD, TERRAIN
from assistant.games.iron_tide.pieces.events import Arrival, UnitsAdded
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import PRACTICE_TURNS
from assistant.games.iron_tide.turn.record import TURN_RECORD
from assistant.games.iron_tide.victory.points import LEVELS, PLACES
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.practice.made_up import PracticeBegun, charts_from, road

TOWNS = {"Crossroads": ("0406", 2), "Milltown": ("0605", 1), "Bridgetown": ("0403", 2)}  # hex and points
TO_WIN = 3  # German points
_GRID = GridCorrection(raised="odd", columns=(1, 7), rows=(1, 10))
_GROUND = {
    "woods": "0105 0106 0205 0207 0307 0507 0608 0702 0707 0708 0201 0202",
    "rough": "0108 0109 0208 0304 0704 0705 0602",
}
_WEST_BANK = 3  # the last row before the river
_BRIDGE = ("0403", "0404")

_CHARTS = {
    RESULTS: """
        Clear | 1:2    | 1:1    | 2:1    | 3:1    | 4:1    | 5:1    | 6:1
        Woods | 1:1    | 2:1    | 3:1    | 4:1    | 5:1    | 6:1    | 7:1
        Rough | 2:1    | 3:1    | 4:1    | 5:1    | 6:1    | 7:1    | 8:1
        2     | D1     | D1-(1) | D2-(1) | D2-(1) | D2-(2) | D2-(2) | D2-(3)
        3     | D1     | D1     | D1-(1) | D2-(1) | D2-(1) | D2-(2) | D2-(2)
        4     | -      | D1     | D2     | D1-(1) | D2-(1) | D2-(1) | D2-(2)
        5     | -      | D1     | D1     | D2     | D1-(1) | D2-(1) | D2-(1)
        6     | A1     | -      | D1     | D1     | D2     | D1-(1) | D2-(1)
        7     | A1     | B-(1)  | D1     | D1     | D1     | D2     | D1-(1)
        8     | A1     | -      | B-(1)  | D1     | D1     | D1     | D2
        9     | A-(1)  | A1     | -      | B-(1)  | D1     | D1     | D1
        10    | A1-(1) | A1     | A1     | -      | B-(1)  | D1     | D1
        11    | A1-(1) | A-(1)  | A1     | A1     | -      | B-(1)  | D1
        12    | A2-(1) | A1-(1) | A-(1)  | A1     | A1     | -      | B-(1)
    """,
    CHITS: """
        #1 | red  | 3 | 10 | 8 | 6 | 5 | 4 | 3
        #2 | red  | 3 | 8  | 6 | 5 | 4 | 3 | 2
        #3 | blue | 3 | 7  | 5 | 4 | 4 | 3 | 2
        #4 | blue | 3 | 6  | 4 | 3 | 3 | 2 | 1
    """,
    TERRAIN: """
        Clear | 1  | 1
        Woods | 3  | 2
        Rough | 4  | 2
        Town  | +0 | +0
    """,
    TURN_RECORD: """
        18AM | Overcast | 0 | 0
        18PM | Overcast | 0 | 0
    """,
    DEMOLITION: "\n".join(f"{roll} | {'Destroyed' if roll <= 3 else 'Fails'}" for roll in range(1, 7)),
    PLACES: "\n".join(f"#{at} | {name} | {town[1]}" for at, (name, town) in enumerate(TOWNS.items(), 1)),
    LEVELS: f"""
        #1 | Allied victory | {TO_WIN - 1} | {TO_WIN - 1}
        #2 | German victory | 999 | 999
    """,
}

# A regiment has its box's colour and letter, and any other unit its combat factor.
_COUNTERS = """
german  Wolf    armor          red-A   10  0409  Panzer
german  Fox     mech_infantry  red-B   10  0409  Panzer
german  Badger  infantry       red-B   6   0508  Grenadier
german  Boar    infantry       red-C   6   0308  Grenadier
german  Stag    infantry       red-B   6   0609  -
german  Lynx    armor          3       10  0410  -
german  Raven   artillery      2       8   0410  -
allied  Oak     infantry       blue-B  6   0406  -
allied  Ash     infantry       blue-C  6   0605  -
allied  Elm     armor          blue-A  10  0401  -
allied  Birch   engineer       1       8   0403  -
allied  Willow  artillery      2       8   0404  -
"""
_DRAWN = {
    "Wolf": 1,
    "Fox": 2,
    "Badger": 1,
    "Boar": 2,
    "Stag": 2,
    "Oak": 4,
    "Ash": 3,
    "Elm": 3,
}  # rows of chits


class Practised(PracticeBegun):
    title = "Practice: the road to Bridgetown"
    board = BOARD
    forms = tuple(_CHARTS)

    units: UnitsAdded
    chits: dict[Name, UnitChit] = Field(max_length=MOST_COUNTERS)  # by the regiment's name
    drawn: Drawn

    def fold(self, state: State) -> State:
        begun: State = self.units.fold(super().fold(state))
        for unit in begun.position.units.values():
            if chit := self.chits.get(unit.counter.name):
                begun = begun.with_chit(unit, chit)
        return begun.but(turn=PRACTICE_TURNS[0], drawn=self.drawn)


def _arrival(side: str, name: str, type: str, front: str, movement: str, hex: str, division: str) -> Arrival:
    colour, _, rating = front.partition("-")
    box = {"chit": {"colour": colour, "rating": rating}, "cadre_strength": 1}
    facts = {"side": side, "name": name, "type": type, "movement": int(movement)}
    figures = box if rating else {"strength": int(front)}
    counter = Counter.parse({**facts, **figures, "division": division.strip("-") or None})
    return Arrival(counter=counter, hex=hex)


def _terrain() -> Iterator[Correction]:
    grid = _GRID.applied_to(shipped_board(BOARD).grid)
    yield _GRID
    for hex in grid.hexes:
        ground = next((name for name, hexes in _GROUND.items() if hex in hexes.split()), "clear")
        town = ["town"] * any(hex == at for at, _ in TOWNS.values())
        edge = {grid.rows[0]: ["allied_edge"], grid.rows[1]: ["german_edge"]}.get(grid.row(hex), [])
        yield HexCorrection(hex=hex, terrain=(ground, *town, *edge))
        for near in grid.neighbours(hex).values():
            if grid.row(hex) <= _WEST_BANK < grid.row(near):
                yield HexsideCorrection(
                    hexes=(hex, near), across="bridge" if (hex, near) == _BRIDGE else "river"
                )
    yield from road("0401 0402 0403 0404 0405 0406 0407 0408 0409 0410")
    yield from road("0405 0505 0605 0606 0607 0608 0609 0610")
    yield from (CityCorrection(name=name, hex=hex, country="belgium") for name, (hex, _) in TOWNS.items())


def practice_game() -> Practised:
    """Returns the practice game's first event."""
    units = UnitsAdded(arrivals=tuple(_arrival(*line.split()) for line in _COUNTERS.strip().splitlines()))
    charts, chits = charts_from(_CHARTS), {}
    faces = {(row, column): text for row, column, text in charts[CHITS.id]}
    for counter in (each.counter for each in units.arrivals):
        if box := counter.chit:
            row = CHITS.rows[_DRAWN[counter.name] - 1]
            chits[counter.name] = UnitChit(
                full=int(faces[row, box.rating]), reduced=int(faces[row, f"{box.rating} reduced"])
            )
    return Practised(
        charts=charts, terrain=tuple(_terrain()), units=units, chits=chits, drawn=(*_DRAWN.values(),)
    )
