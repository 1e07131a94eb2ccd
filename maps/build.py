"""Rebuilds the boards in maps/boards from open geographic data."""

import argparse
import os
import sys
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Literal

from assistant.boards.board import Board, Hexside, hexside_key
from assistant.boards.file import board_text
from maps.ground import ground, straits
from maps.places import Places
from maps.plan import Pair, Plan, River
from maps.rivers import rivers
from maps.roads import roads
from maps.sheet import Sheet
from maps.south import SOUTH
from maps.survey import CREDITS, Survey
from maps.west import WEST

PLANS = (WEST, SOUTH)


def build(plan: Plan, survey: Survey) -> Board:
    territories = survey.territories(plan.countries)
    hexes = ground(plan, survey, territories)
    places = Places(plan, survey, territories, hexes)
    cities = places.cities()
    for hex, name in places.airfields().items():
        stated = ("airfield",) if hex in plan.stated_airfields else ()
        hexes[hex] = hexes[hex].but(airfield=name, confirmed=hexes[hex].confirmed + stated)
    impassable = straits(survey, hexes) if plan.impassable_straits else set()
    water = rivers(plan, survey, hexes, impassable)
    major = {pair for pair, river in water.items() if river.major}
    network = roads(plan, survey, hexes, {city.hex for city in cities}, major, impassable)
    sides = {pair: _hexside(plan, pair, water, network) for pair in {*water, *network}}
    sides |= dict.fromkeys(impassable, Hexside(across="impassable"))
    return Board(
        id=plan.id,
        title=plan.title,
        reconstruction=True,
        credits=CREDITS,
        grid=plan.grid,
        hexes=hexes,
        hexsides={hexside_key(*pair): sides[pair] for pair in sorted(sides)},
        cities=cities,
    )


def _hexside(plan: Plan, pair: Pair, water: Mapping[Pair, River], network: Collection[Pair]) -> Hexside:
    road, river = pair in network, water.get(pair)
    across = None
    if river:
        # Only major rivers have bridges (6.9).
        across = "minor_river" if not river.major else "bridge" if road else "major_river"
    confirmed: list[Literal["road", "across"]] = []
    if pair in plan.stated_roads:
        confirmed.append("road")
    if pair in plan.stated_bridges:
        if across != "bridge":
            raise ValueError(f"no major river passes the stated bridge at {hexside_key(*pair)}")
        confirmed.append("across")
    return Hexside(road=road, across=across, river=river.name if river else None, confirmed=tuple(confirmed))


def main() -> None:
    conda = Path(os.environ.get("CONDA_PREFIX", sys.prefix))
    parser = argparse.ArgumentParser(
        prog="python -m maps.build",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument(
        "--natural-earth",
        type=Path,
        default=conda / "share/cartopy/shapefiles/natural_earth",
        help="the folder that holds Natural Earth's cultural/ and physical/",
    )
    parser.add_argument(
        "--etopo5",
        type=Path,
        default=Path("/usr/share/ferret-vis/data/etopo5.cdf"),
        help="ETOPO5, as in Debian's ferret-datasets",
    )
    parser.add_argument("--out", type=Path, default=Path(__file__).parent / "boards", help="where to write")
    options = parser.parse_args()
    for needed in (options.natural_earth / "cultural", options.natural_earth / "physical", options.etopo5):
        if not needed.exists():
            parser.error(f"{needed} is missing; docs/developers/boards.md says how to install the data")

    options.out.mkdir(parents=True, exist_ok=True)
    for plan in PLANS:
        board = build(plan, Survey(Sheet(plan.grid, plan.fit), options.natural_earth, options.etopo5))
        path = options.out / f"{plan.id}.json"
        path.write_text(board_text(board), encoding="utf-8", newline="\n")
        print(f"{path}: {len(board.hexes)} hexes, {len(board.hexsides)} hexsides, {len(board.cities)} cities")


if __name__ == "__main__":
    main()
