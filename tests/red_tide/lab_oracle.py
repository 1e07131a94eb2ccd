"""Slow, plain models of the lab. They know only the `combat` question and the rulebook's results."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import ceil

import icepool

from assistant.core.charts import Codes, Numbers
from assistant.core.hexes import DIRECTIONS
from assistant.core.house_rules import HouseRules
from assistant.games import find_game
from assistant.games.red_tide.combat.question import Combat
from assistant.store.asking import context_for

WEST, SOUTH = "red-tide-west", "red-tide-south"
NATIONS = {"pact": ["soviet", "east_german", "polish"], "nato": ["us", "uk", "west_german"]}
ENEMY = {"pact": "nato", "nato": "pact"}
BARRIER = {WEST: "red_arrow", SOUTH: "impassable"}
# The first of each is the default.
LAND_POLICIES = {
    "retreat": ["unless_surrounded", "never"],
    "withdrawal": ["stays_if_it_survives", "retreats", "stays"],
    "exchange": ["a_one_step_unit_if_any", "the_enemy_picks", "its_weakest_unit"],
    "own_losses": ["full_strength_first", "weakest", "strongest"],
    "enemy_losses": ["strongest", "one_step_first", "weakest"],
}
WORST_FIRST = ["AE", "AS", "AB[D]", "AB", "FC", "EE", "-", "[S]", "DW", "DD", "DR", "DS", "DE", "DE/O"]


def any_policy(random):
    return {name: random.choice(values) for name, values in LAND_POLICIES.items()}


def any_options(random, game):
    options = {"uncapped_odds": random.random() < 0.3, "strict_air_nations": random.random() < 0.3}
    return options | ({"red_arrow_shift": random.choice([2, 3])} if game == WEST else {})


def any_house_rules(random, game):
    """About half of all the game's figures are changed, each to any value of a usual size."""

    def any_value(content):
        if isinstance(content, Codes):
            return random.choice(content.codes)
        if isinstance(content, Numbers):
            return random.randint(max(-3, content.least), 5)
        return random.choice(["1d6", "2d6", "0-9", "1d20", "3d4"])

    figures, charts = find_game(game).figures, {}
    for name, form in figures.items():
        for row, column in form.cells:
            if random.random() < 0.5 and (name, row) != ("drops", "Unharmed"):
                charts.setdefault(name, {}).setdefault(row, {})[column] = any_value(
                    form.content((row, column))
                )
    return HouseRules.written("Any", figures, charts)


def any_unit(random, side, strength):
    unit = {
        strength: random.choice([0, 1, 2, 3, 4, 6, 9]),
        "nation": random.choices(NATIONS[side], [4, 1, 1])[0],
        "support": random.choice([0, 0, 0, 0, 1, 2]),
        "steps": random.choice([1, 2, 2]),
    }
    return unit | random.choice([{}, {"back": random.randint(0, 4), "back_support": random.randint(0, 1)}])


def any_approach(random, game):
    across = random.choice([None, None, "minor_river", "major_river", "bridge", BARRIER[game], BARRIER[game]])
    return {"from": random.choice([None, *DIRECTIONS]), "across": across}


def any_terrain(random, game):
    return random.choice([[], [], ["forest"], ["city"], ["peak" if game == SOUTH else "hills"]])


def any_attack(random, game, attackers, defenders, air=True):
    side = random.choice(list(ENEMY))

    def wing(side):
        count = random.choice([0, 0, 1, 2])
        return [{"shift": random.randint(0, 2), "nation": random.choice(NATIONS[side])} for _ in range(count)]

    attack = {
        "side": side,
        "attackers": [
            any_unit(random, side, "attack")
            | any_approach(random, game)
            | {"mountain": random.random() < 0.2}
            for _ in range(attackers)
        ],
        "defenders": [any_unit(random, ENEMY[side], "defense") for _ in range(defenders)],
        "terrain": any_terrain(random, game),
        "attacker_leaders": random.choice([[], [], [1]]),
        "defender_leaders": random.choice([[], [], [2]]) if defenders else [1],
        "chemical": random.random() < 0.15,
        "surrounded": random.random() < 0.1,
        "other_shift": random.randint(-2, 2),
    }
    return attack | ({"attacker_air": wing(side), "defender_air": wing(ENEMY[side])} if air else {})


