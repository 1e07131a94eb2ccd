"""The player of the level `strong`: it masses for the best attacks, and then takes and guards objectives."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.opponent.appraisal import Appraisal
from assistant.wargame.opponent.deployment import Deployment
from assistant.wargame.opponent.players import Player, in_words
from assistant.wargame.opponent.situation import Attack, Move, Odds, Situation

MOST_IN_A_GROUP = 6
COST_OF_JOINING = 0.6  # the share of a unit's best other use that an attack must repay


class _Group(NamedTuple):
    """Units that could attack one hex together, each as it would stand."""

    profit: float
    placed: list[Unit]
    odds: Odds


class _Planner:
    """Plans one step of movement."""

    def __init__(self, situation: Situation) -> None:
        self._situation, self._worth = situation, Appraisal(situation)
        self.plan = Deployment(situation)
        self._free = {unit.id: unit for unit in situation.movers}

    def _settled(self, hex: Hex) -> list[Unit]:
        """Returns the units that will stand in a hex, whatever the free ones do."""
        return [unit for unit in self.plan.stacks.get(hex, ()) if unit.id not in self._free]

    def _best_hex(self, unit: Unit) -> tuple[float, Hex | None]:
        standing = self._worth.standing

        def gain(hex: Hex) -> float:
            there = self._settled(hex)
            return standing(hex, [*there, unit]) - standing(hex, there)

        hexes = [*([unit.hex] if unit.hex else []), *self._situation.reach(unit)]
        ranked = sorted(((gain(hex), hex) for hex in hexes), key=lambda each: -each[0])
        return next((each for each in ranked if self.plan.has_room(each[1], [unit])), (0, None))

    def _send(self, unit: Unit, to: Hex, reason: str) -> None:
        self.plan.move(self._free.pop(unit.id), to, reason)

    def mass_for_attacks(self) -> None:
        costs = {id: COST_OF_JOINING * max(0, self._best_hex(unit)[0]) for id, unit in self._free.items()}
        heap = [(float("-inf"), target) for target in sorted(self._situation.enemies)]
        while heap:
            _, target = heappop(heap)
            if not (group := self._group_against(target, costs)):
                continue
            if heap and -group.profit > heap[0][0]:  # another may be better, so this one waits
                heappush(heap, (-group.profit, target))
                continue
            for unit in group.placed:
                self._send(
                    unit, unit.hex or "", f"It joins an attack on {target}, where {in_words(group.odds)}."
                )

    def _group_against(self, target: Hex, costs: dict[int, float]) -> _Group | None:
        situation, defenders = self._situation, self._situation.enemies[target]
        ring, defense = (
            situation.grid.neighbours(target).values(),
            sum(each.face.defense for each in defenders),
        )
        best, placed = None, list[Unit]()
        for unit in sorted(self._free.values(), key=lambda unit: -unit.face.attack):
            reach = situation.reach(unit)
            posts = [
                hex
                for hex in ring
                if (hex in reach or hex == unit.hex)
                and self.plan.has_room(hex, [*(each for each in placed if each.hex == hex), unit])
            ]
            if not (posts and unit.holds_ground):
                continue
            placed = [*placed, unit.but(hex=max(posts, key=lambda hex: self._merit_of_post(hex, placed)))]
            if sum(each.face.attack for each in placed) >= 1.5 * defense and (
                odds := situation.odds(placed, defenders)
            ):
                profit = self._worth.gain(odds, placed, defenders) - sum(costs[each.id] for each in placed)
                if profit > (best.profit if best else 0):
                    best = _Group(profit, placed, odds)
                elif best:
                    break
            if len(placed) == MOST_IN_A_GROUP:
                break
        return best

    def _merit_of_post(self, hex: Hex, placed: Sequence[Unit]) -> tuple[float, float]:
        """The far side of the target comes first, since a surrounded defender cannot retreat."""
        grid = self._situation.grid
        centres = (grid.centre(each.hex or hex) for each in placed)
        (east, north), spread = grid.centre(hex), 4.0
        for other_east, other_north in centres:
            spread = min(spread, (east - other_east) ** 2 + (north - other_north) ** 2)
        return round(spread), self._worth.points_in(hex)

    def place_the_rest(self) -> None:
        heap = [(float("-inf"), id) for id in self._free]
        while heap:
            unit = self._free[heappop(heap)[1]]
            gain, hex = self._best_hex(unit)
            if heap and -gain > heap[0][0]:
                heappush(heap, (-gain, unit.id))
            elif hex:
                self._send(unit, hex, self._reason(hex))

    def _reason(self, hex: Hex) -> str:
        if objective := self._situation.objectives.get(hex):
            does = "guards" if objective.is_held else "takes"
            return f"It {does} {objective.name}, which is worth {objective.points}."
        return f"It closes on the objectives, where the enemy can bring {self._worth.threat[hex]} against it."


class StrongPlayer(Player):
    """Uses the exact odds, the threat map, surrounding, zones of control and what objectives are worth."""

    def moves(self, situation: Situation) -> Sequence[Move]:
        if not situation.movers:
            return []
        planner = _Planner(situation)
        planner.mass_for_attacks()
        planner.place_the_rest()
        return planner.plan.moves

    def attacks(self, situation: Situation) -> Iterator[Attack]:
        worth, found = Appraisal(situation), []
        for target, defenders in situation.enemies.items():
            if (units := situation.attackers(target)) and (odds := situation.odds(units, defenders)):
                found.append((worth.gain(odds, units, defenders), target, list(units), odds))
        for gain, target, units, odds in sorted(found, key=lambda each: -each[0]):
            if gain > 0:
                for unit in sorted(units, key=lambda unit: unit.face.attack):
                    fewer = [each for each in units if each is not unit]
                    leaner = situation.odds(fewer, situation.enemies[target]) if fewer else None
                    if (
                        leaner
                        and leaner.cleared >= odds.cleared
                        and leaner.defender_steps >= odds.defender_steps
                    ):
                        units, odds = fewer, leaner
                yield Attack(tuple(unit.id for unit in units), target, f"At {in_words(odds)}.")

    def choose(self, situation: Situation, decision: Decision) -> Option:
        units = [each for each in decision.options if isinstance(each.piece, Unit)]
        if units and len(units) == len(decision.options):  # a loss: its own weakest unit, or the enemy's best
            sign = 1 if units[0].piece.side == situation.side else -1
            return min(units, key=lambda each: sign * (each.piece.face.attack + each.piece.face.defense))
        return decision.options[0]
