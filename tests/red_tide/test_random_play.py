"""Whole games of random legal actions, to find errors and dead ends."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from assistant import BadInput
from assistant.games import find_game
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.missions import Mission, bridges_at
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.civilians import events as civilians
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded
from assistant.games.red_tide.nuclear import events as nuclear
from assistant.games.red_tide.nuclear.effects import marker_rolled
from assistant.games.red_tide.setting_up.practice import practice_game
from assistant.games.red_tide.sides import DICE, NATIONS
from assistant.games.red_tide.turn import events as turn_events
from assistant.games.red_tide.victory import penalties
from assistant.games.red_tide.victory.points import Victory
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from assistant.wargame.pact_and_nato import SIDES
from tests.red_tide.field import counter
from tests.red_tide.playing import BOARD, reopened
from tests.seeds import slow


class RandomPlayers:
    def __init__(self, game, random):
        self.game, self.random, self.results = game, random, Counter()
        self.board = game.game.boards[0]

    @property
    def context(self):
        return self.game.context.on(self.board)

    @property
    def here(self):
        return self.game.state.on(self.context.board)

    def units(self, side):
        ids = [unit.id for unit in self.here.position.units.values() if unit.side == side]
        return (unit for id in ids if not (unit := self.here.position.unit(id)).eliminated)

    def carry_out(self, procedure, *given):
        choices = []
        while (step := procedure(self.game.state, self.context, *given, choices))[1]:
            assert len(step[1].options) > 1
            choices.append(self.random.choice(step[1].options).key)
            assert len(choices) < 80, "it never ends"
        self.game.record(step[0])

    def movement(self, side):
        game, grid = self.game, self.context.board.grid
        for unit in self.units(side):
            if not unit.is_due(game.state.turn) or unit.moved_on_turn == game.state.turn:
                continue
            reach, enemies = (
                map_moves.reach_of(game.state, self.context, [unit]),
                self.here.position.hexes_of(SIDES.enemy[side]),
            )
            hexes = list(reach.ask(self.context).answer.hexes)
            if hexes and (not unit.hex or self.random.random() < 0.6):
                some = self.random.sample(hexes, min(25, len(hexes)))
                to = min(
                    some, key=lambda hex: min((grid.distance(hex, enemy) for enemy in enemies), default=0)
                )
                path = reach.but(to=to).ask(self.context).answer.path
                game.record(map_moves.moved(game.state, self.context, [unit], path))

    def combat(self, side):
        for target in self.here.position.hexes_of(SIDES.enemy[side], leaders=True):
            state, context = self.game.state, self.context
            beside = map_attacks.possible_attackers(state, context, target)
            attackers = [unit for unit in beside if unit.side == side and unit.attacked_on_turn != state.turn]
            if not attackers:
                continue
            more = {"roll": DICE[side].roll(self.random), "chemical": self.random.random() < 0.03}
            more["attacker_air"] = [{"shift": 1, "nation": NATIONS[side][0]}] * self.random.randint(0, 1)
            combat = map_attacks.combat_at(state, context, target, attackers, more)
            self.carry_out(resolve, target, attackers, combat)
            self.results[combat.ask(context).answer.result] += 1

    def either(self, side):
        (self.movement if self.game.state.step == 7 else self.combat)(side)

    def placement(self, side):
        question = from_state.civilians(self.game.state, self.context.board, ())
        answer = question.ask(self.context).answer
        if cities := [{"name": city.name, "hex": city.hex} for city in answer.nearest[: answer.markers]]:
            given = {"board": self.board, "cities": cities, "exodus": question.exodus}
            self.game.record(civilians.CiviliansFled.parse(given))

    def flight(self, side):
        for number, marker in self.here.markers.items():
            answer = (
                from_state.civilian_move(self.game.state, self.context.board, marker, ())
                .ask(self.context)
                .answer
            )
            to = self.random.choice(answer.next_hexes or [None])
            gone = civilians.MarkerRemoved(marker=number, fate="trapped" if answer.eliminated else "escaped")
            self.game.record(
                gone if to in (None, *answer.exits) else civilians.MarkerMoved(marker=number, to=to)
            )

    def recovery(self, side):
        game = self.game
        for unit in self.units(side) if BOARD.id in game.game.boards else ():
            if unit.degraded and unit.hex:
                game.record(map_moves.rebuilt(game.state, self.context, unit))
        for penalty in game.state.owed:
            piece = self.random.choice([None, *penalties.candidates(game.state, penalty)])
            game.record(
                penalties.paid(game.state, self.context, penalty, piece, 3 if penalty == "Q" else None)
            )

    def strike(self, side):
        game, random, hexes = self.game, self.random, self.context.board.hexes
        task = random.choice(["airbase", "bridge", "munitions"])
        fits = {
            "airbase": lambda hex: hexes[hex].airfield,
            "bridge": lambda hex: bridges_at(self.context, hex),
            "munitions": lambda hex: hexes[hex].factory or hex == "0540",
        }
        hex = random.choice([*filter(fits[task], hexes)])
        bridge = bridges_at(self.context, hex)[0] if task == "bridge" else None
        striker = {"nation": NATIONS[side][0], "task": task, "bridge": bridge, "shift": random.randint(1, 3)}
        wings = {
            "flyers": [striker, {"nation": NATIONS[side][0], "task": "fight"}],
            "enemies": [{"nation": NATIONS[SIDES.enemy[side]][0], "task": "fight"}] * random.randint(0, 2),
        }
        mission = Mission.parse({"side": side, "board": self.board, "hex": hex, **wings})
        with suppress(BadInput):  # a target that is destroyed already, or neutral
            self.carry_out(fly, mission)
        while waiting := game.state.arsenals[SIDES.enemy[side]].in_flight:
            roll = DICE[SIDES.enemy[side]].roll(random)
            game.record(marker_rolled(game.state, self.context, SIDES.enemy[side], waiting[0], roll))
        targets = self.here.position.hexes_of(SIDES.enemy[side])
        if game.state.turn == 5 and targets and BOARD.id in game.game.boards:
            with suppress(BadInput):  # a target that 15.4 bars
                game.record(nuclear.Launched(side=side, hexes=(random.choice(targets),)))
                question = from_state.armageddon(game.state, side).but(roll=12)
                game.record(nuclear.ThresholdRolled(question=question, caused=False))

    def play(self):
        game = self.game
        while not game.state.over:
            state = game.state
            step = from_state.this_step(state, game.context).ask(game.context).answer
            if step.activity == "choice":
                order = self.random.choice(["move_first", "combat_first"])
                game.record(turn_events.StepReached(turn=state.turn, step=state.step, nato_order=order))
                continue
            for board in game.game.boards:
                self.board = board
                getattr(self, step.activity)(step.phase)
            for stack in game.state.position.stacks.values():
                assert len({unit.side for unit in stack}) == 1, "enemies share a hex"
            order = state.nato_order if step.next_turn == state.turn else None
            game.record(
                turn_events.StepReached(turn=step.next_turn, step=step.next_step, nato_order=order)
                if step.next_turn
                else turn_events.Ended(roll=4 if state.needs_victory_roll else None)
            )


def opening(game):
    """The practice game's counters and values on West's map, and two armies on South's."""
    start, values, counters = practice_game(BOARD).parts
    second_wave = [
        Arrival(counter=each.counter.but(hex=None, turn=3 + place % 6))
        for place, each in enumerate(counters.arrivals)
    ]
    south = [
        Arrival(counter=counter(nation, front), hex=hex)
        for nation, front, hexes in [
            ("soviet", "10-8-8", "3708 3608 3607 3707"),
            ("hungarian", "7-6-7", "3708 3608 3607 3707"),
            ("italian", "8-8-7", "3408 3407 3309 3308 3208 3209 3110"),
        ]
        for hex in hexes.split()
    ]
    parts = [start.but(options=game.start.options, marker_supply=dict.fromkeys(game.boards, 6))]
    parts += [values, counters, UnitsAdded(arrivals=second_wave)] if BOARD.id in game.boards else []
    parts += [UnitsAdded(arrivals=south)] if "red-tide-south" in game.boards else []
    return Compound(parts=parts)


@pytest.mark.parametrize(
    ("id", "seed"), [slow("west", 0), slow("west", 1), ("south", 2), slow("combined", 3)]
)
def test_sixteen_turns_of_random_legal_actions_reach_the_end(database, id, seed):
    rules = find_game(f"red-tide-{id}")
    game = SavedGame.start(Journals(database), UserData(database), rules, "Random", opening(rules))
    players = RandomPlayers(game, Random(seed))
    players.play()
    assert (game.state.turn, game.state.step) == (16, 10)
    assert len(players.results) >= 7, "too few kinds of result to mean much"
    assert reopened(database, game.id).state == game.state
    if id == "west":
        ledger = [
            line for moment in game.line for line in moment.outcome.lines if line.rule in ("18.1", "18.2")
        ]
        count = Victory(
            cities=[record.scored for record in game.state.cities.values()],
            west_berlin_hexes_held=game.state.west_berlin_hexes_held,
        )
        assert sum(line.points or 0 for line in ledger) == count.ask(game.context).answer.points
