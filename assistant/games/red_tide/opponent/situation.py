"""A step of Red Tide as a computer player sees it. Every answer comes from the rules that players use."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from assistant.core.hexes import Grid, Hex
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.events import AircraftMoved
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.countries import closed_border, is_neutral
from assistant.games.red_tide.map.facts import is_sea, land_neighbours
from assistant.games.red_tide.map.overlap import TWINS, same_airfield
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import UnitsCommitted
from assistant.games.red_tide.movement.reach import Reach
from assistant.games.red_tide.movement.routes import Routes
from assistant.games.red_tide.movement.stacking import StackedUnit, Stacking, limits
from assistant.games.red_tide.movement.warnings import barred_hexes, out_of_turn
from assistant.games.red_tide.opponent import air, duties, goals, orders
from assistant.games.red_tide.opponent.maps import map_of, whole_grid
from assistant.games.red_tide.opponent.odds import Air, Assessor
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.placing import Placement
from assistant.games.red_tide.state import AirSupport, State
from assistant.games.red_tide.turn.reinforcements import may_land
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES, Activity, activity
from assistant.games.red_tide.variants import SOUTH, WEST, variant_at, variant_of
from assistant.wargame.game import Event
from assistant.wargame.opponent.players import in_words
from assistant.wargame.opponent.situation import (
    Action,
    Attack,
    Move,
    Objective,
    Odds,
    Order,
    Score,
    Situation,
    at_once,
)
from assistant.wargame.pact_and_nato import SIDES, Side


class _Search(NamedTuple):
    question: Reach
    routes: Routes
    hexes: dict[Hex, int]  # those that the unit may stop in
    landings: Sequence[Hex]  # those of them that it comes to from the sea (3.2)


class RedTideSituation(Situation):
    state: State
    context: Context
    side: Side
    takes_in_passing = True

    @cached_property
    def _doing(self) -> Activity:
        """What the step is for. Where each NATO unit may choose, the computer moves in 7 and attacks in 8."""
        doing = activity(self.state.step, self.state.nato_order)
        return doing if doing != "either" else "movement" if self.state.step == NATO_CHOOSES else "combat"

    @cached_property
    def grid(self) -> Grid:
        return whole_grid(self.context)

    @cached_property
    def enemies(self) -> dict[Hex, list[Any]]:
        stacks = self._stacks(are_friends=False)
        for hex in list(stacks) if self.state.boards[1:] else ():
            if hex in stacks and TWINS.get(hex) in stacks:  # one place, with counters on both maps
                stacks[hex] += [unit.but(hex=hex) for unit in stacks.pop(TWINS[hex])]
        return stacks

    @property
    def lacks(self) -> str | None:
        return next(goals.lacking(self.state, self.context), None)

    @cached_property
    def objectives(self) -> Mapping[Hex, Objective]:
        return goals.objectives(self.state, self.context, self.side)

    @property
    def places_held(self) -> list[str]:
        captured = [each.city.name for each in self.state.cities.values() if each.is_lost_for_good]
        return super().places_held + (captured if self.side == "nato" else [])

    @cached_property
    def movers(self) -> Sequence[Unit]:
        state, position = self.state, self.state.position
        is_second_step = state.nato_order == "by_unit" and (self.side, self._doing) == ("nato", "combat")
        if self._doing != "movement" and not is_second_step:
            return []
        standing = [unit for hex in self.friends for unit in self._free_to_leave(hex)]
        if is_second_step:  # South's 4.0: those that attacked in step 7 may move now
            standing = [unit for unit in standing if unit.attacked_on_turn == state.turn]
        due = (
            unit
            for unit in position.waiting
            if unit.side == self.side
            and unit.is_reinforcement
            and (unit.is_due(state.turn) or may_land(unit, map_of(self.context, unit).board, state.turn))
        )
        return [unit for unit in (*standing, *due) if self._may_move(unit)]

    def _free_to_leave(self, hex: Hex) -> list[Unit]:
        """Returns the side's stack in a hex, less its weakest unit if the hex counts only while occupied."""
        stack = [unit for unit in self.state.position.stacks[hex] if unit.side == self.side]
        if self.side == "pact" and goals.must_be_occupied(self.state, self.context, hex):
            land = (unit for unit in stack if unit.holds_ground)
            garrison = min(land, key=lambda unit: unit.face.attack, default=None)
            return [unit for unit in stack if unit is not garrison]
        return stack

    def _may_move(self, unit: Unit) -> bool:
        state = self.state
        return not (
            state.turn in (unit.moved_on_turn, unit.advanced_on_turn)
            or is_neutral(unit.counter.nation, state.violated)
            or any(out_of_turn(state, map_of(self.context, unit), [unit], "movement"))
        )

    def reach(self, unit: Any) -> Mapping[Hex, int]:
        return self._search(unit).hexes

    @cached_property
    def _searches(self) -> dict[object, _Search]:
        return {}

    def _search(self, unit: Unit) -> _Search:
        key = unit.side, unit.hex or unit.id, unit.face.movement, unit.is_airmobile, unit.is_leader
        if key not in self._searches:
            self._searches[key] = self._searched(unit)
        return self._searches[key]

    def _searched(self, unit: Unit) -> _Search:
        state, context = self.state, map_of(self.context, unit)
        board, barred = context.board, barred_hexes(state, context.board, unit.side)
        if unit.is_leader:  # 8.5
            barred = barred.union(*map(same_airfield, state.position.bases_of(SIDES.enemy[unit.side])))
        question = map_moves.reach_from(
            state, context, unit.side, unit.hex, unit.face.movement, unit.is_airmobile, unit.is_leader
        )
        question = question if unit.hex else question.but(edge=unit.counter.edge)
        routes = question.routes(context, avoiding=barred)
        hexes = {
            hex: spent for hex, spent in routes.spent.items() if hex != unit.hex and not is_sea(board, hex)
        }
        landings = []
        if may_land(unit, board, state.turn):
            if variant_of(board) is SOUTH or not unit.is_due(state.turn):
                hexes = {}  # it can only come by sea
            coast = Placement(state.on(board), context, unit, landing=True).legal_hexes()
            landings = [hex for hex in coast if hex not in barred and hex not in hexes]
            hexes |= dict.fromkeys(landings, 2 * unit.face.movement)
        if state.boards[1:] and variant_of(board) is WEST and unit.side == self.side:
            hexes = {
                hex: spent for hex, spent in hexes.items() if TWINS.get(hex) not in self._open_from_south
            }
        return _Search(question, routes, hexes, landings)

    @cached_property
    def _open_from_south(self) -> set[Hex]:
        """The hexes that units on South's map may move to. West's keep out, lest both fill one place."""
        southern = (unit for unit in self.movers if variant_of(map_of(self.context, unit).board) is SOUTH)
        return {hex for unit in southern for hex in self.reach(unit)}

    def route(self, unit: Any, to: Hex) -> Sequence[Hex]:
        search = self._search(unit)
        return [to] if to in search.landings else search.routes.path(to)

    def ways_into(self, hex: Hex) -> Iterable[Hex]:
        state, board = self.state, self.context.at(hex).board
        if hex in barred_hexes(state, board, self.side):
            return ()
        country = board.hexes[hex].country
        return (
            near
            for near in land_neighbours(board, hex)
            if not closed_border(self.side, board.hexes[near].country, country, state.violated)
        )

    def has_room(self, hex: Hex, units: Sequence[Any]) -> bool:
        land = [unit for unit in (*units, *self.friends.get(TWINS.get(hex, ""), ())) if unit.holds_ground]
        if len(land) <= self._always_fit:
            return True
        context = self.context.at(hex)
        stack = tuple(StackedUnit(size=unit.counter.size, degraded=unit.degraded) for unit in land)
        return Stacking(units=stack, city=bool(context.board.cities_in(hex))).ask(context).answer.legal

    @cached_property
    def _always_fit(self) -> int:
        return min(*limits(self.context), *limits(self.context, city=True))

    def attackers(self, target: Hex) -> Sequence[Unit]:
        state, context = self.state, self.context.at(target)
        if self._doing != "combat" or target in barred_hexes(state, context.board, self.side):
            return []
        return [
            unit
            for unit in map_attacks.possible_attackers(state, context, target)
            if not any(map_attacks.attack_warnings(state, context, target, [unit]))
        ]

    def odds(self, attackers: Sequence[Any], defenders: Sequence[Any]) -> Odds | None:
        odds = self._assessor.odds(attackers, defenders, Air())
        return odds._replace(proviso="before any air support") if odds and self._has_air else odds

    @cached_property
    def _has_air(self) -> bool:
        return any(each.hex or each.box for each in self.state.position.aircraft.values())

    def odds_now(self, attackers: Sequence[Any], target: Hex) -> Odds | None:
        """Counts the air units that are over the hex, or else the side's own that it would fly there."""
        over, provisos = Air(), []
        if flown := self._flown_over(target):
            over = Air(flown.attacker_air, flown.defender_air)
            provisos += ["with the air support that is over the hex"] * any(over)
        elif support := self._support(attackers, target):
            over = Air(tuple(each.as_support for each in support.attacking if each.task == "support"))
            provisos += ["if the air support is flown"] * any(over)
            enemy = SIDES.names[SIDES.enemy[self.side]]
            provisos += [f"if {enemy} does not answer in the air"] * support.may_be_answered
        odds = self._assessor.odds(attackers, self.enemies[target], over)
        return odds and odds._replace(proviso=" and ".join(provisos))

    def _flown_over(self, target: Hex) -> AirSupport | None:
        """Returns the air support that has been flown over the hex in this step, if any."""
        flown = self.state.support_now
        return flown if flown and flown.hex == target else None

    def _support(self, attackers: Sequence[Unit], target: Hex) -> air.Support | None:
        """Returns the air units that could fly over an attack, or None if no mission is to come."""
        if not self._has_air or self._flown_over(target):
            return None
        key = target, frozenset(unit.counter.nation for unit in attackers)
        if key not in self._supports:
            self._supports[key] = air.Support(
                self.state, self.context.at(target), target, self.side, attackers
            )
        return self._supports[key]

    @cached_property
    def _supports(self) -> dict[object, air.Support]:
        return {}

    @cached_property
    def _assessor(self) -> Assessor:
        return Assessor(self.state, self.context)

    def order(self, action: Action) -> Order:
        state = self.state
        if isinstance(action, Attack):
            context = self.context.at(action.target)
            position = state.seen_on(context.board).position
            units = [position.unit(id) for id in action.units]
            return orders.to_attack(state, context, action, units, self._support(units, action.target))
        units = [state.position.unit(id) for id in action.units]
        context, search = map_of(self.context, units[0]), self._search(units[0])
        if action.to in search.landings:
            return orders.to_land(state, context, action, units[0])
        return orders.to_move(state, context, action, units, search.question, search.routes.path(action.to))

    def duty(self) -> Order | None:
        state, context, side, doing = self.state, self.context, self.side, self._doing
        if order := duties.to_place_civilians(state, context, only_an_exodus=doing != "placement"):
            return order
        if order := duties.to_pay_a_penalty(state, context, side):
            return order
        match doing:
            case "movement":
                rolling = duties.to_roll_for_arrival(state, context, side)
                return rolling or air.to_arrive(state, context, side, None) or self._unstacking()
            case "combat":
                return self._supported_attack() or self._unstacking()
            case "flight":
                return duties.to_move_civilians(state, context)
            case "recovery":
                basing = air.to_return(state, context) or air.to_arrive(state, context, side, "off_map")
                return basing or duties.to_rebuild(state, context, side)
        return None

    def _supported_attack(self) -> Order | None:
        """Returns the attack that air units have been flown to, with the fewest units for its best column."""
        flown = self.state.support_now
        if not (flown and (units := self.attackers(flown.hex))):
            return None
        context = self.context.at(flown.hex)
        everyone = orders.supported_combat(self.state, context, flown.hex, units)
        needed = map_attacks.best_attackers(self.state, context, everyone, units)
        odds = self.odds_now(needed, flown.hex) if flown.hex in self.enemies else None
        reason = "The air mission is flown, and these units reach the best column"
        reason += f": {in_words(odds)}." if odds else "."
        return self.order(Attack(tuple(unit.id for unit in needed), flown.hex, reason))

    def _unstacking(self) -> Order | None:
        """Returns a move out of an overstacked hex, or else the loss of its weakest unit (5.3)."""
        for hex, stack in self.friends.items():
            if self.has_room(hex, stack) or (self._doing == "combat" and variant_at(hex) is WEST):
                continue
            reason = f"{hex} is overstacked (5.3)."
            land = sorted(self.state.position.land_units(hex, self.side), key=lambda unit: unit.face.defense)
            ids = [unit.id for unit in land]
            for unit in (each for each in self.movers if each.id in ids):
                reach = self.reach(unit)
                for to in sorted(reach, key=reach.__getitem__):
                    if self.has_room(to, [*self.friends.get(to, ()), unit]):
                        return self.order(Move((unit.id,), to, reason))
            loss = map_moves.changed(self.state, self.context, land[0], "eliminated")
            return Order(f"Eliminate the {land[0]} in {hex}", reason, at_once(loss.model_copy))
        return None

    def resumed(self, begun: Event) -> Order | None:
        return orders.to_finish(self.state, self.context, begun)

    def once_declared(self, attack: Attack) -> State:
        state, attackers = self.state, [self.state.position.unit(id) for id in attack.units]
        leader, support = map_attacks.leader_of(state, attackers), self._support(attackers, attack.target)
        for flyer in support.attacking if support else ():
            state = AircraftMoved(unit=flyer.unit or 0, box="returning").fold(state)
        units = (*attack.units, leader.id) if leader else attack.units
        return UnitsCommitted(units=units, target=attack.target).fold(state)

    def ending(self) -> Order:
        return orders.to_go_on(self.state, self.context)

    @property
    def score(self) -> Score:
        winner = from_state.winner(self.state, self.context).answer
        _, points, _ = from_state.deciding_figure(self.state, self.context)
        return Score(points, None if winner == "draw" else winner, is_known=winner is not None)