def strength_of(unit):
    return unit.get("attack", unit.get("defense"))


def steps_of(unit):
    return unit.get("steps", 2)


def steps(units):
    return sum(map(steps_of, units))


def degraded(unit):
    """What is left of it: its back, or nothing."""
    if steps_of(unit) == 1:
        return []
    back = {"attack" if "attack" in unit else "defense": unit.get("back", ceil(strength_of(unit) / 2))}
    return [unit | back | {"support": unit.get("back_support", unit.get("support", 0)), "steps": 1}]


def shattered(units):
    return [left for unit in units for left in degraded(unit)]


def lose(units, choice, whole=False):
    """Of equals, the first listed suffers."""
    if not units:
        return []
    ones, twos = ([unit for unit in units if steps_of(unit) == left] for left in (1, 2))
    pick, among = {
        "weakest": (min, units),
        "strongest": (max, units),
        "full_strength_first": (min, twos or units),
        "one_step_first": (max, ones or units),
        "cheapest": (min, ones),
    }[choice]
    at = units.index(pick(among, key=strength_of))
    return [*units[:at], *([] if whole else degraded(units[at])), *units[at + 1 :]]


def exchanged(units, policy):
    if policy["exchange"] == "its_weakest_unit":
        return lose(units, "weakest", whole=True)
    if policy["exchange"] == "a_one_step_unit_if_any" and 1 in map(steps_of, units):
        return lose(units, "cheapest")
    return lose(units, policy["enemy_losses"])


def carried_out(result, hits, ours, theirs, policy, can_retreat):
    """10.7: the attackers left, the defenders left, and whether those have gone."""
    own, enemy = policy["own_losses"], policy["enemy_losses"]
    withdraws = {"retreats": True, "stays": False, "stays_if_it_survives": bool(not lose(theirs, own))}
    if can_retreat and (result == "DR" or (result == "DW" and withdraws[policy["withdrawal"]])):
        return ours, theirs, True
    match result:
        case "AE":
            ours = []
        case "AS":
            ours = shattered(ours)
        case "AB[D]" | "AB":
            ours = lose(ours, own if result == "AB" else enemy)
        case "FC":
            for _ in range(hits):
                ours, theirs = lose(ours, own), lose(theirs, own)
        case "EE":
            ours, theirs = exchanged(ours, policy), exchanged(theirs, policy)
        case "DW" | "DD" | "DR":
            theirs = lose(theirs, enemy if result == "DR" else own)
        case "DS":
            theirs = shattered(theirs)
        case "DE" | "DE/O":
            theirs = []
    return ours, theirs, not theirs


