"""Carrying out a combat result on the map (10.7, 10.8, 12), one decision at a time."""

from collections.abc import Sequence

from assistant.core.dice import D6
from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option, Walk, replay
from assistant.core.words import counted
from assistant.games.red_tide.air.events import AircraftLost
from assistant.games.red_tide.combat import retreats
from assistant.games.red_tide.combat.aftermath import WITHOUT_LEADERS, sam_losers
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.combat.map_attacks import attack_warnings, leader_of
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.compound import Battle
from assistant.games.red_tide.decisions import choice, reading, roll
from assistant.games.red_tide.map.counters import AirCounter, Counter, Face, Unit
from assistant.games.red_tide.map.countries import country_name
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded, UnitsCommitted
from assistant.games.red_tide.movement.warnings import overruled, second_leader
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE, nation_name
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, WEST, is_south_alone, variant_of
from assistant.games.red_tide.victory.factories import LEADER_FACTORY
from assistant.wargame.outcomes import told
from assistant.wargame.pact_and_nato import SIDES, Side

PRACTICE_LEADER = Face(movement=8, support=1)  # made up, as there is no counter to read
LEADER_MOVEMENTS = range(1, 21)


def resolve(
    state: State,
    context: Context,
    target: Hex,
    attackers: Sequence[Unit],
    combat: Combat,
    choices: Sequence[str] = (),
) -> tuple[Battle, Decision | None]:
    """Returns the attack as far as these choices take it, and the next decision if there is one."""
    context = context.at(target)
    state = state.seen_on(context.board)
    attackers = [state.position.unit(unit.id) for unit in attackers]
    walker = _Walker(state, context, target, attackers, combat)
    made, decision = replay(walker.walk(), choices)
    battle = Battle(
        parts=tuple(walker.effects.events),
        headline=f"{SIDES.titles[combat.side]} attacks {target}. {combat.ask(context).headline}",
        working=told(overruled(attack_warnings(state, context, target, attackers))),
        target=target,
        attackers=tuple(unit.id for unit in attackers),
        combat=combat,
        choices=tuple(made),
        finished=decision is None,
    )
    return battle, decision


def _read_leader(side: Side, shifts: Sequence[int]) -> Walk[Face]:
    shift = yield from reading(side, "12.4", "the leader's shift", shifts, PRACTICE_LEADER.support)
    movement = yield from reading(
        side, "12.5", "the leader's movement", LEADER_MOVEMENTS, PRACTICE_LEADER.movement
    )
    return Face(movement=movement, support=shift)


def _each(units: Sequence[Unit], verb: str = "") -> list[Option]:
    return [Option(f"unit {unit.id}", f"{verb} {unit}".strip(), unit) for unit in units]


