"""The board that a rules file describes. It has the game's id."""

from functools import lru_cache
from itertools import pairwise

from assistant.boards.board import Board, HexFacts, Hexside, hexside_key
from assistant.boards.corrections import Legend
from assistant.core.hexes import Grid
from assistant.games.added.rules import BARE_MAP, Rules


@lru_cache(maxsize=32)
def board_of(rules: Rules) -> Board:
    given = rules.map or BARE_MAP
    grid = given.grid
    terrain: dict[str, list[str]] = {hex: [] for hex in grid.hexes}
    for name, hexes in given.hexes.items():
        for hex in hexes.split():
            terrain[grid.read(hex)].append(name)
    fill = [given.fill] if given.fill else []
    facts = {
        hex: HexFacts(terrain=tuple(names or fill), confirmed=("terrain",) if names or fill else ())
        for hex, names in terrain.items()
    }
    crossed = {
        hexside_key(*map(grid.read, pair.split("/"))): name
        for name, pairs in given.hexsides.items()
        for pair in pairs.split()
    }
    roads = {hexside_key(*pair) for road in given.roads for pair in pairwise(map(grid.read, road.split()))}
    sides = {
        key: Hexside(road=key in roads, across=crossed.get(key), confirmed=("road", "across"))
        for key in sorted({*crossed, *roads})
    }
    return Board(rules.id, rules.title, False, (), grid, facts, sides, ())


def other_grid(rules: Rules, own: Grid) -> str | None:
    """Returns a sentence that says so, if the owner's map has another grid than the file gives."""
    if not rules.map or own == rules.map.grid:
        return None
    has, given = (
        f"{grid.hexes[0]} to {grid.hexes[-1]}, with the {grid.raised} columns higher"
        + ", counted from the right" * grid.columns_reversed
        + ", counted from the bottom" * grid.rows_reversed
        for grid in (own, rules.map.grid)
    )
    return f"Your map keeps the grid that a picture gave it: {has}. The rules file gives {given}."


def legend_of(rules: Rules) -> Legend:
    return Legend(
        terrain=[name for name, each in rules.terrain.items() if not each.hexside],
        countries=(),
        crossings=[name for name, each in rules.terrain.items() if each.hexside and not each.replaces],
        is_bare_grid=True,
        owner_gives_stagger=not rules.map,
        owner_gives_numbering=not rules.map,
        has_cities=False,  # its places are in its rules
    )
