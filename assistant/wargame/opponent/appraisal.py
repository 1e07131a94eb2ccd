"""What the strong player thinks that hexes, units and attacks are worth, in victory points.

The odds are the rules' own. The weights here are judgements, tuned by play.
"""

from collections.abc import Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush
from statistics import fmean

from assistant.core.hexes import Hex
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.opponent.situation import Odds, Situation

STEP_WORTH = 0.25  # of an average unit, in average objectives, for each turn in which it could still fight
LASTING = 0.8  # the share of an objective's points that counts, for each turn in which it could be lost again
PULL = 0.05  # the share of an objective's points that draws a unit to it
FADING = 0.88  # the share of that pull which is left one hex further away
CAUTION = 0.5  # the share of the enemy's possible attacks that it is expected to make
RAIDING = 0.7  # the chance that the enemy takes an empty objective within its reach
SCREEN = 0.15  # the share of an objective's points that a unit saves by standing in the enemy's way
COVER = 1.5  # what an objective, which is usually a town, multiplies a defence by
MASS = 5  # the most units that the enemy is expected to bring against one hex


def strength(unit: Unit) -> float:
    return (unit.face.attack + unit.face.defense) / 2


class Appraisal:
    """One situation's threat map, and the worth of things in it."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self._is_last = situation, situation.is_last_to_play
        stacks = (*situation.friends.values(), *situation.enemies.values())
        average = fmean([strength(unit) for stack in stacks for unit in stack] or [1]) or 1
        self._heaviest_attack = MASS * average
        points = fmean([each.points for each in situation.objectives.values()] or [1])
        turns = situation.turns_left + (0.02 if self._is_last else 0.5)
        self.per_strength = (STEP_WORTH * turns * points + situation.points_for_a_unit / 2) / average
        lasting = LASTING ** min(situation.turns_left, 5)
        self.points = {hex: lasting * each.points for hex, each in situation.objectives.items()}

    def step_worth(self, units: Sequence[Unit]) -> float:
        """Returns the worth of one step of these units, on average."""
        return self.per_strength * sum(map(strength, units)) / len(units)

    def gain(self, odds: Odds, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> float:
        """Returns what an attack is expected to gain: the hex, and the enemy's losses less its own."""
        return (
            odds.cleared * self.points.get(defenders[0].hex or "", 0)
            + odds.defender_steps * self.step_worth(defenders)
            - odds.attacker_steps * self.step_worth(attackers)
        )

    @cached_property
    def _enemy_reach(self) -> list[tuple[list[Unit], set[Hex]]]:
        """Each group of enemy units that move alike, and where it could stand after its next move."""
        groups: dict[int, tuple[list[Unit], set[Hex]]] = {}
        for hex, stack in () if self._is_last else self.situation.enemies.items():
            for unit in stack:
                if unit.holds_ground:
                    reach = self.situation.reach(unit)
                    groups.setdefault(id(reach), ([], {hex, *reach}))[0].append(unit)
        return list(groups.values())

    @cached_property
    def _threats(self) -> dict[Hex, int]:
        return {}

    def threat(self, hex: Hex) -> int:
        """Returns the attack strength that the enemy could bring against a hex in its next turn."""
        if hex not in self._threats:
            ring = tuple(self.situation.grid.neighbours(hex).values())
            self._threats[hex] = sum(attack for attack, hexes in self._attacks if not hexes.isdisjoint(ring))
        return self._threats[hex]

    @cached_property
    def _attacks(self) -> list[tuple[int, set[Hex]]]:
        return [(sum(unit.face.attack for unit in units), hexes) for units, hexes in self._enemy_reach]

    @cached_property
    def exposed(self) -> dict[Hex, Unit]:
        """The objectives that the enemy could enter next turn, each with the nearest unit that could."""
        found, distance = {}, self.situation.grid.distance
        for hex in self.points:
            able = [units[0] for units, hexes in self._enemy_reach if hex in hexes]
            if able and hex not in self.situation.enemies:
                found[hex] = min(able, key=lambda unit: distance(unit.hex or hex, hex))
        return found

    @cached_property
    def screens(self) -> dict[Hex, list[Hex]]:
        """For each hex on the enemy's shortest way to objectives that the side holds, those objectives."""
        found: dict[Hex, list[Hex]] = {}
        for goal, unit in self.exposed.items():
            if self.situation.objectives[goal].is_held:
                for hex in self.situation.route(unit, goal)[1:-1]:
                    found.setdefault(hex, []).append(goal)
        return found

    def pull(self, hex: Hex) -> tuple[float, Hex | None]:
        """Returns how strongly a hex draws units, and the objective to take or to guard that draws them."""
        return self._pulls.get(hex, (0, None))

    @cached_property
    def _pulls(self) -> dict[Hex, tuple[float, Hex]]:
        """The pull of an objective spreads only along the ways by which the side could come to it."""
        situation, pulls = self.situation, dict[Hex, tuple[float, Hex]]()
        if not situation.turns_left:
            return pulls
        heap = [(-PULL * points * self._urgency(hex), hex, hex) for hex, points in self.points.items()]
        heap = heap or [(-PULL, hex, hex) for hex in situation.enemies]
        heapify(heap)
        while heap:
            force, hex, goal = heappop(heap)
            if hex not in pulls:
                pulls[hex] = -force, goal
                for near in situation.ways_into(hex):
                    if near not in pulls:
                        heappush(heap, (force * FADING, near, goal))
        return pulls

    def _urgency(self, hex: Hex) -> float:
        """Returns 1 for an objective to take or in danger. One that is safe for now fades with distance."""
        situation = self.situation
        if hex in self.exposed or not situation.objectives[hex].is_held:
            return 1
        return max((FADING ** situation.grid.distance(hex, enemy) for enemy in situation.enemies), default=0)

    def left_empty(self, hex: Hex) -> float:
        """Returns the worth of an objective that the side holds with no unit in it."""
        return self.points[hex] * (1 - RAIDING * (hex in self.exposed))

    def standing(self, hex: Hex, defense: int, units: int, total_strength: float) -> float:
        """Returns the worth of having a stack in a hex when the enemy plays."""
        points = self.points.get(hex, 0)
        ratio = min(self.threat(hex), self._heaviest_attack) / max(defense * (COVER if points else 1), 1)
        danger = CAUTION * max(0, min(1, (ratio - 1) / 4))
        screen = SCREEN * sum(self.points[goal] for goal in self.screens.get(hex, ()))
        nearness = self.pull(hex)[0] * units
        return (points + screen) * (1 - danger) + nearness - 2 * danger * self.per_strength * total_strength
