"""Seeded players make only legal moves and attacks, from the set-up to the last turn."""

from collections import Counter
from random import Random

import pytest

from assistant.games.iron_tide.battles.declaration import Front, first_to_fight
from assistant.games.iron_tide.battles.events import Orders
from assistant.games.iron_tide.battles.fighting import fight
from assistant.games.iron_tide.game import GAME
from assistant.games.iron_tide.pieces import moves
from assistant.games.iron_tide.pieces.move_events import Reserved, StackMoved, UnitExited, placing
from assistant.games.iron_tide.pieces.questions import building_of, nearest_enemy
from assistant.games.iron_tide.pieces.rear_events import EngineerWorked, UnitReplaced
from assistant.games.iron_tide.pieces.supply import SupplyMarked, Traced
from assistant.wargame.turn import going_on
from tests.iron_tide.positions import FIELD, Table, battalion, random_counters, regiment


class Players(Table):
    def __init__(self, seed, count):
        self.random, self.taken = Random(seed), Counter()
        front = [hex for hex in FIELD if "29" <= hex[:2] <= "33" and "32" <= hex[2:] <= "38"]
        later = [regiment("Late", "allied", turn=4), battalion("Later", "german", turn=5, type="engineer")]
        super().__init__(*random_counters(self.random, count, front), *later, turn=1, stage=("german", "air"))

    def take(self, event):
        lines = super().take(event)
        assert not [line for line in lines if "Overruled" in line]
        self.taken[event.kind] += 1
        return lines

    def own(self):
        """Yields each of the phasing side's units, as it is when its turn comes."""
        for id in self.random.sample(sorted(units := self.state.position.units), len(units)):
            if (unit := self.state.position.unit(id)).side == self.state.phasing:
                yield unit

    def air(self):
        pass

    def supply(self):
        if Traced.of(self.state, self.context).unmarked(self.state):
            self.take(SupplyMarked.from_the_map(self.state, self.context))

    def replacement(self):
        for unit in self.own():
            if unit.eliminated or (unit.hex and (unit.reduced or unit.degraded)):
                event = UnitReplaced(unit=unit.id, to="3035" if unit.eliminated else None)
                if not event.objections(self.state, self.context):
                    self.take(event)

    def movement(self):
        for unit in moves.due_to_enter(self.state.phasing, self.state, self.context):
            hex = "3425" if unit.side == "allied" else "3445"
            is_open = hex not in self.state.position.enemy_hexes(unit.side)
            if is_open and not moves.against_placing(unit, hex, self.state, self.context):
                self.take(placing(unit, hex, self.state, self.context))
        for unit in self.own():
            if (
                unit.hex
                and self.random.random() < 0.3
                and not moves.against_reserve([unit], self.state, self.context)
            ):
                self.take(Reserved(units=(unit.id,)))
        self.reserve()

    def reserve(self):
        for unit in self.own():
            if unit.hex and not moves.against_moving([unit], self.state):
                self.move(unit, strategic=self.random.random() < 0.3)

    def move(self, unit, strategic):
        state, context = self.state, self.context
        if unit.side == "german" and unit.hex[2:] == "25":
            self.take(UnitExited.of(unit, True, state, context))
            return
        reach = moves.StackReach.of([unit], state, context, strategic)
        tried = self.random.sample(sorted(reach.costs), min(4, len(reach.costs)))
        legal = [hex for hex in tried if not moves.against_move([unit], hex, reach, state, context)]
        if legal:
            to = min(legal, key=lambda hex: nearest_enemy(unit.side, hex, state, context) or 0)
            self.take(StackMoved.of([unit], to, state, context, strategic))

    def combat(self):
        for hex in self.state.position.enemy_hexes(self.state.phasing):
            if hex not in self.state.position.enemy_hexes(self.state.phasing):
                continue
            front = Front(self.state, self.context, (hex,))
            units = first_to_fight([unit for unit in front.candidates if not front.warnings([unit])])
            if units and self.random.random() < 0.4:
                orders, choices = Orders(targets=(hex,), units=tuple(unit.id for unit in units)), []
                while decision := (fought := fight(self.state, self.context, orders, choices))[1]:
                    choices.append(self.random.choice(decision.options[:11]).key)
                self.take(fought[0])

    def engineering(self):
        for unit in self.own():
            is_free = (
                unit.hex and unit.counter.type == "engineer" and unit.hex not in self.state.entrenchments
            )
            site = self.state.sites.get(unit.hex)
            if is_free and not (site and (site.turn == self.state.turn or site.side != unit.side)):
                job = building_of(unit, unit.hex, None, self.state, self.context)
                if job.ask(self.context).answer.allowed:
                    self.take(EngineerWorked(unit=unit.id))


@pytest.mark.parametrize(
    ("seed", "count"), [(0, 8), *(pytest.param(seed, 24, marks=pytest.mark.slow) for seed in range(1, 5))]
)
def test_legal_play_runs_to_the_last_turn(seed, count):
    players = Players(seed, count)
    while not players.state.over:
        getattr(players, players.state.stage.phase)()
        stacks = players.state.position.stacks.values()
        assert all(len({unit.side for unit in stack}) == 1 for stack in stacks)
        players.take(going_on(GAME, players.state))
    assert players.state.turn == 10
    assert {"stack-move", "unit-entry", "reserve-marker", "battle"} <= players.taken.keys()
