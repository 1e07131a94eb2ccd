"""Each hex's country and terrain."""

from collections.abc import Mapping

import numpy as np

from assistant.boards.board import HexFacts
from assistant.core.hexes import Hex
from maps.plan import Plan
from maps.sheet import Shape
from maps.survey import Survey

LEAST_LAND = 0.10  # a hex with less is all sea
MOST_COASTAL_LAND = 0.95
HILL_RELIEF = 170  # metres between a hex's lowest and highest points
HILL_HEIGHT = 700  # metres on average; catches plateaus, whose valleys ETOPO5 is too coarse to show
FOREST_SHARE = 0.5


def ground(plan: Plan, survey: Survey, territories: Mapping[str, Shape]) -> dict[Hex, HexFacts]:
    land = survey.land()
    outlines = survey.sheet.outlines
    dry = {hex: (land & outline).area / outline.area for hex, outline in outlines.items()}
    sea = {hex for hex in outlines if dry[hex] < LEAST_LAND and hex not in plan.stated_countries}
    hexes = {}
    for hex, outline in outlines.items():
        if hex in sea:
            hexes[hex] = HexFacts(terrain=("sea",))
            continue
        stated = plan.stated_countries.get(hex)
        country = stated or max(territories, key=lambda name: (territories[name] & outline).area)
        beside_sea = not sea.isdisjoint(plan.grid.neighbours(hex).values())
        terrain = ["coastal"] if beside_sea or dry[hex] < MOST_COASTAL_LAND else []
        if country not in plan.blank_countries:
            terrain += _rough(plan, survey, hex)
        hexes[hex] = HexFacts(
            terrain=tuple(terrain) or ("clear",),
            country=country,
            confirmed=("country",) if stated else (),
        )
    return hexes


def _rough(plan: Plan, survey: Survey, hex: Hex) -> list[str]:
    samples = survey.sheet.samples(hex)
    heights = survey.elevation(samples + plan.elevation_shift)
    hills = np.ptp(heights) >= HILL_RELIEF or heights.mean() >= HILL_HEIGHT
    forest = survey.wooded_share(samples) >= FOREST_SHARE
    return [name for name, present in (("hills", hills), ("forest", forest)) if present]
