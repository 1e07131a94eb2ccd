"""Places the names of cities on a map, so that no two overlap and no counter hides one."""

from bisect import bisect, insort
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from operator import attrgetter
from typing import NamedTuple

from assistant.core.hexes import Grid, Hex
from assistant.ui.map import svg
from assistant.ui.map.drawing.counters import RAISED
from assistant.ui.map.svg import Point

CSS = """
.name{font-weight:700;fill:#20262b;stroke:#fffdf7;stroke-width:6}.orange{fill:#a04a00}
.leader{stroke:#20262b;stroke-width:2}
"""
CLOSE_VIEW = 40  # a hex's least width in pixels, in a close view
_LINE = svg.SCALE // 2  # from one line of names to the next
_CLEAR_OF_SYMBOL = 24  # from the centre of a city's symbol to its edge
_HALO = 3  # the pale outline around each letter
_SOUTH = attrgetter("y")


class Name(NamedTuple):
    """The words for one city, with the centre of its hex and any CSS class of its own."""

    words: str
    at: Point
    style: str = ""


class _Box(NamedTuple):
    """A rectangle, by its centre and half of each side."""

    x: int
    y: int
    half_width: int
    half_height: int

    def meets(self, boxes: Sequence["_Box"]) -> bool:
        """`boxes` run from north to south. Each is a city's symbol, or is as tall as this one."""
        x, y, width, height = self
        reach = height + max(height, _CLEAR_OF_SYMBOL)
        near = boxes[bisect(boxes, y - reach, key=_SOUTH) : bisect(boxes, y + reach, key=_SOUTH)]
        return any(abs(x - box[0]) < width + box[2] and abs(y - box[1]) < height + box[3] for box in near)


def _width(words: str, size: int) -> int:
    """Returns about how wide the words are in a bold font. They are then drawn exactly that wide."""
    ems = (0.33 if each in " ()'.-fijlrtI" else 0.88 if each in "mwMW●" else 0.62 for each in words)
    return round(size * sum(ems))


class PlacedName(NamedTuple):
    """A name as SVG, with the room that it takes and any line to its city."""

    text: str
    box: _Box
    leader: str

    def __str__(self) -> str:
        return self.leader + self.text


def _places_for(name: Name, size: int, further: int) -> Iterator[_Box]:
    """Yields the places for a name, the best first: under its city, over it, beside it, then further off.

    Each is on a line that runs between the counters or through their middles, and so misses their figures.
    """
    (x, y), half_width, half_height = name.at, _width(name.words, size) // 2 + _HALO, size // 2 + _HALO
    aside = half_width + _CLEAR_OF_SYMBOL
    offsets = [(0, 1), (0, -1), (aside, 0), (-aside, 0)]
    for row in range(1, further + 2):
        offsets += ((east * half_width // 2, way * row) for east in (0, 1, -1, 2, -2) for way in (1, -1))
    return (_Box(x + east, y - RAISED + _LINE * row, half_width, half_height) for east, row in offsets)


def placed_names(names: Sequence[Name], size: int, style: str, further: int = 0) -> Iterator[PlacedName]:
    """Draws the names at this font size, each beside its city. Earlier names have the first choice.

    A name with no room there may stand up to `further` lines away, with a line of the class `leader` to its
    city. One that has no room at all is left out.
    """
    taken = sorted((_Box(*name.at, _CLEAR_OF_SYMBOL, _CLEAR_OF_SYMBOL) for name in names), key=_SOUTH)
    for name in names:
        if box := next((box for box in _places_for(name, size, further) if not box.meets(taken)), None):
            insort(taken, box, key=_SOUTH)
            x, y = name.at
            leader = f'<path class="leader {style}" d="M{x} {y}L{box.x} {box.y}"/>'
            text = (
                f'<text class="name {style} {name.style}" x="{box.x}" y="{box.y + size // 3}" '
                f'font-size="{size}" textLength="{_width(name.words, size)}" '
                f'lengthAdjust="spacingAndGlyphs">{escape(name.words)}</text>'
            )
            yield PlacedName(text, box, leader if abs(box.y - y) > _LINE + RAISED else "")


def with_names_on_top(picture: str, grid: Grid, names: Iterable[PlacedName], covered: Iterable[Hex]) -> str:
    """Draws again, over a picture, each name that its counters or rings in the `covered` hexes would hide.

    They show only in a close view. From afar the counters matter more.
    """
    centres = [svg.centre(grid, hex) for hex in covered if hex in grid]
    hidden = "".join(
        text
        for text, (x, y, half_width, half_height), _ in names
        if any(abs(y - at[1]) < half_height + _LINE and abs(x - at[0]) < half_width + _LINE for at in centres)
    )
    css = CSS + svg.below(grid, CLOSE_VIEW, ".on-top{display:none}")
    return svg.restyled(picture, css, f'<g class="on-top">{hidden}</g>') if hidden else picture
