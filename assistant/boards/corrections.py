"""Corrections: the layers that the owner and a game lay over a shipped board.

Each holds only the facts that were given, so a better estimate in a later release still shows through.
To confirm a fact is to give the value that it has.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from assistant.boards.board import BLANK, Board, City, HexFacts, Hexside, Points, hexside_key
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import AnyHex, Grid
from assistant.core.values import Flag, Name, Value, Whole
from assistant.core.words import listed, plain

NOTHING: Literal["none"] = "none"  # in a correction, this removes a feature, whereas None leaves it unchanged
SEA = "sea"
MOST_LETTERED = 78  # columns: A to Z, AA to ZZ and AAA to ZZZ


@dataclass(frozen=True)
class Legend:
    """The terrain, countries and crossings that a game allows on a board, for checking corrections."""

    terrain: Collection[str]
    countries: Collection[str]
    crossings: Collection[str]
    check_city: Callable[[City], None] = lambda city: None  # raises `BadInput` for a city that is not allowed
    owner_gives_stagger: bool = False
    # Other ways that a spreadsheet may write a country or a terrain, with commas between them.
    spellings: Mapping[str, str] = field(default_factory=dict)
    is_bare_grid: bool = False  # so a picture of the owner's map may give its stagger and its extent
    owner_gives_numbering: bool = False  # so that picture may also give how its hexes are numbered and turned
    has_cities: bool = True


@cache
def _staggered(grid: Grid, raised: Any) -> Grid:
    return grid if raised == grid.raised else replace(grid, raised=raised)


def _check_word(word: str | None, known: Collection[str], field: str) -> None:
    if word is not None and word not in known:
        raise BadInput(field, f"must be {listed(map(repr, known), 'or')}, not {quote(word)}")


def _confirmed(known: Iterable[str], given: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({*known, *given}))


class CityCorrection(Value):
    """Adds, changes or removes one city."""

    kind: Literal["city"] = "city"
    name: Name
    hex: AnyHex | None = None
    country: Name | None = None
    vp: Points | None = None
    orange: Flag | None = None
    removed: Flag = False

    @property
    def subject(self) -> str:
        return self.name

    def check(self, board: Board, legend: Legend) -> None:
        if self.hex is not None:
            board.grid.check(self.hex, "hex")
        _check_word(self.country, legend.countries, "country")
        if city := self.applied_to(board.find_city(self.name)):
            legend.check_city(city)

    def applied_to(self, city: City | None) -> City | None:
        given = self.model_dump(include={"hex", "country", "vp", "orange"}, exclude_none=True)
        if city is None and not (self.hex and self.country):
            return None
        known = city.model_dump() if city else {"name": self.name, "confirmed": ()}
        return City.parse(
            known | given | {"confirmed": _confirmed(known["confirmed"], given.keys() - {"country"})}
        )


class HexCorrection(Value):
    kind: Literal["hex"] = "hex"
    hex: AnyHex
    terrain: Annotated[tuple[Name, ...], Field(min_length=1, max_length=10)] | None = None
    country: Name | None = None
    airfield: Flag | None = None
    factory: Annotated[str, Field(pattern="^([A-Z]|none)$")] | None = None

    @property
    def subject(self) -> str:
        return f"hex {self.hex}"

    def check(self, board: Board, legend: Legend) -> None:
        board.grid.check(self.hex, "hex")
        _check_word(self.country, legend.countries, "country")
        for terrain in self.terrain or ():
            _check_word(terrain, legend.terrain, "terrain")
        if self.terrain and SEA in self.terrain and len(self.terrain) > 1:
            raise BadInput("terrain", "an all-sea hex has no other terrain")

    def applied_to(self, facts: HexFacts) -> HexFacts:
        given: dict[str, Any] = {"terrain": self.terrain, "country": self.country}
        given = {name: value for name, value in given.items() if value is not None}
        if self.airfield is not None:
            given["airfield"] = (facts.airfield or "Airfield") if self.airfield else None
        facts = facts.but(**given, confirmed=_confirmed(facts.confirmed, given))
        if self.factory is not None:
            facts = facts.but(factory=None if self.factory == NOTHING else self.factory)
        return facts


class HexsideCorrection(Value):
    kind: Literal["hexside"] = "hexside"
    hexes: tuple[AnyHex, AnyHex]
    road: Flag | None = None
    across: Name | None = None

    @property
    def subject(self) -> str:
        return f"hexside {hexside_key(*self.hexes)}"

    def check(self, board: Board, legend: Legend) -> None:
        one, other = (board.grid.check(hex, "hexes") for hex in self.hexes)
        staggers = ["odd", "even"] if legend.owner_gives_stagger else [board.grid.raised]
        if all(_staggered(board.grid, each).distance(one, other) != 1 for each in staggers):
            raise BadInput("hexes", f"{one} and {other} do not share a hexside")
        _check_word(self.across, (*legend.crossings, NOTHING), "across")

    def applied_to(self, side: Hexside) -> Hexside:
        given = self.model_dump(include={"road", "across"}, exclude_none=True)
        side = side.but(**given, confirmed=_confirmed(side.confirmed, given))
        return side.but(across=None, river=None) if self.across == NOTHING else side


_Line = Annotated[Whole, Field(ge=0, le=99)]
_NUMBERING = {"numbering", "pointy", "columns_reversed", "rows_reversed"}


class GridCorrection(Value):
    kind: Literal["grid"] = "grid"
    raised: Literal["odd", "even"]
    columns: tuple[_Line, _Line] | None = None  # the first and the last
    rows: tuple[_Line, _Line] | None = None
    numbering: Literal["column_row", "lettered"] | None = None
    pointy: Flag | None = None
    columns_reversed: Flag | None = None
    rows_reversed: Flag | None = None

    @classmethod
    def between(cls, old: Grid, new: Grid) -> "GridCorrection":
        """Returns the correction that makes one grid into another, and gives no more than it must."""
        given = {name: getattr(new, name) for name in _NUMBERING if getattr(new, name) != getattr(old, name)}
        extent = {} if new.hexes == old.hexes else {"columns": new.columns, "rows": new.rows}
        return cls.parse({"raised": new.raised, **extent, **given})

    @property
    def _renumbering(self) -> dict[str, Any]:
        return self.model_dump(include=_NUMBERING, exclude_none=True)

    @property
    def subject(self) -> str:
        if self._renumbering:
            return "the grid and its numbering"
        return "the grid's stagger" + (" and extent" if self.columns or self.rows else "")

    def check(self, board: Board, legend: Legend) -> None:
        if not (legend.owner_gives_stagger or legend.is_bare_grid):
            raise BadInput("raised", "this board's stagger is known")
        for name, span in (("columns", self.columns), ("rows", self.rows)):
            if span and not legend.is_bare_grid:
                raise BadInput(name, "this board's extent is known")
            if span and span[0] >= span[1]:
                raise BadInput(name, "the first must be lower than the last")
        if self._renumbering and not legend.owner_gives_numbering:
            raise BadInput("numbering", "this board's numbering is known")
        first, last = self.columns or board.grid.columns
        if (self.numbering or board.grid.numbering) == "lettered" and not 1 <= first < last <= MOST_LETTERED:
            raise BadInput("columns", f"lettered columns run from 1 to {MOST_LETTERED}, which is ZZZ")

    def applied_to(self, grid: Grid) -> Grid:
        if renumbering := self._renumbering:
            grid = replace(grid, **renumbering)
        if not (self.columns or self.rows):
            return _staggered(grid, self.raised)
        return replace(
            grid, raised=self.raised, columns=self.columns or grid.columns, rows=self.rows or grid.rows
        )


AnyCorrection = CityCorrection | GridCorrection | HexCorrection | HexsideCorrection
_KINDS: dict[str, type[AnyCorrection]] = {
    "city": CityCorrection,
    "grid": GridCorrection,
    "hex": HexCorrection,
    "hexside": HexsideCorrection,
}


def parse_correction(data: object) -> AnyCorrection:
    if isinstance(data, AnyCorrection):
        return data
    if isinstance(data, dict) and data.get("kind") is None:
        raise BadInput("kind", f"this is needed, and must be {listed(map(repr, _KINDS), 'or')}")
    kind = str(data["kind"]) if isinstance(data, dict) else quote(data)
    _check_word(kind, _KINDS, "kind")
    return _KINDS[kind].parse(data)


Correction = Annotated[AnyCorrection, BeforeValidator(parse_correction)]


@dataclass(frozen=True, eq=False)
class Layers:
    """A board with some corrections applied, to which more can be added without starting again."""

    # Its sea hexes keep their countries, and hexes beyond the grid's extent their facts, in case they return.
    base: Board
    cities: Mapping[str, City | None]
    removed: frozenset[str] = frozenset()  # a removed city keeps its facts, in case it is put back

    @classmethod
    def on(cls, board: Board) -> "Layers":
        return cls(board, {plain(city.name): city for city in board.cities})

    def with_more(self, corrections: Iterable[Correction]) -> "Layers":
        """Returns these layers with the corrections applied in order, skipping any that is off the board."""
        cities, hexes, hexsides = dict(self.cities), dict(self.base.hexes), dict(self.base.hexsides)
        grid, removed = self.base.grid, self.removed
        for each in corrections:
            match each:
                case CityCorrection() if each.hex is None or each.hex in hexes:
                    name = plain(each.name)
                    cities[name] = each.applied_to(cities.get(name))
                    removed = removed | {name} if each.removed else removed - {name} if each.hex else removed
                case GridCorrection():
                    grid = each.applied_to(grid)
                    hexes = dict.fromkeys(grid.hexes, BLANK) | hexes
                case HexCorrection() if each.hex in hexes:
                    hexes[each.hex] = each.applied_to(hexes[each.hex])
                case HexsideCorrection() if all(hex in hexes for hex in each.hexes):
                    key = hexside_key(*each.hexes)
                    hexsides[key] = each.applied_to(hexsides.get(key, Hexside()))
        return Layers(replace(self.base, grid=grid, hexes=hexes, hexsides=hexsides), cities, removed)

    @cached_property
    def board(self) -> Board:
        hexes = {
            hex: facts.but(country=None) if facts.country and SEA in facts.terrain else facts
            for hex, facts in self.base.hexes.items()
            if hex in self.base.grid
        }
        hexsides = self.base.hexsides
        if len(hexes) < len(self.base.hexes):
            hexsides = {key: side for key, side in hexsides.items() if hexes.keys() >= {*key.split("/")}}
        cities = (city for name, city in sorted(self.cities.items()) if city and name not in self.removed)
        on_board = tuple(city for city in cities if city.hex in hexes)
        return replace(self.base, hexes=hexes, hexsides=hexsides, cities=on_board)


def corrected(board: Board, corrections: Iterable[Correction]) -> Board:
    return Layers.on(board).with_more(corrections).board
