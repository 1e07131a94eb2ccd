"""What it takes to enter one hex. The questions `move` and `reach` both cost every hex here."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Step
from assistant.core.values import Name
from assistant.core.words import mixed
from assistant.games.added.rules import ANY, Rules
from assistant.wargame.filling import one_of

MovementClass = Annotated[
    Name | None, fact("Class", "The unit's movement class. By default, the rules' first.", alias="class")
]


class Part(NamedTuple):
    """One of the costs of a hex."""

    rule: str
    reason: str
    points: Fraction


@dataclass(frozen=True)
class Entry:
    """What entering a hex takes. The text of `bar` and of `stop` follows the hex's name."""

    parts: tuple[Part, ...] = ()
    bar: Step | None = None  # why no allowance is enough
    stop: Step | None = None  # why the move ends there

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction(0))

    def __str__(self) -> str:
        """Returns the sum, as in 'woods 2 + river 1 = 3'."""
        items = " + ".join(f"{part.reason} {mixed(part.points)}" for part in self.parts)
        return f"{items} = {mixed(self.points)}" if self.parts[1:] else items


def class_or_first(rules: Rules, name: str | None) -> str:
    """Returns the class that a counter moves as: its own, or the first if the rules do not have that."""
    classes = rules.movement.classes
    return name if name and name in classes else next(iter(classes), ANY)


def class_asked(rules: Rules, name: str | None) -> str:
    """Returns the class that a question names, or else the first. Raises `BadInput` for an unknown one."""
    if name and not rules.movement.classes:
        raise BadInput("class", f"{rules.title} has no movement classes")
    return class_or_first(rules, name and one_of(rules.movement.classes, name, "class"))


@lru_cache(maxsize=4096)
def entering(
    rules: Rules,
    movement_class: str,
    terrain: tuple[str, ...],
    from_zone: bool = False,
    in_zone: bool = False,
) -> Entry:
    """Returns what it takes to enter a hex. `terrain` names what is in it and on the hexside crossed."""
    zones, ground = rules.zones, _ground(rules, movement_class, dict.fromkeys(terrain))
    if ground.bar or zones.kind == "none":
        return ground
    rule = zones.rule or rules.movement.rule
    if from_zone and zones.kind == "locking":
        return Entry(
            bar=Step(rule, "cannot be entered, since no unit may move out of an enemy zone of control")
        )
    if from_zone and in_zone and zones.kind == "rigid":
        return Entry(bar=Step(rule, "cannot be entered straight from one enemy zone of control into another"))
    tolls = {"leaving a zone": from_zone * zones.leave, "entering a zone": in_zone * zones.enter}
    parts = (Part(rule, reason, Fraction(points)) for reason, points in tolls.items() if points)
    stop = Step(rule, "is in an enemy zone of control, which ends the move")
    return Entry((*ground.parts, *parts), stop=stop if in_zone and zones.kind != "fluid" else ground.stop)


def _ground(rules: Rules, movement_class: str, names: Iterable[str]) -> Entry:
    """Costs the terrain alone. A road that the class may use takes the place of all the rest."""
    roads: list[Entry] = []
    plain: list[Part] = []
    added: list[Part] = []
    bar = stop = None
    for name in names:
        terrain = rules.terrain[name]
        cost, rule = terrain.cost_for(movement_class), terrain.rule or rules.movement.rule
        how = f"is across {name}" if terrain.hexside and not terrain.replaces else f"is {name}"
        ends = Step(rule, f"{how}, which ends the move") if terrain.stop else None
        if terrain.replaces:
            if cost and cost.points is not None:
                roads.append(Entry((Part(rule, name, cost.points),), stop=ends))
            continue
        stop = stop or ends
        if cost and cost.points is None:
            whom = f" to {movement_class} units" if movement_class in terrain.cost and movement_class else ""
            bar = bar or Step(rule, f"{how}, which is prohibited{whom}")
        elif cost and cost.points is not None:
            (added if cost.is_added else plain).append(Part(rule, name, cost.points))
    if roads:
        return min(roads, key=lambda road: road.points)
    if bar:
        return Entry(bar=bar)
    usual = Part(rules.movement.rule, "the hex", Fraction(1))
    return Entry((max(plain, key=lambda part: part.points, default=usual), *added), stop=stop)
