"""The board as a wargame map. Each feature has a symbol or a line of its own, so none depends on colour."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from html import escape
from statistics import median

from assistant.boards.board import Board
from assistant.boards.corrections import SEA
from assistant.core.hexes import Hex
from assistant.core.words import number
from assistant.games.red_tide.map.countries import OUT_OF_PLAY, country_name
from assistant.ui.map import svg
from assistant.ui.map.drawing import names

CSS = """
.sea{fill:#b4d3e6}.clear{fill:#f3edd2}.coastal{fill:#e2eadb}.forest{fill:#b9d3a0}.hills{fill:#e0c397}
.peak{fill:#d5cfd6}.wooded-hills{fill:#b3b482}.closed{fill:#8c8a80;opacity:.3}.grid{fill:none;stroke:#4d4636;opacity:.3;stroke-width:1.5}
.coast,.border,.impassable,.minor_river,.major_river,.road,.verge{fill:none;stroke-linecap:round;stroke-linejoin:round}
.coast{stroke:#4a86ad;stroke-width:4}.minor_river{stroke:#3f8fcb;stroke-width:7}
.major_river{stroke:#17609f;stroke-width:15}.border{stroke:#3b2a4d;stroke-width:7;stroke-dasharray:2 12}
.impassable{stroke:#111;stroke-width:13;stroke-linecap:butt}
.far{display:none}
.verge{stroke:#fffaf0;stroke-width:9;opacity:.8}.road{stroke:#9c4a2f;stroke-width:4.5}
.number{font-size:16px;fill:#4d4636}.letter{font-size:19px;font-weight:700;fill:#fff}
.country{font-size:85px;font-weight:700;letter-spacing:12px;fill:#3b2a4d;opacity:0}
"""
SYMBOLS = """<defs>
<path id="forest" fill="#3f6e3a" opacity=".75" d="M-34 14l9-22 9 22zM14-4l9-22 9 22zM-2 36l9-22 9 22z"/>
<path id="hills" fill="none" stroke="#7a5423" stroke-width="3.5" opacity=".8" d="M-26-8q13-24 26 0M12 22q13-24 26 0M-34 34q11-20 22 0"/>
<path id="peak" fill="#fff" stroke="#4a4450" stroke-width="3" stroke-linejoin="round" d="M-36 26l20-40 12 22 12-30 26 48z"/>
<path id="coastal" fill="none" stroke="#4a86ad" stroke-width="3" d="M-22 32q6-7 11 0t11 0 11 0 11 0"/>
<path id="city" fill="#55565a" d="M-20 14v-20h9v-13h13v19h7v-10h11v24z"/>
<path id="airfield" fill="#2f3338" d="M39-13l3 9 10 6v3l-10-2-1 7 3 4h-10l3-4-1-7-10 2v-3l10-6z"/>
<circle id="factory" cx="26" cy="28" r="13" fill="#111"/>
<path id="bridge" fill="none" stroke="#111" stroke-width="4" d="M-21-15l6 7h30l6-7M-21 15l6-7h30l6 7"/>
<path id="red_arrow" fill="#d01c12" stroke="#fff" stroke-width="2" d="M-30 0l16-14v9h28v-9l16 14-16 14v-9h-28v9z"/>
</defs>"""


def ground(terrain: Collection[str]) -> str:
    if "hills" in terrain and "forest" in terrain:
        return "wooded-hills"
    return next((each for each in (SEA, "peak", "hills", "forest", "coastal") if each in terrain), "clear")


@lru_cache(maxsize=4)
def terrain_picture(board: Board) -> str:
    """Draws the board as a data URL, with the countries that are out of play greyed."""
    css = (
        names.CSS
        + CSS
        + svg.below(board.grid, 40, ".number{display:none}")
        + svg.below(board.grid, 20, ".country{opacity:.5}")
        + svg.below(board.grid, names.CLOSE_VIEW, ".near{display:none}.far{display:inline}")
        + svg.below(board.grid, 14, ".far{display:none}")
    )
    return svg.picture(
        board.grid,
        css,
        [
            SYMBOLS,
            *_hexes(board),
            *_hexsides(board),
            *_places(board),
            *map(str, close_names(board)),
            *map(str, names.placed_names(_names(board), 32, "far")),  # as many as fit, in larger letters
            *_countries(board),
        ],
    )


def _hexes(board: Board) -> Iterator[str]:
    grid, grounds = board.grid, {hex: ground(facts.terrain) for hex, facts in board.hexes.items()}
    for style in dict.fromkeys(grounds.values()):
        yield svg.hexes_path(grid, (hex for hex in grounds if grounds[hex] == style), style)
    for hex, facts in board.hexes.items():
        yield from (
            svg.use(each, svg.centre(grid, hex))
            for each in ("coastal", "hills", "peak", "forest")
            if each in facts.terrain
        )
    yield svg.hexes_path(
        grid, (hex for hex, facts in board.hexes.items() if facts.country in OUT_OF_PLAY), "closed"
    )
    yield svg.hexes_path(grid, grid.hexes, "grid")


def _hexsides(board: Board) -> Iterator[str]:
    grid = board.grid
    lines: dict[str, list[str]] = {
        style: [] for style in ("coast", "minor_river", "major_river", "border", "impassable", "road")
    }
    symbols = []
    pairs = ((one, other) for one in grid.hexes for other in grid.neighbours(one).values() if one < other)
    for one, other in pairs:
        here, there, side = board.hexes[one], board.hexes[other], board.hexside(one, other)
        styles = ["major_river" if side.across == "bridge" else side.across]
        if (SEA in here.terrain) != (SEA in there.terrain):
            styles.append("coast")
        elif here.country != there.country:
            styles.append("border")
        for style in styles:
            if style in lines:
                lines[style].append(svg.hexside(grid, one, other))
        if side.road:
            lines["road"].append(svg.line(grid, (one, other)))
        if side.across in ("bridge", "red_arrow"):
            symbols.append(svg.use_on_hexside(side.across, grid, one, other))
    for style, data in lines.items():
        yield (svg.path("".join(data), "verge") if style == "road" else "") + svg.path("".join(data), style)
    yield from symbols


def _places(board: Board) -> Iterator[str]:
    for hex, facts in board.hexes.items():
        x, y = at = svg.centre(board.grid, hex)
        yield svg.text(at, hex, "number", down=-34)
        if board.cities_in(hex):
            yield svg.use("city", at)
        if facts.airfield:
            yield svg.use("airfield", at)
        if facts.factory:
            yield svg.use("factory", at) + svg.text((x + 26, y), escape(facts.factory[:1]), "letter", down=35)


@lru_cache(maxsize=4)
def close_names(board: Board) -> tuple[names.PlacedName, ...]:
    """Draws every city's name for a close view."""
    return tuple(names.placed_names(_names(board), 22, "near", further=8))


def _names(board: Board) -> list[names.Name]:
    return [
        names.Name(
            "● " * bool(city.orange) + city.name + ("" if city.vp is None else f" ({number(city.vp)})"),
            svg.centre(board.grid, city.hex),
            "orange" if city.orange else "",
        )
        for city in sorted(board.cities, key=lambda city: -(city.vp or 0))
    ]


def _countries(board: Board) -> Iterator[str]:
    lands: dict[str, list[Hex]] = {}
    for hex, facts in board.hexes.items():
        if facts.country:
            lands.setdefault(facts.country, []).append(hex)
    for country, hexes in lands.items():
        if len(hexes) > 40:  # a smaller one has no room for its name
            x, y = (
                round(median(axis))
                for axis in zip(*(svg.centre(board.grid, hex) for hex in hexes), strict=True)
            )
            words, (west, _, east, _) = (
                country_name(country).removeprefix("the ").upper(),
                svg.bounds(board.grid),
            )
            half = 36 * len(words)
            x = round(max(west * svg.SCALE + half, min(east * svg.SCALE - half, x)))
            yield svg.text((x, y), escape(words), "country")
