"""Made-up counters on made-up ground, for the tests of attacks on the map."""

from dataclasses import replace

from assistant.boards.board import OPEN_GROUND, hexside_key
from assistant.games.iron_tide.battles.events import Orders
from assistant.games.iron_tide.battles.fighting import fight
from assistant.games.iron_tide.counters import Counter, Position, UnitInPlay
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.sequence import STAGES
from tests.iron_tide.made_up import CHARTED

GRID = CHARTED.board.grid
MIDDLE = "2020"
COMBAT_STEP = STAGES.index(("german", "combat")) + 1


def toward(direction, hexes=1, start=MIDDLE):
    for _ in range(hexes):
        start = GRID.neighbours(start)[direction]
    return start


def regiment(side, name="Regiment", **more):
    box = {"colour": "red", "rating": "A"}
    return Counter.parse({"side": side, "name": name, "movement": 6, "chit": box} | more)


def battalion(side, strength=2, name="Battalion", **more):
    return Counter.parse({"side": side, "name": name, "movement": 6, "strength": strength} | more)


def position(*placed, **facts):
    """Returns a German Combat Phase. Each of `placed` is a counter, its hex and any changes to the unit."""
    units = [
        UnitInPlay(id, counter, hex).but(**dict(*more)) for id, (counter, hex, *more) in enumerate(placed, 1)
    ]
    facts = {"turn": 7, "step": COMBAT_STEP} | facts
    return State().but(position=Position().with_pieces(units), **facts)


def ground(terrain=(), crossings=()):
    """Returns a context that is clear around the middle, but for this terrain and these crossings."""
    board = CHARTED.board
    words = dict.fromkeys(GRID.within(MIDDLE, 5), ("clear",)) | dict(terrain)
    hexes = {**board.hexes, **{hex: board.hexes[hex].but(terrain=each) for hex, each in words.items()}}
    sides = {hexside_key(*pair): OPEN_GROUND.but(across=each) for pair, each in dict(crossings).items()}
    return replace(CHARTED, boards={board.id: replace(board, hexes=hexes, hexsides=sides)})


def fought(state, context, units, *choices, targets=(MIDDLE,), **more):
    """Returns the state after these choices, each of which must be on offer, and the next decision."""
    battle, decision = fight(state, context, Orders(targets=targets, units=units, **more), choices)
    assert battle.choices == choices, decision
    battle.outcome(state, context)
    return battle.fold(state), decision
