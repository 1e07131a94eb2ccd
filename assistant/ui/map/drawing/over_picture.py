"""How a board is drawn over the owner's picture of it, so that both can be read."""

from functools import lru_cache

from assistant.core.hexes import Grid
from assistant.ui.map import svg

# Grounds become tints. Lines and symbols stay strong, since they are what is checked against the print.
_THIN = """
svg>path{fill-opacity:.35}.blank,.country{display:none}.grid{stroke:#20262b;opacity:.55}
.number,.sign{fill:#20262b;stroke:#fffdf7;stroke-width:4}
"""
_BARE = """
.grid{fill:none;stroke:#20262b;opacity:.4;stroke-width:1.5}
.number{font-size:16px;fill:#20262b;stroke:#fffdf7;stroke-width:4}
"""


@lru_cache(maxsize=4)
def see_through(terrain: str) -> str:
    """Returns a terrain drawing with its grounds thinned to tints."""
    return svg.restyled(terrain, _THIN)


@lru_cache(maxsize=4)
def bare_grid(grid: Grid) -> str:
    """Draws only the hexes' outlines and numbers, as a data URL."""
    numbers = (svg.text(svg.centre(grid, hex), hex, "number", down=-30) for hex in grid.hexes)
    css = _BARE + svg.below(grid, 40, ".number{display:none}")
    return svg.picture(grid, css, [svg.hexes_path(grid, grid.hexes, "grid"), *numbers])
