"""Reach, supply and the duty to attack, on the terrain that the owner has entered."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Annotated

from pydantic import Field

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.search import LazyEdges
from assistant.core.values import Value
from assistant.core.words import counted, listed
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.results import hexes
from assistant.games.iron_tide.movement.pace import CLEARANCE, Entered, Mover, Pace, Price, in_points
from assistant.games.iron_tide.movement.terrain import GROUNDS, SETTLEMENTS, TERRAIN
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.supply.lines import ShortOfFuel, VonDerHeydte
from assistant.games.iron_tide.supply.network import Network
from assistant.games.iron_tide.turn.dates import Turn
from assistant.games.iron_tide.units import Supply
from assistant.wargame.reach import Routes
from assistant.wargame.zones import ZoneOfControl, adjacent

Hexes = Annotated[tuple[Hex, ...], Field(max_length=300)]
ZONES = ZoneOfControl("7.1")
SIXTHS = 6  # every cost is a whole number of sixths of a point


class Front(Value):
    """A unit's hex, and the enemy around it."""

    hex: Hex = fact("Hex", "The hex that the unit is in.")
    enemies: Hexes = fact("Enemies", "The hexes of enemy units that have a zone of control.", ())
    small_enemies: Hexes = fact(
        "Enemies with no zone", "The hexes of enemy battalions, cadres and artillery.", ()
    )

    def survey(self, board: Board) -> tuple[set[Hex], frozenset[Hex]]:
        """Checks the hexes given, and returns those that the enemy holds and those in its zones."""
        for field in ("enemies", "small_enemies"):
            for hex in getattr(self, field):
                board.grid.check(hex, field)
        held = {*self.enemies, *self.small_enemies}
        if board.grid.check(self.hex, "hex") in held:
            raise BadInput("hex", "the two sides never share a hex (8.1)")
        return held, ZONES.around(board, self.enemies)


@dataclass(frozen=True)
class ReachAnswer:
    hexes: dict[Hex, Fraction]
    unknown: tuple[Hex, ...]  # the hexes at the rim that have no terrain or no cost entered


class Reach(Question, Mover, Front):
    """Every hex that a unit can reach, and the least that it spends to get there."""

    name = "reach"

    def ask(self, context: Context) -> Ruling[ReachAnswer]:
        return self.search(context)[0]

    def search(self, context: Context) -> tuple[Ruling[ReachAnswer], Callable[[Hex], list[Hex]]]:
        """Returns the ruling, and a function that gives the hexes passed on a cheapest way to a hex."""
        board, grid, working = context.board, context.board.grid, Working()
        held, zones = self.survey(board)
        nearest = min((grid.distance(self.hex, hex) for hex in held), default=None)
        pace = self.pace(context, self.hex in zones, nearest, working)
        zones, closed = (
            frozenset() if pace.ignores_zones else zones,
            set() if self.type == "commando" else set(held),
        )
        if pace.strategic:
            for _ in range(CLEARANCE - 1):
                closed |= adjacent(board, closed)
            working.say("5.2", f"Strategic: it keeps {CLEARANCE} hexes from the enemy")
        if pace.disengaging:
            closed |= zones
            working.say(
                "7.2", f"It pays {pace.disengaging} to leave the enemy's zone, and may enter no other"
            )
        elif zones:
            working.say(ZONES.rule, "It stops in an enemy zone of control")
        working.say(
            pace.road[0], f"It has {pace.allowance} points, and a road costs {in_points(pace.road[1])}"
        )

        price, unknown, budget = _prices(board, pace), set[Hex](), SIXTHS * pace.allowance

        def edges(here: Hex) -> list[tuple[Hex, int]]:
            prices = {
                there: price(here, there) for there in grid.neighbours(here).values() if there not in closed
            }
            unknown.update(there for there, each in prices.items() if each.is_unknown)
            return [(there, int(SIXTHS * each.points)) for there, each in prices.items() if each.points]

        first = [] if pace.most_hexes == 0 else edges(self.hex)
        best = {there: min(budget, cost + SIXTHS * pace.disengaging) for there, cost in first}
        searches: list[Routes] = []
        left_zone: list[dict[Hex, Hex]] = []  # for each later search, the zone before each of its new starts
        if pace.most_hexes is None:
            ways, closed = LazyEdges(edges), closed | {self.hex}
            searches.append(Routes(grid, best, budget, [ways], zones, closed))
            best = searches[-1].spent
            for _ in range(pace.infiltrations):  # each lets it go on from one zone in which it had stopped
                starts = dict(best)
                left_zone.append({})
                for here in sorted(zones & best.keys()):
                    for there, cost in ways[here]:
                        if best[here] + cost < starts.setdefault(there, budget + 1):
                            starts[there], left_zone[-1][there] = best[here] + cost, here
                searches.append(Routes(grid, starts, budget, [ways], zones, closed))
                best = searches[-1].spent

        def passed(to: Hex) -> list[Hex]:
            path = [to]
            for routes, zone_before in zip(searches[::-1], [*left_zone[::-1], {}], strict=False):
                if path[0] in routes.spent:
                    path[:1] = routes.path(path[0])
                    path[:0] = filter(None, [zone_before.get(path[0])])
            return path[:-1]

        rim = tuple(sorted(unknown - best.keys() - {self.hex}))
        if blank := sum(not board.hexes[hex].terrain for hex in rim):
            working.note(
                "2.1", f"It may go further: {hexes(blank)} at the rim {'is' if blank == 1 else 'are'} blank"
            )
        if len(rim) > blank:
            working.needs.append(TERRAIN.id)
        reached = {hex: Fraction(cost, SIXTHS) for hex, cost in sorted(best.items())}
        headline = f"{'At least ' if rim else ''}{hexes(len(reached))} in reach"
        return working.ruling(ReachAnswer(reached, rim), headline), passed


