"""Reach (5, 6, 9): every hex that a unit can move to, the cheapest way to one, and why not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Flag
from assistant.core.words import counted, in_halves, listed
from assistant.games.red_tide.map.counters import Edge
from assistant.games.red_tide.map.countries import NEUTRALS, Neutral, closed_border, country_name
from assistant.games.red_tide.map.facts import is_sea, step_is_confirmed
from assistant.games.red_tide.map.terrain import SOUTH_TERRAIN, across_name, terrain_chart
from assistant.games.red_tide.movement.costs import rounded_up
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.movement.routes import Mover, Routes
from assistant.games.red_tide.movement.zones_of_control import ZONES
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.turn.reinforcements import entry_hexes
from assistant.games.red_tide.variants import variant_of
from assistant.wargame.counters.pieces import MOST_ALLOWANCE, Allowance
from assistant.wargame.pact_and_nato import Side

MOST_HEXES = 5000
MOST_WAYPOINTS = 50
Hexes = Annotated[tuple[Hex, ...], Field(max_length=MOST_HEXES)]
InvadedNeutrals = Annotated[
    tuple[Neutral, ...],
    fact(
        "Invaded neutrals",
        "The neutral countries that have been invaded, and so may be entered.",
        max_length=len(NEUTRALS),
    ),
]


@dataclass(frozen=True)
class ReachAnswer:
    hexes: dict[Hex, int]
    passing_only: dict[Hex, int]  # it would overstack if it stopped
    estimated: tuple[Hex, ...]  # those whose cost leans on an estimate
    path: tuple[Hex, ...] = ()  # the hexes entered on the way to `to`
    why_not: str | None = None


class Reach(Question):
    """The least points spent to stop in each hex that a unit can reach."""

    name = "reach"

    side: Side = fact("Side", "The side that moves.")
    start: Hex | None = fact(
        "From", "The unit's hex, or none for a reinforcement at its map edge.", alias="from"
    )
    allowance: Allowance = fact("Allowance", "The unit's movement allowance, in movement points.")
    airmobile: Flag = fact("Airmobile", "It is an airmobile unit at full strength (6.11).", False)
    leader: Flag = fact(
        "Lone leader", "It is a leader that moves alone, and so ignores enemy zones of control (12.5).", False
    )
    enemies: Hexes = fact("Enemies", "The hexes with an enemy land unit.", ())
    civilians: Hexes = fact("Civilians", "The hexes with a Fleeing Civilians marker (6.8).", ())
    clouds: Hexes = fact("Mushroom clouds", "The hexes under a cloud (15.3).", ())
    full: Hexes = fact("Full hexes", "The hexes with no room for the unit to stop.", ())
    violated: InvadedNeutrals = ()
    edge: Edge | None = fact(
        "Map edge", "The edge that a reinforcement enters by, if its counter names one.", None
    )
    via: tuple[Hex, ...] = fact(
        "Waypoints", "The hexes that it must pass through, in order.", (), max_length=MOST_WAYPOINTS
    )
    to: Hex | None = fact("To", "A hex whose route and cost are wanted.", None)

    def ask(self, context: Context) -> Ruling[ReachAnswer]:
        self._check(context)
        board, working = context.board, variant_of(context.board).working()
        routes, so_far = self._last_leg(context)
        costs = {
            hex: rounded_up(spent) // 2
            for hex, spent in routes.spent.items()
            if hex != self.start and not is_sea(board, hex)
        }
        if not self.airmobile:
            note_peaks(context, routes.spent, working)
        full = set(self.full)
        hexes = {hex: costs[hex] for hex in sorted(costs) if hex not in full}
        passing = {hex: costs[hex] for hex in sorted(costs) if hex in full}
        estimated = tuple(hex for hex in self._estimated(context, routes, so_far) if hex in costs)
        if estimated:
            working.note(
                "2.1", "The costs lean on estimated terrain and roads. Check them on the printed map."
            )

        if self.to is None or self.to == self.start:
            self._explain(context, list(costs), working)
            headline = f"{counted(len(hexes), 'hex', 'hexes')} within {self.allowance} MP"
            return working.ruling(ReachAnswer(hexes, passing, estimated), headline)
        if self.to not in costs:
            why = self._why_not(context, self.to)
            working.say(why.rule, why.text)
            return working.ruling(
                ReachAnswer(hexes, passing, estimated, why_not=why.text), f"It cannot reach {self.to}"
            )

        path = self._entered(so_far, routes.path(self.to))
        move = self.as_move(context, path).ask(context)
        working.include(move)
        if self.to in full:
            working.say("5.3", f"It may pass through {self.to}, but would overstack if it stopped there")
        self._note_borders(context, path, working)
        headline = f"To {self.to} for {move.answer.spent} of {self.allowance} MP"
        return working.ruling(ReachAnswer(hexes, passing, estimated, path), headline)

    def routes(
        self, context: Context, starts: dict[Hex, int] | None = None, avoiding: frozenset[Hex] = frozenset()
    ) -> Routes:
        """Returns the search for the cheapest routes, with no working."""
        mover, civilians = self._mover(context), frozenset(self.civilians)
        if starts is None and self.start:
            starts = {self.start: 0}
        elif starts is None:
            edge = entry_hexes(context.board, self.side, self.edge)
            starts = {hex: cost for hex in edge if (cost := mover.price(None, hex, hex in civilians, 0))}
        closed = avoiding.union(self.enemies, self.clouds)
        return Routes(mover, starts, self.allowance, self._stops(context), closed, civilians)

    def _mover(self, context: Context) -> Mover:
        return Mover(
            context.board, terrain_chart(context), self.side, self.airmobile, frozenset(self.violated)
        )

    def _stops(self, context: Context) -> frozenset[Hex]:
        """Returns the hexes that end a move. A leader ignores enemy zones, but not a cloud's (12.5, 15.3)."""
        return ZONES.stops(context.board, self.clouds if self.leader else (*self.enemies, *self.clouds))

    def _check(self, context: Context) -> None:
        grid = context.board.grid
        for field in ("enemies", "civilians", "clouds", "full", "via"):
            for position, hex in enumerate(getattr(self, field)):
                grid.check(hex, f"{field}[{position}]")
        if self.to:
            grid.check(self.to, "to")
        if self.start and is_sea(context.board, grid.check(self.start, "from")):
            raise BadInput("from", f"{self.start} is all sea on this board, where no unit can stand")
        if self.start in (*self.enemies, *self.clouds):
            raise BadInput(
                "from", f"{self.start} holds an enemy unit or a cloud, so the unit cannot be there"
            )

    def _last_leg(self, context: Context) -> tuple[Routes, tuple[Hex, ...]]:
        """Returns the search from the last waypoint, and the hexes entered up to it."""
        routes, so_far = self.routes(context), tuple[Hex, ...]()
        for position, hex in enumerate(self.via):
            if hex not in routes.spent:
                raise BadInput(f"via[{position}]", f"the unit cannot reach {hex}")
            so_far = self._entered(so_far, routes.path(hex))
            routes = self.routes(context, {hex: routes.spent[hex]})
        return routes, so_far

    def _entered(self, so_far: tuple[Hex, ...], leg: list[Hex]) -> tuple[Hex, ...]:
        # A leg begins where the unit stands, except for a reinforcement's first.
        return (*so_far, *(leg[1:] if self.start or so_far else leg))

    def as_move(self, context: Context, path: Sequence[Hex]) -> Move:
        mover, stops = self._mover(context), self._stops(context)
        steps = [
            mover.step(here, there, there in self.civilians).but(hex=there, zoc=there in stops)
            for here, there in zip((self.start, *path), path, strict=False)
        ]
        return Move.model_construct(allowance=self.allowance, path=tuple(steps), airmobile=self.airmobile)

    def _estimated(self, context: Context, routes: Routes, so_far: tuple[Hex, ...]) -> tuple[Hex, ...]:
        board, certain = context.board, set[Hex]()
        trail = (self.start, *so_far)
        if self.start and all(
            step_is_confirmed(board, *step) for step in zip(map(str, trail), so_far, strict=False)
        ):
            certain.add(trail[-1] or self.start)
        for hex in sorted(routes.spent, key=routes.spent.__getitem__):
            near = not certain.isdisjoint(board.grid.neighbours(hex).values())
            if near and (before := routes.before(hex)) in certain and step_is_confirmed(board, before, hex):
                certain.add(hex)
        return tuple(sorted(routes.spent.keys() - certain - {self.start}))

    def _explain(self, context: Context, reached: list[Hex], working: Working) -> None:
        origin = f"from {self.start}" if self.start else "from its side's edge of the map"
        working.say("6.0" if self.start else "3.1", f"An allowance of {self.allowance}, {origin}")
        if self.airmobile:
            rates = terrain_chart(context).other_costs
            road = in_halves(rates["Road in halves"])
            working.say("6.11", f"Airmobile: {rates['Airmobile']} a hex, or {road} on a road")
        if halts := self._stops(context).intersection(reached):
            working.say("9.0", f"A zone of control ends the move in {counted(len(halts), 'hex', 'hexes')}")
        if jams := [hex for hex in reached if hex in self.civilians]:
            working.say("6.8", f"Civilians cost 1 more and close the road in {listed(sorted(jams))}")
        self._note_borders(context, reached, working)

    def _note_borders(self, context: Context, hexes: Sequence[Hex], working: Working) -> None:
        if self.side == "pact":
            countries = {context.board.hexes[hex].country for hex in hexes}
            for country in NEUTRALS:
                if country in countries and country not in self.violated:
                    working.note("6.10", f"Entering {country_name(country)} violates its neutrality.")
            if "netherlands" in countries:
                working.note(
                    "6.10", "The Netherlands is out of play, but 13.0 supposes that the Pact may enter it."
                )

    def _why_not(self, context: Context, to: Hex) -> Step:
        board = context.board
        if is_sea(board, to):
            return Step("6.0", f"{to} is all sea")
        if to in self.enemies:
            return Step("5.0", f"{to} holds an enemy unit")
        if to in self.clouds:
            return Step("15.3", f"{to} is under a mushroom cloud")

        unlimited = self.but(allowance=MOST_ALLOWANCE)
        no_zones = self.but(enemies=(), clouds=())._route_to(context, to)
        if no_zones:
            stops = self._stops(context)
            halt = next(hex for hex in no_zones if hex in stops or hex in self.enemies or hex in self.clouds)
            no_detour = "and there is no way round in time"
            if halt in stops:
                return Step("9.0", f"The zone of control in {halt} ends the move before {to}, {no_detour}")
            return Step("5.0", f"{halt} bars the way to {to}, {no_detour}")
        if long_way := unlimited._route_to(context, to):
            move = unlimited.as_move(context, long_way).ask(context).answer
            if move.spent < MOST_ALLOWANCE:
                return Step(
                    "6.3",
                    f"The cheapest way to {to} costs {move.spent}, and the allowance is {self.allowance}",
                )
        leaving = board.hexes[self.start].country if self.start else None
        if border := closed_border(self.side, leaving, board.hexes[to].country, self.violated):
            return border
        if unlimited.but(enemies=(), clouds=())._route_to(context, to):
            return Step("9.0", f"{to} is too far, and zones of control end every way to it")
        if "peak" in board.hexes[to].terrain and "peak" not in terrain_chart(context).costs:
            return Step("6.0", f"{to} is a peak with no road to it, and a peak's cost has not been entered")
        barrier = across_name(variant_of(board).barrier)
        return Step("6.0", f"{to} is cut off by the sea, a closed border or some {barrier}")

    def _route_to(self, context: Context, to: Hex) -> tuple[Hex, ...]:
        routes, so_far = self._last_leg(context)
        return self._entered(so_far, routes.path(to)) if to in routes.spent else ()


def note_peaks(context: Context, reached: Iterable[Hex], working: Working) -> None:
    """Says so if a peak is beside one of these hexes, and the owner has not entered what a peak costs."""
    board = context.board
    if "peak" in terrain_chart(context).costs or "peak" not in variant_of(board).terrain:
        return
    beside = (each for hex in reached for each in board.grid.neighbours(hex).values())
    if any("peak" in board.hexes[hex].terrain for hex in beside):
        working.note("6.0", "Until a peak's cost is entered from the map, peaks are entered only by road.")
        working.needs.append(SOUTH_TERRAIN.id)
