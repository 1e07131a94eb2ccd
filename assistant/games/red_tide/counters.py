"""The game pieces (2.2 to 2.4): a counter as printed, and a unit in play."""

from dataclasses import dataclass
from typing import Literal, Self

from pydantic import model_validator

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Name, Value
from assistant.games.red_tide.attack import Shift, Strength
from assistant.games.red_tide.movement import Allowance
from assistant.games.red_tide.sequence import TurnNumber
from assistant.games.red_tide.sides import NATIONS, Nation, Side, nation_name
from assistant.games.red_tide.stacking import Size

Kind = Literal[
    "armor",
    "mechanized",
    "infantry",
    "recon",
    "artillery",
    "mountain",
    "airborne",
    "airmobile",
    "marine",
    "leader",
]


class Face(Value):
    attack: Strength = 0
    defense: Strength = 0
    movement: Allowance
    support: Shift = 0  # a leader's shift too

    def __str__(self) -> str:
        return f"{self.attack}-{self.defense}-{self.movement}"


class Counter(Value):
    nation: Nation
    kind: Kind
    size: Size = "division"
    name: Name | None = None
    front: Face
    back: Face | None = None  # None if it is one-sided
    hex: Hex | None = None  # where it is set up
    turn: TurnNumber | None = None  # or when it arrives

    @model_validator(mode="after")
    def _starts_or_arrives(self) -> Self:
        if self.hex and self.turn:
            raise BadInput("turn", "a counter has a set-up hex or a turn of arrival, not both (3.0)")
        return self

    @property
    def side(self) -> Side:
        return "pact" if self.nation in NATIONS["pact"] else "nato"


@dataclass(frozen=True)
class Unit:
    id: int
    counter: Counter
    hex: Hex | None  # None while it waits to enter, and once it is eliminated
    source: int | None = None  # which of the owner's counters it is
    degraded: bool = False
    eliminated: bool = False
    moved_on_turn: int = 0
    attacked_on_turn: int = 0

    @property
    def side(self) -> Side:
        return self.counter.side

    @property
    def face(self) -> Face:
        return (self.degraded and self.counter.back) or self.counter.front

    @property
    def is_leader(self) -> bool:
        return self.counter.kind == "leader"

    @property
    def is_airmobile(self) -> bool:
        """6.11: not once it is degraded."""
        return self.counter.kind == "airmobile" and not self.degraded

    @property
    def steps(self) -> int:
        """The hits that would eliminate it."""
        return 0 if self.eliminated else 1 if self.degraded or not self.counter.back else 2

    def __str__(self) -> str:
        counter = self.counter
        what = counter.name or ("leader" if self.is_leader else f"{counter.kind} {counter.size}")
        figures = f"shift {self.face.support}" if self.is_leader else self.face
        return f"{nation_name(counter.nation)} {what} ({figures})"
