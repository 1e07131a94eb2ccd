"""The report's maps: each board as every turn left it, over one copy of its terrain."""

from collections.abc import Collection
from math import ceil
from typing import Any, NamedTuple

from htpy import Element, Node, div, figcaption, figure, h2, p, section

from assistant.core.hexes import Grid, Hex
from assistant.ui.map import svg
from assistant.ui.views.log.chronicle import Atlas, PlayedGame, Scene

_svg, _defs, _image, _use = map(Element, ("svg", "defs", "image", "use"))
MOST_CHARACTERS = 2_500_000  # of the pictures over one board
MARGIN, LEAST_SPAN = 2, 14  # in hexes


class _Map(NamedTuple):
    caption: str
    scene: Scene


def maps_section(record: PlayedGame[Any]) -> Node:
    atlas = record.chronicle.atlas
    if atlas is None:
        return None
    boards = [drawn for board in record.game.boards if (drawn := _board(record, atlas, board))]
    return section(".maps")[h2["The maps"], p(".hint")[atlas.caption], boards] if boards else None


def present_maps(record: PlayedGame[Any], atlas: Atlas[Any]) -> Node:
    """Draws each board as the last action left it. It needs no stylesheet."""
    last = record.line[-1]
    context, maps = record.context(last), []
    for id, board in context.boards.items():
        scene = atlas.scene(last.state, context.on(id))
        pictures = (_image(_whole(board.grid), href=each) for each in (atlas.terrain(board), *scene.pictures))
        view, style = (
            _view(board.grid, scene.hexes),
            "display:block;width:100%;max-width:44em;max-height:44em",
        )
        maps.append(
            _svg(viewBox=view, role="img", aria_label=f"Map. {board.title}", style=style)[list(pictures)]
        )
    return maps


def _whole(grid: Grid) -> dict[str, int]:
    """Returns the place and size of a picture that covers the board."""
    west, south, east, north = (round(svg.SCALE * edge) for edge in svg.bounds(grid))
    return {"x": west, "y": -north, "width": east - west, "height": north - south}


def _board(record: PlayedGame[Any], atlas: Atlas[Any], id: str) -> Node:
    maps = _changes(record, atlas, id)
    if not maps:
        return None
    board = record.context(record.line[-1]).boards[id]
    # Counted from the end, so that the last is always shown.
    every = ceil(sum(len(picture) for each in maps for picture in each.scene.pictures) / MOST_CHARACTERS)
    shown = maps[::-every][::-1]
    whole = _whole(board.grid)
    view = _view(board.grid, {hex for each in shown for hex in each.scene.hexes})
    title = f"{board.title}: " if record.game.boards[1:] else ""
    figures = [
        figure[
            figcaption[title + each.caption],
            _svg(viewBox=view, role="img", aria_label=f"Map. {title}{each.caption}")[
                _use(href=f"#terrain-{id}"), (_image(whole, href=picture) for picture in each.scene.pictures)
            ],
        ]
        for each in shown
    ]
    terrain = _image(whole, id=f"terrain-{id}", href=atlas.terrain(board))
    return [
        _svg(".shared", aria_hidden="true")[_defs[terrain]],
        p(".hint")[f"To keep this file small, one map in {every} is shown."] if every > 1 else None,
        div(".figures")[figures],
    ]


def _changes(record: PlayedGame[Any], atlas: Atlas[Any], board: str) -> list[_Map]:
    """Without any turn that left the board as it was."""
    *past, present = record.turns
    last = "The end" if record.standing(record.line[-1]).is_final else f"{present.name}, so far"
    moments = [("The start", record.line[0]), *((f"After {turn.name}", turn.moments[-1]) for turn in past)]
    maps: list[_Map] = []
    for caption, moment in (*moments, (last, record.line[-1])):
        scene = atlas.scene(moment.state, record.context(moment).on(board))
        if (scene.pictures != maps[-1].scene.pictures) if maps else scene.hexes:
            maps.append(_Map(caption, scene))
    return maps


def _view(grid: Grid, hexes: Collection[Hex]) -> str:
    """The part of the board where anything happened."""
    west, south, east, north = svg.bounds(grid)
    easts, norths = zip(*map(grid.centre, hexes or grid.hexes), strict=True)
    (left, right), (bottom, top) = _span(easts, west, east), _span(norths, south, north)
    return " ".join(str(round(svg.SCALE * each)) for each in (left, -top, right - left, top - bottom))


def _span(values: Collection[float], least: float, most: float) -> tuple[float, float]:
    margin = max(MARGIN, (LEAST_SPAN - max(values) + min(values)) / 2)
    return max(least, min(values) - margin), min(most, max(values) + margin)
