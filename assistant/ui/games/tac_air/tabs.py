"""The tabs that only Tac Air has, and the pages that its views link to."""

from assistant.ui.framework.tabs import AIR, COMBAT, MAP, MOVE, Tab

UNITS = Tab("units", "Units", "M3 6h18v12H3zM3 6l18 12M21 6 3 18")
FLIGHTS = Tab("flights", "Flights", "M3 6h18v13H3zM3 7l9 7 9-7")

AIR_COMBAT_PAGE = AIR.page("Air combat")
AIR_DEFENCE_PAGE = AIR.page("Air defence")
SUPPORT_PAGE = AIR.page("Support")
MANEUVER_PAGE = COMBAT.page("Maneuver")
SET_UP_PAGE = MAP.page("Set-up")
AIRSPACE, ATTACK_TOOL, FLIGHT_TOOL = MAP.page("Airspace"), MAP.page("Attack"), MAP.page("Flight")
PATH_PAGE = MOVE.page("Path")
DISRUPTION_PAGE = UNITS.page("Disruption")
FLIP_PAGE = UNITS.page("Flip")
SIGNAL_PAGE = UNITS.page("Signal")
SURPRISE_PAGE = UNITS.page("Surprise")
