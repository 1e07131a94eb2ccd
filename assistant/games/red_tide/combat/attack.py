"""An attack as the players declare it: who takes part, and where (10.1)."""

from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Direction
from assistant.core.values import Flag, Value, Whole
from assistant.games.red_tide.map.counters import MOST_SHIFT, Shift
from assistant.games.red_tide.map.terrain import Across, TerrainChart, Terrains
from assistant.games.red_tide.sides import Nation, check_nations
from assistant.wargame.counters.pieces import Strength
from assistant.wargame.pact_and_nato import SIDES, Side

MOST_UNITS = 200
OF_EACH_KIND = 2  # 14.2: the most fixed-wing units, and the most helicopters, that a side flies to one hex
MISSION_PACKAGE = 2 * OF_EACH_KIND
BARRIERS = ("red_arrow", "impassable")  # 6.5


class Fighting(Value):
    nation: Nation = fact("Nation", "The unit's nationality.")
    support: Shift = fact("Support shift", "The column shift that is printed on the counter, if any.", 0)
    steps: Whole = fact(
        "Steps",
        "2 at full strength, or 1 if it is degraded or one-sided. Only the lab reads it.",
        2,
        ge=1,
        le=2,
    )
    back: Strength | None = fact(
        "Degraded strength", "Its strength once degraded, if that is known. Only the lab reads it.", None
    )
    back_support: Shift | None = fact(
        "Degraded support", "Its support shift once degraded, if that is known. Only the lab reads it.", None
    )


class Attacker(Fighting):
    attack: Strength = fact("Attack", "The unit's attack strength.")
    hexside: Direction | None = fact(
        "From", "The side of the target hex that it attacks from.", None, alias="from"
    )
    across: Across | None = fact("Across", "The river or other hexside that it attacks across, if any.", None)
    mountain: Flag = fact("Mountain unit", "It is a mountain unit, which lessens a peak's shift.", False)


class Defender(Fighting):
    defense: Strength = fact("Defence", "The unit's defence strength.")


class AirUnit(Value):
    shift: Shift = fact("Shift", "The columns that the air unit gives in support.")
    nation: Nation = fact("Nation", "The air unit's nationality.")
    helicopter: Flag = fact("Helicopter", "It is a helicopter. No shift depends on this.", False)
    unit: Whole | None = fact("Unit number", "Its number, in a game that tracks it.", None)


Air = Annotated[tuple[AirUnit, ...], Field(max_length=MOST_UNITS)]
Leaders = Annotated[tuple[Shift, ...], Field(max_length=MOST_UNITS)]


def check_package(air_units: int, field: str) -> None:
    if air_units > MISSION_PACKAGE:
        raise BadInput(field, "a side flies at most two fixed-wing units and two helicopters (14.2)")


A = TypeVar("A", bound="Attack")


class Attack(Value):
    side: Side = fact("Attacker", "The side that attacks.")
    attackers: tuple[Attacker, ...] = fact("Attackers", "The attacking land units.", max_length=MOST_UNITS)
    defenders: tuple[Defender, ...] = fact(
        "Defenders",
        "The land units in the target hex. With none, a lone leader is attacked.",
        max_length=MOST_UNITS,
    )
    terrain: Terrains = fact("Terrain", "The terrain of the target hex.", ())
    attacker_air: Air = fact("Attacking air", "The air units that support the attack.", ())
    defender_air: Air = fact("Defending air", "The air units that support the defence.", ())
    attacker_leaders: Leaders = fact("Attacking leaders", "The shift of each leader with the attackers.", ())
    defender_leaders: Leaders = fact("Defending leaders", "The shift of each leader in the target hex.", ())
    chemical: Flag = fact("Chemicals", "The attacker uses chemical weapons.", False)
    other_shift: Whole = fact(
        "Other shift",
        "Columns that the players add by hand: positive to the right, for the attacker.",
        0,
        ge=-MOST_SHIFT,
        le=MOST_SHIFT,
    )
    surrounded: Flag = fact(
        "Surrounded", "The defender is surrounded. It saves giving each attacker's hexside.", False
    )
    mixed_nations: Flag = fact(
        "Mixed nations", "The attackers are of several nations. It saves giving each one's nation.", False
    )
    non_soviet: Flag = fact(
        "Non-Soviet",
        "Some of the Pact's land units are not Soviet. It saves giving each one's nation.",
        False,
    )

    @model_validator(mode="after")
    def _can_be_declared(self) -> Self:
        if not self.attackers:
            raise BadInput("attackers", "an attack needs at least one attacking unit (10.1)")
        if not self.defenders and not self.defender_leaders:
            raise BadInput(
                "defenders", "an empty hex cannot be attacked; give a unit or a lone leader (10.1)"
            )
        if "sea" in self.terrain:
            raise BadInput("terrain", "nothing defends an all-sea hex (10.4e)")
        check_nations(self.side, (unit.nation for unit in self.attackers), "attackers")
        check_nations(self.defender, (unit.nation for unit in self.defenders), "defenders")
        for side, air, field in (
            (self.side, self.attacker_air, "attacker_air"),
            (self.defender, self.defender_air, "defender_air"),
        ):
            check_nations(side, (unit.nation for unit in air), field)
            check_package(len(air), field)
        return self

    def as_question(self, question: type[A], **more: object) -> A:
        """Returns another question about the same attack."""
        return question.parse({name: getattr(self, name) for name in Attack.model_fields} | more)

    def check(self, chart: TerrainChart) -> None:
        chart.check(self.terrain, "terrain")
        for position, unit in enumerate(self.attackers):
            chart.check_across(unit.across, f"attackers[{position}].across")

    @property
    def may_advance(self) -> bool:
        """Whether the attackers could advance into the hex, whatever the result (10.8, 6.5)."""
        return not self.chemical and any(unit.across not in BARRIERS for unit in self.attackers)

    @property
    def defender(self) -> Side:
        return SIDES.enemy[self.side]

    @property
    def attack(self) -> int:
        return sum(unit.attack for unit in self.attackers)

    @property
    def defense(self) -> int:
        return sum(unit.defense for unit in self.defenders)
