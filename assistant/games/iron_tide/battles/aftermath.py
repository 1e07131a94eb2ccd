"""Carrying out a result on the map: the lost steps, the retreats and the advance (11.78 to 11.9)."""

from collections.abc import Iterable, Sequence

from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option, Walk, decide
from assistant.games.iron_tide.battles.declaration import Front, Units, combat_units
from assistant.games.iron_tide.battles.events import Advanced, Overrun, Retreated, StepLost, flips_its_chit
from assistant.games.iron_tide.battles.ways import Ways
from assistant.games.iron_tide.combat.codes import Blow, Result
from assistant.games.iron_tide.combat.results import PRESS_ON, Choice
from assistant.games.iron_tide.combat.shifts import is_armor
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.engineering.events import Abandoned
from assistant.games.iron_tide.pieces.events import UnitChanged, UnitNoted
from assistant.games.iron_tide.pieces.upkeep import ended_work, released
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.procedures.compound import Trail


def choice(side: Side, rule: str, prompt: str, options: Sequence[Option]) -> Walk[Option]:
    return decide(Decision(side, rule, f"The {SIDES.labels[side]} player {prompt}", tuple(options)))


class Aftermath:
    """Adds a result's effects to the trail. `idle` units did not attack, but share the attackers' fate."""

    def __init__(self, trail: Trail[State], front: Front, attackers: Units, idle: Units) -> None:
        self._trail, self._front, self._context = trail, front, front.context
        self._attackers = [*attackers, *idle]
        self._armor = [unit for unit in attackers if is_armor(unit.described, front.context)]  # loses first
        self._paths: dict[Hex, list[Hex]] = {}  # of each stack that retreated and survived, by its start

    def walk(self, result: Result) -> Walk[None]:
        attackers, defenders = self._attackers, self._front.defenders
        for unit in self._front.overstacked if any(result.defender) else ():
            self._trail.add(UnitChanged(unit=unit.id, fate="eliminated"))
        given_up = yield from self._suffer(defenders, result.defender)
        fell_back = yield from self._suffer(attackers, result.attacker)
        for hex in self._emptied([*defenders, *attackers]):
            if hex in self._trail.state.entrenchments:
                self._trail.add(Overrun(hex=hex))
        if not any(result.attacker) or (result == PRESS_ON and not fell_back):
            yield from self._advance(attackers, defenders, given_up)
        elif not any(result.defender):
            yield from self._advance(defenders, attackers, fell_back)
        before, after = self._front.state, self._trail.state
        for id in released(before, after, self._context):
            self._trail.add(UnitNoted(unit=id, note="is_released", on=True))
        for site in ended_work(before, after, self._context):
            self._trail.add(Abandoned(site=site))

    def _now(self, units: Iterable[UnitInPlay]) -> list[UnitInPlay]:
        """Returns those of the units that are still on the map, as they now are."""
        return [now for unit in units if (now := self._trail.state.position.unit(unit.id)).hex]

    def _emptied(self, units: Units) -> list[Hex]:
        """Returns those of the hexes that these units fought in which are now empty."""
        return [hex for hex in hexes_under(units) if not combat_units(self._trail.state, [hex])]

    def _ways(self, units: Units) -> Ways:
        return Ways(self._trail.state, self._context, units)

    def _stacks(self, units: Units) -> dict[Hex, list[UnitInPlay]]:
        left = self._now(units)
        return {hex: [unit for unit in left if unit.hex == hex] for hex in hexes_under(left)}

    def _suffer(self, units: Units, blow: Blow) -> Walk[int]:
        """Applies one side's result, and returns the hexes of its retreat that no step has paid for."""
        yield from self._lose(units, blow.losses, "11.78")
        if not (blow.retreat and (stacks := self._stacks(units))):
            return blow.retreat
        options = {
            Option(f"retreat {far}", Choice(far, blow.retreat - far, False, 0).words): far
            for far in range(blow.retreat, -1, -1)
            if not far or all(self._ways(stack).retreats(hex, hex, far) for hex, stack in stacks.items())
        }
        far = options[
            (yield from choice(units[0].side, "11.8", "retreats, or loses steps instead", [*options]))
        ]
        paid = yield from self._lose(units, blow.retreat - far, "11.8")
        for start, stack in self._stacks(units).items():
            yield from self._retreat(start, stack, far)
        return blow.retreat - paid

    def _lose(self, units: Units, steps: int, rule: str) -> Walk[int]:
        """Has the owner take these steps from the units, and returns how many there were to take."""
        for taken in range(steps):
            if not (left := self._now(units)):
                return taken
            side = left[0].side
            armor = [unit for unit in self._now(self._armor) if unit in left]
            options = [Option(f"lose {unit.id}", str(unit), unit, unit.hex) for unit in armor or left]
            prompt = "chooses the armor that loses the first step" if armor else "chooses who loses a step"
            unit = (yield from choice(side, rule, prompt, options)).piece
            shows_zero = False
            if flips_its_chit(unit):
                backs = [
                    Option("reduced side", "Its reduced side is not 0", unit),
                    Option("reduced to zero", "Its reduced side is 0", unit),
                ]
                shows_zero = backs[1] == (
                    yield from choice(side, "11.78", f"turns over the chit of {unit}", backs)
                )
            self._trail.add(StepLost(unit=unit.id, shows_zero=shows_zero))
            if side == self._front.side:
                self._armor = []
        return steps

    def _retreat(self, start: Hex, stack: Units, far: int) -> Walk[None]:
        path: list[Hex] = []
        while len(path) < far and (stack := self._now(stack)):
            ways, here = self._ways(stack), path[-1] if path else start
            options = [
                Option(f"to {hex}", f"To {hex}{', in an enemy zone' * (hex in ways.zones)}", None, hex)
                for hex in ways.retreats(start, here, far - len(path))
            ]
            chosen = yield from choice(stack[0].side, "11.8", f"retreats the units in {here}", options)
            path.append(there := str(chosen.hex))
            self._trail.add(Retreated(units=tuple(unit.id for unit in stack), to=there))
            yield from self._lose(stack, int(there in ways.zones), "11.8")
        if self._now(stack):
            self._paths[start] = path

    def _advance(self, victors: Units, losers: Units, most: int) -> Walk[None]:
        emptied = self._emptied(losers)
        for unit in self._now(victors):
            ways = self._ways([unit])
            ends = {end for hex in emptied for end in ways.advances(hex, max(1, most), self._paths.get(hex))}
            options = [Option(f"advance {unit.id} {hex}", f"To {hex}", unit, hex) for hex in sorted(ends)]
            rest = [Option(f"stay {unit.id}", "It stays"), Option("halt", "No more units advance")]
            chosen = (
                (yield from choice(unit.side, "11.9", f"may advance {unit}", options + rest))
                if ends
                else rest[0]
            )
            if chosen.hex:
                self._trail.add(Advanced(units=(unit.id,), to=chosen.hex))
            elif chosen == rest[1]:
                return
