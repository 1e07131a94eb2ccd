"""The sizes of the column shifts (10.4) that are neither on a counter nor in the terrain chart."""

from functools import lru_cache
from typing import NamedTuple

from assistant.core.charts import Chart, Numbers
from assistant.games.red_tide.options import Context
from assistant.wargame.figures import numbers_of, printed_form

SHIFTS = printed_form(
    "red-tide-shifts",
    "Column shifts",
    "10.4",
    "Surrounded and chemicals shift right; mixed nations, hills and forest, and a red arrow, left; "
    "defections against the Pact. Foreign air comes off an air unit's shift, and a mountain unit off a "
    "peak's. A red arrow follows the game's option until it is changed here.",
    "Shift",
    {"Columns": Numbers(0, 9)},
    {
        "Surrounded": [2],
        "Chemicals": [2],
        "Mixed nations": [1],
        "Defections": [1],
        "Foreign air": [1],
        "Hills and forest": [3],
        "Mountain unit": [1],
        "Red arrow": [3],
    },
)


class Shifts(NamedTuple):
    """The figures of `SHIFTS`, row by row. Right is positive."""

    surrounded: int
    chemical: int
    command_difficulties: int
    defections: int  # against the Pact
    foreign_air: int  # off its shift
    hills_and_forest: int
    mountain_unit: int  # off a peak's
    red_arrow: int


def shift_figures(context: Context) -> Shifts:
    return _shift_figures(context.chart(SHIFTS), context.options.red_arrow_shift)


@lru_cache(maxsize=64)
def _shift_figures(chart: Chart, red_arrow_option: int) -> Shifts:
    sizes = Shifts(*numbers_of(chart).values())
    return sizes._replace(
        command_difficulties=-sizes.command_difficulties,
        hills_and_forest=-sizes.hills_and_forest,
        red_arrow=-(sizes.red_arrow if ("Red arrow", "Columns") in chart.entered else red_arrow_option),
    )
