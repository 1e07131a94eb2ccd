"""An attack declared on the map: the position fills in the combat question (10.1, 10.4)."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import listed
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.countries import is_neutral
from assistant.games.red_tide.map_facts import across, defensive_terrain
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import ENEMY
from assistant.games.red_tide.state import State


def possible_attackers(state: State, table: Table, target: Hex) -> list[Unit]:
    defenders = state.position.stack(target)
    if not defenders:
        return []
    side = ENEMY[defenders[0].side]
    return [
        unit
        for hex in table.board.grid.neighbours(target).values()
        for unit in state.position.land_units(hex, side)
    ]


def leader_of(state: State, attackers: Sequence[Unit]) -> Unit | None:
    """10.4c, 12.4: the best of those stacked with the attackers that has not led an attack this turn."""
    hexes = dict.fromkeys(unit.hex for unit in attackers)
    leaders = [
        unit for hex in hexes for unit in state.position.stack(hex, attackers[0].side) if unit.is_leader
    ]
    fresh = (leader for leader in leaders if leader.attacked_on_turn != state.turn)
    return max(fresh, key=lambda leader: leader.face.support, default=None)


def combat_at(
    state: State, table: Table, target: Hex, attackers: Sequence[Unit], more: Mapping[str, object]
) -> Combat:
    """`more` is what no counter on the map shows: air, chemicals, another shift, the roll."""
    board = table.board
    if not attackers or not {unit.id for unit in attackers} <= {
        unit.id for unit in possible_attackers(state, table, target)
    }:
        raise BadInput("attackers", f"they must be enemy land units beside {target} (10.1)")
    hexsides = {hex: direction for direction, hex in board.grid.neighbours(target).items()}
    side, leader = attackers[0].side, leader_of(state, attackers)
    defenders = state.position.stack(target, ENEMY[side])
    given = {
        "side": side,
        "attackers": [
            {
                "attack": unit.face.attack,
                "nation": unit.counter.nation,
                "support": unit.face.support,
                "from": hexsides[unit.hex],
                "across": across(board, unit.hex, target),
                "mountain": unit.counter.kind == "mountain",
            }
            for unit in attackers
            if unit.hex
        ],
        "defenders": [
            {"defense": unit.face.defense, "nation": unit.counter.nation, "support": unit.face.support}
            for unit in defenders
            if not unit.is_leader
        ],
        "terrain": defensive_terrain(board, target),
        "attacker_leaders": [leader.face.support] if leader else [],
        "defender_leaders": [unit.face.support for unit in defenders if unit.is_leader],
    }
    return Combat.parse({**given, **more})


def attack_warnings(state: State, target: Hex, attackers: Sequence[Unit]) -> Iterator[Step]:
    """The players may overrule any of these."""
    if again := [unit for unit in attackers if unit.attacked_on_turn == state.turn]:
        yield Step("10.1", f"Attacked already this turn: {listed(again)}")
    if attackers and state.last_attacked.get((target, attackers[0].side)) == state.turn:
        yield Step("10.1", f"{target} has been attacked already in this step")
    if any(is_neutral(unit.counter.nation, state.violated) for unit in attackers):
        yield Step("4.0", "Neutral units do not attack until the Pact invades their country")
