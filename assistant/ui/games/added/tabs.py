"""The tabs that only an added game has."""

from assistant.ui.framework.tabs import SETTING_UP, Tab

TABLES = Tab("tables", "Tables", "M4 4h16v16H4zM8.5 8.4v.2M15.5 8.4v.2M12 11.9v.2M8.5 15.4v.2M15.5 15.4v.2")
RULES = Tab(
    "rules", "Rules", "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3M13 20h7", is_secondary=True, group=SETTING_UP
)
