"""The players of the levels `random` and `simple`, and what every player does."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option
from assistant.core.words import percent
from assistant.wargame.counters.pieces import Unit
from assistant.wargame.opponent.deployment import Deployment
from assistant.wargame.opponent.situation import Attack, Move, Odds, Situation


class Player:
    """Chooses among legal actions. It keeps nothing between calls, so any order may be refused."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def moves(self, situation: Situation) -> Sequence[Move]:
        """Returns all the moves of the step, in the order in which to make them."""
        raise NotImplementedError

    def attacks(self, situation: Situation) -> Iterator[Attack]:
        """Yields attacks, the one to make next first. The others stand in for one that is refused."""
        raise NotImplementedError

    def choose(self, situation: Situation, decision: Decision) -> Option:
        """Returns its choice in a combat result."""
        raise NotImplementedError


def every_attack(situation: Situation) -> Iterator[tuple[Hex, tuple[int, ...], Odds]]:
    """Yields each hex that may be attacked, all the units that may attack it, and their odds."""
    for target in situation.enemies:
        if (units := situation.attackers(target)) and (odds := situation.odds_now(units, target)):
            yield target, tuple(unit.id for unit in units), odds


class RandomPlayer(Player):
    """Moves each unit to any hex that it can reach, and makes about half of the attacks that it could."""

    def moves(self, situation: Situation) -> Sequence[Move]:
        plan = Deployment(situation)
        for unit in situation.movers:
            hexes = sorted(situation.reach(unit))
            self.random.shuffle(hexes)
            if to := next((hex for hex in hexes if plan.has_room(hex, [unit])), None):
                plan.move(unit, to, "It was picked at random.")
        return plan.moves

    def attacks(self, situation: Situation) -> Iterator[Attack]:
        for target, units, _ in every_attack(situation):
            if self.random.random() < 0.5:
                yield Attack(units, target, "It was picked at random.")

    def choose(self, situation: Situation, decision: Decision) -> Option:
        return self.random.choice(decision.options)


class SimplePlayer(Player):
    """Heads for the nearest objective, and attacks at good odds."""

    def moves(self, situation: Situation) -> Sequence[Move]:
        plan, distance = Deployment(situation), situation.grid.distance
        goals = {
            hex: f"The nearest objective still to take is {each.name}."
            for hex, each in situation.objectives.items()
            if not each.is_held
        } or {hex: f"The nearest enemy is in {hex}." for hex in situation.enemies}
        for unit in situation.movers:
            if not unit.holds_ground or self._is_on_guard(situation, plan, unit):
                continue
            if not (reach := situation.reach(unit)) or not (goals or unit.hex is None):
                continue
            start = unit.hex or next(iter(reach))
            goal = min(goals, key=partial(distance, start), default=start)
            for hex in sorted(reach, key=lambda hex: (distance(hex, goal), reach[hex])):
                if unit.hex and distance(hex, goal) >= distance(unit.hex, goal):
                    break
                if plan.has_room(hex, [unit]):
                    plan.move(unit, hex, goals.get(goal, "It is due to arrive."))
                    if hex == goal and len(goals) > 1:
                        del goals[goal]
                    break
        plan.bring_leaders()
        return plan.moves

    @staticmethod
    def _is_on_guard(situation: Situation, plan: Deployment, unit: Unit) -> bool:
        """The last unit in an objective stays there while the enemy is close."""
        if not unit.hex or unit.hex not in situation.objectives:
            return False
        is_last = sum(each.holds_ground for each in plan.stacks[unit.hex]) == 1
        return is_last and any(situation.grid.distance(unit.hex, hex) <= CLOSE for hex in situation.enemies)

    def attacks(self, situation: Situation) -> Iterator[Attack]:
        good = [each for each in every_attack(situation) if is_good(each[2])]
        for target, units, odds in sorted(good, key=lambda each: -each[2].cleared):
            yield Attack(units, target, f"The odds are good: {in_words(odds)}.")

    def choose(self, situation: Situation, decision: Decision) -> Option:
        """Takes the first option, which is to advance, or to retreat rather than lose a step."""
        return decision.options[0]


CLOSE = 3  # hexes


def is_good(odds: Odds) -> bool:
    return odds.cleared >= 0.4 and odds.defender_steps >= odds.attacker_steps


def in_words(odds: Odds) -> str:
    chance = f"{odds.column} clears the hex {percent(odds.cleared)} of the time"
    return f"{chance}, {odds.proviso}" if odds.proviso else chance