class Oracle:
    def __init__(self, game=WEST, options=None, policy=None, house_rules=None):
        self.context = context_for(find_game(game), options, house_rules)
        self.rounds = game == SOUTH or self.context.options.air_combat
        self.policy = {name: values[0] for name, values in LAND_POLICIES.items()} | (policy or {})

    def combat(self, attack):
        return Combat.parse(attack).ask(self.context)

    def outcomes(self, attack):
        """Each chance, its result, both sides' units afterwards, and whether the hex is empty."""
        ruling, ours, theirs = self.combat(attack), attack["attackers"], attack["defenders"]
        can_retreat = self.policy["retreat"] != "never" and all(step.rule != "10.4d" for step in ruling.steps)
        for result, chance in ruling.answer.chances.items():
            rolls = range(1, 7) if result == "FC" else [0]
            for hits in rolls:
                left = carried_out(result, hits, ours, theirs, self.policy, can_retreat)
                yield chance / len(rolls), result, *left

    def prospect(self, *mix):
        """Of one attack, or of several, each as a pair with its chance. It leaves out the column."""
        sums, chances, losses = Counter(), Counter(), []
        for attack, share in [(mix[0], 1)] if isinstance(mix[0], dict) else mix:
            for chance, result, ours, theirs, empty in self.outcomes(attack):
                chance, lost = share * chance, steps(attack["attackers"]) - steps(ours)
                able = [unit for unit in ours if unit.get("across") not in BARRIER.values()]
                sums["taken"] += chance * bool(
                    empty and able and result != "FC" and not attack.get("chemical")
                )
                sums["cleared"] += chance * empty
                sums["attacker_steps"] += chance * lost
                sums["defender_steps"] += chance * (steps(attack["defenders"]) - steps(theirs))
                chances[result] += chance
                losses.append((lost, result, chance))
        most, worst, _ = min(losses, key=lambda each: (-each[0], WORST_FIRST.index(each[1])))
        chance = sum(chance for lost, _, chance in losses if lost == most)
        return {
            **sums,
            "worst_result": worst,
            "worst_steps": most,
            "worst_chance": chance,
            "chances": chances,
        }

    def siege(self, attack, attacks):
        """In icepool, whose outcomes are the numbers of the positions."""
        positions = [(attack["attackers"], attack["defenders"], False)]

        @cache
        def again(number):
            ours, theirs, fallen = positions[number]
            if fallen or not ours:
                return number
            ways = Counter()
            for chance, _, *after in self.outcomes(attack | {"attackers": ours, "defenders": theirs}):
                if tuple(after) not in positions:
                    positions.append(tuple(after))
                ways[positions.index(tuple(after))] += int(chance * 86400)
            return icepool.Die(ways)

        figures = {
            "fallen": lambda ours, theirs, fallen: int(fallen),
            "repulsed": lambda ours, theirs, fallen: int(not fallen and not ours),
            "attacker_steps": lambda ours, theirs, fallen: steps(attack["attackers"]) - steps(ours),
            "defender_steps": lambda ours, theirs, fallen: steps(attack["defenders"]) - steps(theirs),
        }
        dice = [icepool.Die([0])]
        for _ in range(attacks):
            dice.append(dice[-1].map(again, star=False))

        def mean(die, figure):
            return die.map(lambda number: figure(*positions[number])).mean()

        return {name: tuple(mean(die, figure) for die in dice[1:]) for name, figure in figures.items()}

    def column(self, attack, positions):
        attackers = [attack["attackers"][at] for at in positions]
        return self.combat(attack | {"attackers": attackers}).answer.column

    def best_share(self, front):
        """The most that any assignment gains, and the fewest stacks that gain it."""
        stacks, targets = range(len(front["stacks"])), range(len(front["targets"]))
        gain = cache(lambda target, chosen: self.gain(front, target, chosen))
        plans = (
            (
                sum(gain(at, tuple(each for each in stacks if plan[each] == at)) for at in targets),
                plan.count(None),
            )
            for plan in product(
                *([None, *(at for at in targets if facing(each, at))] for each in front["stacks"])
            )
        )
        expected, spare = max(plans)
        return expected, len(stacks) - spare

    def gain(self, front, at, chosen):
        target, stacks = front["targets"][at], [front["stacks"][each] for each in chosen]
        assert all(facing(stack, at) for stack in stacks)
        attack = {
            "side": front["side"],
            "attackers": [unit for stack in stacks for unit in facing(stack, at)],
            "attacker_leaders": [leader for stack in stacks for leader in stack.get("leaders", [])],
            "defenders": target["defenders"],
            "defender_leaders": target.get("leaders", []),
            "terrain": target.get("terrain", []),
        }
        worth = target["points"] if front.get("goal") == "points" else 1
        return worth * self.prospect(attack)["taken"] if stacks else 0

    def air_combat(self, wings, closer):
        """14.4: each chance, with each side's units that stay and its number lost."""
        if not all(wings.values()):
            return [(1, wings, Counter())]
        rolling = {
            side: [each for each in wing if self.rounds or each["task"] == "fight"]
            for side, wing in wings.items()
        }
        if not any(rolling.values()):
            return [(1, wings, Counter())]
        nato, pact = (
            (1 if self.rounds else len(rolling[side])) @ die
            + sum(each["modifier"] for each in rolling[side])
            + bool(side == closer and rolling[side])
            for side, die in (("nato", 2 @ icepool.d6), ("pact", icepool.d10))
        )

        def beaten(nato, pact):
            """By what multiple each side is, or 0."""
            if self.rounds:
                return int(nato <= pact), int(pact <= nato)
            return tuple(
                sum(high >= times * low for times in (1, 2, 3, 4)) * (high > low)
                for low, high in ((nato, pact), (pact, nato))
            )

        die, ends = icepool.map(beaten, nato, pact), []
        for multiples, ways in die.items():
            fight = self._round(wings, closer, multiples) if self.rounds else self._one_roll(wings, multiples)
            ends += [(Fraction(ways, die.denominator()) * chance, *end) for chance, *end in fight]
        return ends

    def _least_prized_first(self, wing):
        def worth(flyer):
            figures = [flyer["shift"] * (flyer["task"] != "fight"), flyer["modifier"]]
            return figures[:: -1 if self.policy.get("air_prizes") == "fighters" else 1], not flyer[
                "helicopter"
            ]

        return sorted(wing, key=worth)

    def _one_roll(self, wings, multiples):
        if not any(multiples):
            return [(1, {"nato": [], "pact": []}, Counter())]
        left = {side: self._least_prized_first(wing) for side, wing in wings.items()}
        for side, multiple in zip(("nato", "pact"), multiples, strict=True):
            for helicopter in [each for each in left[side] if each["helicopter"]][: multiple == 3]:
                left[side].remove(helicopter)
            del left[side][: (0, 1, 2, 2, 4)[multiple]]
        return [(1, left, Counter({side: len(wings[side]) - len(left[side]) for side in wings}))]

    def _round(self, wings, closer, multiples):
        left, lost = dict(wings), Counter()
        for side, is_beaten in zip(("nato", "pact"), multiples, strict=True):
            if is_beaten:
                left[side] = self._least_prized_first(wings[side])[:-1]
                lost[side] = int(any(not each["helicopter"] for each in wings[ENEMY[side]]))
        if self.policy.get("air_withdraws") == "when_outnumbered":
            left = {side: wing * (len(wing) >= len(left[ENEMY[side]])) for side, wing in left.items()}
        return [(chance, end, lost + more) for chance, end, more in self.air_combat(left, closer)]

    def chain(self, attack, ours, theirs, closer):
        """The prospect, and each side's expected air losses, with those to South's [S]."""
        sides, mix, losses = (attack["side"], ENEMY[attack["side"]]), {}, Counter()
        nato, pact = 2 @ icepool.d6, icepool.d10 - 1
        downed = {"nato": (nato <= pact).probability(True), "pact": (pact <= nato).probability(True)}
        for chance, wings, lost in self.air_combat(dict(zip(sides, (ours, theirs), strict=True)), closer):
            supported = attack | {
                field: [
                    {"shift": each["shift"], "nation": each["nation"]}
                    for each in wings[side]
                    if each["task"] == "support"
                ]
                for field, side in zip(("attacker_air", "defender_air"), sides, strict=True)
            }
            mix.setdefault(str(supported), [supported, 0])[1] += chance
            sam = self.combat(supported).answer.chances.get("[S]", 0)
            for side in sides:
                losses[side] += chance * (lost[side] + sam * downed[side] * bool(wings[side]))
        return self.prospect(*mix.values()), losses[sides[0]], losses[sides[1]]


def facing(stack, target):
    if "reaches" not in stack:
        return stack["units"]
    ways = [way for way in stack["reaches"] if way["target"] == target]
    return [
        unit | {name: way[name] for name in ("from", "across") if way.get(name)}
        for way in ways
        for unit in stack["units"]
    ]


def subsets(count):
    """The smallest first."""
    return [each for size in range(1, count + 1) for each in combinations(range(count), size)]
