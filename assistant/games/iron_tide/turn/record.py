"""The owner's turn record: each turn's weather, air points and reinforcements (10.0)."""

from assistant.core.charts import Chart, ChartForm, Numbers, Words
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.turn.dates import DATES, date

MOST_AIR = 30


def _lacks(chart: Chart) -> str:
    turns = sum(not chart.text(row, "Weather") for row in DATES)
    return f"{turns} turns with no weather" if turns else ""


TURN_RECORD = ChartForm(
    "iron-tide-turns",
    "Turn record",
    "10.0",
    "From the turn record: each turn's weather, written Clear where it is clear, its air points and its "
    "reinforcements. Without it, give the weather and the air points in each Air Phase.",
    "Turn",
    DATES,
    {
        "Weather": Words(),
        **{f"{side} air": Numbers(0, MOST_AIR) for side in SIDES.labels.values()},
        **{f"{side} arrivals": Words() for side in SIDES.labels.values()},
    },
    lacks=_lacks,
)


def recorded_clear(context: Context, turn: int) -> bool | None:
    weather = context.chart(TURN_RECORD).text(date(turn), "Weather")
    return None if weather is None else weather.casefold().startswith("clear")


def recorded_air(context: Context, turn: int, side: Side) -> int | None:
    return context.chart(TURN_RECORD).number(date(turn), f"{SIDES.labels[side]} air")
