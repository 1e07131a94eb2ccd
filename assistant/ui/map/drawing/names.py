"""Places the names of cities on a map, so that no two overlap."""

from bisect import bisect, insort
from collections.abc import Iterator, Sequence
from html import escape
from operator import attrgetter
from typing import NamedTuple

from assistant.ui.map.svg import Point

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


def _places_for(name: Name, size: int, further: int) -> Iterator[_Box]:
    """Yields the places for a name, the best first: under its city, over it, beside it, then further off."""
    (x, y), half_width, half_height = name.at, _width(name.words, size) // 2 + _HALO, size // 2 + _HALO
    aside, down = half_width + _CLEAR_OF_SYMBOL, half_height + _CLEAR_OF_SYMBOL
    offsets = [(0, down), (0, -down), (aside, 0), (-aside, 0)]
    for row in range(further + 1):
        south = down + 2 * half_height * row
        offsets += ((east * half_width // 2, way * south) for east in (0, 1, -1, 2, -2) for way in (1, -1))
    return (_Box(x + east, y + south, half_width, half_height) for east, south in offsets)


def placed_names(names: Sequence[Name], size: int, style: str, further: int = 0) -> Iterator[str]:
    """Draws the names at this font size, each beside its city. Earlier names have the first choice.

    A name with no room there may stand up to `further` lines away, with a line of the class `leader` to its
    city. One that has no room at all is left out.
    """
    taken = sorted((_Box(*name.at, _CLEAR_OF_SYMBOL, _CLEAR_OF_SYMBOL) for name in names), key=_SOUTH)
    for name in names:
        if box := next((box for box in _places_for(name, size, further) if not box.meets(taken)), None):
            insort(taken, box, key=_SOUTH)
            x, y = name.at
            if abs(box.y - y) > box.half_height + _CLEAR_OF_SYMBOL:
                yield f'<path class="leader {style}" d="M{x} {y}L{box.x} {box.y}"/>'
            yield (
                f'<text class="name {style} {name.style}" x="{box.x}" y="{box.y + size // 3}" '
                f'font-size="{size}" textLength="{_width(name.words, size)}" '
                f'lengthAdjust="spacingAndGlyphs">{escape(name.words)}</text>'
            )
