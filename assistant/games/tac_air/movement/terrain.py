"""The Terrain Effects Chart (6.4) and the Movement Types Chart (6.3.1), and the words of the map."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from assistant.boards.corrections import Legend
from assistant.core.charts import Chart, ChartForm, Lookup, Numbers
from assistant.core.errors import BadInput, quote
from assistant.core.words import capital

BOARD = "tac-air"
Terrain = Literal["clear", "woods", "rough", "urban", "other", "lake"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
LEGEND = Legend(
    (*TERRAINS, "minefield", "obstruction"),
    ("west_germany", "east_germany"),
    ("river", "bridge"),
    spellings={"west_germany": "FRG,BRD", "east_germany": "GDR,DDR"},
    is_bare_grid=True,
)

PROHIBITED, DEFENCE, POINTS = "P", "Defence", "Points"
MOST_COST, MOST_POINTS = 20, 60
PARTS = 12  # the parts of one movement point, so that halves, thirds and quarters are whole


@dataclass(frozen=True)
class _Cost:
    def read(self, text: str) -> str:
        if text.upper() in (PROHIBITED, "NA", "X", "PROHIBITED"):
            return PROHIBITED
        bare = {"½": "1/2", "⅓": "1/3", "¼": "1/4", "1½": "3/2"}.get(text, text.replace(",", "."))
        if (
            re.fullmatch(r"[0-9]{1,2}(/[234])?|[0-9]{0,2}\.(0|5|25|75)", bare)
            and 0 < Fraction(bare) <= MOST_COST
        ):
            return str(Fraction(bare))
        raise BadInput("", f"must be a cost up to {MOST_COST}, such as 2 or 1/2, or P, not {quote(text)}")


TERRAIN_CHART = ChartForm(
    "tac-air-terrain",
    "Terrain Effects Chart",
    "6.4",
    "On the Player Card: the cost to enter, or P if it is prohibited, and the defender's modifier. "
    "Other is for any terrain that the rulebook does not name. Without it, you tap in each cost.",
    "Terrain",
    ("Clear", "Woods", "Rough", "Urban", "Road", "Other"),
    {"Tracked": _Cost(), "Wheeled": _Cost(), "Helicopter": _Cost(), DEFENCE: Numbers(-9, 9)},
    stand_ins={("Rough", "Tracked"): "3", ("Rough", "Helicopter"): "1"},
    sources=dict.fromkeys([("Rough", "Tracked"), ("Rough", "Helicopter")], "the example in 6.4.1"),
    lacks=lambda chart: (
        f"{len(gaps)} costs missing"
        if (gaps := [cell for cell in chart.missing if cell[0] != "Other" and cell[1] != DEFENCE])
        else ""
    ),
)
_KNOWN = {"Tracked": "6", "Wheeled": "4", "Helicopter": "10", "Slow air": "6"}
MOVEMENT_CHART = ChartForm(
    "tac-air-movement-types",
    "Movement Types Chart",
    "6.3.1",
    "On the Player Card. The rulebook gives all but the fast aircraft's points.",
    "Type",
    (*_KNOWN, "Fast air"),
    {POINTS: Numbers(1, MOST_POINTS)},
    stand_ins={(row, POINTS): points for row, points in _KNOWN.items()},
    sources={(row, POINTS): "the rulebook's text" for row in _KNOWN},
)


def defence_modifiers(chart: Chart) -> dict[str, int]:
    """Returns the defence modifier of each terrain for which the owner has entered one."""
    return {row: value for row in chart.form.rows if (value := chart.number(row, DEFENCE)) is not None}


def printed_cost(chart: Chart, terrain: str, movement: str) -> str | None:
    return chart.text(capital(terrain), capital(movement))


def cost_lookup(chart: Chart, terrain: str, movement: str) -> Lookup:
    question = f"On your card, what does {terrain} cost a {movement} unit?"
    return chart.lookup((capital(terrain), capital(movement)), question, "Write P if it is prohibited.")
