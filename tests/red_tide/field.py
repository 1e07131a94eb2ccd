"""A flat, empty board to put counters on."""

from dataclasses import replace

from assistant.boards.board import HexFacts
from assistant.boards.corrections import corrected, parse_correction
from assistant.games import find_game
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.map.counters import Counter
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded
from assistant.games.red_tide.west import GAME
from assistant.wargame.game import Context
from tests.red_tide.playing import BOARD

CLEAR = HexFacts(terrain=("clear",), country="west_germany")
FLAT = replace(BOARD, hexes=dict.fromkeys(BOARD.hexes, CLEAR), hexsides={}, cities=())

# The defender's hex, and its neighbours.
HERE, N, NE, SE, S, SW, NW = "0820", "0819", "0870", "0871", "0821", "0771", "0770"


def counter(nation, front="8-8-6", back="4-4-6", kind="armor", **more):
    def face(text):
        return text and dict(
            zip(("attack", "defense", "movement", "support"), map(int, text.split("-")), strict=False)
        )

    return Counter.parse({"nation": nation, "kind": kind, "front": face(front), "back": face(back), **more})


def leader(nation, shift=1):
    return counter(nation, f"0-0-8-{shift}", None, "leader")


class Field:
    def __init__(self, *corrections, board=FLAT, **options):
        start = find_game(board.id).start
        self.state = replace(start, options=start.options.parse(start.options.as_json() | options))
        self.context = Context(
            {board.id: corrected(board, map(parse_correction, corrections))}, self.state.options
        )

    def play(self, event):
        self.outcome = event.outcome(self.state, self.context)
        self.state = GAME.after(self.state, event, self.outcome)

    def put(self, hex, *counters):
        self.play(UnitsAdded(arrivals=tuple(Arrival(counter=each, hex=hex) for each in counters)))
        return list(self.state.position.units.values())[-len(counters) :]

    def now(self, *units):
        """Each unit's hex and steps."""
        return [(each.hex, each.steps) for each in (self.state.position.unit(unit.id) for unit in units)]

    def move(self, units, to):
        units = [self.state.position.unit(unit.id) for unit in units]
        path = map_moves.reach_of(self.state, self.context, units).but(to=to).ask(self.context).answer.path
        self.play(map_moves.moved(self.state, self.context, units, path))

    def fight(self, result, *choices, roll=None, **more):
        """Every unit beside HERE attacks. Returns who decided what, and the decision still open."""
        attackers = map_attacks.possible_attackers(self.state, self.context, HERE)
        combats = (
            map_attacks.combat_at(
                self.state, self.context, HERE, attackers, {"roll": each, "other_shift": shift, **more}
            )
            for each in (range(9, 0, -1) if roll is None else [roll])
            for shift in range(-12, 13)
        )
        combat = next(each for each in combats if each.ask(self.context).answer.result == result)
        keys, deciders = [], []
        battle, decision = resolve(self.state, self.context, HERE, attackers, combat)
        for choice in choices:
            deciders.append(decision.side)
            keys.append(choice if isinstance(choice, str) else f"unit {choice.id}")
            assert keys[-1] in [option.key for option in decision.options]
            battle, decision = resolve(self.state, self.context, HERE, attackers, combat, keys)
        self.play(battle)
        return deciders, decision and [option.key for option in decision.options]
