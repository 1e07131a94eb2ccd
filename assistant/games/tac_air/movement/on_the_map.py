"""Reach (6.4) and the spans of command and supply (9.2.2.5, 9.3.2), on the terrain that is entered."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Annotated, Literal

from pydantic import Field

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex, LetteredHex
from assistant.core.ruling import Ruling, Working
from assistant.core.search import LazyEdges
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, mixed
from assistant.games.tac_air.facts import ADVANCED, MOST_RANGE, TacAirQuestion
from assistant.games.tac_air.movement.costs import Leg, Mover
from assistant.games.tac_air.movement.terrain import PARTS, TERRAIN_CHART, TERRAINS, Terrain
from assistant.games.tac_air.options import Context
from assistant.wargame.reach import DistanceAnswer, Routes
from assistant.wargame.zones import ZoneOfControl, adjacent

ZONES = ZoneOfControl("4.2", ends_move=False)  # a zone costs points, and halts only guns and air defence
MOST_UNITS = 400
Hexes = Annotated[tuple[LetteredHex, ...], Field(max_length=MOST_UNITS)]


@dataclass(frozen=True)
class AreaAnswer:
    hexes: dict[Hex, Fraction | int]  # each hex that is reached, with the least cost of getting there
    blank: tuple[Hex, ...]  # the hexes that the search met whose terrain is not entered


class FromAHex(TacAirQuestion):
    start: LetteredHex = fact("From", "The hex that the unit is in.", alias="from")
    enemies: Hexes = fact("Enemies", "The hexes of enemy units that have a zone of control.", ())
    enemies_without_zone: Hexes = fact(
        "Enemies with no zone", "The hexes of enemy units that have no zone of control.", ()
    )

    def enemy_ground(self, board: Board) -> tuple[set[Hex], frozenset[Hex]]:
        """Returns the hexes that the enemy holds, and those in its zones."""
        board.grid.check(self.start, "from")
        held = {board.grid.check(hex, "enemies") for hex in (*self.enemies, *self.enemies_without_zone)}
        if self.start in held:
            raise BadInput("from", f"an enemy unit holds {self.start} (4.3)")
        return held, ZONES.around(board, self.enemies)


def _ground(board: Board, hex: Hex) -> Terrain | None:
    return next((each for each in TERRAINS if each in board.hexes[hex].terrain), None)


@cache
def _leg(terrain: Terrain, words: tuple[str, ...], road: bool, river: bool, zone: bool, helped: bool) -> Leg:
    features = {
        "minefield": "minefield" in words,
        "obstruction": "obstruction" in words,
        "engineer_helps": helped,
    }
    return Leg.parse({"terrain": terrain, "road": road, "river": river, "zone": zone, **features})


@dataclass(frozen=True)
class Ways:
    """What the search for a unit's reach found."""

    allowance: int
    costs: dict[Hex, Fraction]  # of each hex where the unit can stop
    blank: set[Hex]
    routes: Routes  # in `PARTS` of a point
    first: dict[Hex, int]  # the hexes beside the start, which a ground unit may enter at any cost (6.5.1)

    def path(self, hex: Hex) -> list[Hex]:
        """The hexes entered on the cheapest way to a hex, or none if the unit cannot stop there."""
        if hex not in self.costs:
            return []
        return [hex] if self.costs[hex] > self.allowance else self.routes.path(hex)[1:]

    def arriving(self, hex: Hex) -> Fraction:
        """What it costs to get to a hex within reach, before any flip there."""
        return Fraction(self.routes.spent[hex] if hex in self.routes.spent else self.first[hex], PARTS)


