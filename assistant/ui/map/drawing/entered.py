"""The picture of what the owner has entered on a bare grid."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from assistant.boards.board import Board
from assistant.ui.map import svg
from assistant.ui.map.drawing import names
from assistant.ui.map.drawing.lettering import lettering
from assistant.ui.map.paint.palette import Palette

CSS = """
.blank{fill:#fffdf7}.grid{fill:none;stroke:#4d4636;opacity:.35;stroke-width:1.5}
.side,.road,.verge{fill:none;stroke-linecap:round}.verge{stroke:#fffaf0;stroke-width:9}.road{stroke:#9c4a2f;stroke-width:4.5}
.motif{fill:#20262b;fill-opacity:.12;stroke:#20262b;stroke-opacity:.45;stroke-width:2;stroke-linejoin:round}
.number{font-size:17px;fill:#4d4636}.sign{font-size:22px;fill:#20262b}
.name{font-size:24px}
"""


@lru_cache(maxsize=4)
def entered_picture(board: Board, palette: Palette) -> str:
    """Its styles are numbered, since the name of a terrain may be any text."""
    css = names.CSS + CSS
    css += "".join(f".g{n}{{fill:{paint.colour}}}" for n, paint in enumerate(palette.grounds.values()))
    css += "".join(
        f".c{n}{{stroke:{paint.colour};stroke-width:11}}"
        for n, paint in enumerate(palette.crossings.values())
    )
    css += svg.below(board.grid, 30, ".number,.sign{display:none}")
    return svg.picture(
        board.grid, css, [*_hexes(board, palette), *_hexsides(board, palette), *_words(board, palette)]
    )


def _hexes(board: Board, palette: Palette) -> Iterator[str]:
    """Draws the grounds and the grid. Each column is a copy of the first, so a stroke sends few bytes."""
    grid, height = board.grid, board.grid.rows[1] - board.grid.rows[0] + 1
    (x, y), tops = svg.centre(grid, grid.hexes[0]), (svg.centre(grid, hex) for hex in grid.hexes[::height])
    columns = "".join(svg.use("column", (east - x, south - y)) for east, south in tops)
    yield f'<defs><g id="column">{svg.hexes_path(grid, grid.hexes[:height], "")}</g></defs>'
    yield f'<g class="blank">{columns}</g>'
    motifs = []
    for n, (word, paint) in enumerate(palette.grounds.items()):
        hexes = [hex for hex, facts in board.hexes.items() if word in facts.terrain]
        yield svg.hexes_path(grid, hexes, f"g{n}")
        if paint.motif:
            motifs.append(f'<defs><path id="m{n}" class="motif" d="{paint.motif}"/></defs>')
            motifs += (svg.use(f"m{n}", svg.centre(grid, hex)) for hex in hexes)
    yield from motifs
    yield f'<g class="grid">{columns}</g>'


def _hexsides(board: Board, palette: Palette) -> Iterator[str]:
    grid, roads = board.grid, ""
    for key, side in board.hexsides.items():
        one, other = key.split("/")
        if grid.distance(one, other) != 1:  # entered under the other stagger
            continue
        roads += svg.line(grid, (one, other)) if side.road else ""
        if side.across and side.across in palette.crossings:
            (x, y), (far_x, far_y) = svg.centre(grid, one), svg.centre(grid, other)
            yield svg.path(svg.hexside(grid, one, other), f"side c{[*palette.crossings].index(side.across)}")
            if sign := palette.crossings[side.across].sign:
                yield svg.text(((x + far_x) // 2, (y + far_y) // 2), escape(sign), "name", down=8)
    yield svg.path(roads, "verge") + svg.path(roads, "road")


def _words(board: Board, palette: Palette) -> Iterator[str]:
    paints = {word: each for word, each in {**palette.grounds, **palette.features}.items() if not each.motif}
    signs = {
        hex: " ".join(paints[word].sign for word in facts.terrain if word in paints).strip()
        for hex, facts in board.hexes.items()
    }
    yield lettering(board.grid, {hex: hex for hex in board.hexes}, "number", down=-24)
    yield lettering(board.grid, signs, "sign", down=36)
    yield from map(str, entered_names(board))


@lru_cache(maxsize=4)
def entered_names(board: Board) -> tuple[names.PlacedName, ...]:
    cities = [names.Name(city.name, svg.centre(board.grid, city.hex)) for city in board.cities]
    return tuple(names.placed_names(cities, 24, "", further=8))
