"""Seeded players take only legal actions, on made-up ground and charts, to the end of the last turn."""

from collections import Counter
from random import Random

import pytest

from assistant.games.tac_air.battles.declaring import able_attackers, must_be_attacked
from assistant.games.tac_air.battles.losses import RoutedRemoved, routed
from assistant.games.tac_air.battles.results import carry_out
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.combat.maneuver import Combat
from assistant.games.tac_air.movement.map_moves import Prospect
from assistant.games.tac_air.turn.events import AirStepReached
from assistant.games.tac_air.turn.preparation import Prepared, duties
from assistant.games.tac_air.turn.sequence import SEQUENCE, activity
from tests.tac_air.armies import after, armies, rough_ground, state_of
from tests.tac_air.made_up import GAME


class Play:
    def __init__(self, seed, **options):
        self.random, self.at, self.taken = Random(seed), rough_ground(seed, **options), Counter()
        self.state = state_of(*armies(seed, self.at), step="first_removal", options=self.at.options)

    def do(self, event):
        assert not any("Overruled" in line.text for line in event.outcome(self.state, self.at).lines)
        self.state = after(self.state, event, self.at)
        self.taken[getattr(event, "doing", event.kind)] += 1
        assert all(len(stack) == 1 for stack in self.state.position.stacks.values())

    def prepare(self):
        while due := duties(self.state, self.at):
            rolls = {duty.unit.id: self.random.randint(1, 6) for duty in due[:3]}
            self.do(Prepared.of(rolls, self.state, self.at))

    def move(self):
        own = [each for each in self.state.position.units.values() if each.side == self.state.phasing]
        for unit in self.random.sample(own, len(own) // 3):
            prospect = Prospect.of(unit, self.state, self.at)
            if prospect.stops and not prospect.objections:
                hex = self.random.choice(sorted(prospect.stops))
                leaves = self.random.random() < 0.3 and not prospect.against(hex, exits=True)
                self.do(prospect.move(hex, leaves))

    def attack(self):
        while targets := must_be_attacked(self.state, self.at):
            attackers = [each.id for each in able_attackers(targets[0], self.state, self.at)]
            given = {"target": targets[0].id, "units": attackers, "roll": self.random.randint(1, 6)}
            fight = Combat.parse(GAME.fill(Combat, self.state, self.at, given).fields)
            rolled = Rolled.parse({"question": "combat", "given": fight.as_json()})
            pieces, choices = {"attackers": tuple(attackers), "defenders": (targets[0].id,)}, []
            while (step := carry_out(rolled, fight, pieces, choices, self.state, self.at))[1]:
                choices.append(self.random.choice(step[1].options).key)
            self.do(step[0])

    def to_the_end(self):
        while True:
            self.prepare()
            if activity(self.state.step) == "maneuver":
                self.move()
                self.attack()
            if self.state.step == "record" and (units := routed(self.state)):
                self.do(RoutedRemoved(units=tuple(each.id for each in units)))
            if not (when := SEQUENCE.next_step(self.state)):
                return
            self.do(AirStepReached.to(when, self.state))


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "advanced"), [(0, True), (1, False), (2, True)])
def test_legal_play_runs_to_the_last_turn(seed, advanced):
    play = Play(seed, advanced=advanced)
    play.to_the_end()
    state = play.state
    assert (state.turn, state.is_decided) == (state.scenario.turns, True)
    assert all(play.taken[kind] for kind in ("removal", "check", "unit-move", "battle"))
    for side in ("pact", "nato"):
        lost = sum(each.eliminated for each in state.position.units.values() if each.side == side)
        assert state.counts.get(f"{side}_losses", 0) == lost
