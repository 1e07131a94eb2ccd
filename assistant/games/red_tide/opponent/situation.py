"""A step of Red Tide as a computer player sees it. Every answer comes from the rules that players use."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from assistant.core.hexes import Hex
from assistant.core.words import listed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.compound import Battle
from assistant.games.red_tide.map.countries import is_neutral
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import UnitsCommitted
from assistant.games.red_tide.movement.routes import Routes
from assistant.games.red_tide.movement.stacking import StackedUnit, Stacking, limits
from assistant.games.red_tide.movement.warnings import barred_hexes, out_of_turn
from assistant.games.red_tide.opponent import orders
from assistant.games.red_tide.opponent.odds import Assessor
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import activity
from assistant.wargame.game import Event
from assistant.wargame.opponent.situation import (
    Action,
    Attack,
    Move,
    Objective,
    Odds,
    Order,
    Score,
    Situation,
)
from assistant.wargame.pact_and_nato import Side


class RedTideSituation(Situation):
    state: State
    context: Context
    side: Side
    takes_in_passing = True

    @cached_property
    def _doing(self) -> str:
        return activity(self.state.step, self.state.nato_order)

    @property
    def lacks(self) -> str | None:
        if not (self.friends or self.enemies):
            return "Put the counters on the map first."
        unvalued = [each.city.name for each in self.state.all_cities(self.context) if each.scored.vp is None]
        return f"Enter the victory points of {listed(unvalued[:3])}." if unvalued else None

    @cached_property
    def objectives(self) -> Mapping[Hex, Objective]:
        found: dict[Hex, Objective] = {}
        for city in self.context.board.cities:
            record, before = self.state.record(city), found.get(city.hex)
            if city.vp and not record.nuked:
                name, points = before[:2] if before else (city.name, 0)
                found[city.hex] = Objective(name, points + abs(city.vp), record.holder == self.side)
        return found

    @cached_property
    def movers(self) -> Sequence[Any]:
        state = self.state
        if self._doing != "movement":
            return []
        due = (unit for unit in state.position.waiting if unit.side == self.side and unit.is_due(state.turn))
        return [
            unit
            for unit in (
                *(each for hex in self.friends for each in state.position.stack(hex, self.side)),
                *due,
            )
            if self._may(unit, "movement") and state.turn not in (unit.moved_on_turn, unit.advanced_on_turn)
        ]

    def _may(self, unit: Any, doing: Any) -> bool:
        is_idle = is_neutral(unit.counter.nation, self.state.violated)
        return not (is_idle or any(out_of_turn(self.state, self.context, [unit], doing)))

    @cached_property
    def _searched(self) -> dict[object, tuple[Routes, dict[Hex, int]]]:
        return {}

    def _search(self, unit: Any) -> tuple[Routes, dict[Hex, int]]:
        key = unit.side, unit.hex, unit.face.movement, unit.is_airmobile, unit.is_leader, unit.counter.edge
        if key not in self._searched:
            board, closed = self.context.board, barred_hexes(self.state, self.context.board, unit.side)
            reach = map_moves.reach_from(self.state, self.context, *key[:5]).but(edge=unit.counter.edge)
            routes = reach.routes(self.context, avoiding=closed)
            hexes = {
                hex: spent
                for hex, spent in routes.spent.items()
                if hex != unit.hex and not is_sea(board, hex)
            }
            self._searched[key] = routes, hexes
        return self._searched[key]

    def reach(self, unit: Any) -> Mapping[Hex, int]:
        return self._search(unit)[1]

    def has_room(self, hex: Hex, units: Sequence[Any]) -> bool:
        stack = [
            StackedUnit(size=each.counter.size, degraded=each.degraded)
            for each in units
            if not each.is_leader
        ]
        is_city = bool(self.context.board.cities_in(hex))
        if len(stack) <= min(limits(self.context, is_city)):
            return True
        return Stacking(units=tuple(stack), city=is_city).ask(self.context).answer.legal

    def attackers(self, target: Hex) -> Sequence[Any]:
        state = self.state
        if self._doing != "combat" or state.last_attacked.get((target, self.side)) == (
            state.turn,
            state.step,
        ):
            return []
        beside = map_attacks.yet_to_attack(state, map_attacks.possible_attackers(state, self.context, target))
        return [unit for unit in beside if self._may(unit, "combat")]

    def odds(self, attackers: Sequence[Any], defenders: Sequence[Any]) -> Odds | None:
        return self._assessor.odds(attackers, defenders)

    @cached_property
    def _assessor(self) -> Assessor:
        return Assessor(self.state, self.context)

    def order(self, action: Action) -> Order:
        units = [self.state.position.unit(id) for id in action.units]
        if isinstance(action, Move):
            path = self._search(units[0])[0].path(action.to)
            return orders.to_move(self.state, self.context, action, units, path)
        return orders.to_attack(self.state, self.context, action, units)

    def duty(self) -> Order | None:
        return (
            orders.for_civilians(self.state, self.context) if self._doing in ("placement", "flight") else None
        )

    def resumed(self, begun: Event) -> Order | None:
        return orders.to_finish(self.state, self.context, begun) if isinstance(begun, Battle) else None

    def once_declared(self, attack: Attack) -> State:
        leader = map_attacks.leader_of(self.state, [self.state.position.unit(id) for id in attack.units])
        units = (*attack.units, leader.id) if leader else attack.units
        return UnitsCommitted(units=units, target=attack.target).fold(self.state)

    def ending(self) -> Order:
        return orders.to_go_on(self.state, self.context)

    @property
    def score(self) -> Score:
        winner = from_state.winner(self.state, self.context).answer
        _, points, _ = from_state.deciding_figure(self.state, self.context)
        return Score(points, None if winner == "draw" else winner, is_known=winner is not None)
