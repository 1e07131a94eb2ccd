"""Terrain and hexsides: what they cost (6.0) and how they shift an attack (10.4e)."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, cast

from pydantic import Field

from assistant.core.charts import Chart, ChartForm, Numbers
from assistant.core.errors import BadInput
from assistant.core.words import capital, listed
from assistant.games.red_tide.combat.shift_figures import shift_figures
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import SOUTH, WEST, Variant, variant_of
from assistant.wargame.figures import numbers_of, printed_form

Terrain = Literal["clear", "coastal", "hills", "peak", "forest", "city", "sea"]
Terrains = Annotated[tuple[Terrain, ...], Field(max_length=20)]
Across = Literal["minor_river", "major_river", "bridge", "red_arrow", "impassable"]

FEATURES: tuple[Terrain, ...] = ("hills", "peak", "forest", "city")
RIVERS: tuple[Across, ...] = ("minor_river", "major_river", "bridge")

# West's chart, and the peak of South's 10.4e, whose cost is printed only on the map.
_COSTS = {"hills": 3, "forest": 2, "city": 2, "minor_river": 1, "major_river": 4, "bridge": 0}
_SHIFTS = {"hills": 2, "peak": 4, "forest": 2, "city": 2, "minor_river": 1, "major_river": 2, "bridge": 1}


def across_name(across: str) -> str:
    return "impassable hexside" if across == "impassable" else across.replace("_", " ")


def _row(word: str) -> str:
    return capital(across_name(word))


SOUTH_TERRAIN = ChartForm(
    id="red-tide-south-terrain",
    title="South's terrain chart",
    rule="6.0",
    about="It is printed on the map. West's figures stand in for any cell left empty, but West has no peaks.",
    corner="Terrain",
    rows=tuple(map(_row, _SHIFTS)),
    columns={"Cost": Numbers(0, 20), "Shifts left": Numbers(0, 9)},
    stand_ins={
        **{(_row(word), "Cost"): str(cost) for word, cost in _COSTS.items()},
        **{(_row(word), "Shifts left"): str(shift) for word, shift in _SHIFTS.items()},
    },
)
WEST_TERRAIN = printed_form(
    "red-tide-west-terrain",
    "West's terrain chart",
    "6.0",
    "The movement points to enter a hex or cross a hexside, and the columns that it shifts an attack.",
    "Terrain",
    SOUTH_TERRAIN.columns,
    {_row(word): (cost, _SHIFTS[word]) for word, cost in _COSTS.items()},
)
MOVEMENT = printed_form(
    "red-tide-movement",
    "Other movement costs",
    "6.0",
    "The movement points for a clear hex, and for any hex by an airmobile unit; what fleeing civilians add; "
    "and, in half points, a hex by road.",
    "Move",
    {"Cost": Numbers(1, 20)},
    {"Clear": [1], "Airmobile": [1], "Civilians": [1], "Road in halves": [1]},
    by_row={"Civilians": Numbers(0, 20)},
)
TERRAIN_FORMS: dict[str, ChartForm] = {WEST.board: WEST_TERRAIN, SOUTH.board: SOUTH_TERRAIN}


@dataclass(frozen=True, eq=False)
class TerrainChart:
    """The movement costs and column shifts of terrain on one board."""

    variant: Variant
    costs: Mapping[str, int]  # without any that is not known
    shifts: Mapping[str, int]  # left is negative
    other_costs: Mapping[str, int]  # by row of `MOVEMENT`
    paid_on_roads: frozenset[str]  # the hexsides whose cost is added to the road rate
    standing_in: frozenset[str]  # what is priced or shifted by West's figure, for want of South's

    @property
    def features(self) -> tuple[Terrain, ...]:
        return cast(tuple[Terrain, ...], (*self.variant.terrain, "city"))

    @property
    def crossings(self) -> tuple[Across, ...]:
        return (*RIVERS, cast(Across, self.variant.barrier))

    def check(self, terrain: Collection[Terrain], field: str) -> None:
        for feature in features(terrain):
            if feature not in self.features:
                raise BadInput(field, f"Red Tide {self.variant.name} has no {feature}s")

    def check_across(self, across: Across | None, field: str) -> None:
        if across and across not in self.crossings:
            raise BadInput(field, f"Red Tide {self.variant.name} has no {across_name(across)}s (6.5)")


def terrain_chart(context: Context) -> TerrainChart:
    variant, options = variant_of(context.board), context.options
    form = TERRAIN_FORMS[variant.board]
    chart, printed = context.chart(form), context.as_printed.chart(form)
    return _terrain_chart(
        variant,
        chart,
        printed,
        context.chart(MOVEMENT),
        shift_figures(context).red_arrow,
        options.road_pays_minor_river,
    )


@lru_cache(maxsize=32)
def _terrain_chart(
    variant: Variant, chart: Chart, printed: Chart, movement: Chart, red_arrow: int, road_pays: bool
) -> TerrainChart:
    costs = {word: cost for word in _SHIFTS if (cost := chart.number(_row(word), "Cost")) is not None}
    costs |= {word: max(1, costs[word]) for word in FEATURES if word in costs}  # no hex is free
    shifts = {word: -(chart.number(_row(word), "Shifts left") or 0) for word in _SHIFTS}
    shifts |= {"red_arrow": red_arrow, "impassable": 0}
    borrowed = (
        word for word in _COSTS if any((_row(word), each) not in chart.entered for each in chart.form.columns)
    )
    standing_in = frozenset(borrowed if variant is SOUTH else ())
    # A bridge adds nothing to a road (6.9), unless a house rule gives it a cost.
    tolls = {"minor_river": road_pays, "bridge": costs["bridge"] not in (0, printed.number("Bridge", "Cost"))}
    paid_on_roads = frozenset(across for across, is_paid in tolls.items() if is_paid)
    return TerrainChart(variant, costs, shifts, numbers_of(movement), paid_on_roads, standing_in)


STANDS_IN = "South's terrain chart is printed only on its map, so West's figures stand in."


def features(terrain: Collection[str]) -> list[Terrain]:
    """Returns the terrain that affects movement or combat, once each, in the chart's order."""
    return [feature for feature in FEATURES if feature in terrain]


def terrain_name(terrain: Collection[str]) -> str:
    if "sea" in terrain:
        return "Sea"
    return capital(listed(features(terrain)) or ("coastal" if "coastal" in terrain else "clear"))