class Reach(Mover, FromAHex):
    """Every hex where a ground or helicopter unit can end its move."""

    name = "reach"

    engineers: Hexes = fact(
        "Engineers",
        "The hexes of friendly engineers, who help a unit over a river from their hex, or through its mines.",
        (),
        option=ADVANCED,
    )
    enters: Flag = fact(
        "Enters the map", "The unit enters the map at its hex, and pays for that hex (4.7.1).", False
    )

    def work_out(self, context: Context, working: Working) -> Ruling[AreaAnswer]:
        return self.ruling_on(self.search(context, working), working)

    def search(self, context: Context, working: Working) -> Ways:
        board, blank = context.board, set[Hex]()
        held, zones = self.enemy_ground(board)
        closed = held | (self._beside_the_enemy(board, held) if self.strategic else set())
        self.check(context, working, self.start in zones | closed)
        budget = PARTS * self.allowance(context, working, self.extra_points)
        legs: dict[Hex, Leg] = {}
        engineers = {board.grid.check(hex, "engineers") for hex in self.engineers}
        entering = cache(lambda leg, zone, urban: self.entering(context, leg, zone, urban))

        def edges(here: Hex) -> list[tuple[Hex, int]]:
            found = []
            for there in board.grid.neighbours(here).values():
                if (terrain := _ground(board, there)) is None:
                    blank.add(there)
                    continue
                side = board.hexside(here, there)
                words, river = board.hexes[there].terrain, side.across == "river"
                helped = (here in engineers or not river) and (there in engineers or "minefield" not in words)
                leg = _leg(terrain, words, side.road, river, there in zones, helped)
                entry = entering(leg, here in zones, _ground(board, here) == "urban")
                if entry.is_unknown:
                    working.needs.append(TERRAIN_CHART.id)
                elif not entry.bar and there not in closed:
                    legs[there] = leg
                    found.append((there, int(PARTS * entry.total)))
            return found

        opening = PARTS * self.flip_cost(context, self.start in zones) * self.flips_first
        stops = zones - {self.start} if self.artillery_or_air_defense else ZONES.stops(board, self.enemies)
        if self.enters:
            opening += self._entering_the_map(context, working, self.start in zones)
            stops = zones if self.artillery_or_air_defense else stops
        routes = Routes(board.grid, {self.start: opening}, budget, [LazyEdges(edges)], stops, ())
        first = {} if self.flies or self.enters else {hex: opening + cost for hex, cost in edges(self.start)}
        hexes: dict[Hex, Fraction] = {}
        for hex, cost in (first | routes.spent).items():
            if hex != self.start and not self.bar_to_stopping(context, legs[hex]):
                total = cost + PARTS * self.closing_flip(context, legs[hex])
                if total <= budget or hex in first:
                    hexes[hex] = Fraction(total, PARTS)
        return Ways(budget // PARTS, hexes, blank, routes, first)

    def ruling_on(self, ways: Ways, working: Working) -> Ruling[AreaAnswer]:
        working.say("6.4", "Each hex shows the least that it costs to stop there")
        if ways.first:
            working.say("6.5.1", "A ground unit may always move one hex")
        if ways.blank:
            working.note("6.4", f"It stops short of {_blank(ways.blank)}, whose terrain is not entered.")
        if TERRAIN_CHART.id in working.needs:
            working.note("6.4", "It stops short of any terrain whose cost is not in your chart yet.")
        headline = f"From {self.start} it can reach {counted(len(ways.costs), 'hex', 'hexes')}"
        return working.ruling(AreaAnswer(dict(ways.costs), tuple(sorted(ways.blank))), headline)

    def _entering_the_map(self, context: Context, working: Working, in_zone: bool) -> int:
        """Returns the cost of the edge hex, in `PARTS`. A road in it is taken to run off the map."""
        board = context.board
        road = any(
            board.hexside(self.start, near).road for near in board.grid.neighbours(self.start).values()
        )
        if not (terrain := _ground(board, self.start)):
            raise BadInput("", f"the terrain of {self.start}, where it enters, is not entered (4.7.1)")
        leg = _leg(terrain, board.hexes[self.start].terrain, road, False, in_zone, False)
        entry = self.entering(context, leg, False, False)
        if entry.bar:
            raise BadInput("", f"{entry.bar.text} ({entry.bar.rule})")
        working.say("4.7.1", f"Entering the map at {self.start} costs {mixed(entry.total)}")
        return int(PARTS * entry.total)

    def _beside_the_enemy(self, board: Board, held: set[Hex]) -> set[Hex]:
        """Returns the hexes that strategic movement avoids. Refuses a ground unit off roads and towns."""
        sides = (board.hexside(self.start, near) for near in board.grid.neighbours(self.start).values())
        if not (self.flies or _ground(board, self.start) == "urban" or any(side.road for side in sides)):
            raise BadInput("", "strategic movement starts in a road or urban hex (19.3.1)")
        return adjacent(board, held)


@lru_cache(maxsize=2)
def _passable(board: Board) -> LazyEdges:
    return LazyEdges(
        lambda here: [
            (there, 1)
            for there in board.grid.neighbours(here).values()
            if board.hexside(here, there).across != "river" and _ground(board, there) != "lake"
        ]
    )


def spanned(board: Board, start: Hex, span: int, held: Set[Hex], zones: Set[Hex]) -> Mapping[Hex, int]:
    """Returns the hexes of a span, each with its distance. `held` and `zones` are the enemy's."""
    return Routes(board.grid, {start: 0}, span, [_passable(board)], zones, held).spent


class Span(FromAHex):
    """Every hex that a headquarters commands, or that a supply unit supplies."""

    name = "span"
    option = ADVANCED

    kind: Literal["command", "supply"] = fact(
        "Span of", "Whether the span is one of command or of supply.", "command"
    )
    span: Whole = fact("Printed span", "The span that is printed on the counter.", 4, ge=1, le=MOST_RANGE)

    def work_out(self, context: Context, working: Working) -> Ruling[AreaAnswer]:
        board, rule = context.board, "9.2.2.5" if self.kind == "command" else "9.3.2"
        held, zones = self.enemy_ground(board)
        found = spanned(board, self.start, self.span, held, zones)
        hexes: dict[Hex, Fraction | int] = {hex: far for hex, far in found.items() if far}
        blank = {hex for hex in hexes if _ground(board, hex) is None}
        working.say(rule, f"Up to {self.span} hexes by any route: into an enemy zone, but never through one")
        working.say(rule, "Enemy units, lakes and rivers block it")
        if any(side.across == "bridge" for side in board.hexsides.values()):
            working.note(rule, "A bridged river is passable, so a span is traced over it.")
        if blank:
            working.note(rule, f"It runs over {_blank(blank)}, taken to have no lake or river.")
        headline = f"The {self.kind} span from {self.start} covers {counted(len(hexes), 'hex', 'hexes')}"
        return working.ruling(AreaAnswer(hexes, tuple(sorted(blank))), headline)


def _blank(hexes: set[Hex]) -> str:
    return counted(len(hexes), "blank hex", "blank hexes")


class Distance(TacAirQuestion):
    """The range from one hex to another."""

    name = "distance"

    start: LetteredHex = fact("From", "The hex to count from.", alias="from")
    to: LetteredHex = fact("To", "The hex to count to.")

    def work_out(self, context: Context, working: Working) -> Ruling[DistanceAnswer]:
        answer = DistanceAnswer.between(context.board.grid, self.start, self.to)
        text = f"{self.start} to {self.to} by the shortest way, not counting {self.start}"
        working.add("4.8", text, answer.hexes)
        return working.ruling(answer, counted(answer.hexes, "hex", "hexes"))
