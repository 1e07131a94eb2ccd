"""The calculators' questions about one unit, as the position fills them in."""

from collections.abc import Sequence
from typing import Any

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.engineering.engineers import Building, Work
from assistant.games.iron_tide.movement.on_the_map import Reach, SupplyLine
from assistant.games.iron_tide.movement.reserves import Reserve
from assistant.games.iron_tide.movement.terrain import SETTLEMENTS
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply.replacements import Replacement
from assistant.games.iron_tide.units import is_mechanized


def enemy_of(side: Side) -> Side:
    return next(each for each in SIDES if each != side)


def nearest_enemy(side: Side, hex: Hex | None, state: State, context: Context) -> int | None:
    """The hexes to the nearest enemy unit on the map, commandos aside. None if there is none, or no hex."""
    grid, enemies = context.board.grid, state.position.enemy_hexes(side)
    distances = [grid.distance(hex, each) for each in enemies if hex and each in grid]
    return max(1, min(99, *distances)) if distances else None


def is_town(hex: Hex, context: Context) -> bool:
    board = context.board
    return bool(board.cities_in(hex)) or any(each in board.hexes[hex].terrain for each in SETTLEMENTS)


def _front(unit: UnitInPlay, state: State) -> dict[str, Any]:
    if not unit.hex:
        raise BadInput("unit", f"{unit} is not on the map")
    ignored = () if unit.holds_ground else (unit.hex,)  # a commando may share a hex with the enemy (16.4)
    zoned = state.position.zone_hexes(enemy_of(unit.side))
    small = set(state.position.enemy_hexes(unit.side)).difference(zoned, ignored)
    return {
        "side": unit.side,
        "turn": state.turn,
        "hex": unit.hex,
        "enemies": [hex for hex in zoned if hex not in ignored],
        "small_enemies": sorted(small),
    }


def may_infiltrate(unit: UnitInPlay, state: State) -> bool:
    """Whether it is of the 150th Panzer Brigade, and has entered no enemy zone on an earlier turn (16.1)."""
    return unit.counter.formation == "150_panzer" and unit.met_zone_on in (None, state.turn)


def reach_of(
    unit: UnitInPlay, state: State, context: Context, strategic: bool = False, infiltrations: int = 0
) -> Reach:
    is_spent = unit.counter.formation == "150_panzer" and not may_infiltrate(unit, state)
    return Reach.parse(
        _front(unit, state)
        | {
            "type": unit.counter.type,
            "allowance": unit.allowance,
            "supply": unit.supply,
            "formation": None if is_spent else unit.counter.formation,
            "clear_am_turn": state.is_clear(context),
            "strategic": strategic,
            "infiltrations": infiltrations,
        }
    )


def supply_line_of(unit: UnitInPlay, state: State, context: Context) -> SupplyLine:
    return SupplyLine.parse(
        _front(unit, state)
        | {
            "friends": [hex for hex in state.position.hexes_of(unit.side) if hex != unit.hex],
            "closed_exits": sorted(state.closed_exits),
            "fuel_shortage": unit.short_of_fuel,
            "von_der_heydte": unit.counter.formation == "von_der_heydte",
        }
    )


def reserve_of(unit: UnitInPlay, state: State, context: Context) -> Reserve:
    """A marker covers a stack on the map, or one unit on the roster."""
    marked = {
        each.hex or each.id
        for each in state.position.units.values()
        if each.in_reserve and each.side == unit.side and each.is_in_play
    }
    return Reserve(
        turn=state.turn,
        markers_placed=min(99, len(marked - {unit.hex or unit.id})),
        moved=unit.has_moved or unit.entered_at is not None,
        next_to_enemy=nearest_enemy(unit.side, unit.hex, state, context) == 1,
        supply=unit.supply,
        formation=unit.counter.formation,
    )


def division_of(unit: UnitInPlay, state: State) -> Sequence[UnitInPlay]:
    """The regiments of the unit's division. A unit with no division has only itself."""
    division = unit.side, unit.counter.nationality, unit.counter.division
    return [
        each
        for each in (state.position.units.values() if unit.counter.division else [unit])
        if each.counter.chit and (each.side, each.counter.nationality, each.counter.division) == division
    ]


def replacement_of(unit: UnitInPlay, state: State, context: Context, to: Hex | None = None) -> Replacement:
    """`to` is the hex in which an eliminated unit would return."""
    if not (unit.eliminated or (unit.is_in_play and (unit.degraded or unit.reduced))):
        raise BadInput("unit", f"{unit} has lost no step (15.0)")
    has_division = any(
        each.is_in_play and each.size == "regiment" and each.supply != "isolated"
        for each in division_of(unit, state)
    )
    return Replacement(
        side=unit.side,
        turn=state.turn,
        condition="eliminated" if unit.eliminated else "cadre" if unit.degraded else "reduced",
        mechanized=is_mechanized(unit.counter.type),
        nearest_enemy=nearest_enemy(unit.side, unit.hex or to, state, context),
        small=not unit.counter.chit,
        lost_isolated=unit.eliminated and unit.supply == "isolated",
        division_gone=not has_division,
        **state.replacements_taken(unit.side),
    )


def site_name(hex: Hex, beside: Hex | None) -> str:
    """What the work on an entrenchment in a hex, or on a bridge to the hex beside it, is called."""
    return f"{hex}/{beside}" if beside else hex


def engineers_at(site: str, side: Side, state: State) -> list[UnitInPlay]:
    """The side's engineers in the hex that a site's name begins with."""
    return [
        unit for unit in state.position.stack(site.split("/")[0], side) if unit.counter.type == "engineer"
    ]


def is_deserted(name: str, state: State) -> bool:
    """Whether the last work at this site was done by a counter on the map, and no engineer is there now."""
    site = state.sites[name]
    was_on_the_map = site.turn in state.turns and name in state.turns[site.turn].worked.values()
    return was_on_the_map and not engineers_at(name, site.side, state)


def building_of(
    engineer: UnitInPlay, hex: Hex, beside: Hex | None, state: State, context: Context
) -> Building:
    """The work of an engineer in this hex: a bridge to the hex `beside`, or with none, an entrenchment."""
    work: Work = "bridge" if beside else "entrenchment"
    site = state.sites.get(site_name(hex, beside))
    types = {unit.counter.type for unit in state.position.stack(hex, engineer.side)}
    return Building(
        side=engineer.side,
        work=work,
        phases_done=site.phases if site and site.work == work else 0,
        nearest_enemy=nearest_enemy(engineer.side, hex, state, context),
        without_infantry=types.isdisjoint(("infantry", "mech_infantry")),
        in_town=is_town(hex, context),
        german_bridges=state.german_bridges,
    )
