"""A drill's few hexes, as a picture to count on."""

from html import escape

from assistant.core.drills import Sketch
from assistant.core.hexes import Hex
from assistant.ui.map import svg

_CSS = """
.ground{fill:#f3edd2;stroke:#8d8468;stroke-width:2}.town{fill:#fff;stroke:#20262b;stroke-width:5}
.unit{fill:#a8231b}.pact{font-size:26px;font-weight:700;fill:#fff}.number{font-size:19px;fill:#4d4636}
.letter{font-size:50px;font-weight:800}.name{font-size:30px;font-weight:700;stroke:#fff;stroke-width:7}
"""


def sketch_picture(sketch: Sketch) -> str:
    grid, towns = sketch.grid, dict[Hex, list[str]]()
    for name, hex in sketch.places.items():
        towns.setdefault(hex, []).append(name)
    across, down = zip(*(svg.centre(grid, hex) for hex in (*sketch.units, *towns)), strict=True)
    west, north, east, south = min(across) - 90, min(down) - 50, max(across) + 90, max(down) + 50
    shown = [
        hex
        for hex in grid.hexes
        if west <= (at := svg.centre(grid, hex))[0] <= east and north <= at[1] <= south
    ]
    parts = [svg.hexes_path(grid, shown, "ground"), svg.hexes_path(grid, towns, "town")]
    parts += (svg.text(svg.centre(grid, hex), hex, "number", down=-30) for hex in shown)
    for hex in sketch.units:
        x, y = svg.centre(grid, hex)
        parts.append(f'<rect class="unit" x="{x - 33}" y="{y - 22}" width="66" height="56"/>')
        parts.append(svg.text((x, y), "Pact", "pact", down=15))
    for hex, names in towns.items():
        for row, name in enumerate(names, hex in sketch.units):
            style = "letter" if len(name) == 1 else "name"
            parts.append(svg.text(svg.centre(grid, hex), escape(name), style, down=24 + 30 * row))
    return svg.document(f"{west - 60} {north - 52} {east - west + 120} {south - north + 104}", _CSS, parts)


def sketch_words(sketch: Sketch) -> str:
    return "On the map: " + ", ".join(f"{name} in {hex}" for name, hex in sorted(sketch.places.items()))
