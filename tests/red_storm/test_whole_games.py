"""Seeded legal play with the roster, and the guided turn with any dice."""

from random import Random

import pytest

from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.deployment import Boxes, Plan
from assistant.games.red_storm.air.events import Revealed, Sealed, SectorDecided
from assistant.games.red_storm.air.units import COLOURS, SECTORS
from assistant.games.red_storm.combat.assets import room_for
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.combat.events import Attacked
from assistant.games.red_storm.game import GAME
from assistant.games.red_storm.practice import practice_game
from assistant.games.red_storm.roster import effects, stocks
from assistant.games.red_storm.roster.aircraft import AircraftType
from assistant.games.red_storm.roster.events import (
    AircraftCounted,
    AircraftDrawn,
    AssetMoved,
    Box,
    RosterBegun,
)
from assistant.games.red_storm.teaching.coach import lesson
from assistant.games.red_storm.turn import sequence as s
from assistant.games.red_storm.turn.events import EndChecked, Reinforced, Repaired
from assistant.games.red_storm.turn.reinforcements import Replacement
from assistant.games.red_storm.turn.setting_up import AIR_UNITS, ASSETS
from assistant.wargame.game import Context
from assistant.wargame.pact_and_nato import SIDES
from assistant.wargame.turn import going_on


class Table:
    def __init__(self, seed):
        self.state, self.random = GAME.start, Random(seed)

    @property
    def context(self):
        return Context({}, self.state.options, self.state.made_up_charts)

    def do(self, event):
        stored = GAME.event(event.kind).parse(event.as_json())
        assert stored == event
        self.state = GAME.after(self.state, stored, event.outcome(self.state, self.context))

    def die(self):
        return self.random.randint(1, 10)

    def units(self, side):
        return [unit for unit in self.state.position.roster if unit.side == side]

    def deploy(self):
        for side in SIDES:
            for kind in stocks.air_force(self.state, side):
                if not (kind.rating or kind.is_awacs):
                    rated = kind.but(rating=self.random.randint(2, 5), colour=self.random.choice(COLOURS))
                    self.do(AircraftCounted(aircraft=rated))
            ready = [unit for kind in stocks.air_force(self.state, side) for unit in kind.units]
            ready = tuple(self.random.sample(ready, min(6, len(ready))))
            plan = Plan(north=Boxes(superiority=ready[::2]), south=Boxes(superiority=ready[1::2]))
            self.do(Sealed(side=side, plan=plan))
        self.do(Revealed())

    def fight(self):
        for sector in SECTORS:
            fight = from_state.sector_fight(self.state, sector)
            fight = fight.but(rolls=tuple(self.die() for _ in range(fight.ask(self.context).answer.dice)))
            answer, before = fight.ask(self.context).answer, self.eliminated_aircraft()
            losses = effects.losses_in_sector(self.state, fight, self.context)
            self.do(SectorDecided(sector=sector, holder=answer.result, fight=fight, air_losses=losses))
            lost = answer.pact.expected_eliminated + answer.nato.expected_eliminated
            assert self.eliminated_aircraft() - before == lost

    def eliminated_aircraft(self):
        return sum(kind.eliminated for kind in self.state.aircraft.values())

    def attack(self, side):
        random = self.random
        for unit in random.sample(self.units(side), 4):
            placing = AssetMoved(unit=unit.id, asset=random.choice(["artillery", "engineer"]))
            if len(unit.assets) < room_for(unit.hits) and not placing.lack(self.state):
                self.do(placing)
        for attacker in random.sample(self.units(side), 4):
            defender = random.choice(self.units(SIDES.enemy[side])[:8])
            asked = {"rating": random.randint(1, 5), "defender_rating": random.randint(1, 5)}
            known = from_state.as_attacker(attacker) | from_state.as_defender(defender)
            rolled = {"side": side, "roll": self.die(), "trapped": random.random() < 0.2}
            combat = Combat.parse(asked | known | rolled)
            harm = effects.harm_of_attack(defender.id, combat, self.context, takes_hit=random.random() < 0.5)
            self.do(Attacked(combat=combat, attacker=attacker.id, defender=defender.id, harm=harm))
            after = self.state.position.unit(defender.id)
            if combat.trapped:  # it cannot retreat, so the calculator has it gone only if it is eliminated
                assert after.eliminated == combat.ask(self.context).answer.defender_gone

    def reinforce(self):
        self.do(Reinforced.rolled(self.state, self.context, self.die()))
        for side in SIDES:
            while stocks.undrawn_aircraft(self.state, side):
                kind = self.random.choice(
                    [each for each in stocks.air_force(self.state, side) if each.to_come]
                )
                self.do(AircraftDrawn(side=side, aircraft=kind.name))
            for unit in [each for each in self.units(side) if each.hits][:1]:
                self.do(Repaired(side=side, unit=Replacement(hits=unit.hits, spaces_to_city=1), id=unit.id))
        if self.state.owes_end_roll:
            self.do(EndChecked.rolled(self.state, self.context, 1))

    def check(self):
        for side in SIDES:
            out = [*stocks.carried(self.state, side), *stocks.destroyed(self.state, side)]
            assert stocks.in_box(self.state, side) + len(out) == ASSETS[side]
            assert all(u.hits <= u.endurance and len(u.assets) <= room_for(u.hits) for u in self.units(side))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 12))])
def test_legal_play_with_the_roster_reaches_the_last_turn(seed):
    table = Table(seed)
    types = (
        AircraftType(side="pact", name="Jet", undamaged=AIR_UNITS["pact"]),
        AircraftType(side="nato", name="Jet", undamaged=AIR_UNITS["nato"] - 2, blank_back=True),
    )
    table.do(RosterBegun.from_the_book(Box(aircraft=types)))
    steps = {s.DEPLOY: table.deploy, s.AIR_COMBAT: table.fight, s.REINFORCE: table.reinforce}
    steps |= {s.PACT_ATTACKS: lambda: table.attack("pact"), s.NATO_ATTACKS: lambda: table.attack("nato")}
    while not table.state.over:
        steps.get(table.state.step, lambda: None)()
        table.check()
        table.do(going_on(GAME, table.state))
    state = table.state
    assert state.turn == s.LAST_TURN
    assert len(state.position.units) == 81 + 56 - state.pools["pact"].land
    assert [stocks.unlisted_aircraft(state, side) for side in SIDES] == [0, 0]
    assert table.eliminated_aircraft()
    assert any(unit.eliminated for unit in state.position.units.values())


@pytest.mark.parametrize("seed", range(20))
def test_the_guided_turn_ends_whatever_the_dice_show(seed):
    table = Table(seed)
    table.do(practice_game())
    for _ in range(40):
        if table.state.turn > 1:
            break
        now = lesson(table.state, table.context)
        if now.roll:
            table.do(now.roll.event(table.random.choice([1, 2, 3, table.die()])))
        else:
            table.do(now.deed[1] if now.deed else going_on(GAME, table.state))
    assert table.state.turn == 2
    assert table.state.records[1].coached.keys() >= {"north", "strike", "pact attack", "nato attack"}
