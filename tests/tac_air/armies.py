"""Made-up armies on made-up ground. None of these counters is from the printed game."""

from random import Random

from assistant.boards.corrections import HexCorrection, HexsideCorrection
from assistant.games.tac_air.counters import Counter, Position, UnitInPlay
from assistant.games.tac_air.state import State
from tests.tac_air.made_up import BARE, CHARTS, GAME, context

GRID = BARE.board.grid
FIELD = GRID.within("Q4", 7)  # it touches the north edge
REMOVAL = {"tac-air-disruption-removal": "Levels,Highest roll that removes one\n1,3\n2,2\n3,1\n4,1"}
CLEAR = context(CHARTS, [HexCorrection(hex=hex, terrain=("clear",)) for hex in FIELD])


def counter(name, side="pact", kind="armored", span=0, **more):
    front = {"attack": 4, "defense": 3, "range": span}
    return Counter.parse(
        {"name": name, "side": side, "kind": kind, "front": front, "movement": "tracked"} | more
    )


def unit(id, hex, kind="armored", side="pact", span=0, printed=None, **markers):
    return UnitInPlay(id, counter(f"U{id}", side, kind, span, **printed or {}), hex, **markers)


def state_of(*units, step="first_maneuver", **more):
    return State(step=step, position=Position().with_pieces(units), **more)


def after(state, event, at=CLEAR):
    """Takes the action, and folds it as it would be read back from the journal."""
    outcome = event.outcome(state, at)
    return GAME.after(state, GAME.event(event.kind).parse(event.as_json()), outcome)


def rough_ground(seed, hexes=FIELD, **options):
    random, painted = Random(seed), []
    for hex in hexes:
        terrain = random.choice(["clear"] * 6 + ["woods", "rough", "urban", "lake"])
        painted.append(HexCorrection(hex=hex, terrain=(terrain,)))
        near = random.choice(list(GRID.neighbours(hex).values()))
        if random.random() < 0.4:
            facts = random.choice([{"road": True}, {"across": "river"}])
            painted.append(HexsideCorrection.parse({"hexes": (hex, near), **facts}))
    return context(CHARTS | REMOVAL, painted, **options)


_BRIGADE = [
    ("headquarters", 4, {}),
    ("supply", 4, {"movement": "wheeled"}),
    ("armored", 0, {}),
    ("infantry", 0, {}),
    ("helicopter", 0, {"movement": "helicopter"}),
    ("engineer", 0, {}),
    ("artillery", 6, {"heavy": True, "pink": True}),
    ("supply", 4, {"branch": "artillery"}),
    ("air_defense", 4, {"integral_supply": True}),
    ("recon", 0, {"movement": "wheeled"}),
]


def armies(seed, at, count=40, hexes=FIELD):
    """Returns brigades of ten for each side in turn, scattered and in any state."""
    random = Random(seed)
    dry = [hex for hex in hexes if "lake" not in at.board.hexes[hex].terrain]
    units = []
    for index, hex in enumerate(random.sample(dry, count)):
        brigade, (kind, span, more) = index // 10, _BRIGADE[index % 10]
        printed = {"division": "1st", "brigade": f"B{brigade}", **more}
        markers = {"disruption": random.choice([0, 0, 0, 1, 2, 3]), "degraded": random.random() < 0.2}
        units.append(unit(index + 1, hex, kind, ("pact", "nato")[brigade % 2], span, printed, **markers))
    return units
