"""Who fires at whom in a sector."""

from collections import Counter
from collections.abc import Sequence

from assistant.core.errors import BadInput
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.combat import air_rating
from assistant.games.red_storm.air.units import SPECIALIST_DICE, AirUnit
from assistant.games.red_storm.dice import at_most
from assistant.games.red_storm.options import Context
from assistant.wargame.permits import forbidden

Targets = tuple[tuple[int, ...], ...]  # for each unit, the position of its target, or of its two

POLICY = (
    "Where no targets are given, the best yellow units split while any enemy would go unattacked, and the "
    "strongest attack goes to the enemy that is likeliest to stay. A better plan may exist."
)


def usual_targets(
    ours: Sequence[AirUnit], theirs: Sequence[AirUnit], awacs: bool, context: Context
) -> Targets:
    if not theirs:
        return ((),) * len(ours)
    yellow = sorted(
        (at for at, unit in enumerate(ours) if unit.colour == "yellow"), key=lambda at: -ours[at].rating
    )
    split = yellow[: max(0, len(theirs) - len(ours))]

    def misses(at: int, stealth: bool = False) -> float:
        dice = 1 if at in split else ours[at].fire(at_air=True).dice
        return float((1 - at_most(air_rating(ours[at], awacs, stealth, context))) ** dice)

    load, stays = [0] * len(theirs), [1.0] * len(theirs)
    targets: list[tuple[int, ...]] = [()] * len(ours)
    for at in sorted([*range(len(ours)), *split], key=misses):
        target = min(
            range(len(theirs)), key=lambda each: (load[each], -stays[each], not theirs[each].stealth)
        )
        targets[at] += (target,)
        load[target] += 1
        stays[target] *= misses(at, theirs[target].stealth)
    return tuple(targets)


def _is_even(targets: Targets, enemies: int) -> bool:
    load = Counter(target for each in targets for target in each)
    return max(load.values(), default=0) - min((load[at] for at in range(enemies)), default=0) <= 1


def check_targets(targets: Targets, ours: Sequence[AirUnit], enemies: int) -> None:
    if len(targets) != len(ours) or any(bool(each) != bool(enemies) for each in targets):
        raise BadInput("", "give each unit a target")
    for unit, each in zip(ours, targets, strict=True):
        if any(target >= enemies for target in each):
            raise BadInput("", f"a target is a position from 0 to {enemies - 1}")
        may_split = unit.colour == "yellow" and len(ours) < enemies and len({*each}) == SPECIALIST_DICE
        if each[1:] and not may_split:
            raise forbidden(h.SUPERIORITY, "only an outnumbered yellow unit attacks two different enemies")
    if not _is_even(targets, enemies):
        raise forbidden(h.SUPERIORITY, "every enemy must be attacked before any is attacked again")


def retargeted(targets: Targets, unit: int, old: int, new: int, enemies: int) -> Targets:
    """Returns the targets with one unit's attack moved from enemy `old` to `new`.

    If that would spread the attacks unevenly, an attack on `new` moves to `old` in exchange.
    """

    def turned(plan: Targets, at: int, a: int, b: int) -> Targets:
        return (*plan[:at], tuple(b if each == a else each for each in plan[at]), *plan[at + 1 :])

    if new in targets[unit]:
        return targets
    plan = turned(targets, unit, old, new)
    if _is_even(plan, enemies):
        return plan
    return turned(plan, next(at for at, each in enumerate(targets) if new in each), new, old)
