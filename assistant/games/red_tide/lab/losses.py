"""What a result does to the units (10.7), when each player's choices follow a policy."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar

from assistant.core.dice import D6
from assistant.core.fields import fact
from assistant.core.ruling import Working
from assistant.games.red_tide.air.superiority import AirPolicy
from assistant.games.red_tide.combat import column_shifts, odds
from assistant.games.red_tide.combat.attack import BARRIERS, Attack, Attacker, Defender
from assistant.games.red_tide.combat.combat_results import LADDER, AttackTable, attack_table
from assistant.games.red_tide.options import Context

U = TypeVar("U", Attacker, Defender)
_Steps = tuple[int, ...]  # those left in each unit


_CHOICE_WORDS = {
    "a_one_step_unit_if_any": "a unit with one step, if it has one",
    "the_enemy_picks": "the unit that the enemy picks",
    "full_strength_first": "full-strength units first",
    "one_step_first": "units with one step first",
    "weakest": "the weakest unit",
    "strongest": "the strongest unit",
    "support": "air units that support the combat",
}


def in_words(choice: str) -> str:
    """Returns one value of a policy as the end of the sentence that its title begins."""
    return _CHOICE_WORDS.get(choice, choice.replace("_", " "))


class Policy(AirPolicy):
    """How the players are assumed to choose."""

    retreat: Literal["unless_surrounded", "never"] = fact(
        "The defender can retreat",
        "Whether the defender is assumed to have a hex to retreat to.",
        "unless_surrounded",
    )
    withdrawal: Literal["stays_if_it_survives", "retreats", "stays"] = fact(
        "On a Defender Withdrawal (DW), the defender",
        "What the defender chooses on a Defender Withdrawal.",
        "stays_if_it_survives",
    )
    exchange: Literal["a_one_step_unit_if_any", "the_enemy_picks", "its_weakest_unit"] = fact(
        "On an Even Exchange (EE), each side loses",
        "Which unit each side loses on an Even Exchange.",
        "a_one_step_unit_if_any",
    )
    own_losses: Literal["full_strength_first", "weakest", "strongest"] = fact(
        "A side's own losses fall on",
        "Which of its units a side picks for its own losses.",
        "full_strength_first",
    )
    enemy_losses: Literal["strongest", "one_step_first", "weakest"] = fact(
        "Losses that the enemy picks fall on",
        "Which units a side picks when it chooses the enemy's losses.",
        "strongest",
    )

    def state(self, working: Working, names: Sequence[str]) -> None:
        for name in names:
            rule = "14.4" if name in AirPolicy.model_fields else "10.7"
            title, value = type(self).model_fields[name].title, in_words(getattr(self, name))
            working.note(rule, f"Assumed: {title}: {value}.")


LAND_POLICIES = tuple(name for name in Policy.model_fields if name not in AirPolicy.model_fields)


class _Lazy(dict[Any, Any]):
    """A mapping that works out each value on first use. It is quicker to read than a cached function."""

    def __init__(self, work_out: Callable[[Any], Any]) -> None:
        self._work_out = work_out

    def __missing__(self, key: object) -> Any:
        return self.setdefault(key, self._work_out(key))


class Survivors(Generic[U]):
    """One side's units, with so many steps left in each. It is built once, and keeps its successors."""

    def __init__(
        self, units: Sequence[U], steps: _Steps, policy: Policy, known: dict[_Steps, "Survivors[U]"]
    ) -> None:
        self._start: Sequence[U] = units
        self._steps, self._policy = steps, policy
        self._known: dict[_Steps, Survivors[U]] = known
        self._alive: dict[int, U] = {
            at: _at_strength(unit, left)
            for at, (unit, left) in enumerate(zip(units, steps, strict=True))
            if left
        }
        self.units: tuple[U, ...] = tuple(self._alive.values())
        self.strength, self.steps = sum(map(_strength, self.units)), sum(steps)
        self.support = sum(unit.support for unit in self.units)
        self.after: Mapping[str | None, Survivors[U]] = _Lazy(self._after)  # by the kind of loss

    @property
    def could_advance(self) -> bool:
        """Whether any attacker could advance, which one across a barrier cannot (6.5)."""
        return any(isinstance(unit, Attacker) and unit.across not in BARRIERS for unit in self.units)

    @classmethod
    def of(cls, units: Sequence[U], policy: Policy) -> "Survivors[U]":
        return cls(units, tuple(unit.steps for unit in units), policy, {})

    def _after(self, loss: str | None) -> "Survivors[U]":
        if loss is None or not self.units:
            return self
        if (steps := self._suffer(loss)) not in self._known:
            self._known[steps] = Survivors(self._start, steps, self._policy, self._known)
        return self._known[steps]

    def _suffer(self, loss: str) -> _Steps:
        policy = self._policy
        if loss in ("all", "each"):
            return tuple(max(0, left - 1) if loss == "each" else 0 for left in self._steps)
        if loss == "exchange":
            cheap = policy.exchange == "a_one_step_unit_if_any" and 1 in self._steps
            if cheap or policy.exchange == "its_weakest_unit":
                return self._hit("one_step_first" if cheap else "weakest", hits=2, weakest=True)
        rule = policy.own_losses if loss == "own" else policy.enemy_losses
        return self._hit(rule, hits=1, weakest=rule in ("weakest", "full_strength_first"))

    def _hit(self, rule: str, hits: int, weakest: bool) -> _Steps:
        preferred = {"full_strength_first": 2, "one_step_first": 1}.get(rule)
        sign = 1 if weakest else -1
        victim = min(
            self._alive, key=lambda at: (self._steps[at] != preferred, sign * _strength(self._alive[at]))
        )
        return tuple(max(0, left - hits) if at == victim else left for at, left in enumerate(self._steps))


