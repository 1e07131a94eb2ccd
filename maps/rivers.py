# mypy: disable-error-code="import-not-found, import-untyped"
"""Rivers as paths from hex corner to hex corner, so that none has a gap for a unit to slip through."""

import math
from collections.abc import Collection, Mapping
from itertools import pairwise

import networkx
import shapely

from assistant.boards.board import HexFacts
from assistant.core.hexes import Hex
from maps.plan import Pair, Plan, Point, River
from maps.sheet import Sheet
from maps.survey import Survey

_STEP_COST = 0.08  # against the squared distance from real water; more would cut the bends off
_BORDER_DISCOUNT = 0.3  # a river that is a border must not leave hexes stranded on the wrong bank


def rivers(
    plan: Plan, survey: Survey, hexes: Mapping[Hex, HexFacts], impassable: Collection[Pair]
) -> dict[Pair, River]:
    sheet = survey.sheet
    beds = _beds(plan, survey, hexes)
    beds.remove_edges_from(sheet.side(*pair) for pair in impassable)
    beds.remove_nodes_from(list(networkx.isolates(beds)))
    # A corner short of a hexside is at the sea, the map's edge or a blank country.
    shores = {corner for corner, sides in beds.degree if sides < 3}
    wet: set[Point] = set()
    found: dict[Pair, River] = {}
    for river in plan.rivers:
        path = _follow(river, sheet, beds)
        path += networkx.multi_source_dijkstra(beds, sorted(shores | wet), path[-1])[1][-2::-1]
        path = _until(wet, _without_loops(path))
        wet.update(path)
        found.update({beds.edges[side]["pair"]: river for side in pairwise(path)})
    return found


def _beds(plan: Plan, survey: Survey, hexes: Mapping[Hex, HexFacts]) -> networkx.Graph:
    """Returns a graph of the hexsides that could hold a river, cheaper the nearer they are to a real one."""
    water = survey.waterways()
    beds = networkx.Graph()
    for pair in survey.sheet.pairs():
        countries = {hexes[hex].country for hex in pair}
        if None in countries or countries <= plan.blank_countries:
            continue
        side = survey.sheet.side(*pair)
        cost = _STEP_COST + water.distance(shapely.LineString(side).centroid) ** 2
        beds.add_edge(*side, pair=pair, weight=cost * (_BORDER_DISCOUNT if len(countries) > 1 else 1))
    return beds


def _follow(river: River, sheet: Sheet, beds: networkx.Graph) -> list[Point]:
    path: list[Point] = []
    for mark in river.course:
        if isinstance(mark, str):
            corners = list(sheet.side(*mark.split("/")))
        else:
            point = sheet.point(mark)
            corners = [min(beds, key=lambda corner: math.dist(corner, point))]
        if path:
            corners.sort(key=lambda corner: networkx.dijkstra_path_length(beds, path[-1], corner))
            path += networkx.dijkstra_path(beds, path.pop(), corners[0])[:-1]
        path += corners
    return path


def _without_loops(path: list[Point]) -> list[Point]:
    kept: list[Point] = []
    for corner in path:
        if corner in kept:
            del kept[kept.index(corner) :]
        kept.append(corner)
    return kept


def _until(wet: set[Point], path: list[Point]) -> list[Point]:
    """Cuts a tributary's path off at the first corner where it meets another river."""
    meeting = next((index for index, corner in enumerate(path) if corner in wet), len(path))
    return path[: meeting + 1]
