"""Moving counters: the questions that the position fills in, the warnings, and the move itself."""

from collections.abc import Iterator, Sequence

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import HOUSE_RULE, Step
from assistant.core.words import capital, counted, listed
from assistant.games.red_tide.civilians.events import CiviliansEliminated
from assistant.games.red_tide.combat.threat import Threat, Threatening
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.countries import NEUTRALS, country_name, is_neutral
from assistant.games.red_tide.map.overlap import TWINS
from assistant.games.red_tide.movement.capturing import Effects, How
from assistant.games.red_tide.movement.events import Fate, UnitsMoved
from assistant.games.red_tide.movement.reach import Reach
from assistant.games.red_tide.movement.stacking import StackedUnit, Stacking
from assistant.games.red_tide.movement.warnings import (
    barred_ground,
    has_advanced,
    not_due,
    out_of_turn,
    overruled,
)
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, variant_at, variant_of
from assistant.games.red_tide.victory.events import Rebuilt
from assistant.games.red_tide.victory.roll_figures import NATO_IN_YUGOSLAVIA
from assistant.wargame.pact_and_nato import SIDES, Side


def stack_in(state: State, context: Context, hex: Hex, arriving: Sequence[Unit] = ()) -> Stacking:
    """Returns the stacking question for a hex, once these units have joined it."""
    side, context = arriving[0].side if arriving else None, context.at(hex)
    units = {unit.id: unit for unit in (*state.position.stack(hex, side), *arriving) if not unit.is_leader}
    stack = tuple(StackedUnit(size=unit.counter.size, degraded=unit.degraded) for unit in units.values())
    return Stacking.model_construct(units=stack, city=bool(context.board.cities_in(hex)))


def overstacking(state: State, context: Context, hex: Hex, arriving: Sequence[Unit] = ()) -> Step | None:
    """Returns how the hex would be overstacked once these units have joined it, if it would be."""
    ruling = stack_in(state, context, hex, arriving).ask(context.at(hex))
    if ruling.answer.legal:
        return None
    mark = f" ({HOUSE_RULE})" if any(HOUSE_RULE in step.text for step in ruling.steps) else ""
    return Step("5.3", f"{hex}: {ruling.headline.lower()}{mark}")


def next_to_move(state: State, stack: Sequence[Unit]) -> list[Unit]:
    """Returns one side's units of a stack that have not moved this turn, or all of them if none is left."""
    fresh = [unit for unit in stack if unit.moved_on_turn != state.turn] or stack
    return [unit for unit in fresh if unit.side == fresh[0].side]


def reach_from(
    state: State,
    context: Context,
    side: Side,
    hex: Hex | None,
    allowance: int,
    airmobile: bool,
    leader: bool = False,
) -> Reach:
    """Returns the reach question for a unit that has no counter, among the counters on the map."""
    state = state.on(context.board)
    given = {
        "side": side,
        "from": hex,
        "allowance": allowance,
        "airmobile": airmobile,
        "leader": leader,
        "enemies": state.position.hexes_of(SIDES.enemy[side], leaders=leader),  # 8.5
        "civilians": state.civilian_hexes,
        "clouds": state.clouds,
        "violated": state.violated,
    }
    return Reach.parse(given)


def reach_of(state: State, context: Context, units: Sequence[Unit]) -> Reach:
    """Returns the reach question for a stack, which moves at the pace of its slowest unit (6.4)."""
    land = [unit for unit in units if not unit.is_leader]
    nations = {unit.counter.nation for unit in land}
    # 6.11: a leader flies with airmobile units of his own nation.
    airmobile = bool(land) and all(
        unit.is_airmobile or (unit.is_leader and unit.counter.nation in nations) for unit in units
    )
    side, allowance = units[0].side, min(unit.face.movement for unit in units)
    reach = reach_from(state, context, side, units[0].hex, allowance, airmobile, leader=not land)
    # No four units can overstack, which spares the check for most hexes.
    position = state.on(context.board).position
    crowded = (hex for hex in position.hexes_of(side) if len(position.stack(hex)) + len(land) > 4)
    full = tuple(hex for hex in crowded if overstacking(state, context, hex, units))
    return reach.but(full=full, edge=units[0].counter.edge)


def threat_of(state: State, context: Context, side: Side) -> Threat:
    state = state.on(context.board)
    units = [
        Threatening(hex=hex, allowance=unit.face.movement, airmobile=unit.is_airmobile)
        for hex in state.position.hexes_of(side)
        for unit in state.position.land_units(hex, side)
        if not is_neutral(unit.counter.nation, state.violated)
    ]
    enemies = state.position.hexes_of(SIDES.enemy[side])
    return Threat(
        side=side,
        units=tuple(units),
        enemies=enemies,
        civilians=state.civilian_hexes,
        clouds=state.clouds,
        violated=state.violated,
    )


