"""A word in each of thousands of hexes, in half the bytes that a text element for each would take."""

from collections.abc import Mapping
from html import escape

from assistant.core.hexes import Grid, Hex
from assistant.ui.map import svg


def lettering(grid: Grid, words: Mapping[Hex, str], style: str, down: int) -> str:
    """Draws a word in each hex, with one text element for each row of hexes."""
    rows: dict[int, list[str]] = {}
    for hex, word in words.items():
        if word:
            x, y = svg.centre(grid, hex)
            rows.setdefault(y + down, []).append(f'<tspan x="{x}">{escape(word)}</tspan>')
    return "".join(f'<text class="{style}" y="{y}">{"".join(row)}</text>' for y, row in rows.items())
