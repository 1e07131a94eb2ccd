"""What the ground does to attacks."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.ruling import Working
from assistant.core.words import signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.options import Context

Ground = Literal["clear", "forest", "rough", "city"]
Terrain = Annotated[tuple[Ground, ...], Field(max_length=4)]
River = Literal["minor_river", "major_river"]

HINDRANCES: tuple[Ground, ...] = ("forest", "rough", "city")
RIVER_NAMES: dict[River, str] = {"minor_river": "Minor river", "major_river": "Major river"}


def add_ground(working: Working, terrain: Collection[Ground], armour: bool, context: Context) -> None:
    """Adds to the working the modifiers of a land attack into this terrain."""
    for ground, shift in printed.AGAINST_LAND.items():
        if ground == "city" and ground in terrain and not armour:
            working.say(h.TERRAIN, "A city hinders only armour")
        elif ground in terrain:
            name = "Armour into a city" if ground == "city" else ground.title()
            working.add(h.TERRAIN, f"{name}: {signed(shift(context))}", shift(context))


def add_river(working: Working, river: River | None, engineer: bool, context: Context) -> None:
    """Adds to the working the modifier of a land attack across this river, which engineers cancel."""
    if river and engineer:
        working.say(h.ASSETS, f"Engineers cancel the {RIVER_NAMES[river].lower()}")
    elif river:
        value = printed.RIVERS[river](context)
        working.add(h.TERRAIN, f"{RIVER_NAMES[river]}: {signed(value)}", value)


def air_cover(context: Context) -> dict[str, int]:
    """Returns what each terrain that matters adds to the rating of an air attack."""
    return {ground: value for ground, shift in printed.AGAINST_AIR.items() if (value := shift(context))}
