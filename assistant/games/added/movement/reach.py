"""Every hex that a unit can reach on the board, and the cheapest way to each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import lcm
from typing import Any, Self

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling, Working
from assistant.core.words import counted, listed, mixed
from assistant.games.added.movement.costs import MovementClass, class_asked, class_or_first, entering
from assistant.games.added.movement.paths import allowance_step, follow, has_minimum_move
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext, AddedUnit, State
from assistant.wargame.counters.pieces import Position
from assistant.wargame.plain_rules import ReachQuestion
from assistant.wargame.zones import ZoneOfControl

Price = tuple[int, bool] | None  # a cost in parts of a point, and whether it ends the move; None if barred
Edge = tuple[Hex, Price, Price]  # the next hex, and its price outside an enemy zone and inside one


@lru_cache(maxsize=32)
def _zone(rules: Rules) -> ZoneOfControl:
    barring = tuple(name for name, each in rules.terrain.items() if each.no_zones)
    return ZoneOfControl(rules.zones.rule, not_into=barring, not_across=barring)


def zones_around(rules: Rules, board: Board, hexes: Iterable[Hex]) -> frozenset[Hex]:
    """Returns the hexes in the zone of control of a unit in any of these hexes."""
    if rules.zones.kind == "none":
        return frozenset()
    return _zone(rules).around(board, board.hexes.keys() & hexes)


def terrain_between(rules: Rules, board: Board, here: Hex, there: Hex) -> tuple[str, ...]:
    """Returns the terrain of a hex and of the hexside on the way in, less any that the rules do not have."""
    side = board.hexside(here, there)
    names = (*board.hexes[there].terrain, side.across, rules.road if side.road else None)
    return tuple(name for name in names if name and name in rules.terrain)


@lru_cache(maxsize=32)
def parts_of_a_point(rules: Rules) -> int:
    """Returns how many parts a point must have for every cost to be a whole number of them."""
    costs = (cost for terrain in rules.terrain.values() for cost in terrain.cost.values())
    return lcm(*(cost.points.denominator for cost in costs if cost.points))


@lru_cache(maxsize=4096)
def _price(
    rules: Rules, movement_class: str, terrain: tuple[str, ...], from_zone: bool, in_zone: bool
) -> Price:
    entry = entering(rules, movement_class, terrain, from_zone, in_zone)
    return None if entry.bar else (int(entry.points * parts_of_a_point(rules)), bool(entry.stop))


class _Edges(dict[Hex, list[Edge]]):
    """Prices the steps out of a hex when a search first leaves it, and keeps them for every later search."""

    def __init__(self, rules: Rules, board: Board, movement_class: str, from_zone: bool) -> None:
        self._given = rules, board, movement_class, from_zone

    def __missing__(self, here: Hex) -> list[Edge]:
        rules, board, movement_class, from_zone = self._given
        edges = []
        for there in board.grid.neighbours(here).values():
            step = (rules, movement_class, terrain_between(rules, board, here, there), from_zone)
            edges.append((there, _price(*step, False), _price(*step, True)))
        self[here] = edges
        return edges


_edges = lru_cache(maxsize=64)(_Edges)


class Ways:
    """Where a unit can go from `start`. With no start, as for one that is off the map, it can go nowhere.

    `parts` has the least cost of each other hex within reach, in `parts_of_a_point`, and `costs` has it in
    points. Stacking is not judged here, since a unit may pass through a hex where it may not stay.
    """

    def __init__(
        self,
        rules: Rules,
        board: Board,
        start: Hex | None,
        allowance: int,
        movement_class: str,
        enemies: Iterable[Hex],
    ) -> None:
        self.rules, self.board, self.start = rules, board, start
        self.allowance, self.movement_class = allowance, movement_class
        self.enemies = frozenset(enemies)
        self.zones = zones_around(rules, board, self.enemies)
        self.parts: dict[Hex, int] = {}
        self._before: dict[Hex, Hex] = {}  # on the cheapest way in that does not end the move
        self._ends_from: dict[Hex, Hex] = {}  # where a way in that ends the move is cheaper
        if start and start in board.grid and start not in self.enemies:
            self._search(start)

    def _search(self, start: Hex) -> None:
        """Dijkstra's search. A hexside can end a move, so ways that end are kept apart from the rest."""
        zones, enemies, before = self.zones, self.enemies, self._before
        edges = [_edges(self.rules, self.board, self.movement_class, each) for each in (False, True)]
        budget = self.allowance * parts_of_a_point(self.rules)
        beyond, any_first_hex = budget + 1, has_minimum_move(self.rules, self.allowance)
        best, waiting = {start: 0}, [(0, start)]
        ends: dict[Hex, tuple[int, Hex]] = {}
        while waiting:
            spent, here = heappop(waiting)
            if spent > best[here]:
                continue
            for there, outside, inside in edges[here in zones][here]:
                if not (price := inside if there in zones else outside) or there in enemies:
                    continue
                total = spent + price[0]
                if total > budget:
                    if any_first_hex and here == start:
                        ends[there] = budget, here
                elif price[1]:
                    if there not in ends or total < ends[there][0]:
                        ends[there] = total, here
                elif total < best.get(there, beyond):
                    best[there], before[there] = total, here
                    heappush(waiting, (total, there))
        for hex, (total, here) in ends.items():
            if total < best.get(hex, beyond):
                best[hex], self._ends_from[hex] = total, here
        del best[start]
        self.parts = best

    @cached_property
    def costs(self) -> dict[Hex, Fraction]:
        points = {parts: Fraction(parts, parts_of_a_point(self.rules)) for parts in set(self.parts.values())}
        return {hex: points[parts] for hex, parts in sorted(self.parts.items())}

    def path(self, hex: Hex | None) -> tuple[Hex, ...]:
        """Returns the hexes entered on a cheapest way to a hex, or none if it is out of reach."""
        if hex is None or hex not in self.parts:
            return ()
        path, here = [hex], self._ends_from.get(hex) or self._before[hex]
        while here != self.start:
            path.append(here)
            here = self._before[here]
        return tuple(reversed(path))

    def along(self, path: Sequence[Hex]) -> Ruling[Any]:
        """Returns the working of a move through these hexes, each of which touches the one before."""
        assert self.start, "only a unit with a start has a path"
        rules, zones, steps = self.rules, self.zones, []
        for here, there in pairwise((self.start, *path)):
            terrain = terrain_between(rules, self.board, here, there)
            steps.append(
                (there, entering(rules, self.movement_class, terrain, here in zones, there in zones))
            )
        return follow(rules, self.allowance, self.movement_class, steps)

    def ruling(self, to: Hex | None = None) -> "Ruling[ReachAnswer]":
        """Returns all that is within reach, with the working of the way to one hex."""
        rules, working = self.rules, Working()
        answer = ReachAnswer(self.costs, self.path(to))
        if answer.path:
            working.include(self.along(answer.path))
            unsure = [hex for hex in answer.path if "terrain" not in self.board.hexes[hex].confirmed]
            if unsure and rules.terrain:
                working.note(rules.movement.rule, f"The terrain of {listed(unsure)} has not been confirmed.")
            headline = f"To {to} for {mixed(self.costs[answer.path[-1]])} of {self.allowance} MP"
            return working.ruling(answer, headline)
        working.steps.append(allowance_step(rules, self.allowance, self.movement_class))
        zone_rule = rules.zones.rule or rules.movement.rule
        if self.start in self.zones:
            locked = ", which it cannot leave by moving" if rules.zones.kind == "locking" else ""
            working.say(zone_rule, f"It starts in an enemy zone of control{locked}")
        if rules.zones.kind != "fluid" and (halts := self.zones.intersection(self.parts)):
            working.say(
                zone_rule, f"A zone of control ends the move in {counted(len(halts), 'hex', 'hexes')}"
            )
        if to and to != self.start:
            return working.ruling(answer, f"It cannot reach {to}")
        return working.ruling(
            answer, f"{counted(len(self.parts), 'hex', 'hexes')} within {self.allowance} MP"
        )


