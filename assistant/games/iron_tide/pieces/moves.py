"""Where units on the map may move or be placed, and what the rules have against any other hex."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling, Working
from assistant.games.iron_tide.counters import Edge, UnitInPlay
from assistant.games.iron_tide.movement.on_the_map import ZONES
from assistant.games.iron_tide.movement.pace import waiting
from assistant.games.iron_tide.movement.stacking import STACK, mixed
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces.questions import enemy_of, nearest_enemy, reach_of, reserve_of
from assistant.games.iron_tide.rolls import DROP_HEX, DROP_RANGE, PANZER_RESERVE
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import date, turn_of
from assistant.games.iron_tide.turn.reinforcements import (
    FREED_WITHIN,
    RESTRICTED,
    Restriction,
    RestrictionAnswer,
)
from assistant.games.iron_tide.victory.points import Exit
from assistant.wargame.game import Line
from assistant.wargame.permits import Bar

_PANZERS: dict[Any, str] = dict(zip(("10_ss", "11_panzer"), PANZER_RESERVE.values(), strict=True))
_SPECIALS_ENTER = turn_of("17AM")


def objections(bars: Iterable[Bar]) -> list[Line]:
    """The prohibitions that apply, each once."""
    return list({Line(rule=rule, text=text): None for applies, rule, text in bars if applies})


def enemy_zones(side: Side, state: State, context: Context) -> frozenset[Hex]:
    return ZONES.around(context.board, state.position.zone_hexes(enemy_of(side)))


@dataclass(frozen=True)
class StackReach:
    """The hexes that every unit of a stack can reach, with the ruling for the one that reaches fewest."""

    ruling: Ruling[Any]
    allowance: int
    costs: dict[Hex, Fraction]
    passed: Callable[[Hex], list[Hex]]  # the hexes on a cheapest way to a hex, without either end

    @classmethod
    def of(
        cls,
        units: Sequence[UnitInPlay],
        state: State,
        context: Context,
        strategic: bool = False,
        infiltrations: int = 0,
    ) -> Self:
        reaches = [cls._alone(unit, state, context, strategic, infiltrations) for unit in units]
        least = min(reaches, key=lambda each: len(each.costs))
        costs = {hex: cost for hex, cost in least.costs.items() if all(hex in each.costs for each in reaches)}
        return cls(least.ruling, least.allowance, costs, least.passed)

    @classmethod
    def _alone(
        cls, unit: UnitInPlay, state: State, context: Context, strategic: bool, infiltrations: int
    ) -> Self:
        """A reinforcement has paid for its road hexes, and has stopped if it entered in a zone (14.0)."""
        question = reach_of(unit, state, context, strategic, infiltrations)
        is_in_zone = unit.hex in enemy_zones(unit.side, state, context)
        nearest = nearest_enemy(unit.side, unit.hex, state, context)
        ruling, passed = question.search(context)
        pace = question.pace(context, is_in_zone, nearest, Working())
        paid, has_stopped = unit.entry_hexes * pace.road[1], bool(unit.entry_hexes and pace.disengaging)
        costs = {hex: cost + paid for hex, cost in ruling.answer.hexes.items()}
        within = {hex: cost for hex, cost in costs.items() if cost <= pace.allowance and not has_stopped}
        return cls(ruling, pace.allowance, within, passed)


def _stacking(units: Sequence[UnitInPlay], hex: Hex, state: State, context: Context) -> list[Bar]:
    stack = {unit.id: unit for unit in (*state.position.stack(hex, units[0].side), *units)}.values()
    return [
        (len(stack) > STACK, "8.1", f"A hex holds {STACK} units when the phase ends"),
        mixed([unit.described for unit in stack], context, "stack"),
    ]


def overstacked(side: Side, state: State) -> list[Hex]:
    return [hex for hex in state.position.stacks if len(state.position.stack(hex, side)) > STACK]


def _timing(unit: UnitInPlay, state: State) -> list[Bar]:
    side, phase = state.stage
    is_its_phase = side == unit.side and phase in ("movement", "reserve")
    return [
        (not is_its_phase, "4.24", f"It is not the {SIDES.labels[unit.side]} Movement or Reserve Phase"),
        (phase == "movement" and unit.in_reserve, "6.0", f"{unit} is in reserve"),
        (is_its_phase and phase == "reserve" and not unit.in_reserve, "4.26", f"{unit} is not in reserve"),
        (phase == "movement" and unit.was_replaced, "15.0", f"{unit} has just taken a replacement"),
        (unit.side == "german" and state.turn == 1, "18.0", "No German unit moves on the first turn"),
        waiting(unit.counter.formation, state.turn),
    ]


def against_moving(units: Sequence[UnitInPlay], state: State) -> list[Line]:
    """What forbids these units to move at all, now."""
    bars = [bar for unit in units for bar in _timing(unit, state)]
    bars += [(unit.has_moved, "5.0", f"{unit} has moved in this turn") for unit in units]
    if (units[0].side, state.turn) == ("allied", 1):
        moved = (each for each in state.position.units.values() if each.side == "allied" and each.has_moved)
        free = {each.id for each in (*moved, *units) if not each.was_attacked}
        is_barred = len(free) > 1 and not all(unit.was_attacked for unit in units)
        bars.append((is_barred, "18.0", "Only units that were attacked may move, and one other"))
    return objections(bars)


def against_move(
    units: Sequence[UnitInPlay], to: Hex, reach: StackReach, state: State, context: Context
) -> list[Line]:
    is_unknown = to in reach.ruling.answer.unknown
    too_far = f"The cost of {to} is not known" if is_unknown else f"{to} is out of reach"
    bars = [(to not in reach.costs, "5.1", too_far), *_stacking(units, to, state, context)]
    return against_moving(units, state) + objections(bars)


def against_reserve(units: Sequence[UnitInPlay], state: State, context: Context) -> list[Line]:
    side = units[0].side
    bars = [(state.stage != (side, "movement"), "6.0", f"It is not the {SIDES.labels[side]} Movement Phase")]
    for ruling in (reserve_of(unit, state, context).ask(context) for unit in units):
        bars += [(not ruling.answer.allowed, step.rule, step.text) for step in ruling.steps]
    return objections(bars)


def edge_of(hex: Hex, context: Context) -> Edge | None:
    """The map edge of a hex that is on the grid's rim or on a painted supply edge, or else None.

    A supply edge inside the grid bounds a sector, so it is the nearest side of the ground that is painted.
    """
    grid, hexes = context.board.grid, context.board.hexes
    if len(grid.neighbours(hex)) < 6:
        bounds = [grid.hexes[0], grid.hexes[-1]]
    elif {"german_edge", "allied_edge"}.intersection(hexes[hex].terrain):
        bounds = [each for each in grid.hexes if hexes[each].terrain]
    else:
        return None
    easts, norths = zip(*map(grid.centre, bounds), strict=True)
    east, north = grid.centre(hex)
    gaps: dict[Edge, float] = {
        "west": east - min(easts),
        "east": max(easts) - east,
        "south": north - min(norths),
        "north": max(norths) - north,
    }
    # Ground that is painted one hex wide is as near to one side as to the other.
    unlikely = "west" if "german_edge" in hexes[hex].terrain else "east"
    return min(gaps, key=lambda edge: (gaps[edge], edge == unlikely))


def against_exit(unit: UnitInPlay, state: State, context: Context) -> list[Line]:
    """A unit that has moved may leave, since reaching the edge may have been the first part of that move."""
    is_inland = unit.hex is not None and edge_of(unit.hex, context) is None
    return objections(
        [
            *_timing(unit, state),
            (is_inland, "5.3", f"{unit.hex} is not on a map edge"),
            (not unit.holds_ground, "16.4", "A commando may not leave the map"),
        ]
    )


def restriction_of(unit: UnitInPlay, state: State, context: Context) -> Ruling[RestrictionAnswer] | None:
    """What a restricted Allied unit may do (17.1), or None for any other unit."""
    if unit.counter.restricted not in RESTRICTED:
        return None
    nearest = nearest_enemy(unit.side, unit.hex, state, context)
    is_free = unit.is_released or (nearest is not None and nearest <= FREED_WITHIN)
    known = {"turn": state.turn, "meuse_crossed": state.meuse_crossed, "allied_losses": state.allied_losses}
    question = Restriction.parse(known | {"formation": unit.counter.restricted, "approached": is_free})
    return question.ask(context)


def against_arriving(unit: UnitInPlay, state: State, context: Context) -> list[Line]:
    """What keeps a waiting unit off the map on this turn."""
    counter, restriction = unit.counter, restriction_of(unit, state, context)
    is_special = counter.type == "commando" or counter.formation == "von_der_heydte"
    due = counter.turn or (_SPECIALS_ENTER if is_special else 1)
    division = _PANZERS.get(counter.restricted)
    bars = [
        (state.turn < due, "14.0", f"{unit} is not due until {date(due)}"),
        (bool(division) and division not in state.panzers, "17.2", f"{division} has not been released"),
    ]
    if restriction and not restriction.answer.may_enter:
        bars.append((True, "17.1", restriction.steps[0].text))
    return objections(bars)


def due_to_enter(side: Side, state: State, context: Context) -> list[UnitInPlay]:
    waiting = (unit for unit in state.position.waiting if unit.side == side)
    return [unit for unit in waiting if not against_arriving(unit, state, context)]


def owed_for(unit: UnitInPlay, state: State) -> Exit | None:
    """The German exit for which this waiting Allied unit may be withheld, if there is one (14.0).

    It must be of the same size, and due on the same edge unless no unit of that size is.
    """
    alike = [each for each in state.position.waiting if each.side == "allied" and each.size == unit.size]
    edges = {each.counter.edge for each in alike}
    for exit in state.owed if unit in alike else ():
        is_its_edge = unit.counter.edge == exit.edge or exit.edge not in edges
        if is_its_edge and ("battalion" if exit.size == "cadre" else exit.size) in (None, unit.size):
            return exit
    return None


def is_set_up(state: State) -> bool:
    """Whether the game is still in its first step, in which the players set up."""
    return (state.turn, state.step) == (1, 1)


def is_entry(unit: UnitInPlay, hex: Hex, state: State, context: Context) -> bool:
    """Whether putting the unit here brings it on, or corrects the edge hex that it has just entered by."""
    if unit.hex and unit.hex == unit.entered_at and not unit.has_moved:
        return hex != unit.hex and f"{unit.side}_edge" in context.board.hexes[hex].terrain
    return unit in state.position.waiting and not is_set_up(state)


def against_placing(unit: UnitInPlay, hex: Hex, state: State, context: Context) -> list[Line]:
    """What forbids putting a unit in a hex: at set-up (3.0), or later as a reinforcement (14.0)."""
    counter, board = unit.counter, context.board
    terrain, bars = board.hexes[hex].terrain, _stacking([unit], hex, state, context)
    if is_set_up(state):
        is_free = counter.hex is None
        bars += [
            (counter.hex not in (None, hex), "3.0", f"{unit} starts in {counter.hex}"),
            (
                is_free and "westwall" in terrain,
                "3.0",
                "A unit that is placed freely keeps out of the Westwall",
            ),
            (
                is_free and nearest_enemy(unit.side, hex, state, context) == 1,
                "3.0",
                "A unit that is placed freely may not be next to the enemy",
            ),
        ]
    elif not is_entry(unit, hex, state, context):
        return objections(bars)
    else:
        is_its_phase = state.stage == (unit.side, "movement")
        bars.append((not is_its_phase, "14.0", f"It is not the {SIDES.labels[unit.side]} Movement Phase"))
        bars += _entry(unit, hex, state, context)
    return against_arriving(unit, state, context) + objections(bars)


def _entry(unit: UnitInPlay, hex: Hex, state: State, context: Context) -> list[Bar]:
    counter, board, edge = unit.counter, context.board, edge_of(hex, context)
    terrain = board.hexes[hex].terrain
    if counter.formation == "von_der_heydte":
        is_far = board.grid.distance(hex, DROP_HEX) > DROP_RANGE
        return [
            (is_far, "16.2", f"It lands within {DROP_RANGE} hexes of {DROP_HEX}"),
            ("heavy_woods" in terrain, "16.2", "It may not land in heavy woods"),
        ]
    if counter.type == "commando":
        return [(edge != "east", "16.4", "A commando enters on the east edge")]
    has_road = any(board.hexside(hex, near).road for near in board.grid.neighbours(hex).values())
    is_late, exit = state.turn > (counter.turn or state.turn), owed_for(unit, state)
    is_on_its_edge = f"{unit.side}_edge" in terrain
    return [
        (not is_on_its_edge, "14.0", f"{hex} is not on the {SIDES.labels[unit.side]} edge, as it is painted"),
        (
            is_on_its_edge and unit.side == "allied" and counter.edge not in (None, edge),
            "14.0",
            f"It is due on the {counter.edge} edge",
        ),
        (not (has_road or is_late), "14.0", "It enters by a road, unless a blocked road has delayed it"),
        (unit.side == "allied" and hex in state.closed_exits, "14.0", "German units have left by this road"),
        (exit is not None, "14.0", f"A unit such as this must first be withheld, for {exit and exit.name}"),
    ]
