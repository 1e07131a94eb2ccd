"""A game of West, South or both on the shipped boards, with air units, nuclear weapons and charts."""

from dataclasses import replace

from assistant.boards.board import HexFacts
from assistant.boards.corrections import corrected, parse_correction
from assistant.boards.file import shipped_board
from assistant.core.charts import Chart
from assistant.games import find_game
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.events import AirArrival, AircraftAdded
from assistant.games.red_tide.air.missions import Flyer, Mission
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded
from assistant.games.red_tide.nuclear.effects import detonation
from assistant.games.red_tide.nuclear.events import Launched, ThresholdRolled
from assistant.games.red_tide.turn.events import StepReached
from assistant.games.red_tide.turn.reminders import reminders
from assistant.games.red_tide.variants import variant_at
from assistant.games.red_tide.victory import penalties
from assistant.games.red_tide.victory.events import CityChanged
from assistant.wargame.game import Context

WEST, SOUTH, COMBINED = "red-tide-west", "red-tide-south", "red-tide-combined"


def _flat(id, country):
    board = shipped_board(id)
    clear = HexFacts(terrain=("clear",), country=country)
    return replace(board, hexes=dict.fromkeys(board.hexes, clear), hexsides={}, cities=())


FLAT = {WEST: _flat(WEST, "west_germany"), SOUTH: _flat(SOUTH, "italy")}


def ground(hex, **facts):
    return {"kind": "hex", "hex": hex, **facts}


def airfield(hex, **facts):
    return ground(hex, airfield=True, **facts)


def hexside(one, other, across=None, **facts):
    return {"kind": "hexside", "hexes": (one, other), "across": across, **facts}


def town(hex, country="west_germany", vp=None, name="Town"):
    return {"kind": "city", "name": name, "hex": hex, "country": country, "vp": vp}


def flyer(nation, task="fight", **more):
    return Flyer(nation=nation, task=task, **more)


def flying(aircraft, task="fight", **more):
    printed = aircraft.counter.model_dump(include={"helicopter", "shift", "modifier"})
    return flyer(aircraft.counter.nation, task, unit=aircraft.id, **printed, **more)


def mission(side, hex, flyers, enemies=(), **more):
    board = variant_at(hex).board if hex else WEST
    given = {"side": side, "board": board, "hex": hex, "flyers": flyers, "enemies": enemies}
    return Mission.parse(given | more)


class Theatre:
    """Its boards are flat and empty, of West Germany and of Italy, unless it is `shipped`."""

    def __init__(self, *corrections, game=WEST, shipped=False, **options):
        self.game = find_game(game)
        self.state = replace(self.game.start, options=self.game.choose_options(options))
        self._boards, self._charts = {}, {}
        for id in self.game.boards:
            own = (
                each for each in corrections if variant_at(each.get("hex") or each["hexes"][0]).board == id
            )
            self._boards[id] = corrected(
                shipped_board(id) if shipped else FLAT[id], map(parse_correction, own)
            )
        self._make_context()

    def _make_context(self):
        changes = self.state.board_changes
        boards = {
            id: corrected(board, changes[id]) if id in changes else board
            for id, board in self._boards.items()
        }
        self.context = Context(boards, self.state.options, self._charts)

    def enter(self, form, cells):
        self._charts[form.id] = Chart(form, cells)

    def play(self, event):
        self.outcome = event.outcome(self.state, self.context)
        self.state = self.game.after(self.state, event, self.outcome)
        self._make_context()

    def reach(self, turn, step):
        self.play(StepReached(turn=turn, step=step, nato_order="move_first"))

    def due(self):
        return [step.rule for step in reminders(self.state, self.context)]

    def put(self, hex, *counters):
        self.play(UnitsAdded(arrivals=tuple(Arrival(counter=each, hex=hex) for each in counters)))
        return list(self.state.position.units.values())[-len(counters) :]

    def base(self, hex, nation, **printed):
        arrival = AirArrival(counter=AirCounter(nation=nation, **printed), hex=hex)
        self.play(AircraftAdded(arrivals=(arrival,)))
        return self.state.position.aircraft[self.state.position.added]

    def piece(self, piece):
        return self.state.position.pieces[piece.id]

    def where(self, *pieces):
        """Each one's hex or box, or "lost"."""
        now = map(self.piece, pieces)
        return ["lost" if each.eliminated else each.hex or getattr(each, "box", None) for each in now]

    def steps(self, *units):
        return [self.piece(unit).steps for unit in units]

    def march(self, units, *path, **more):
        units = [self.piece(unit) for unit in units]
        self.play(map_moves.moved(self.state, self.context.at(path[0]), units, path, **more))

    def take(self, name, change="pact", **facts):
        city = self.state.find_city(name, self.context).city
        self.play(CityChanged(city=city.but(**facts), change=change))

    def fly(self, mission, *choices):
        """Returns the sortie, and the decision still open."""
        sortie, decision = fly(self.state, self.context, mission, [*map(str, choices)])
        assert len(sortie.choices) == len(choices)
        self.play(sortie)
        return sortie, decision

    def fight(self, target, result, *choices, rolls=range(9, 2, -1), **more):
        """Every unit beside the target attacks. Returns the keys of the decision still open."""
        state, context = self.state, self.context.at(target)
        attackers = map_attacks.possible_attackers(state, context, target)
        combats = (
            map_attacks.combat_at(
                state, context, target, attackers, {"roll": roll, "other_shift": shift, **more}
            )
            for roll in rolls
            for shift in range(-12, 13)
        )
        combat = next(each for each in combats if each.ask(context).answer.result == result)
        battle, decision = resolve(state, context, target, attackers, combat, [*map(str, choices)])
        assert len(battle.choices) == len(choices)
        self.play(battle)
        return decision and [option.key for option in decision.options]

    def launch(self, side, *hexes):
        self.play(Launched(side=side, hexes=hexes))

    def nuke(self, side, hex):
        self.play(detonation(self.state, self.context, side, hex))

    def threshold(self, side):
        """The attacks that count, and the modifier."""
        question = from_state.armageddon(self.state, side)
        return question.markers, question.ask(self.context).answer.modifier

    def roll_threshold(self, side, roll):
        question = from_state.armageddon(self.state, side).but(roll=roll)
        self.play(ThresholdRolled(question=question, caused=question.ask(self.context).answer.caused))

    def pay(self, penalty, piece=None, delay=None):
        self.play(penalties.paid(self.state, self.context, penalty, piece and self.piece(piece), delay))

    def victory_roll(self):
        return from_state.victory_roll(self.state, self.context).ask(self.context).answer

    def winner(self):
        return from_state.winner(self.state, self.context).answer
