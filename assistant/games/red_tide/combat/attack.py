"""An attack as the players declare it: who takes part, and where (10.1)."""

from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from assistant.core.errors import BadInput
from assistant.core.hexes import Direction
from assistant.core.values import Flag, Value, Whole
from assistant.games.red_tide.map.counters import MOST_SHIFT, Shift
from assistant.games.red_tide.map.terrain import Across, TerrainChart, Terrains
from assistant.games.red_tide.sides import Nation, check_nations
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.pieces import Strength

MOST_UNITS = 200
MISSION_PACKAGE = 4  # 14.2: two fixed-wing units and two helicopters
BARRIERS = ("red_arrow", "impassable")  # 6.5


class Fighting(Value):
    nation: Nation
    support: Shift = 0
    # Only the what-if lab reads these.
    steps: Annotated[Whole, Field(ge=1, le=2)] = 2  # 1 if it is degraded or one-sided
    back: Strength | None = None  # its strength once degraded, if that is known
    back_support: Shift | None = None


class Attacker(Fighting):
    attack: Strength
    hexside: Direction | None = Field(None, alias="from")
    across: Across | None = None
    mountain: Flag = False


class Defender(Fighting):
    defense: Strength


class AirUnit(Value):
    shift: Shift
    nation: Nation
    helicopter: Flag = False  # no shift depends on it
    unit: Whole | None = None  # its number, in a game that tracks it


Air = Annotated[tuple[AirUnit, ...], Field(max_length=MOST_UNITS)]
Leaders = Annotated[tuple[Shift, ...], Field(max_length=MOST_UNITS)]


def check_package(air_units: int, field: str) -> None:
    if air_units > MISSION_PACKAGE:
        raise BadInput(field, "a side flies at most two fixed-wing units and two helicopters (14.2)")


A = TypeVar("A", bound="Attack")


class Attack(Value):
    side: Side
    attackers: tuple[Attacker, ...] = Field(max_length=MOST_UNITS)
    defenders: tuple[Defender, ...] = Field(max_length=MOST_UNITS)
    terrain: Terrains = ()
    attacker_air: Air = ()
    defender_air: Air = ()
    attacker_leaders: Leaders = ()
    defender_leaders: Leaders = ()
    chemical: Flag = False
    other_shift: Annotated[Whole, Field(ge=-MOST_SHIFT, le=MOST_SHIFT)] = 0
    # Short cuts, for players who would rather say so than give each unit's hexside and nation.
    surrounded: Flag = False
    mixed_nations: Flag = False
    non_soviet: Flag = False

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
        """The same attack, to be asked something else."""
        return question.parse({name: getattr(self, name) for name in Attack.model_fields} | more)

    def check(self, chart: TerrainChart) -> None:
        chart.check(self.terrain, "terrain")
        for position, unit in enumerate(self.attackers):
            chart.check_across(unit.across, f"attackers[{position}].across")

    @property
    def may_advance(self) -> bool:
        """10.8, 6.5: whatever the result."""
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
