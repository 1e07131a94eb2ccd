"""The tabs that only Iron Tide has, and the pages that its views link to."""

from assistant.ui.framework.tabs import MOVE, Tab

SUPPLY = Tab("supply", "Supply", "M6 7h12v14H6zM9 7V4h6v3M6 7l12 14M18 7 6 21")
UNITS = Tab("units", "Units", "M3 6h18v12H3zM8 15v-5h8v5M12 10v5")

PATH_PAGE = MOVE.page("Path")
RESERVE_PAGE = MOVE.page("Reserve")
BY_AIR_PAGE = SUPPLY.page("By air")
FUEL_PAGE = SUPPLY.page("Fuel")
TRACE_PAGE = SUPPLY.page("Trace")
BLOW_PAGE = UNITS.page("Blow")
BUILD_PAGE = UNITS.page("Build")
ENTER_PAGE = UNITS.page("Enter")
REPLACE_PAGE = UNITS.page("Replace")
SPECIAL_PAGE = UNITS.page("Special")
