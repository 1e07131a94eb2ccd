"""All that sets one board apart from another: its fit, its period and what its rulebook states."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.boards.board import City
from assistant.core.hexes import Grid, Hex

Point = tuple[float, float]
Pair = tuple[Hex, Hex]


@dataclass(frozen=True)
class Georeference:
    """Where a grid lies on the earth: projected kilometres are `[x, y] @ matrix + offset`, in hex widths."""

    projection: str
    matrix: tuple[Point, Point]
    offset: Point


@dataclass(frozen=True)
class River:
    name: str
    # Downstream: longitudes and latitudes to pass near, and hexsides to run along.
    course: tuple[Point | str, ...]
    major: bool = False


@dataclass(frozen=True)
class Plan:
    id: str
    title: str
    grid: Grid
    fit: Georeference

    countries: Mapping[str, str]  # by ISO code of today's state or province; a province wins
    stated_countries: Mapping[Hex, str]
    blank_countries: frozenset[str]  # printed without terrain

    rivers: tuple[River, ...]  # each before its tributaries
    stated_bridges: tuple[Pair, ...]
    stated_roads: tuple[Pair, ...]
    roadless_countries: frozenset[str]

    city_countries: frozenset[str]
    least_population: int
    also_cities: frozenset[str]  # this and the next two use GeoNames' spelling
    not_cities: frozenset[str]
    city_names: Mapping[str, str]
    placed_cities: tuple[City, ...]  # each replaces the surveyed city of its name

    airfields: Mapping[str, str]  # the period's name, by OurAirports identifier
    placed_airfields: Mapping[Hex, str]
    stated_airfields: frozenset[Hex]

    placed_countries: Mapping[Hex, str] = field(default_factory=dict)  # estimates that overrule the survey
    peak_height: float | None = None  # metres on average; None where the rules know no peaks
    impassable_straits: bool = False  # whether a hexside that is all sea is marked
    stated_factories: Mapping[Hex, str] = field(default_factory=dict)
