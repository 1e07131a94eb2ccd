"""Made-up counters on made-up ground. Neither is the printed game's."""

import itertools
from functools import cache

from assistant.boards.corrections import HexCorrection, HexsideCorrection
from assistant.games.iron_tide.game import GAME
from assistant.games.iron_tide.pieces.events import UnitsAdded
from assistant.games.iron_tide.turn.sequence import STAGES
from tests.iron_tide.made_up import BARE, context

GRID = BARE.board.grid
FIELD = [f"{row}{column}" for row in range(24, 37) for column in range(25, 46)]
ROADS = [[f"{row}{column}" for column in range(25, 46)] for row in (30, 34)]
_EDGES = {"25": ("allied_edge",), "45": ("german_edge",)}
GROUND = [
    *(HexCorrection(hex=hex, terrain=("clear", *_EDGES.get(hex[2:], ()))) for hex in FIELD),
    *(HexsideCorrection(hexes=pair, road=True) for road in ROADS for pair in itertools.pairwise(road)),
    HexsideCorrection(hexes=("2830", "2831"), across="river"),
]


@cache
def painted():
    return context(True, GROUND)


def regiment(name, side, hex=None, **more):
    box = {"colour": "red", "rating": "A"}
    return {"name": name, "side": side, "hex": hex, "movement": 6, "chit": box, "cadre_strength": 1} | more


def battalion(name, side, hex=None, **more):
    return {"name": name, "side": side, "hex": hex, "movement": 6, "strength": 2} | more


def joining(*counters):
    return UnitsAdded.parse({"arrivals": [{"counter": each, "hex": each["hex"]} for each in counters]})


def random_counters(random, count, hexes=FIELD):
    """Returns counters of every type, in stacks, with each hex held by one side."""
    holders, counters = {}, []
    for number in range(count):
        hex = random.choice(hexes)
        side = holders.setdefault(hex, random.choice(["german", "allied"]))
        if random.random() < 0.6:
            type = random.choice(["infantry", "mech_infantry", "armor"])
            counters.append(regiment(f"R{number}", side, hex, type=type, division=f"D{number % 4}"))
        else:
            type = random.choice(["armor", "antitank", "engineer", "artillery"])
            counters.append(battalion(f"B{number}", side, hex, type=type))
    return counters


class Table:
    """A game that is played by its events alone, with its own changes laid over the board."""

    def __init__(self, *counters, turn=7, stage=("german", "movement")):
        self.state = GAME.start
        self.take(joining(*counters))
        self.state = self.state.but(turn=turn, step=STAGES.index(stage) + 1)

    @property
    def context(self):
        changes = self.state.board_changes.get("iron-tide")
        return context(True, [*GROUND, *changes]) if changes else painted()

    def take(self, event):
        """Records the event, and returns the lines that the log would show."""
        assert GAME.event(event.kind).parse(event.as_json()) == event
        outcome = event.outcome(self.state, self.context)
        self.state = GAME.after(self.state, event, outcome)
        return [f"{line.rule} {line.text}" for line in outcome.lines]

    def go_to(self, turn, *stage):
        return self.take(GAME.event("step")(turn=turn, step=STAGES.index(stage) + 1))

    def __getitem__(self, name):
        return next(unit for unit in self.state.position.units.values() if unit.counter.name == name)
