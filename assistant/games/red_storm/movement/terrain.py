"""What the ground does to attacks."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.ruling import Working
from assistant.core.words import signed
from assistant.games.red_storm import headings as h

Ground = Literal["clear", "forest", "rough", "city"]
Terrain = Annotated[tuple[Ground, ...], Field(max_length=4)]
River = Literal["minor_river", "major_river"]

AGAINST_LAND: dict[Ground, int] = {"forest": -1, "rough": -1, "city": -1}  # a city hinders only armour
AGAINST_AIR: dict[Ground, int] = {"forest": -1, "city": -1}
RIVERS: dict[River, int] = {"minor_river": -1, "major_river": -2}
RIVER_NAMES: dict[River, str] = {"minor_river": "Minor river", "major_river": "Major river"}


def add_ground(working: Working, terrain: Collection[Ground], armour: bool) -> None:
    """Adds to the working the modifiers of a land attack into this terrain."""
    for ground, value in AGAINST_LAND.items():
        if ground == "city" and ground in terrain and not armour:
            working.say(h.TERRAIN, "A city hinders only armour")
        elif ground in terrain:
            name = "Armour into a city" if ground == "city" else ground.title()
            working.add(h.TERRAIN, f"{name}: {signed(value)}", value)


def add_river(working: Working, river: River | None, engineer: bool) -> None:
    """Adds to the working the modifier of a land attack across this river, which engineers cancel."""
    if river and engineer:
        working.say(h.ASSETS, f"Engineers cancel the {RIVER_NAMES[river].lower()}")
    elif river:
        working.add(h.TERRAIN, f"{RIVER_NAMES[river]}: {signed(RIVERS[river])}", RIVERS[river])
