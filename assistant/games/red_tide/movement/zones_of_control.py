"""Zones of control (9.0). Land units and mushroom clouds have them, and nothing negates one."""

from assistant.wargame.zones import ZoneOfControl

ZONES = ZoneOfControl("9.0", not_into=("sea",))
