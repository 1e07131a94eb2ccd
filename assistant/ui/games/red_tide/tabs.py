"""The tabs that only Red Tide has."""

from assistant.ui.framework.tabs import Tab

CIVILIANS = Tab(
    "civilians",
    "Civilians",
    "M9 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20v-2a6 5 0 0 1 12 0v2M16 5a3 3 0 0 1 0 6M18 14c2 .8 3 2 3 4v2",
)
NUCLEAR = Tab(
    "nuclear",
    "Nuclear",
    "M7 12a3.500 3.500 0 0 1 0-7a6 5 0 0 1 10 0a3.500 3.500 0 0 1 0 7zM10 12q0 6-3 9h10q-3-3-3-9",
    is_secondary=True,
)
