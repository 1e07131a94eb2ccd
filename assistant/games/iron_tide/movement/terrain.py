"""The words for the map, and the owner's terrain chart (2.1)."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from assistant.boards.corrections import Legend
from assistant.core.charts import Chart, ChartForm
from assistant.core.errors import BadInput, quote

Ground = Literal["clear", "woods", "rough", "heavy_woods", "other_1", "other_2"]
Settlement = Literal["town", "city"]
Crossing = Literal["river", "bridge", "ford"]

BOARD = "iron-tide"
GROUNDS: dict[Ground, str] = {
    "clear": "Clear",
    "woods": "Woods",
    "rough": "Rough",
    "heavy_woods": "Heavy woods",
    "other_1": "Other 1",
    "other_2": "Other 2",
}
SETTLEMENTS: tuple[Settlement, ...] = ("town", "city")
LEGEND = Legend(
    terrain=(*GROUNDS, *SETTLEMENTS, "westwall", "german_edge", "allied_edge"),
    countries=("belgium", "luxembourg", "germany", "france"),
    crossings=("river", "bridge", "ford"),
    owner_gives_stagger=True,
    is_bare_grid=True,
    spellings={"heavy_woods": "heavy wood,heavy forest", "westwall": "west wall"},
)
PROHIBITED = "P"
COLUMNS = {True: "Mechanized", False: "Non-mechanized"}
_EXTRAS = ("Town", "City", "Ford")


@dataclass(frozen=True)
class _Cost:
    may_add: bool = False

    def read(self, text: str) -> str:
        if text.upper() in (PROHIBITED, "PROHIBITED"):
            return PROHIBITED
        found = re.fullmatch(r"(\+?) ?([0-9]{1,2})?(?:[.,]0|(½|[.,]5| ?1/2))?", text)
        if found and (found[2] or found[3]):
            halves = 2 * int(found[2] or 0) + bool(found[3])
            adds = bool(found[1]) or not halves
            if self.may_add or not adds:
                return f"{'+' * adds}{halves / 2:g}"
        extra = ", an addition such as +1," if self.may_add else ""
        raise BadInput("", f"must be a cost such as 2{extra} or P for prohibited, not {quote(text)}")


def _lacks(chart: Chart) -> str:
    halves = [row for row in chart.form.rows if sum(bool(chart.text(row, c)) for c in COLUMNS.values()) == 1]
    return "no costs yet" if not chart.entered else f"{halves[0]} lacks a cost" if halves else ""


TERRAIN = ChartForm(
    "iron-tide-terrain",
    "Terrain effects",
    "5.1",
    "From the foot of the map: the points to enter each terrain, or P where it is prohibited. The rulebook "
    "names only some terrain, so leave empty what your map lacks and use the Other rows for the rest. For a "
    "town or city, 2 replaces the ground's cost and +1 or +0 adds to it. A ford always adds.",
    "Terrain",
    (*GROUNDS.values(), *_EXTRAS),
    dict.fromkeys(COLUMNS.values(), _Cost()),
    by_row=dict.fromkeys(_EXTRAS, _Cost(may_add=True)),
    lacks=_lacks,
)


def points(cell: str) -> Fraction:
    return Fraction(cell.removeprefix("+"))
