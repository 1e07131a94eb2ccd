"""A ground or helicopter counter as it is printed (1.2.1), and the unit that it becomes in play."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex, LetteredHex
from assistant.core.values import Flag, Name, Value, Whole
from assistant.games.tac_air.facts import MOST_RANGE, Factor
from assistant.games.tac_air.units import DESTROYED, NO_ZONE
from assistant.wargame.counters import pieces
from assistant.wargame.pact_and_nato import Side

# "ground" is a ground unit whose kind has not been entered.
Kind = Literal[
    "ground", "armored", "infantry", "recon", "anti_tank", "engineer", "paratrooper", "helicopter",
    "artillery", "air_defense", "signal", "headquarters", "supply",
]  # fmt: skip
Nation = Literal["soviet", "american", "german"]
Movement = Literal["tracked", "wheeled", "helicopter", "leg"]
Branch = Literal["maneuver", "artillery", "air_defense"]
Level = Literal["brigade", "division", "overall"]
Dot = Literal["both", "moving", "non_moving", "neither"]
Disruption = Annotated[Whole, Field(ge=0, le=DESTROYED - 1)]

SUPPORTING: tuple[Kind, ...] = ("artillery", "air_defense", "signal", "headquarters", "supply")


class Face(pieces.Face):
    """One side of a counter: its A factor (`attack`), its B factor (`defense`), and its range or span."""

    attack: Factor = 0
    defense: Factor = 0
    range: Annotated[Whole, Field(ge=0, le=MOST_RANGE)] = 0  # for a headquarters or supply unit, its span
    movement: Literal[0] = Field(0, exclude=True)  # a counter shows a type of movement instead (6.3.1)

    def __str__(self) -> str:
        return f"{self.attack}-{self.defense}" + (f" ({self.range})" if self.range else "")


class Counter(Value):
    side: Side
    name: Name
    kind: Kind = "ground"
    nation: Nation | None = None
    front: Face  # the moving side
    back: Face | None = None  # the non-moving side; until it is entered, the front's figures stand for it
    movement: Movement | None = None  # None until it is entered
    dot: Dot | None = None  # the sides with a zone of control dot; if None, both, but none for `SUPPORTING`
    division: Name | None = None  # its place on the Organization Card (9.2.1)
    brigade: Name | None = None  # or its regiment
    level: Level = "brigade"  # of a headquarters
    branch: Branch = "maneuver"  # of a headquarters or a supply unit (9.2.1.2, 9.3.1)
    integral_supply: Flag = False
    heavy: Flag = False  # artillery with a circled F
    radar: Flag = False  # air defence with an underlined A factor
    pink: Flag = False  # a pink movement symbol: the unit must flip after it moves (6.4.4)
    hex: LetteredHex | None = None  # where it is set up

    @model_validator(mode="after")
    def _is_of_its_side(self) -> Self:
        if self.nation and (self.nation == "soviet") != (self.side == "pact"):
            raise BadInput("nation", "Soviet units are the Pact's, and American and German units are NATO's")
        return self

    @property
    def moves_as(self) -> Movement | None:
        return self.movement or ("helicopter" if self.kind == "helicopter" else None)

    @property
    def is_airmobile(self) -> bool:
        """Whether it is a paratrooper with helicopters on its front, and on foot on its back (17.3)."""
        return (self.kind, self.movement) == ("paratrooper", "helicopter")

    @property
    def carries_supply(self) -> bool:
        """Whether it needs no supply unit (9.3.1.4)."""
        return self.integral_supply or self.kind in ("headquarters", "supply")

    @property
    def reloads(self) -> bool:
        """Whether its non-moving side shows that it has fired or is depleted."""
        return self.kind in ("artillery", "air_defense")

    def has_dot(self, non_moving: bool) -> bool:
        dot = self.dot or ("neither" if self.kind in SUPPORTING else "both")
        return dot in ("both", "non_moving" if non_moving else "moving")


@dataclass(frozen=True)
class UnitInPlay(pieces.Unit):
    """A counter with its markers. It is `degraded` while it shows its non-moving side."""

    counter: Counter
    disruption: int = 0
    fired_marker: bool = False  # on heavy artillery (10.2.3.2)
    suppressed: bool = False
    contaminated: bool = False
    headquarters: int | None = None  # the id of the one that it is put under; if None, its formation's
    supplier: int | None = None  # the id of its own supply unit; if None, its formation's
    # What the players say, which counts wherever the map cannot tell:
    out_of_command: bool = False
    out_of_supply: bool = False
    hq_out_of_command: bool = False
    beside_hq: bool = False
    in_enemy_zone: bool = False
    # What it has done:
    prepared: tuple[tuple[int, str], ...] = ()  # the turn and activity of its latest steps of preparation
    entered_on: int = 0  # the turn on which it moved in from off the map
    moved_on: int = 0  # the last turn on which it moved
    worked_on: int | None = None  # the last turn on which it did an engineer's task (18.1)
    lost_on: int = 0  # the turn on which it was last eliminated
    exited: bool = False
    has_scored: bool = False  # for passing through the scenario's hex, or for leaving the map

    @property
    def side(self) -> Side:
        return self.counter.side

    @property
    def kind(self) -> Kind:
        return self.counter.kind

    @property
    def non_moving(self) -> bool:
        return self.degraded

    @property
    def face(self) -> Face:
        return (self.degraded and self.counter.back) or self.counter.front

    @property
    def moves_as(self) -> Movement | None:
        """Its type of movement, or None if that has not been entered."""
        return "leg" if self.counter.is_airmobile and self.non_moving else self.counter.moves_as

    @property
    def is_depleted(self) -> bool:
        return self.kind == "air_defense" and self.non_moving

    @property
    def has_fired(self) -> bool:
        return self.kind == "artillery" and self.non_moving

    @property
    def has_zone(self) -> bool:
        return self.disruption < NO_ZONE and self.counter.has_dot(self.non_moving)

    def __str__(self) -> str:
        return f"{self.counter.name} {self.face}"


@dataclass(frozen=True)
class Position(pieces.Position[UnitInPlay]):
    @property
    def waiting(self) -> list[UnitInPlay]:
        """The units that have yet to enter. One that has left the map cannot come back (4.7.2)."""
        return [unit for unit in super().waiting if not unit.exited]

    def enemies_of(self, side: str, with_zone: bool) -> tuple[Hex, ...]:
        """The hexes of a side's enemies that have a zone of control, or of those that have none."""
        enemies = (unit for unit in self.units.values() if unit.side != side)
        return pieces.hexes_under(unit for unit in enemies if unit.has_zone == with_zone)
