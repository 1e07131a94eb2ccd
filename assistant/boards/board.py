"""A board: a grid with its terrain, hexsides and cities.

A fact named in its record's `confirmed` comes from the rulebook or the owner. Any other is an estimate.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from assistant.boards.local_names import names_of
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import AnyHex, Grid, Hex
from assistant.core.values import Flag, Name, Value, Whole, did_you_mean
from assistant.core.words import plain

MOST_POINTS = 9999
Points = Annotated[Whole, Field(ge=-MOST_POINTS, le=MOST_POINTS)]


class HexFacts(Value):
    terrain: tuple[Name, ...]  # empty where nobody has entered it
    country: Name | None = None
    airfield: Name | None = None
    factory: Name | None = None  # the factory's letter, which is never an estimate
    confirmed: tuple[Literal["terrain", "country", "airfield"], ...] = ()


class Hexside(Value):
    road: Flag = False
    across: Name | None = None
    river: Name | None = None
    confirmed: tuple[Literal["road", "across"], ...] = ()


class City(Value):
    name: Name
    hex: AnyHex
    country: Name
    vp: Points | None = None  # None until the owner reads it off the map
    orange: Flag = False
    confirmed: tuple[Literal["hex", "vp", "orange"], ...] = ()


OPEN_GROUND, BLANK = Hexside(), HexFacts(terrain=())


def hexside_key(one: Hex, other: Hex) -> str:
    return f"{min(one, other)}/{max(one, other)}"


@dataclass(frozen=True, eq=False)
class Board:
    id: str
    title: str
    reconstruction: bool
    credits: tuple[str, ...]
    grid: Grid
    hexes: Mapping[AnyHex, HexFacts]
    hexsides: Mapping[str, Hexside]
    cities: tuple[City, ...]

    def hexside(self, one: Hex, other: Hex) -> Hexside:
        return self.hexsides.get(hexside_key(one, other), OPEN_GROUND)

    def cities_in(self, hex: Hex) -> tuple[City, ...]:
        return self._cities_by_hex.get(hex, ())

    def find_city(self, name: str) -> City | None:
        """Returns the city of this name or local name, ignoring case and accents, or None."""
        return self._cities_by_name.get(plain(name))

    def city(self, name: str, field: str = "") -> City:
        if city := self.find_city(name):
            return city
        hint = did_you_mean(name, [city.name for city in self.cities])
        raise BadInput(field, f"the board has no city {quote(name)}{hint}")

    @cached_property
    def _cities_by_hex(self) -> dict[Hex, tuple[City, ...]]:
        found: dict[Hex, tuple[City, ...]] = {}
        for city in self.cities:
            found[city.hex] = (*found.get(city.hex, ()), city)
        return found

    @cached_property
    def _cities_by_name(self) -> dict[str, City]:
        local = {name: city for city in self.cities for name in names_of(city.name)}
        return local | {plain(city.name): city for city in self.cities}
