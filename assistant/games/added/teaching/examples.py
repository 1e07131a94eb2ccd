"""Makes up the attacks and the paths that the drills ask about and the reference works through."""

from math import ceil
from random import Random

from assistant.games.added.combat.question import Combat
from assistant.games.added.movement.costs import entering
from assistant.games.added.rules import ANY, Rules
from assistant.games.added.tables import least_of
from assistant.wargame.counters.pieces import MOST_STRENGTH


def strengths_for(rules: Rules, column: int, defense: int) -> tuple[int, int]:
    """Returns the least attack that reaches a column unaided, and a defence of at least `defense`."""
    least = least_of(rules.combat.table.columns[column], rules.combat.method)
    if rules.combat.method == "differential":
        defense = max(defense, 1 - int(least))
        return defense + int(least), defense
    defense = max(defense, ceil(1 / least)) if least else defense
    return min(MOST_STRENGTH, max(1, ceil(least * defense))), defense


def attack_at(rules: Rules, column: int, defense: int = 4, **facts: object) -> Combat:
    attack, defense = strengths_for(rules, column, defense)
    side = None if ANY in rules.combat.dice else rules.sides[0]
    return Combat.parse({"attackers": [attack], "defenders": [defense], "side": side} | facts)


def random_attack(rules: Rules, random: Random, level: int) -> Combat:
    """Returns an attack with more units, terrain and conditions at each level. It may be forbidden."""
    column = random.randrange(len(rules.combat.table.columns))
    attack, defense = strengths_for(rules, column, random.randint(2, 3 + 3 * level))
    attack += random.randrange(2 if rules.combat.method == "differential" else defense)
    grounds, sides = (
        [name for name, each in rules.terrain.items() if each.affects_combat and each.hexside is is_side]
        for is_side in (False, True)
    )
    terrain = _some(random, grounds, level > 1 or random.random() < 0.5) + _some(random, sides, level > 2)
    conditions = {
        name: random.randint(1, min(rules.conditions[name].most or 2, 2))
        for name in _some(random, list(rules.conditions), level - 1)
    }
    return Combat(
        attackers=_shared(random, min(attack, MOST_STRENGTH), level + 1),
        defenders=_shared(random, defense, level),
        terrain=tuple(terrain),
        conditions=conditions,
        side=None if ANY in rules.combat.dice else random.choice(rules.sides),
    )


def _some(random: Random, names: list[str], most: int) -> list[str]:
    return random.sample(names, min(len(names), int(most)))


def _shared(random: Random, total: int, most: int) -> tuple[int, ...]:
    """Shares a strength among up to `most` units."""
    cuts = sorted(random.sample(range(1, total), min(total, most) - 1))
    return tuple(end - start for start, end in zip([0, *cuts], [*cuts, total], strict=True))


def random_path(rules: Rules, random: Random, movement_class: str, hexes: int) -> list[list[str]]:
    """Returns the terrain of each hex of a path. None of it is prohibited to that class."""
    grounds: list[str] = []
    extras: list[str] = []
    for name, each in rules.terrain.items():
        cost = each.cost_for(movement_class)
        if not entering(rules, movement_class, (name,)).bar:
            (extras if each.hexside or each.replaces or (cost and cost.is_added) else grounds).append(name)
    return [_some(random, grounds, 1) + _some(random, extras, random.random() < 0.4) for _ in range(hexes)]
