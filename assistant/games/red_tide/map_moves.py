"""Moving counters: the questions that the position fills in, the warnings, and the move itself."""

from collections.abc import Iterable, Iterator, Sequence

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import capital, counted, listed
from assistant.games.red_tide.capturing import Effects, How
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.countries import NEUTRALS, country_name, is_neutral
from assistant.games.red_tide.events.base import told
from assistant.games.red_tide.events.civilians import CiviliansEliminated
from assistant.games.red_tide.events.compound import Compound
from assistant.games.red_tide.events.score import Rebuilt
from assistant.games.red_tide.events.units import Fate
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.reach import Reach
from assistant.games.red_tide.reinforcements import is_due
from assistant.games.red_tide.sequence import activity, phase
from assistant.games.red_tide.sides import ENEMY, SIDE_NAMES, Side
from assistant.games.red_tide.stacking import StackedUnit, Stacking
from assistant.games.red_tide.state import State
from assistant.games.red_tide.threat import Threat, Threatening


def overstacking(state: State, table: Table, hex: Hex, arriving: Sequence[Unit] = ()) -> Step | None:
    """What is wrong with the hex once these units have joined it, if anything is."""
    side = arriving[0].side if arriving else None
    units = {unit.id: unit for unit in (*state.position.stack(hex, side), *arriving) if not unit.is_leader}
    stack = tuple(StackedUnit(size=unit.counter.size, degraded=unit.degraded) for unit in units.values())
    ruling = Stacking.model_construct(units=stack, city=bool(table.board.cities_in(hex))).ask(table)
    return None if ruling.answer.legal else Step("5.3", f"{hex}: {ruling.headline.lower()}")


def position_reminders(state: State, table: Table) -> list[Step]:
    """The overstacked hexes (5.3), and in a movement step, the reinforcements still to enter (3.1)."""
    crowded = (hex for hex, stack in state.position.stacks.items() if len(stack) > 4)
    steps = [step for hex in crowded if (step := overstacking(state, table, hex))]
    if activity(state.step, state.nato_order) == "movement":
        waiting = (
            unit for unit in state.position.waiting if unit.side == phase(state.step) and unit.counter.turn
        )
        if due := [unit for unit in waiting if is_due(unit, state.turn)]:
            steps.append(Step("3.1", f"Due to enter: {listed(due)}"))
    return steps


def reach_from(
    state: State, side: Side, hex: Hex | None, allowance: int, airmobile: bool, leader: bool = False
) -> Reach:
    """For a unit with no counter, among those that have one."""
    given = {
        "side": side,
        "from": hex,
        "allowance": allowance,
        "airmobile": airmobile,
        "leader": leader,
        "enemies": state.position.hexes_of(ENEMY[side], leaders=leader),  # 8.5
        "civilians": state.civilian_hexes,
        "clouds": state.clouds,
        "violated": state.violated,
    }
    return Reach.parse(given)


def reach_of(state: State, table: Table, units: Sequence[Unit]) -> Reach:
    """6.4: a stack moves at the pace of its slowest unit."""
    land = [unit for unit in units if not unit.is_leader]
    nations = {unit.counter.nation for unit in land}
    # 6.11: a leader flies with airmobile units of his own nation.
    airmobile = bool(land) and all(
        unit.is_airmobile or (unit.is_leader and unit.counter.nation in nations) for unit in units
    )
    side, allowance = units[0].side, min(unit.face.movement for unit in units)
    reach = reach_from(state, side, units[0].hex, allowance, airmobile, leader=not land)
    # No four units can overstack, which spares the check for most hexes.
    crowded = (hex for hex in state.position.hexes_of(side) if len(state.position.stack(hex)) + len(land) > 4)
    return reach.but(full=tuple(hex for hex in crowded if overstacking(state, table, hex, units)))