def start_of(unit: AddedUnit) -> Hex | None:
    """Returns where a unit's move begins: in its hex or, for a reinforcement, in its hex of entry."""
    return unit.enters[1] if unit.enters and not (unit.is_in_play or unit.eliminated) else unit.hex


def reach_of(unit: AddedUnit, state: State, context: AddedContext) -> Ways:
    """Returns where a unit can go among the enemy, whether or not this is its time to move."""
    rules, enemies = state.rules, state.position.enemy_hexes(unit.side)
    movement_class = class_or_first(rules, unit.counter.movement_class)
    return Ways(rules, context.board, start_of(unit), unit.face.movement, movement_class, enemies)


@dataclass(frozen=True)
class ReachAnswer:
    hexes: dict[Hex, Fraction]  # each with the least that it costs to get there
    path: tuple[Hex, ...] = ()  # the hexes entered on the way to `to`, if it is within reach


class Reach(ReachQuestion):
    """Every hex that a unit can reach, and the cheapest way to one of them."""

    movement_class: MovementClass = None

    @classmethod
    def of(cls, unit: Any, position: Position[Any], to: Hex | None = None) -> Self:
        return super().of(unit, position, to).but(movement_class=unit.counter.movement_class)

    def ask(self, context: AddedContext) -> Ruling[ReachAnswer]:
        rules, board = context.options.rules, context.board
        self.check(board)
        movement_class = class_asked(rules, self.movement_class)
        return Ways(rules, board, self.start, self.allowance, movement_class, self.enemies).ruling(self.to)
