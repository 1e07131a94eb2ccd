"""The player of the level `strong`: it puts each unit, or group of attackers, where it gains the most."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush, nlargest
from typing import NamedTuple

from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option
from assistant.core.words import counted, listed
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.opponent import choices
from assistant.wargame.opponent.appraisal import Appraisal, strength
from assistant.wargame.opponent.deployment import Deployment
from assistant.wargame.opponent.players import Player, in_words
from assistant.wargame.opponent.situation import Attack, Move, Odds, Situation

MOST_IN_A_GROUP = 7
WORST_RATIO = 1.5  # of attack to defence, for which it would move units up
JOINING = 0.4  # the share of an attack's gain for each unit that one more unit must add
EXPOSURE = 0.5  # the share of the worth of the attackers' hexes that counts, since the attack changes it
SHORTLIST = 6  # the hexes that a unit considers, apart from objectives, screens and its friends' stacks


class _Group(NamedTuple):
    """Units that could attack one hex together, each as it would stand."""

    gain: float
    placed: list[Unit]
    odds: Odds


def _repays(larger: _Group, smaller: _Group) -> bool:
    """Whether the added units better the odds, and add enough to the gain."""
    asked = JOINING * abs(smaller.gain) * (len(larger.placed) / len(smaller.placed) - 1)
    is_better = larger.odds.defender_steps > smaller.odds.defender_steps
    return is_better and larger.gain - smaller.gain > asked


class _Planner:
    """Plans one step of movement. Whatever gains the most for each unit that it uses is settled first."""

    def __init__(self, situation: Situation) -> None:
        self._situation, self._worth = situation, Appraisal(situation)
        self.plan = Deployment(situation)
        self._free = {unit.id: unit for unit in situation.movers if unit.holds_ground}
        self._held = {hex for hex, each in situation.objectives.items() if each.is_held}
        self._settled: dict[Hex, tuple[int, int, float]] = {}  # a stack's defence, units and strength
        self._shortlists: dict[int, dict[Hex, list[Hex]]] = {}
        self._odds: dict[object, Odds | None] = {}
        for hex, stack in situation.friends.items():
            for unit in stack:
                if unit.holds_ground and unit.id not in self._free:
                    self._settled[hex] = self._with(hex, [unit])

    def make(self) -> None:
        # An entry is a unit or a target, under the last gain worked out for it. It waits if that has fallen.
        heap = [(float("-inf"), "", id) for id in sorted(self._free)]
        heap += [(float("-inf"), target, 0) for target in sorted(self._situation.enemies)]
        while heap:
            _, target, id = heappop(heap)
            if target and (group := self._group_against(target)):
                gain = group.gain / len(group.placed)
                reason = f"It joins an attack on {target}, where {in_words(group.odds)}."
                moves = [(unit.id, unit.hex or "", reason) for unit in group.placed]
            elif not target and id in self._free and (best := self._best_hex(self._free[id])):
                gain, moves = best[0], [(id, best[1], "")]
            else:
                continue
            if heap and -gain > heap[0][0]:
                heappush(heap, (-gain, target, id))
                continue
            for id, to, reason in moves:
                self._send(self._free.pop(id), to, reason)
        self.plan.bring_leaders()

    def _with(self, hex: Hex, units: Sequence[Unit]) -> tuple[int, int, float]:
        defense, count, total = self._settled.get(hex, (0, 0, 0))
        for unit in units:
            defense, count, total = defense + unit.face.defense, count + 1, total + strength(unit)
        return defense, count, total

    def _as_it_is(self, hex: Hex) -> float:
        if hex in self._settled:
            return self._worth.standing(hex, *self._settled[hex])
        return self._worth.left_empty(hex) if hex in self._held else 0

    def _gain_in(self, hex: Hex, units: Sequence[Unit]) -> float:
        return self._worth.standing(hex, *self._with(hex, units)) - self._as_it_is(hex)

    def _passed(self, unit: Unit, to: Hex) -> list[Hex]:
        """Returns the objectives that are still to take on the way to a hex."""
        if to == unit.hex or not self._situation.takes_in_passing:
            return []
        route = self._situation.route(unit, to)[1 if unit.hex else 0 : -1]
        return [hex for hex in route if hex in self._worth.points and hex not in self._held]

    def _shortlist(self, unit: Unit) -> Mapping[Hex, list[Hex]]:
        """Returns the hexes that are worth a unit's thought, each with the objectives taken on the way."""
        reach, worth = self._situation.reach(unit), self._worth
        if id(reach) not in self._shortlists:
            drawn = nlargest(3 * SHORTLIST, reach, key=lambda hex: worth.pull(hex)[0])
            safest = nlargest(
                SHORTLIST, [*drawn, *list(reach)[::20]], key=lambda hex: self._gain_in(hex, [unit])
            )
            hexes: dict[Hex, list[Hex]] = {hex: [] for hex in (*safest, *worth.screens) if hex in reach}
            for hex in worth.points:
                if hex in reach:
                    hexes[hex] = [] if hex in self._held else self._passed(unit, hex)
            self._shortlists[id(reach)] = hexes
        return self._shortlists[id(reach)]

    def _best_hex(self, unit: Unit) -> tuple[float, Hex] | None:
        reach, shortlist = self._situation.reach(unit), self._shortlist(unit)
        hexes = [
            *([unit.hex] if unit.hex else []),
            *shortlist,
            *(hex for hex in self._settled if hex in reach),
        ]
        gains = {hex: self._gain_in(hex, [unit]) for hex in dict.fromkeys(hexes)}
        for hex, passed in shortlist.items():
            for each in passed:
                gains[hex] += 0 if each in self._held else self._worth.left_empty(each)
        ranked = (*sorted(gains, key=lambda hex: -gains[hex]), *reach)
        return next(((gains.get(hex, 0), hex) for hex in ranked if self.plan.has_room(hex, [unit])), None)

    def _send(self, unit: Unit, to: Hex, reason: str) -> None:
        taken = [
            *self._passed(unit, to),
            *([to] if to in self._worth.points and to not in self._held else []),
        ]
        self.plan.move(unit, to, reason or self._reason(to, taken))
        self._held.update(taken)
        self._settled[to] = self._with(to, [unit])

    def _reason(self, hex: Hex, taken: Sequence[Hex]) -> str:
        objectives, worth = self._situation.objectives, self._worth

        def named(hexes: Sequence[Hex]) -> str:
            points = counted(sum(objectives[each].points for each in hexes), "point")
            return f"{listed([objectives[each].name for each in hexes])}, worth {points}"

        if taken:
            return f"It takes {named(taken)}."
        if hex in objectives:
            return f"It guards {named([hex])}."
        if hex in worth.screens:
            return f"It stands on the enemy's shortest way to {named(worth.screens[hex])}."
        if hex in self._settled and worth.threat(hex):
            return f"It joins a stack that the enemy could attack with a strength of {worth.threat(hex)}."
        if (goal := worth.pull(hex)[1]) and goal in objectives:
            away = counted(self._situation.grid.distance(hex, goal), "hex", "hexes")
            return f"It will be {away} from {named([goal])}."
        return f"The enemy could bring {worth.threat(hex) or 'no'} attack strength against it there."

    def _group_against(self, target: Hex) -> _Group | None:
        """Adds attackers, the strongest first, for as long as each adds enough to the gain."""
        defenders = self._situation.enemies[target]
        defense = sum(each.face.defense for each in defenders)
        best, placed = None, list[Unit]()
        for unit in sorted(self._free.values(), key=lambda unit: -unit.face.attack):
            if not (post := self._post(unit, target, placed)):
                continue
            placed = [*placed, unit.but(hex=post)]
            if sum(each.face.attack for each in placed) >= WORST_RATIO * defense and (
                group := self._group(placed, target)
            ):
                if not best or _repays(group, best):
                    best = group
                elif len(placed) > len(best.placed) + 1:
                    break
            if len(placed) == MOST_IN_A_GROUP:
                break
        return best

    def _group(self, placed: list[Unit], target: Hex) -> _Group | None:
        """Returns the group, unless its attack is forbidden or would gain nothing."""
        defenders, key = self._situation.enemies[target], (target, *((unit.id, unit.hex) for unit in placed))
        if key not in self._odds:
            self._odds[key] = self._situation.odds(placed, defenders)
        if not (odds := self._odds[key]) or (gain := self._worth.gain(odds, placed, defenders)) <= 0:
            return None
        for post in dict.fromkeys(unit.hex or "" for unit in placed):
            gain += EXPOSURE * self._gain_in(post, [unit for unit in placed if unit.hex == post])
        return _Group(gain, placed, odds)

    def _post(self, unit: Unit, target: Hex, placed: Sequence[Unit]) -> Hex | None:
        """Returns a hex to attack from. It surrounds the target if it can, so that there is no retreat."""
        grid, reach = self._situation.grid, self._situation.reach(unit)
        ring = grid.neighbours(target).values()
        if not (posts := [hex for hex in ring if hex in reach or hex == unit.hex]):
            return None
        taken = [each.hex or target for each in placed]
        ways_out = [hex for hex in ring if all(grid.distance(hex, post) > 1 for post in taken)]

        def merit(hex: Hex) -> tuple[int, float, bool]:
            return (
                sum(grid.distance(hex, way) <= 1 for way in ways_out),
                self._worth.points.get(hex, 0),
                hex in taken,
            )

        for hex in sorted(posts, key=merit, reverse=True):
            if self.plan.has_room(hex, [*(each for each in placed if each.hex == hex), unit]):
                return hex
        return None