def move_warnings(
    state: State, context: Context, units: Sequence[Unit], path: Sequence[Hex]
) -> Iterator[Step]:
    """Gives each reason why the rules forbid the move. The players may overrule any of them."""
    if again := [unit for unit in units if unit.moved_on_turn == state.turn]:
        yield Step("6.2", f"Moved already this turn: {listed(again)}")
    if any(is_neutral(unit.counter.nation, state.violated) for unit in units):
        yield Step("4.0", "Neutral units do not move until the Pact invades their country")
    yield from out_of_turn(state, context, units, "movement")
    yield from has_advanced(state, units)
    yield from barred_ground(state, units, path)
    for unit in units:
        if not (unit.is_in_play or unit.eliminated or unit.is_due(state.turn)):
            yield not_due(unit)
    if path and (crowd := overstacking(state, context, path[-1], units)):
        yield crowd
    variant, countries = variant_of(context.board), {context.board.hexes[hex].country for hex in path}
    if units[0].side == "nato" and "yugoslavia" in countries and "nato_entered_yugoslavia" not in state.facts:
        yield Step(
            "13.1", f"NATO entering Yugoslavia adds {NATO_IN_YUGOSLAVIA(context)} to the Pact's victory roll"
        )
    if units[0].side == "pact" and (variant is SOUTH or any(not unit.is_leader for unit in units)):
        for country in NEUTRALS:
            if country in countries and country not in state.violated:
                yield Step(variant.cite("6.10"), f"This violates the neutrality of {country_name(country)}")
        if "netherlands" in countries:
            yield Step(
                "6.10", "The Netherlands is out of play; entering it brings back any Dutch land units (13.0)"
            )


def markers_on(state: State, path: Sequence[Hex]) -> list[int]:
    return [number for number, marker in state.markers.items() if marker.hex in path]


def moved(
    state: State,
    context: Context,
    units: Sequence[Unit],
    path: Sequence[Hex],
    working: Sequence[Step] = (),
    civilian_rolls: Sequence[int | None] = (),
    how: How = "move",
) -> Compound:
    """Returns the move and what it captures. Each roll, None in South, eliminates a marker on the way."""
    effects = Effects(state, context)
    warnings = overruled(move_warnings(state, context, units, path))
    effects.move(units, path, how)
    for marker, roll in zip(markers_on(state, path), civilian_rolls, strict=False):
        effects.add(CiviliansEliminated(board=variant_of(context.board).board, roll=roll, marker=marker))
    who = (
        str(units[0])
        if len(units) == 1
        else f"{capital(SIDES.names[units[0].side])}'s stack of {counted(len(units), 'counter')}"
    )
    moves = f"moves from {units[0].hex} to" if units[0].hex else "enters and moves to"
    verb = "lands in" if how == "landing" else moves
    return effects.compound(f"{who} {verb} {path[-1]}", [*working, *warnings])


def other_hex(state: State, unit: Unit) -> Hex | None:
    """Returns the hex of the other map that is the same place as the unit's, if any (South's 2.1)."""
    return TWINS.get(unit.hex or "") if state.boards[1:] else None


def transferred(state: State, context: Context, unit: Unit) -> Compound:
    """Returns the action that puts a counter on the other map, in the same place. It costs no movement."""
    if not (twin := other_hex(state, unit)):
        raise BadInput("unit", "only a counter where the two maps overlap can change maps (2.1)")
    effects = Effects(state, context)
    effects.add(UnitsMoved(units=(unit.id,), to=twin, how="set-up"))
    return effects.compound(f"{unit} goes from {unit.hex} to {twin}, on {variant_at(twin).name}'s map")


def changed(state: State, context: Context, unit: Unit, fate: Fate) -> Compound:
    effects = Effects(state, context)
    effects.change(unit, fate)
    return effects.compound(effects.events[0].outcome(state, context).headline)


def rebuilt(state: State, context: Context, unit: Unit) -> Compound:
    """Returns the event that rebuilds a unit, at the cost of its degraded side's movement (20.0)."""
    if not (unit.degraded and unit.is_in_play):
        raise BadInput("unit", "only a degraded unit on the map or the roster can be rebuilt (20.0)")
    effects, payment = Effects(state, context), Rebuilt(side=unit.side, movement=unit.face.movement)
    effects.add(payment)
    effects.change(unit, "restored")
    return effects.compound(f"{payment.outcome(state, context).headline}, {unit}")
