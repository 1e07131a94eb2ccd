# mypy: disable-error-code="import-not-found, import-untyped"
"""Each hex's country and terrain, and the hexsides that the sea closes."""

from collections.abc import Mapping

import numpy as np
import shapely

from assistant.boards.board import HexFacts
from assistant.core.hexes import Hex
from maps.plan import Pair, Plan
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
    given = {**plan.placed_countries, **plan.stated_countries}
    sea = {hex for hex in outlines if dry[hex] < LEAST_LAND and hex not in given}
    hexes = {}
    for hex, outline in outlines.items():
        if hex in sea:
            hexes[hex] = HexFacts(terrain=("sea",))
            continue
        country = given.get(hex) or max(territories, key=lambda name: (territories[name] & outline).area)
        beside_sea = not sea.isdisjoint(plan.grid.neighbours(hex).values())
        terrain = ["coastal"] if beside_sea or dry[hex] < MOST_COASTAL_LAND else []
        if country not in plan.blank_countries:
            terrain += _rough(plan, survey, hex)
        hexes[hex] = HexFacts(
            terrain=tuple(terrain) or ("clear",),
            country=country,
            factory=plan.stated_factories.get(hex),
            confirmed=("country",) if hex in plan.stated_countries else (),
        )
    return hexes


def straits(survey: Survey, hexes: Mapping[Hex, HexFacts]) -> set[Pair]:
    """Returns the hexsides between two land hexes that touch no land themselves."""
    land = survey.land()
    return {
        pair
        for pair in survey.sheet.pairs()
        if all("coastal" in hexes[hex].terrain for hex in pair)
        and not land.intersects(shapely.LineString(survey.sheet.side(*pair)))
    }


def _rough(plan: Plan, survey: Survey, hex: Hex) -> list[str]:
    samples = survey.sheet.samples(hex)
    heights = survey.elevation(samples)
    peak = plan.peak_height is not None and heights.mean() >= plan.peak_height
    hills = not peak and (np.ptp(heights) >= HILL_RELIEF or heights.mean() >= HILL_HEIGHT)
    forest = survey.wooded_share(samples) >= FOREST_SHARE
    return [name for name, present in (("hills", hills), ("peak", peak), ("forest", forest)) if present]