class _Walker:
    def __init__(
        self, state: State, context: Context, target: Hex, attackers: Sequence[Unit], combat: Combat
    ) -> None:
        self.effects, self._context = Effects(state, context), context
        self._target, self._combat = target, combat
        self._attacker, self._defender = combat.side, combat.defender
        self._fighting = {self._attacker: list(attackers), self._defender: state.position.land_units(target)}

    def walk(self) -> Walk[None]:
        answer, attackers = self._combat.ask(self._context).answer, self._fighting[self._attacker]
        leader = leader_of(self.effects.state, attackers)
        committed = [*attackers, leader] if leader else attackers
        self.effects.add(UnitsCommitted(units=tuple(unit.id for unit in committed), target=self._target))
        self.effects.add(Attacked(board=variant_of(self._context.board).board, combat=self._combat))
        if self._attacker == "pact":
            self.effects.invade("pact", self._target)
        result = answer.result or ""
        yield from self._losses(result)
        self._lose_leaders(result)
        if answer.leader_roll:
            yield from self._draw_leader()
        if (
            result != "FC"
            and not self._combat.chemical
            and not self.effects.state.position.stack(self._target, self._defender)
        ):
            yield from self._advance()
            if result == "DE/O":
                yield from self._overrun()

    def _survivors(self, side: Side) -> list[Unit]:
        units = (self.effects.state.position.unit(unit.id) for unit in self._fighting[side])
        return [unit for unit in units if not unit.eliminated]

    def _losses(self, result: str) -> Walk[None]:
        attacker, defender = self._attacker, self._defender
        match result:
            case "AE" | "DE" | "DE/O":
                for unit in self._survivors(attacker if result == "AE" else defender):
                    self.effects.change(unit, "eliminated")
            case "AS" | "DS":
                for unit in self._survivors(attacker if result == "AS" else defender):
                    self.effects.hit(unit)
            case "AB" | "AB[D]":
                yield from self._degrade_one(attacker, chooser=attacker if result == "AB" else defender)
            case "DD":
                yield from self._degrade_one(defender, chooser=defender)
            case "DR" | "DW":
                yield from self._retreat(may_stay=result == "DW")
            case "EE":
                yield from self._exchange(attacker)
                yield from self._exchange(defender)
            case "FC":
                hits = yield from roll(attacker, "10.7", "rolls one six-sided die for the hits", D6)
                yield from self._take_hits(attacker, hits)
                yield from self._take_hits(defender, hits)
            case "[S]" if self._combat.attacker_air or self._combat.defender_air:
                yield from self._sam_hit()

    def _sam_hit(self) -> Walk[None]:
        aloft = {self._attacker: self._combat.attacker_air, self._defender: self._combat.defender_air}
        rolls = dict.fromkeys(aloft, 0)
        for side in aloft:
            rolls[side] = yield from roll(
                side, "10.7", "rolls for the SAM hit: the lower roll suffers", DICE[side]
            )
        self.effects.say("10.7", f"For the SAM hit, NATO rolls {rolls['nato']} and the Pact {rolls['pact']}")
        for side in sam_losers(rolls["nato"], rolls["pact"]):
            options = [
                Option(
                    f"air {aloft[side].index(unit)}",
                    f"{nation_name(unit.nation)} air unit, shift {unit.shift}",
                    unit,
                )
                for unit in dict.fromkeys(aloft[side])
            ]
            if options:
                lost = (yield from choice(side, "10.7", "chooses the air unit that it loses", options)).piece
                tracked = self.effects.state.position.aircraft.get(lost.unit or 0)
                counter = (
                    tracked.counter
                    if tracked
                    else AirCounter(nation=lost.nation, shift=min(9, lost.shift), name="air unit")
                )
                self.effects.add(AircraftLost(counter=counter, unit=lost.unit, rule="10.7"))

    def _degrade_one(self, side: Side, chooser: Side, prompt: str = "") -> Walk[None]:
        role = "attacker" if side == self._attacker else "defender"
        option = yield from choice(
            chooser,
            "10.7",
            prompt or f"chooses the {role} that is degraded",
            _each(self._survivors(side)),
            "loss",
        )
        self.effects.hit(option.piece)

    def _take_hits(self, side: Side, hits: int) -> Walk[None]:
        for left in range(hits, 0, -1):
            units = self._survivors(side)
            if left >= sum(unit.steps for unit in units):
                for unit in units:
                    self.effects.change(unit, "eliminated")
                return
            yield from self._degrade_one(
                side, side, f"chooses where a hit falls ({counted(left, 'hit')} to take)"
            )

    def _exchange(self, side: Side) -> Walk[None]:
        enemy, units = SIDES.enemy[side], self._survivors(side)
        own, it = ("one of its units", "one") if units[1:] else ("its unit", "it")
        options = [*_each(units, "Eliminate"), Option("enemy", f"Let {SIDES.names[enemy]} degrade {it}")]
        option = yield from choice(
            side, "10.7", f"eliminates {own}, or lets the enemy degrade {it}", options, "exchange"
        )
        if option.piece:
            self.effects.change(option.piece, "eliminated")
        else:
            yield from self._degrade_one(side, chooser=enemy)

    def _retreat(self, may_stay: bool) -> Walk[None]:
        state, context, target = self.effects.state, self._context, self._target
        defender, stack = self._defender, state.position.stack(target)
        hexes = retreats.retreat_hexes(state, context, stack, target)
        neutrals = {hex: retreats.neutral_entered(state, context, target, hex) for hex in hexes}
        options = [
            Option(
                hex, f"Retreat to {hex}" + (f", invading {country_name(neutral)}" if neutral else ""), hex=hex
            )
            for hex, neutral in neutrals.items()
        ]
        if may_stay:
            options.append(Option("stay", "Stay, and degrade one unit"))
        elif hexes and all(neutrals.values()):
            options.append(Option("stay", f"Stay, and let {SIDES.names[self._attacker]} degrade one unit"))
        elif retreats.only_by_red_arrow(state, context, stack, target):
            self.effects.say("6.5", "Their only retreat is across a red arrow")
            for unit in self._survivors(defender):
                self.effects.change(unit, "eliminated")
            return
        if options:
            option = yield from choice(
                defender,
                "10.7",
                "chooses where to retreat" + (", or stays" if may_stay else ""),
                options,
                "retreat",
                target,
            )
            if option.hex:
                self.effects.move(stack, [option.hex], "retreat")
                return
        prompt = "" if hexes else "chooses the defender that is degraded, since there is no legal retreat"
        yield from self._degrade_one(defender, defender if may_stay else self._attacker, prompt)

    def _lose_leaders(self, result: str) -> None:
        for side, units in self._fighting.items():
            survivors = self._survivors(side)
            if result == "FC" and survivors:  # any survivor of a Fierce Combat saves every leader
                continue
            hexes = [unit.hex for unit in units] or [self._target]
            for hex in dict.fromkeys(hexes):
                if not any(unit.hex == hex for unit in survivors):
                    for unit in self.effects.state.position.stack(hex, side):
                        if unit.is_leader:
                            self.effects.change(unit, "eliminated")

    def _draw_leader(self) -> Walk[None]:
        side, state = self._attacker, self.effects.state
        without = (*WITHOUT_LEADERS, *(["italian"] if LEADER_FACTORY in state.factories else []))
        shifts = (SOUTH if is_south_alone(self._context) else WEST).leader_shifts  # South's 12.0
        posts = {
            f"{unit.counter.nation} {unit.hex}": unit
            for unit in self._survivors(side)
            if unit.counter.nation not in without
        }
        warnings = {key: second_leader(state, unit.counter.nation) for key, unit in posts.items()}
        options = []
        for key, unit in posts.items():
            caveat = f" ({warning.text})" if (warning := warnings[key]) else ""
            options.append(
                Option(key, f"{nation_name(unit.counter.nation)}, in {unit.hex}{caveat}", hex=unit.hex)
            )
        option = yield from choice(
            side,
            "12.2",
            "draws a leader, and chooses his nation and his stack",
            [*options, Option("none", "The pool has none")],
        )
        if option.hex:
            for line in overruled(filter(None, [warnings[option.key]])):
                self.effects.say(line.rule, line.text)
            face = PRACTICE_LEADER if state.practice else (yield from _read_leader(side, shifts))
            leader = Counter(nation=posts[option.key].counter.nation, kind="leader", front=face)
            self.effects.add(UnitsAdded(arrivals=(Arrival(counter=leader, hex=option.hex),)))

    def _advance(self) -> Walk[None]:
        side, target, left_from = self._attacker, self._target, set[Hex | None]()
        while True:
            state = self.effects.state
            able = [
                unit
                for unit in self._survivors(side)
                if unit.hex != target and retreats.may_step(state, self._context, [unit], target)
            ]
            hexes = left_from | {unit.hex for unit in able}
            leaders = [
                unit
                for unit in state.position.units.values()
                if unit.is_leader and unit.side == side and unit.hex in hexes
            ]
            # 12.5: a leader goes only with a unit from his hex.
            options = _each([*able, *(leader for leader in leaders if leader.hex in left_from)], "Advance")
            everyone = [*able, *leaders]
            if len(everyone) > 1 and able and retreats.may_step(state, self._context, everyone, target):
                options.insert(0, Option("all", "Advance them all", hex=target))
            stop = Option("stop", "Advance no more" if left_from else "Do not advance")
            option = yield from choice(
                side, "10.8", f"may advance into {target}", [*options, stop], "advance", target
            )
            if option is stop:
                return
            going = [option.piece] if option.piece else everyone
            left_from |= {unit.hex for unit in going}
            self.effects.move(going, [target], "advance")

    def _overrun(self) -> Walk[None]:
        side, taken = self._attacker, list[Hex]()
        for unit in sorted(
            self.effects.state.position.stack(self._target, side), key=lambda unit: unit.is_leader
        ):
            hexes = (
                list(dict.fromkeys(taken))
                if unit.is_leader
                else retreats.overrun_hexes(self.effects.state, self._context, unit, self._target)
            )
            options = [
                *(Option(hex, f"On to {hex}", hex=hex) for hex in hexes),
                Option("stay", f"Stay in {self._target}"),
            ]
            option = yield from choice(
                side, "10.7", f"may overrun one hex further with its {unit}", options, "overrun", self._target
            )
            if option.hex:
                taken.append(option.hex)
                self.effects.move([unit], [option.hex], "overrun")
