"""The game pieces (2.2 to 2.4, 14.0): a counter as printed, and a unit in play."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self, cast

from pydantic import Field, model_validator

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name, Value, Whole
from assistant.games.red_tide.sides import Nation, nation_name, side_of
from assistant.games.red_tide.turn.sequence import TurnNumber
from assistant.wargame.counters import pieces
from assistant.wargame.pact_and_nato import Side

MOST_SHIFT = 99

Kind = Literal[
    "armor", "mechanized", "motorized", "infantry", "recon", "artillery", "anti_tank", "engineer",
    "mountain", "airborne", "airmobile", "marine", "special_forces", "leader",
]  # fmt: skip
Size = Literal["company", "battalion", "regiment", "brigade", "division"]
Shift = Annotated[Whole, Field(ge=0, le=MOST_SHIFT)]
Edge = Literal["S", "W"]
AirFigure = Annotated[Whole, Field(ge=0, le=9)]


class Face(pieces.Face):
    support: Shift = 0  # a leader's shift too


class Printed(Value):
    """What is printed on every counter, land or air."""

    nation: Nation
    name: Name | None = None
    hex: Hex | None = None  # where it is set up
    turn: TurnNumber | None = None  # or when it arrives
    variable: Flag = False  # or South's (?)

    @model_validator(mode="after")
    def _starts_or_arrives(self) -> Self:
        if sum(map(bool, (self.hex, self.turn, self.variable))) > 1:
            raise BadInput("turn", "a counter has a set-up hex or a turn of arrival, not both (3.0)")
        return self

    @property
    def side(self) -> Side:
        return side_of(self.nation)


class Counter(Printed):
    kind: Kind
    size: Size = "division"
    front: Face
    back: Face | None = None  # None if it is one-sided
    edge: Edge | None = None


class AirCounter(Printed):
    helicopter: Flag = False
    shift: AirFigure = 1
    modifier: AirFigure = 0  # for air superiority

    @property
    def is_sixth_fleet(self) -> bool:
        """Whether it is a US Sixth Fleet air unit, which may be based at sea (South's 3.2)."""
        return self.variable and self.nation == "us"

    def __str__(self) -> str:
        what = self.name or ("helicopter" if self.helicopter else "fixed-wing")
        modifier = f", +{self.modifier}" if self.modifier else ""
        return f"{nation_name(self.nation)} {what} ({self.shift}{modifier})"


@dataclass(frozen=True)
class Piece(pieces.Piece):
    """A land or air counter in play, with its time of arrival."""

    counter: Printed
    source: int | None = None  # which of the owner's counters it is
    arrives: int | None = None  # the turn, if play has set it
    rolled_on_turn: int = 0  # for its arrival

    @property
    def side(self) -> Side:
        return self.counter.side

    @property
    def due_on(self) -> int | None:
        return self.arrives or self.counter.turn

    @property
    def is_reinforcement(self) -> bool:
        return bool(self.due_on or self.counter.variable)

    def is_due(self, turn: int) -> bool:
        """Whether the piece may enter by this turn. One that is not a reinforcement always may."""
        return self.due_on <= turn if self.due_on else not self.counter.variable


@dataclass(frozen=True)
class Unit(Piece, pieces.Unit):
    """A land unit or a leader in play."""

    counter: Counter
    withdrawn: bool = False  # 13.0
    moved_on_turn: int = 0
    attacked_on_turn: int = 0
    acted_in: tuple[int, int] | None = None  # the turn and step of its last move or attack
    landed_on_turn: int = 0
    advanced_on_turn: int = 0  # after combat, which keeps it in its hex for the rest of that turn (10.8)

    @property
    def as_it_shows(self) -> "Unit":
        return self.but(attacked_on_turn=0, acted_in=None)

    @property
    def face(self) -> Face:
        return cast(Face, super().face)

    @property
    def is_leader(self) -> bool:
        return self.counter.kind == "leader"

    @property
    def is_airmobile(self) -> bool:
        """Whether it moves as an airmobile unit, which a degraded one no longer does (6.11)."""
        return self.counter.kind == "airmobile" and not self.degraded

    @property
    def holds_ground(self) -> bool:
        return self.counter.kind != "leader"

    def is_due(self, turn: int) -> bool:
        return not self.withdrawn and super().is_due(turn)

    def __str__(self) -> str:
        counter = self.counter
        what = counter.name or ("leader" if self.is_leader else f"{kind_name(counter.kind)} {counter.size}")
        figures = f"shift {self.face.support}" if self.is_leader else self.face
        return f"{nation_name(counter.nation)} {what} ({figures})"


Box = Literal["returning", "off_map"]


@dataclass(frozen=True)
class Aircraft(Piece):
    counter: AirCounter
    box: Box | None = None
    last_base: Hex | None = None

    @property
    def is_waiting(self) -> bool:
        return not (self.hex or self.box or self.eliminated)

    def __str__(self) -> str:
        return str(self.counter)


def kind_name(kind: Kind) -> str:
    return "anti-tank" if kind == "anti_tank" else kind.replace("_", " ")