def threat_of(state: State, side: Side) -> Threat:
    units = [
        Threatening(hex=hex, allowance=unit.face.movement, airmobile=unit.is_airmobile)
        for hex in state.position.hexes_of(side)
        for unit in state.position.land_units(hex, side)
        if not is_neutral(unit.counter.nation, state.violated)
    ]
    enemies = state.position.hexes_of(ENEMY[side])
    return Threat(
        side=side,
        units=tuple(units),
        enemies=enemies,
        civilians=state.civilian_hexes,
        clouds=state.clouds,
        violated=state.violated,
    )


def move_warnings(state: State, table: Table, units: Sequence[Unit], path: Sequence[Hex]) -> Iterator[Step]:
    """The players may overrule any of these."""
    if again := [unit for unit in units if unit.moved_on_turn == state.turn]:
        yield Step("6.2", f"Moved already this turn: {listed(again)}")
    if any(is_neutral(unit.counter.nation, state.violated) for unit in units):
        yield Step("4.0", "Neutral units do not move until the Pact invades their country")
    if state.nuclear_detonation and any(unit.counter.nation == "dutch" and not unit.hex for unit in units):
        yield Step(
            "13.0", "After a nuclear detonation the Dutch enter only if the Pact enters the Netherlands"
        )
    if path and (crowd := overstacking(state, table, path[-1], units)):
        yield crowd
    if units[0].side == "pact" and any(not unit.is_leader for unit in units):
        countries = {table.board.hexes[hex].country for hex in path}
        for country in NEUTRALS:
            if country in countries and country not in state.violated:
                yield Step("6.10", f"This violates the neutrality of {country_name(country)}")
        if "netherlands" in countries:
            yield Step(
                "6.10", "The Netherlands is out of play; entering it brings back any Dutch land units (13.0)"
            )


def overruled(warnings: Iterable[Step]) -> list[Step]:
    return [Step(step.rule, f"Overruled: {step.text}") for step in warnings]


def markers_on(state: State, path: Sequence[Hex]) -> list[int]:
    return [number for number, marker in state.markers.items() if marker.hex in path]


def moved(
    state: State,
    table: Table,
    units: Sequence[Unit],
    path: Sequence[Hex],
    working: Sequence[Step] = (),
    civilian_rolls: Sequence[int] = (),
    how: How = "move",
) -> Compound:
    """The move with all that it captures. Each roll eliminates one of the markers on the path."""
    effects = Effects(state, table)
    warnings = overruled(move_warnings(state, table, units, path))
    effects.move(units, path, how)
    for marker, roll in zip(markers_on(state, path), civilian_rolls, strict=False):
        effects.add(CiviliansEliminated(roll=roll, marker=marker))
    who = (
        str(units[0])
        if len(units) == 1
        else f"{capital(SIDE_NAMES[units[0].side])}'s stack of {counted(len(units), 'counter')}"
    )
    verb = (
        "lands in"
        if how == "landing"
        else f"moves from {units[0].hex} to"
        if units[0].hex
        else "enters and moves to"
    )
    return Compound(
        parts=tuple(effects.events), headline=f"{who} {verb} {path[-1]}", working=told([*working, *warnings])
    )


def changed(state: State, table: Table, unit: Unit, fate: Fate) -> Compound:
    effects = Effects(state, table)
    effects.change(unit, fate)
    return Compound(parts=tuple(effects.events), headline=effects.events[0].outcome(state, table).headline)


def rebuilt(state: State, table: Table, unit: Unit) -> Compound:
    """20.0: for its printed movement."""
    if not unit.degraded or not unit.hex:
        raise BadInput("unit", "only a degraded unit on the map can be rebuilt (20.0)")
    effects, payment = Effects(state, table), Rebuilt(side=unit.side, movement=unit.face.movement)
    effects.add(payment)
    effects.change(unit, "restored")
    return Compound(parts=tuple(effects.events), headline=f"{payment.outcome(state, table).headline}, {unit}")
