"""Counters as they are printed, the pieces that they become in play, and the position that they make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Generic, Protocol, Self, TypeVar

from pydantic import Field

from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.values import Name, Value, Whole, did_you_mean
from assistant.core.words import listed
from assistant.wargame.game import Folded

MOST_COUNTERS = 2000
MOST_STRENGTH = 9999
MOST_ALLOWANCE = 999

Strength = Annotated[Whole, Field(ge=0, le=MOST_STRENGTH)]
Allowance = Annotated[Whole, Field(ge=0, le=MOST_ALLOWANCE)]


class Face(Value):
    """The figures printed on one side of a counter. A game with more figures adds them in a subclass."""

    attack: Strength = 0
    defense: Strength = 0
    movement: Allowance

    def __str__(self) -> str:
        return f"{self.attack}-{self.defense}-{self.movement}"


class PlainCounter(Value):
    """A plain game's counter. Any value with a `side`, a `front` and a `back` can take its place."""

    side: Name
    name: Name
    front: Face
    back: Face | None = None  # None if the counter is one-sided


class HasSide(Protocol):
    @property
    def side(self) -> str: ...


class HasFaces(HasSide, Protocol):
    @property
    def name(self) -> str | None: ...
    @property
    def front(self) -> Face: ...
    @property
    def back(self) -> Face | None: ...


@dataclass(frozen=True)
class Piece(Folded):
    """One counter in one game. Its `id` tells it from other copies of the same counter."""

    id: int
    counter: HasSide
    hex: Hex | None  # None while the piece is not on the map
    eliminated: bool = field(default=False, kw_only=True)
    on_roster: bool = field(default=False, kw_only=True)  # in play, in a hex that the game is not told
    source: int | None = field(default=None, kw_only=True)  # which of the owner's counters it is

    @property
    def side(self) -> str:
        return self.counter.side

    @property
    def as_it_shows(self) -> "Piece":
        """The piece without any note that it has acted, which does not show on the map."""
        return self

    @property
    def is_in_play(self) -> bool:
        """Whether the piece is on the map or on the roster."""
        return bool(self.hex) or self.on_roster

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed. A piece that is given a hex, or eliminated, leaves the roster."""
        if self.on_roster and (changes.get("hex") or changes.get("eliminated")):
            changes["on_roster"] = False
        return Folded.but(self, **changes)


@dataclass(frozen=True)
class Unit(Piece):
    """A piece that stands in a stack, and that is flipped to its back when it is degraded."""

    counter: HasFaces
    degraded: bool = field(default=False, kw_only=True)

    @property
    def face(self) -> Face:
        """The side of the counter that is showing."""
        return (self.degraded and self.counter.back) or self.counter.front

    @property
    def steps(self) -> int:
        """The number of hits that would eliminate the unit."""
        return 0 if self.eliminated else 1 if self.degraded or not self.counter.back else 2

    @property
    def holds_ground(self) -> bool:
        """Whether the unit keeps the enemy out of its hex and has a zone of control."""
        return True

    def __str__(self) -> str:
        return f"{self.counter.name} ({self.face})"


def hexes_under(pieces: Iterable[Piece]) -> tuple[Hex, ...]:
    """The hexes that these pieces stand in, each named once."""
    return tuple({piece.hex: None for piece in pieces if piece.hex})


U = TypeVar("U", bound=Unit)


@dataclass(frozen=True)
class Position(Generic[U]):
    """Every unit in a game, by id: on the map, on the roster, waiting to enter, or eliminated."""

    units: Mapping[int, U] = field(default_factory=dict)
    added: int = 0  # the highest id given so far; an id is never used twice

    @property
    def pieces(self) -> Mapping[int, Piece]:
        """The units, together with any other kind of piece that a game's subclass keeps."""
        return self.units

    @cached_property
    def stacks(self) -> dict[Hex, tuple[U, ...]]:
        """The units in each occupied hex, in the order in which they joined the game."""
        stacks: dict[Hex, tuple[U, ...]] = {}
        for unit in self.units.values():
            if unit.hex:
                stacks[unit.hex] = (*stacks.get(unit.hex, ()), unit)
        return stacks

    @property
    def waiting(self) -> list[U]:
        """The units that are neither in play nor eliminated."""
        return [unit for unit in self.units.values() if not (unit.hex or unit.on_roster or unit.eliminated)]

    @property
    def roster(self) -> list[U]:
        """The units that are in play with no hex."""
        return [unit for unit in self.units.values() if unit.on_roster]

    def unit(self, id: int) -> U:
        """Returns the unit with this id, or raises `BadInput` if it has been taken out of the game."""
        if id not in self.units:
            raise BadInput("unit", "that counter is no longer in the game")
        return self.units[id]

    def stack(self, hex: Hex | None, side: str | None = None) -> list[U]:
        """The units in a hex: all of them, or only one side's."""
        return [unit for unit in self.stacks.get(hex or "", ()) if side in (None, unit.side)]

    def hexes_of(self, side: str) -> tuple[Hex, ...]:
        """The hexes that a side holds."""
        return hexes_under(unit for unit in self.units.values() if unit.side == side and unit.holds_ground)

    def enemy_hexes(self, side: str) -> tuple[Hex, ...]:
        """The hexes that are held against a side."""
        return hexes_under(unit for unit in self.units.values() if unit.side != side and unit.holds_ground)

    def with_pieces(self, changed: Sequence[U]) -> Self:
        """A new position in which these pieces are added, or replace those with the same ids."""
        units = {unit.id: unit for unit in changed}
        return replace(self, units={**self.units, **units}, added=max([self.added, *units]))

    def keeping(self, wanted: Callable[[Any], bool]) -> Self:
        """A new position with only the wanted pieces."""
        return replace(self, units={id: unit for id, unit in self.units.items() if wanted(unit)})


def unit_named(given: object, position: Position[U], field: str = "unit") -> U:
    """Returns the unit with this id, or the only one with this name. Raises `BadInput`."""
    units = position.units.values()
    found = [unit for unit in units if given == (unit.id if type(given) is int else unit.counter.name)]
    if not found:
        hint = did_you_mean(str(given), [unit.counter.name or "" for unit in units])
        raise BadInput(field, f"this game has no unit {quote(given)}{hint}")
    if found[1:]:
        ids = listed((unit.id for unit in found), "or")
        raise BadInput(field, f"several units have that name, so give an id: {ids}")
    return found[0]
