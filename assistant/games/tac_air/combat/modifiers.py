"""The sums of a combat: modifiers apply to each unit (7.1.2), and the steps add up to the differential."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from assistant.core.errors import BadInput, in_field
from assistant.core.ruling import Working
from assistant.core.words import number, signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import (
    NO_ATTACK,
    Aircraft,
    Artillery,
    Defender,
    DefendingArtillery,
    Firer,
    Unit,
)
from assistant.wargame.figures import Figure

U = TypeVar("U")


@dataclass(frozen=True)
class Sum:
    """Writes one unit's lines in the working. A defender's lines lower the differential."""

    force: "SideTotal"
    name: str
    field: str

    def start(self, rule: str, factor: str, value: int) -> None:
        self._count(rule, f"{factor} {value}", value)

    def add(self, rule: str, why: str, value: int) -> None:
        if value:
            self._count(rule, f"{why} {signed(value)}", value)

    def modify(self, rule: str, why: str, figure: Figure, applies: bool = True) -> None:
        """Adds one of the rulebook's modifiers, as it is played, if it applies."""
        if applies:
            self.add(rule, why, figure(self.force.context))

    def say(self, rule: str, text: str) -> None:
        self.force.working.say(rule, f"{self.name}: {text}")

    def refuse(self, why: str) -> BadInput:
        return BadInput(self.field, why)

    def _count(self, rule: str, text: str, value: int) -> None:
        self.force.total += value
        self.force.working.add(rule, f"{self.name}: {text}", self.force.sign * value)


@dataclass
class SideTotal:
    """The running sum of one side's factors in a combat. `sign` is 1 for the attack, -1 for the defence."""

    working: Working
    context: Context
    sign: int
    total: int = 0

    def each(self, units: Sequence[U], name: str, field: str) -> Iterator[tuple[U, Sum]]:
        for at, unit in enumerate(units):
            yield unit, Sum(self, f"{name} {at + 1}" if units[1:] else name, f"{field}[{at}]")


def forces(working: Working, context: Context) -> tuple[SideTotal, SideTotal]:
    return SideTotal(working, context, 1), SideTotal(working, context, -1)


def _condition(unit: Unit, sum: Sum, dark: bool) -> None:
    sum.modify("7.1.5.1", "disrupted", printed.DISRUPTED, bool(unit.disruption))
    if unit.disruption > 1:
        cost = number(-printed.DISRUPTED(sum.force.context))
        sum.force.working.note("7.1.5.1", f"Disruption costs {cost} once, however many levels there are.")
    sum.modify("10.4.2", "its headquarters is out of command", printed.OUT_OF_COMMAND, unit.hq_out_of_command)
    sum.modify("14.4.2.2", "night or fog", printed.IN_THE_DARK, dark)
    sum.modify("16.2.1.2", "contaminated", printed.CONTAMINATED, unit.contaminated)


def _check_factor(factor: int, sum: Sum) -> None:
    if not factor:
        raise sum.refuse("a unit whose printed factor is 0 cannot attack (7.1.1)")


def add_attacker(unit: Firer, sum: Sum, dark: bool, rule: str = "7.1.3") -> None:
    _check_factor(unit.a, sum)
    if unit.disruption >= NO_ATTACK:
        raise sum.refuse(f"a unit with {NO_ATTACK} or more disruption levels cannot attack (7.3.1.3)")
    sum.start(rule, "A factor", unit.a)
    sum.modify("10.4.1.6", "out of supply", printed.OUT_OF_SUPPLY, unit.out_of_supply)
    _condition(unit, sum, dark)


def add_artillery(unit: Artillery | DefendingArtillery, sum: Sum) -> None:
    """Adds an artillery unit's indirect fire to the sum. Night and fog do not hinder it."""
    if unit.disruption or unit.in_enemy_zone:
        raise sum.refuse("artillery that is disrupted or in an enemy zone cannot fire indirectly (11.3.2)")
    if unit.jammed:
        raise sum.refuse("jammed artillery cannot fire indirectly (15.1.2.2)")
    if isinstance(unit, Artillery):
        add_attacker(unit, sum, dark=False, rule="11.3.3")
        return
    _check_factor(unit.b, sum)
    sum.start("11.3.3", "B factor", unit.b)
    _condition(unit, sum, dark=False)
    sum.force.working.note(
        "11.3.3", "Defending artillery adds its B factor, so being out of supply costs it nothing."
    )


def add_defender(
    unit: Defender, sum: Sum, dark: bool, *, from_air: bool = False, terrain: bool = True
) -> None:
    if unit.moving_on_road and (unit.non_moving or unit.urban_engineer):
        with in_field(sum.field):
            raise BadInput("", "engineers and the non-moving side do not go with the moving side (9.4.2.1)")
    sum.start("7.1.3", "B factor", unit.b)
    if unit.urban_engineer and unit.helicopter:
        sum.say("9.4.2.1", "engineers do nothing for a helicopter")
    elif unit.urban_engineer:
        sum.add("9.4.2.1", "doubled by engineers", unit.b)
    if from_air and unit.moving_on_road and not unit.helicopter:
        sum.modify("11.1.2", "caught moving, with no cover from terrain", printed.EXPOSED)
    elif terrain:
        sum.add("7.1.2", "terrain", unit.terrain_modifier)
    _condition(unit, sum, dark)


def add_aircraft(unit: Aircraft, sum: Sum, rule: str, factor: str) -> None:
    if sum.force.sign > 0:
        _check_factor(unit.factor, sum)
    sum.start(rule, factor, unit.factor)
    if unit.half_flight and unit.factor:
        sum.add("7.1.5.2", "half flight", max(1, unit.factor // 2) - unit.factor)
