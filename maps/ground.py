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
HILL_RELIEF = 200  # metres between a hex's lowest and highest points
HILL_HEIGHT = 700  # metres on average; catches plateaus, whose valleys ETOPO5 is too coarse to show
FOREST_SHARE = 0.5


def ground(plan: Plan, survey: Survey, territories: Mapping[str, Shape]) -> dict[Hex, HexFacts]:
    land = survey.land()
    given = {**plan.estimated_countries, **plan.stated_countries}
    hexes = {}
    for hex, outline in survey.sheet.outlines.items():
        dry = (land & outline).area / outline.area
        if dry < LEAST_LAND and hex not in given:
            hexes[hex] = HexFacts(terrain=("sea",))
            continue
        country = given.get(hex) or max(territories, key=lambda name: (territories[name] & outline).area)
        terrain = ["coastal"] if dry < MOST_COASTAL_LAND else []
        if country not in plan.blank_countries:
            terrain += _rough(survey, hex)
        hexes[hex] = HexFacts(
            terrain=tuple(terrain) or ("clear",),
            country=country,
            confirmed=("country",) if hex in plan.stated_countries else (),
        )
    return hexes


def _rough(survey: Survey, hex: Hex) -> list[str]:
    samples = survey.sheet.samples(hex)
    heights = survey.elevation(samples)
    hills = np.ptp(heights) >= HILL_RELIEF or heights.mean() >= HILL_HEIGHT
    forest = survey.wooded_share(samples) >= FOREST_SHARE
    return [name for name, present in (("hills", hills), ("forest", forest)) if present]
