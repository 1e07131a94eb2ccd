"""The odds of an attack that is only being considered, with its units in any hexes.

The losses are the lab's, under its default policy: on a Defender Withdrawal the defender stays unless that
would destroy it, and an Even Exchange costs each side one step.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Working
from assistant.games.red_tide.combat import map_attacks, retreats
from assistant.games.red_tide.combat.attack import AirUnit, Attacker, Defender
from assistant.games.red_tide.combat.column_shifts import net_shift
from assistant.games.red_tide.combat.combat_results import LADDER, AttackTable, attack_table
from assistant.games.red_tide.combat.odds import base_rung
from assistant.games.red_tide.lab.losses import Policy, Survivors, endings
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.facts import across, land_neighbours
from assistant.games.red_tide.map.position import Position
from assistant.games.red_tide.movement.zones_of_control import ZONES
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.wargame.opponent.situation import Odds

Retreat = Literal["open", "none", "red_arrow"]  # a retreat across a red arrow eliminates the units (6.5)


class Air(NamedTuple):
    """The air units that give support in one attack (10.4a)."""

    attacker_air: tuple[AirUnit, ...] = ()
    defender_air: tuple[AirUnit, ...] = ()


class _Exit(NamedTuple):
    """A hex that a stack could retreat to, if no enemy were near."""

    hex: Hex
    watchers: frozenset[int]  # the enemy units that now stand in it, or have it in their zones
    by_red_arrow: bool


class Assessor:
    """Works out the odds of attacks in one state, and keeps what several of them share."""

    def __init__(self, state: State, context: Context) -> None:
        self._state, self._context = state, context
        self._shifts: dict[object, int] = {}
        self._exits: dict[object, list[_Exit]] = {}

    def odds(self, attackers: Sequence[Unit], defenders: Sequence[Unit], air: Air) -> Odds | None:
        land, target = [unit for unit in attackers if unit.holds_ground], defenders[0].hex
        holding = [unit for unit in defenders if unit.holds_ground]
        if not (land and target):
            return None
        if not holding:
            return Odds("a lone leader", 1, 0, 0)
        context, stack = self._context.at(target), (target, *(unit.id for unit in defenders))
        attack, defense = sum(unit.face.attack for unit in land), sum(unit.face.defense for unit in holding)
        shift = self._shift(context, attackers, defenders, stack, air)
        rung = base_rung(attack, defense, context.options) + shift
        if stack not in self._exits:
            self._exits[stack] = self._find_exits(context, target, defenders)
        return _odds(
            attack_table(context, land[0].side),
            LADDER.cap(rung),
            tuple(sorted(unit.steps for unit in land)),
            tuple(sorted(unit.steps for unit in holding)),
            _retreat(context.board, self._exits[stack], land),
        )

    def _shift(
        self, context: Context, attackers: Sequence[Unit], defenders: Sequence[Unit], stack: object, air: Air
    ) -> int:
        land, ids = [unit for unit in attackers if unit.holds_ground], {unit.id for unit in attackers}
        standing = (each for unit in land for each in self._state.position.stacks.get(unit.hex or "", ()))
        leaders = {each.id: each for each in standing if each.is_leader and each.id not in ids}
        leaders |= {each.id: each for each in attackers if each.is_leader}
        key = (
            stack,
            air,
            frozenset((unit.hex, unit.counter.nation, unit.counter.kind == "mountain") for unit in land),
            sum(unit.face.support for unit in land),
            frozenset((each.id, each.hex) for each in leaders.values()),
        )
        if key not in self._shifts:
            units = {unit.id: unit for unit in (*land, *leaders.values(), *defenders)}
            alone, target = self._state.but(position=Position(units)), defenders[0].hex or ""
            self._shifts[key] = net_shift(
                map_attacks.combat_at(alone, context, target, land, air._asdict()), context, Working()
            )
        return self._shifts[key]

    def _find_exits(self, context: Context, target: Hex, defenders: Sequence[Unit]) -> list[_Exit]:
        board, side = context.board, defenders[0].side
        state = self._state.on(board)
        stacks, grid = state.position.stacks, board.grid
        around = [each for hex in grid.neighbours(target).values() for each in stacks.get(hex, ())]
        units = {unit.id: unit for unit in (*around, *defenders) if unit.side == side}
        unopposed, exits = state.but(position=Position(units)), []
        for hex in land_neighbours(board, target):
            if (
                retreats.is_open(unopposed, context, defenders, hex)
                and not retreats.neutral_entered(state, context, target, hex)
                and not any(hex in _zone(board, cloud) for cloud in state.clouds)
                and (
                    (by_arrow := across(board, target, hex) == "red_arrow")
                    or not any(retreats.is_barred(context, unit, hex) for unit in defenders)
                )
            ):
                watchers = frozenset(
                    unit.id
                    for near in (hex, *grid.neighbours(hex).values())
                    for unit in stacks.get(near, ())
                    if unit.side != side and unit.holds_ground and hex in _zone(board, near)
                )
                exits.append(_Exit(hex, watchers, by_arrow))
        return exits


def _retreat(board: Board, exits: Sequence[_Exit], attackers: Sequence[Unit]) -> Retreat:
    """Returns the defender's way out, with the attackers as placed and every other enemy where it stands."""
    ids, zones = {unit.id for unit in attackers}, [_zone(board, unit.hex) for unit in attackers]
    free = [each for each in exits if each.watchers <= ids and not any(each.hex in zone for zone in zones)]
    return "none" if not free else "red_arrow" if all(each.by_red_arrow for each in free) else "open"


@lru_cache(maxsize=4096)
def _zone(board: Board, hex: Hex) -> frozenset[Hex]:
    return frozenset({hex, *ZONES.around(board, (hex,))})


@lru_cache(maxsize=16384)
def _odds(
    table: AttackTable, rung: int, attackers: tuple[int, ...], defenders: tuple[int, ...], retreat: Retreat
) -> Odds:
    """`attackers` and `defenders` are the steps of each unit, which are all that the losses depend on."""
    ours, theirs = _attacking(attackers), _defending(defenders)
    ways = cleared = lost = inflicted = 0
    for result, us, them, is_empty, weight in endings(table, rung, ours, theirs, retreat == "open", _POLICY):
        drowns = (result, retreat) == ("DR", "red_arrow")
        ways += weight
        cleared += weight * (is_empty or drowns)
        lost += weight * (ours.steps - us.steps)
        inflicted += weight * (theirs.steps - (0 if drowns else them.steps))
    return Odds(LADDER.name(rung), cleared / ways, lost / ways, inflicted / ways)


_POLICY = Policy()


@lru_cache(maxsize=512)
def _attacking(steps: tuple[int, ...]) -> Survivors[Attacker]:
    return Survivors.of([Attacker(nation="soviet", attack=1, steps=each) for each in steps], _POLICY)


@lru_cache(maxsize=512)
def _defending(steps: tuple[int, ...]) -> Survivors[Defender]:
    return Survivors.of([Defender(nation="us", defense=1, steps=each) for each in steps], _POLICY)