class StrongPlayer(Player):
    """Uses the exact odds, the threat map, surrounding, zones of control and what objectives are worth."""

    def moves(self, situation: Situation) -> Sequence[Move]:
        if not situation.movers:
            return []
        planner = _Planner(situation)
        planner.make()
        return planner.plan.moves

    def attacks(self, situation: Situation) -> Iterator[Attack]:
        able = {target: units for target in situation.enemies if (units := situation.attackers(target))}
        if not able:
            return
        worth = Appraisal(situation)

        def appraised(target: Hex, units: Sequence[Unit]) -> _Group | None:
            defenders = situation.enemies[target]
            odds = situation.odds_now(units, target) if units else None
            return _Group(worth.gain(odds, units, defenders), list(units), odds) if odds else None

        groups = {target: group for target, units in able.items() if (group := appraised(target, units))}
        for target, group in sorted(groups.items(), key=lambda each: -each[1].gain):
            if group.gain <= 0:
                return
            wanted = {unit.id for other, each in groups.items() if other != target for unit in each.placed}
            for unit in sorted(group.placed, key=lambda unit: unit.face.attack):
                fewer = [each for each in group.placed if each is not unit]
                if (
                    unit.id in wanted
                    and (leaner := appraised(target, fewer))
                    and leaner.gain >= 0.95 * group.gain
                ):
                    group = leaner
            yield Attack(
                tuple(unit.id for unit in group.placed),
                target,
                f"It is worth the risk: {in_words(group.odds)}.",
            )

    def choose(self, situation: Situation, decision: Decision) -> Option:
        return choices.best(situation, decision)
