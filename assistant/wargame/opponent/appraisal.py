"""What the strong player thinks that hexes, units and attacks are worth, in victory points.

The odds are the rules' own. The weights here are judgements, tuned by play.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush
from statistics import fmean

from assistant.core.hexes import Hex
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.opponent.situation import Odds, Situation

STEP_WORTH = 0.04  # of an average unit, in average objectives, for each turn in which it could still fight
PULL, FADING = (
    0.08,
    0.88,
)  # the share of an objective's points that draws units to it; what a hex leaves of that
CAUTION = 0.5  # the share of the enemy's possible attacks that it is expected to make


class Appraisal:
    """One situation's threat map, and the worth of things in it."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        everyone = [
            unit
            for stacks in (situation.friends, situation.enemies)
            for each in stacks.values()
            for unit in each
        ]
        points = fmean([each.points for each in situation.objectives.values()] or [1])
        strength = fmean([_strength(unit) for unit in everyone] or [1]) or 1
        self._per_strength = STEP_WORTH * (situation.turns_left + 0.5) * points / strength

    def step_worth(self, units: Sequence[Unit]) -> float:
        """Returns the worth of one step of these units, on average."""
        return self._per_strength * sum(map(_strength, units)) / len(units)

    def points_in(self, hex: Hex) -> int:
        return objective.points if (objective := self.situation.objectives.get(hex)) else 0

    def gain(self, odds: Odds, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> float:
        """Returns what an attack is expected to gain: the hex, and the enemy's losses less its own."""
        hex = defenders[0].hex or ""
        ground = odds.cleared * (self.points_in(hex) + 0.3 * self.pull.get(hex, 0))
        losses = odds.defender_steps * self.step_worth(defenders) - odds.attacker_steps * self.step_worth(
            attackers
        )
        return ground + losses

    @cached_property
    def _enemy_reach(self) -> list[tuple[int, set[Hex]]]:
        """For each group of enemy units that move alike, its attack strength and where it could stand."""
        groups: dict[int, tuple[int, set[Hex]]] = {}
        for hex, stack in self.situation.enemies.items():
            for unit in stack:
                reach = self.situation.reach(unit)
                strength, hexes = groups.get(id(reach)) or (0, {hex, *reach})
                groups[id(reach)] = strength + unit.face.attack, hexes
        return list(groups.values())

    @cached_property
    def enemy_may_enter(self) -> set[Hex]:
        return set().union(*(hexes for _, hexes in self._enemy_reach))

    @cached_property
    def threat(self) -> Counter[Hex]:
        """The attack strength that the enemy could bring against each hex in its next turn."""
        threat, neighbours = Counter[Hex](), self.situation.grid.neighbours
        for strength, hexes in self._enemy_reach:
            for hex in {near for each in hexes for near in neighbours(each).values()}:
                threat[hex] += strength
        return threat

    def danger(self, hex: Hex, defense: int) -> float:
        """Returns a rough chance that the enemy takes a hex which has this defence."""
        if not defense:
            return CAUTION * 1.6 * (hex in self.enemy_may_enter)
        return CAUTION * max(0, min(1, (min(self.threat[hex], 60) / defense - 1.5) / 5))

    @cached_property
    def pull(self) -> dict[Hex, float]:
        """How strongly each hex draws units: it is near an objective to take, or near one to guard."""
        situation, pull = self.situation, dict[Hex, float]()
        heap = [
            (-PULL * each.points, hex)
            for hex, each in situation.objectives.items()
            if not each.is_held or self.threat[hex]
        ] or [(-PULL, hex) for hex in situation.enemies]
        heapify(heap)
        while heap:
            strength, hex = heappop(heap)
            if hex not in pull:
                pull[hex] = -strength
                for near in situation.grid.neighbours(hex).values():
                    if near not in pull:
                        heappush(heap, (strength * FADING, near))
        return pull

    def standing(self, hex: Hex, units: Sequence[Unit]) -> float:
        """Returns the worth of having these units, which may be none, in a hex when the enemy plays."""
        objective = self.situation.objectives.get(hex)
        danger = self.danger(hex, sum(unit.face.defense for unit in units))
        if not units:
            return objective.points * (1 - danger) if objective and objective.is_held else 0
        ground = objective.points * (1 - danger) if objective else 0
        nearness = self.pull.get(hex, 0) * len(units) if self.situation.turns_left else 0
        return ground + nearness - danger * self.step_worth(units) * len(units)


def _strength(unit: Unit) -> float:
    return (unit.face.attack + unit.face.defense) / 2
