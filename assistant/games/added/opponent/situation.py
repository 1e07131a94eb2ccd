"""A step of an added game as a computer player sees it. Every answer comes from the players' own rules."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from assistant.core.hexes import Hex
from assistant.games.added.battles.declaration import able_to_attack
from assistant.games.added.battles.events import Battle, Engaged
from assistant.games.added.counters import arriving
from assistant.games.added.movement.costs import class_or_first, entering
from assistant.games.added.movement.events import untimely
from assistant.games.added.movement.reach import Ways, reach_of, start_of
from assistant.games.added.movement.stacking import overstack
from assistant.games.added.opponent import orders
from assistant.games.added.opponent.needs import lacking
from assistant.games.added.opponent.odds import odds_of
from assistant.games.added.state import AddedContext, AddedUnit, State
from assistant.games.added.victory import holder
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


class AddedSituation(Situation):
    state: State
    context: AddedContext

    def _is_step_for(self, doing: str) -> bool:
        step = self.state.this_step
        return (step.side, step.does) == (self.side, doing) and not self.state.over

    @property
    def lacks(self) -> str | None:
        position = self.state.position
        is_coming = any(unit.enters for unit in position.waiting) and not position.roster
        return lacking(self.state, has_counters=bool(self.friends or self.enemies or is_coming))

    @cached_property
    def objectives(self) -> Mapping[Hex, Objective]:
        """One side scores a place and the other denies it, so it is worth the same to both."""
        found: dict[Hex, Objective] = {}
        rules = self.state.rules
        for place in rules.victory.places:
            if place.hex and place.hex in self.grid:
                name, points, _ = found.get(place.hex) or (place.name, 0, False)
                is_scored = holder(place, self.state.taken) == rules.scoring_side
                is_held = is_scored == (self.side == rules.scoring_side)
                found[place.hex] = Objective(name, points + place.points, is_held)
        return {hex: each for hex, each in found.items() if each.points > 0}

    @property
    def points_for_a_unit(self) -> float:
        rules = self.state.rules
        return sum(map(abs, rules.victory.eliminated.values())) / len(rules.sides)

    @cached_property
    def movers(self) -> Sequence[Any]:
        if not self._is_step_for("movement"):
            return []
        on_the_map: list[Any] = [unit for stack in self.friends.values() for unit in stack]
        due = [unit for unit in arriving(self.state) if unit.side == self.side]
        return [unit for unit in (*on_the_map, *due) if not any(untimely([unit], self.state))]

    @cached_property
    def _searched(self) -> dict[object, tuple[Ways, Mapping[Hex, int]]]:
        return {}

    def _search(self, unit: AddedUnit) -> tuple[Ways, Mapping[Hex, int]]:
        movement_class = class_or_first(self.state.rules, unit.counter.movement_class)
        key = unit.side, unit.hex, start_of(unit), unit.face.movement, movement_class
        if key not in self._searched:
            ways = reach_of(unit, self.state, self.context)
            entries = {} if unit.hex else dict.fromkeys(self._entries(ways), 0)
            self._searched[key] = ways, entries | ways.parts
        return self._searched[key]

    def _entries(self, ways: Ways) -> list[Hex]:
        """Returns a reinforcement's hex of entry or, if it has none, every hex where it can stand."""
        rules, board = ways.rules, ways.board

        def is_open(hex: Hex) -> bool:
            terrain = tuple(name for name in board.hexes[hex].terrain if name in rules.terrain)
            return not entering(rules, ways.movement_class, terrain).bar

        hexes = [ways.start] if ways.start else filter(is_open, self.grid.hexes)
        return [hex for hex in hexes if hex in self.grid and hex not in ways.enemies]

    def reach(self, unit: Any) -> Mapping[Hex, int]:
        return self._search(unit)[1]

    def has_room(self, hex: Hex, units: Sequence[Any]) -> bool:
        return not overstack(self.state.rules, [unit.steps for unit in units])

    def attackers(self, target: Hex) -> Sequence[Any]:
        state = self.state
        if not self._is_step_for("combat") or target in state.attacked or target not in self.enemies:
            return []
        if any(unit.id in state.fought for unit in self.enemies[target]):
            return []
        return [unit for unit in able_to_attack(target, state, self.context) if unit.id not in state.fought]

    def odds(self, attackers: Sequence[Any], defenders: Sequence[Any]) -> Odds | None:
        return odds_of(self.state, self.context.board, attackers, defenders)

    def order(self, action: Action) -> Order:
        units = [self.state.position.unit(id) for id in action.units]
        if isinstance(action, Move):
            ways = self._search(units[0])[0]
            return orders.to_move(
                self.context, action, units, (ways.start or action.to, *ways.path(action.to))
            )
        return orders.to_attack(self.state, self.context, action, units)

    def resumed(self, begun: Event) -> Order | None:
        return orders.to_finish(self.state, self.context, begun) if isinstance(begun, Battle) else None

    def once_declared(self, attack: Attack) -> State:
        return Engaged(hex=attack.target, units=attack.units).fold(self.state)

    def ending(self) -> Order:
        return orders.to_go_on(self.state)

    @property
    def score(self) -> Score:
        standing = self.state.standing().answer
        return Score(standing.points, standing.winner, is_known=standing.level is not None)