def _prices(board: Board, pace: Pace) -> Callable[[Hex, Hex], Price]:
    @cache
    def of(terrain: tuple[str, ...], road: bool, across: str | None) -> Price:
        ground, settlement = (
            next((word for word in words if word in terrain), None) for words in (GROUNDS, SETTLEMENTS)
        )
        return pace.price(
            Entered.parse({"terrain": ground, "settlement": settlement, "road": road, "across": across})
        )

    def price(here: Hex, there: Hex) -> Price:
        side = board.hexside(here, there)
        return of(board.hexes[there].terrain, side.road, side.across)

    return price


@dataclass(frozen=True)
class LineAnswer:
    supply: Supply | None
    path: tuple[Hex, ...]  # the hexes from the unit to a supply road or a friendly edge
    sources: tuple[Hex, ...]  # the friendly edge, and the open roads that lead to it


class SupplyLine(Question, Front):
    """A unit's supply, traced on the map."""

    name = "supply-line"

    side: Side = fact("Side", "The unit's side.")
    turn: Turn
    friends: Hexes = fact("Friends", "The hexes of other friendly units.", ())
    closed_exits: Hexes = fact(
        "German exits", "The edge hexes by which German units have left the map (5.3).", ()
    )
    fuel_shortage: ShortOfFuel = False
    von_der_heydte: VonDerHeydte = False

    def ask(self, context: Context) -> Ruling[LineAnswer]:
        board, grid, working = context.board, context.board.grid, Working()
        held, zones = self.survey(board)
        friends = {grid.check(hex, "friends") for hex in self.friends} - held
        network = Network(context, self.side, self.turn, friends | {self.hex}, held, zones, self.closed_exits)
        if network.crosses_a_ford:
            lean_on(working, "12.1")
        question = network.question(self.hex, self.fuel_shortage, self.von_der_heydte)
        if question.surrounded and network.around(self.hex):
            lean_on(working, "12.3")
        check, longest = question.ask(context), printed.SUPPLY_PATH(context)
        if friends & zones:
            working.say("7.6", "A friendly unit opens its own hex through an enemy zone")
        working.include(check)
        blank = sum(not board.hexes[hex].terrain for hex in grid.within(self.hex, longest))
        if check.answer.supply and blank:
            working.note(
                "2.1", f"Only the roads that you have entered count, and {blank} hexes nearby are blank"
            )
        answer = LineAnswer(check.answer.supply, network.path(self.hex), tuple(network.sources))
        return working.ruling(answer, check.headline)


@dataclass(frozen=True)
class DutyAnswer:
    must_attack: tuple[Hex, ...]


class Duty(Question):
    """The enemy hexes that must be attacked, once these hexes attack at all."""

    name = "must-attack"

    side: Side = fact("Side", "The side that attacks.")
    attackers: Hexes = fact("Attackers", "The hexes that attack.")
    enemies: Hexes = fact("Enemies", "The hexes that hold enemy units.")
    sheltered: Hexes = fact(
        "Sheltered attackers",
        "The attacking hexes that are entrenched, or in a town that the map does not show.",
        (),
    )

    def ask(self, context: Context) -> Ruling[DutyAnswer]:
        board, working, owed = context.board, Working(), set[Hex]()
        shelters = {*SETTLEMENTS, *(["westwall"] if self.side == "german" else [])}
        enemies = {board.grid.check(hex, "enemies") for hex in self.enemies}
        if enemies.intersection(self.attackers):
            raise BadInput("attackers", "the two sides never share a hex (8.1)")
        for hex in dict.fromkeys(self.attackers):
            terrain = board.hexes[board.grid.check(hex, "attackers")].terrain
            near = sorted(enemies.intersection(board.grid.neighbours(hex).values()))
            if hex in self.sheltered or shelters.intersection(terrain) or board.cities_in(hex):
                working.say("11.0", f"{hex} is in a town or a fortification, so it picks its targets")
            elif near:
                owed.update(near)
                working.say("11.0", f"{hex} touches {listed(near)}, which someone must attack")
                if not terrain:
                    working.note("2.1", "A blank hex is taken to have no town or fortification")
            else:
                working.say("11.0", f"{hex} touches no enemy")
        return working.ruling(
            DutyAnswer(tuple(sorted(owed))), f"{counted(len(owed), 'hex', 'hexes')} must be attacked"
        )
