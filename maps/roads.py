# mypy: disable-error-code="import-not-found, import-untyped"
"""Today's highways, snapped to the hexes and thinned to one network."""

from collections.abc import Collection, Mapping
from itertools import pairwise

import networkx
import shapely

from assistant.boards.board import HexFacts
from assistant.core.hexes import Hex
from maps.plan import Pair, Plan
from maps.sheet import Shape, Sheet
from maps.survey import Survey

SHORTEST_LOOP = 6  # in hexes; a road that would close a tighter one is left out
LONGEST_STUB = 2  # dead ends up to this long are left-overs of the snapping


def roads(
    plan: Plan,
    survey: Survey,
    hexes: Mapping[Hex, HexFacts],
    cities: Collection[Hex],
    major_rivers: Collection[Pair],
    impassable: Collection[Pair],
) -> set[Pair]:
    sheet = survey.sheet
    closed = {None, *plan.roadless_countries}
    land = networkx.Graph(pair for pair in sheet.pairs() if all(hexes[h].country not in closed for h in pair))
    land.remove_edges_from(impassable)
    stated = (*plan.stated_roads, *plan.stated_bridges)
    network = networkx.Graph(stated)
    for highways in survey.highways():
        fit = _crossings(sheet, highways, land)
        # Bridges come last, so that a road along a bank does not hop to and fro across the river.
        for one, other in sorted(fit, key=lambda pair: (pair in major_rivers, fit[pair], pair)):
            network.add_nodes_from((one, other))
            if other not in networkx.single_source_shortest_path_length(network, one, SHORTEST_LOOP - 2):
                network.add_edge(one, other)

    main = set(max(networkx.connected_components(network), key=len))
    ends = {*cities, *(hex for pair in stated for hex in pair)}
    for hex in sorted(ends):
        if hex not in main:
            networkx.add_path(network, networkx.multi_source_dijkstra(land, sorted(main), hex)[1])
            main = networkx.node_connected_component(network, hex)
    network.remove_nodes_from(set(network) - main)
    _drop_stubs(network, ends | {hex for hex in network if len(sheet.grid.neighbours(hex)) < 6})
    return {(min(pair), max(pair)) for pair in network.edges}


def _crossings(sheet: Sheet, highways: Shape, land: networkx.Graph) -> dict[Pair, float]:
    """Returns the hexsides that a highway crosses, each with how far a straight road strays from it."""
    shapely.prepare(highways)
    fit = {}
    for pair in sheet.pairs():
        if land.has_edge(*pair) and highways.intersects(shapely.LineString(sheet.side(*pair))):
            road = shapely.LineString([sheet.grid.centre(hex) for hex in pair])
            along = shapely.line_interpolate_point(road, [0, 0.25, 0.5, 0.75, 1], normalized=True)
            fit[pair] = round(float(shapely.distance(highways, along).mean()), 6)
    return fit


def _drop_stubs(network: networkx.Graph, destinations: Collection[Hex]) -> None:
    for tip in sorted(network):
        if network.degree[tip] != 1:
            continue
        stub = [tip]
        while stub[-1] not in destinations and network.degree[stub[-1]] < 3:
            stub += [hex for hex in network[stub[-1]] if hex not in stub]
        if len(stub) - 1 <= LONGEST_STUB:
            network.remove_edges_from(pairwise(stub))
