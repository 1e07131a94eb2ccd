"""The figures of South's victory roll (18.0) that a house rule may change."""

from assistant.core.charts import Numbers
from assistant.wargame.figures import NumberChart

VICTORY_ROLL = NumberChart(
    "red-tide-victory-roll",
    "South's victory roll",
    "18.0",
    "Each is added to the Pact's roll, except the last: the total that draws when South is played alone.",
    "For",
    "Number",
    Numbers(-20, 20),
)
BERGAMO = VICTORY_ROLL.row("Bergamo", 2)
EACH_BRIDGE = VICTORY_ROLL.row("Each bridge", 1)
PO_CITIES_HELD = VICTORY_ROLL.row("Po cities held", 1)
PO_CITIES_NOT_HELD = VICTORY_ROLL.row("Po cities not held", -2)
PACT_IN_YUGOSLAVIA = VICTORY_ROLL.row("Pact in Yugoslavia", -2)
NATO_IN_YUGOSLAVIA = VICTORY_ROLL.row("NATO in Yugoslavia", 2)
DRAW = VICTORY_ROLL.row("Draw", 6)