def _strength(unit: Attacker | Defender) -> int:
    return unit.attack if isinstance(unit, Attacker) else unit.defense


@lru_cache(maxsize=1024)
def _degraded(unit: U) -> U:
    strength = -(-_strength(unit) // 2) if unit.back is None else unit.back
    support = unit.support if unit.back_support is None else unit.back_support
    return unit.but(
        **{"attack" if isinstance(unit, Attacker) else "defense": strength}, support=support, steps=1
    )


def _at_strength(unit: U, left: int) -> U:
    return unit if left == unit.steps else _degraded(unit)


Attackers = Survivors[Attacker]
Defenders = Survivors[Defender]
# A result, what it leaves of each side, whether the hex is left empty, and its weight.
Ending = tuple[str, Attackers, Defenders, bool, int]


@lru_cache(maxsize=1024)
def _results(table: AttackTable, rung: int) -> tuple[tuple[str, int], ...]:
    ways: Counter[str] = Counter()
    for roll, weight in table.dice.weights.items():
        ways[table.by_face.result(rung, roll)] += weight
    return tuple(ways.items())


_MOST_HITS = len(D6.faces)
_LOSSES: dict[str, tuple[str | None, str | None]] = {
    "AE": ("all", None), "AS": ("each", None), "AB[D]": ("enemy", None), "AB": ("own", None),
    "EE": ("exchange", "exchange"), "DD": (None, "own"), "DW": (None, "own"), "DR": (None, "enemy"),
    "DS": (None, "each"), "DE": (None, "all"), "DE/O": (None, "all"), "-": (None, None), "[S]": (None, None),
}  # fmt: skip


class RepeatedAttack:
    """An attack that can be made again on whatever is left."""

    def __init__(self, attack: Attack, context: Context, policy: Policy) -> None:
        self._attack, self._context, self._policy = attack, context, policy
        self._table = attack_table(context, attack.side)
        self._kinds: Mapping[Survivors[Any], object] = _Lazy(self._kind)
        self._shifts: dict[object, tuple[int, bool]] = {}
        self._rungs: dict[tuple[int, int], int] = {}
        self.attackers, self.defenders = (
            Survivors.of(attack.attackers, policy),
            Survivors.of(attack.defenders, policy),
        )
        self.ways = sum(self._table.dice.weights.values()) * _MOST_HITS

    def column(self, attackers: Attackers, defenders: Defenders) -> tuple[int, bool]:
        """Returns the attack's rung, and whether the defender can retreat."""
        key = (self._kinds[attackers], self._kinds[defenders])
        if key not in self._shifts:
            attack = self._attack.but(attackers=attackers.units, defenders=defenders.units)
            can_retreat = self._policy.retreat != "never" and not column_shifts.is_surrounded(attack)
            self._shifts[key] = column_shifts.net_shift(attack, self._context, Working()), can_retreat
        strengths = (attackers.strength, defenders.strength)
        if strengths not in self._rungs:
            self._rungs[strengths] = odds.base_rung(*strengths, self._context.options)
        shift, can_retreat = self._shifts[key]
        return LADDER.cap(self._rungs[strengths] + shift), can_retreat

    def _kind(self, force: Survivors[Any]) -> object:
        """Returns the facts about a force that the shifts depend on."""
        kinds = (
            column_shifts.Makeup.of(each, self._attack) if isinstance(each, Attacker) else each.nation
            for each in force.units
        )
        return frozenset(kinds), force.support

    def outcomes(self, attackers: Attackers, defenders: Defenders) -> list[Ending]:
        """Gives each way that one attack can end, with weights that sum to `ways`."""
        if not defenders.units:  # 12.6
            return [("DE", attackers, defenders, True, self.ways)]
        rung, can_retreat = self.column(attackers, defenders)
        return endings(self._table, rung, attackers, defenders, can_retreat, self._policy)


def endings(
    table: AttackTable,
    rung: int,
    attackers: Attackers,
    defenders: Defenders,
    can_retreat: bool,
    policy: Policy,
) -> list[Ending]:
    """Gives each way that an attack on this rung can end, with its weight."""
    withdraws = policy.withdrawal == "retreats" or (
        policy.withdrawal == "stays_if_it_survives" and defenders.steps == 1
    )
    retreats = () if not can_retreat else ("DR", "DW") if withdraws else ("DR",)
    outcomes = []
    for result, weight in _results(table, rung):
        ours, theirs = attackers, defenders
        if result == "FC":
            for _hit in range(_MOST_HITS):
                ours, theirs = ours.after["own"], theirs.after["own"]
                outcomes.append((result, ours, theirs, not theirs.units, weight))
        elif result in retreats:
            outcomes.append((result, ours, theirs, True, weight * _MOST_HITS))
        else:
            our_loss, their_loss = _LOSSES[result]
            ours, theirs = ours.after[our_loss], theirs.after[their_loss]
            outcomes.append((result, ours, theirs, not theirs.units, weight * _MOST_HITS))
    return outcomes
