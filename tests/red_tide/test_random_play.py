"""Whole games of random legal actions, to find errors and dead ends."""

from collections import Counter
from random import Random

import pytest

from assistant.games.red_tide import map_attacks, map_moves
from assistant.games.red_tide.events import civilians, course
from assistant.games.red_tide.events.compound import Compound
from assistant.games.red_tide.events.units import Arrival, UnitsAdded
from assistant.games.red_tide.practice import practice_game
from assistant.games.red_tide.reinforcements import is_due
from assistant.games.red_tide.resolution import resolve
from assistant.games.red_tide.sides import DICE, ENEMY
from assistant.games.red_tide.victory import Victory
from assistant.games.red_tide.west import GAME
from assistant.store.journal import Journals
from assistant.store.owner import Owner
from assistant.store.saved_game import SavedGame
from tests.red_tide.playing import BOARD, reopened


class RandomPlayers:
    def __init__(self, game, random):
        self.game, self.random, self.results = game, random, Counter()

    def units(self, side):
        ids = [unit.id for unit in self.game.state.position.units.values() if unit.side == side]
        return (unit for id in ids if not (unit := self.game.state.position.unit(id)).eliminated)

    def movement(self, side):
        game, grid = self.game, BOARD.grid
        for unit in self.units(side):
            if not is_due(unit, game.state.turn):
                continue
            reach = map_moves.reach_of(game.state, game.table, [unit])
            hexes, enemies = (
                list(reach.ask(game.table).answer.hexes),
                game.state.position.hexes_of(ENEMY[side]),
            )
            if hexes and (not unit.hex or self.random.random() < 0.6):
                some = self.random.sample(hexes, min(25, len(hexes)))
                to = min(
                    some, key=lambda hex: min((grid.distance(hex, enemy) for enemy in enemies), default=0)
                )
                game.record(
                    map_moves.moved(
                        game.state, game.table, [unit], reach.but(to=to).ask(game.table).answer.path
                    )
                )

    def combat(self, side):
        game = self.game
        for target in game.state.position.hexes_of(ENEMY[side], leaders=True):
            state, table = game.state, game.table
            beside = map_attacks.possible_attackers(state, table, target)
            attackers = [unit for unit in beside if unit.side == side and unit.attacked_on_turn != state.turn]
            if not attackers:
                continue
            more = {"roll": DICE[side].roll(self.random), "chemical": self.random.random() < 0.03}
            combat, choices = map_attacks.combat_at(state, table, target, attackers, more), []
            while (step := resolve(state, table, target, attackers, combat, choices))[1]:
                assert len(step[1].options) > 1
                choices.append(self.random.choice(step[1].options).key)
                assert len(choices) < 80, "the result never ends"
            game.record(step[0])
            self.results[combat.ask(table).answer.result] += 1

    def placement(self, side):
        state, table = self.game.state, self.game.table
        exodus = state.exodus == "due"
        answer = state.civilians((), exodus, table.board).ask(table).answer
        if cities := [{"name": city.name, "hex": city.hex} for city in answer.nearest[: answer.markers]]:
            self.game.record(civilians.CiviliansFled.parse({"cities": cities, "exodus": exodus}))

    def flight(self, side):
        for number, marker in self.game.state.markers.items():
            answer = self.game.state.civilian_move(marker, ()).ask(self.game.table).answer
            to = self.random.choice(answer.next_hexes or [None])
            gone = civilians.MarkerRemoved(marker=number, fate="trapped" if answer.eliminated else "escaped")
            self.game.record(
                gone if to in (None, *answer.exits) else civilians.MarkerMoved(marker=number, to=to)
            )

    def recovery(self, side):
        for unit in self.units(side):
            if unit.degraded:
                self.game.record(map_moves.rebuilt(self.game.state, self.game.table, unit))

    def strike(self, side):
        """Air units are not on the map."""

    def play(self):
        game = self.game
        while not game.state.over:
            state = game.state
            step = state.this_step().ask(game.table).answer
            if step.activity == "choice":
                order = self.random.choice(["move_first", "combat_first"])
                game.record(course.StepReached(turn=state.turn, step=state.step, nato_order=order))
                continue
            getattr(self, step.activity)(step.phase)
            for stack in game.state.position.stacks.values():
                assert len({unit.side for unit in stack}) == 1, "enemies share a hex"
            order = state.nato_order if step.next_turn == state.turn else None
            game.record(
                course.StepReached(turn=step.next_turn, step=step.next_step, nato_order=order)
                if step.next_turn
                else course.Ended()
            )


@pytest.mark.parametrize("seed", range(3))
def test_sixteen_turns_of_random_legal_actions_reach_the_end(database, seed):
    start, values, counters = practice_game(BOARD).parts
    second_wave = [
        Arrival(counter=each.counter.but(hex=None, turn=3 + place % 6))
        for place, each in enumerate(counters.arrivals)
    ]
    opening = Compound(parts=(start.but(last_turn=16), values, counters, UnitsAdded(arrivals=second_wave)))
    game = SavedGame.start(Journals(database), Owner(database), GAME, "Random", opening)
    players = RandomPlayers(game, Random(seed))
    players.play()

    assert (game.state.turn, game.state.step) == (16, 10)
    assert len(players.results) >= 8, "too few kinds of result to mean much"
    assert reopened(database, game.id).state == game.state
    ledger = [line for moment in game.line for line in moment.outcome.lines if line.rule in ("18.1", "18.2")]
    count = Victory(
        cities=[record.scored for record in game.state.cities.values()],
        west_berlin_hexes_held=game.state.west_berlin_hexes_held,
    )
    assert sum(line.points or 0 for line in ledger) == count.ask(game.table).answer.points
