"""Terrain and hexsides: what they cost (6.0) and how they shift an attack (10.4e)."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from pydantic import Field

from assistant.core.words import capital, listed
from assistant.games.red_tide.options import Options

Terrain = Literal["clear", "coastal", "hills", "forest", "city", "sea"]
Terrains = Annotated[tuple[Terrain, ...], Field(max_length=20)]
Across = Literal["minor_river", "major_river", "bridge", "red_arrow"]
CROSSINGS: tuple[Across, ...] = get_args(Across)

MOVEMENT_COSTS: dict[Terrain, int] = {"hills": 3, "forest": 2, "city": 2}
CROSSING_COSTS: dict[Across, int] = {"minor_river": 1, "major_river": 4, "bridge": 0}

SHIFTS: dict[Terrain, int] = {"hills": -2, "forest": -2, "city": -2}
HILLS_AND_FOREST_SHIFT = -3


def crossing_shifts(options: Options) -> dict[Across, int]:
    return {"minor_river": -1, "major_river": -2, "bridge": -1, "red_arrow": -options.red_arrow_shift}


def features(terrain: Collection[str]) -> list[Terrain]:
    """The terrain that makes a difference, once each, in the chart's order."""
    return [feature for feature in MOVEMENT_COSTS if feature in terrain]


def terrain_name(terrain: Collection[str]) -> str:
    if "sea" in terrain:
        return "Sea"
    return capital(listed(features(terrain)) or ("coastal" if "coastal" in terrain else "clear"))


def across_name(across: Across) -> str:
    return across.replace("_", " ")
