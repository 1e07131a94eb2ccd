"""The tabs that only Red Storm has, and the pages that its views link to."""

from assistant.ui.framework.tabs import AIR, STUDY, Tab

ATTACK = Tab(
    "attack", "Attack", "M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 11.9v.2"
)
STRIKE = Tab("strike", "Strike", "M13 2 5 14h6l-1 8 9-13h-6z")
COACH = Tab("guided", "Coach", "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5", is_secondary=True, group=STUDY)

AWACS_PAGE = AIR.page("AWACS")
DEPLOY_PAGE = AIR.page("Deploy")
SECTOR_PAGE = AIR.page("Sector")
AIRLIFT_PAGE = STRIKE.page("Airlift")
INTERDICT_PAGE = STRIKE.page("Interdict")
STRIKE_PAGE = STRIKE.page("Strike")
