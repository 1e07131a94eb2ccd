"""The search for every hex that a unit can reach, and the distance between two hexes."""

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, Self

from assistant.core.hexes import Grid, Hex
from assistant.core.ruling import Ruling, Working
from assistant.core.search import Edges, least_costs
from assistant.core.words import counted


class Routes:
    """The cheapest routes from some starting hexes. `spent` has the least cost of each hex within reach.

    Costs are whole numbers, so a game with fractions of a point counts in halves or sixths.

    Args:
        starts: where a route may begin, each with what has been spent to get there.
        allowance: the most that a route may cost.
        edges: the cost of each step out of a hex. Most games give one table; see `least_costs` for more.
        stops: the hexes that end a move, such as enemy zones. A unit that has spent nothing may leave one.
        closed: the hexes that cannot be entered, such as those of enemy units.
    """

    def __init__(
        self,
        grid: Grid,
        starts: Mapping[Hex, int],
        allowance: int,
        edges: Sequence[Edges],
        stops: Set[Hex],
        closed: Collection[Hex],
    ) -> None:
        self._grid, self._starts, self._edges = grid, starts, edges
        self._origins = [hex for hex, spent in starts.items() if spent == 0]
        self._stops = stops if stops.isdisjoint(self._origins) else stops - set(self._origins)
        self.spent = least_costs(starts, allowance, edges, self._stops, closed)

    def path(self, hex: Hex) -> list[Hex]:
        """A cheapest route to a hex within reach, from its starting hex and with both ends."""
        path = [hex]
        while earlier := self.before(path[-1]):
            path.append(earlier)
        return path[::-1]

    def before(self, hex: Hex) -> Hex | None:
        """The hex before this one on a cheapest route, or None if the route begins here."""
        return None if self._starts.get(hex) == self.spent[hex] else self._best_way_into(hex)

    def _best_way_into(self, hex: Hex) -> Hex:
        return min(self._ways_into(hex), key=self.spent.__getitem__)

    def _ways_into(self, hex: Hex) -> Iterator[Hex]:
        """Yields each neighbour from which a cheapest route enters the hex."""
        for near in self._grid.neighbours(hex).values():
            spent = self.spent.get(near)
            if (
                spent is not None
                and near not in self._stops
                and (hex, self.spent[hex] - spent) in self._edges[spent % len(self._edges)][near]
            ):
                yield near


@dataclass(frozen=True)
class DistanceAnswer:
    hexes: int

    @classmethod
    def between(cls, grid: Grid, start: Hex, end: Hex) -> Self:
        """Counts the hexes from a question's `from` to its `to`. Raises `BadInput` for one off the map."""
        return cls(grid.distance(grid.check(start, "from"), grid.check(end, "to")))


def distance_ruling(grid: Grid, start: Hex, end: Hex, rule: str) -> Ruling[DistanceAnswer]:
    """Answers a question of distance, citing this rule."""
    answer, working = DistanceAnswer.between(grid, start, end), Working()
    text = f"{start} to {end} is {counted(answer.hexes, 'hex', 'hexes')}"
    working.add(rule, text, answer.hexes)
    return working.ruling(answer, text)


@dataclass(frozen=True)
class Onward:
    """How many more hexes a unit can enter after its path. None means that their cost is not known."""

    by_road: int | None
    across_country: int | None  # over clear terrain

    @classmethod
    def of(cls, move: Any, context: object, road: object, clear: object, most: int) -> "Onward":
        """Asks a game's move question again, with its path made longer by `most` road or clear hexes."""

        def more(hex: object) -> int | None:
            ruling = move.model_copy(update={"path": (*move.path, *[hex] * most)}).ask(context)
            return None if ruling.needs else max(0, ruling.answer.hexes_entered - len(move.path))

        return cls(more(road), more(clear))

    def __str__(self) -> str:
        """Returns both distances as a sentence, leaving out one that is not known."""
        ways = {"by road": self.by_road, "over clear terrain": self.across_country}
        known = [(count, way) for way, count in ways.items() if count is not None]
        if self.by_road == self.across_country == 0:
            return "It can go no further."
        if not known:
            return "Enter the terrain chart to see how far it can go on."
        (count, way), *other = known
        rest = "".join(f", or {count} {way}" for count, way in other)
        return f"It can go {counted(count, 'more hex', 'more hexes')} {way}{rest}."
