"""The legend, drawn with the map's own styles and symbols."""

from functools import cache

from htpy import Node, img

from assistant.ui.games.red_tide.map.drawing import pieces, terrain
from assistant.ui.map import marks, svg

_HEX = "M-58 0l29-50h58l29 50-29 50h-58z"


def _hex(*styles: str, symbols: str = "") -> str:
    fills = "".join(f'<path class="{style}" d="{_HEX}"/>' for style in (*styles, "grid"))
    return fills + "".join(f'<use href="#{symbol}"/>' for symbol in symbols.split())


def _line(style: str) -> str:
    return f'<path class="{style}" d="{"M-55 0h110" if style == "road" else "M0-48v96"}"/>'


_ENTRIES = {
    "Clear": _hex("clear"),
    "Coastal": _hex("coastal", symbols="coastal"),
    "Sea": _hex("sea"),
    "Forest": _hex("forest", symbols="forest"),
    "Hills": _hex("hills", symbols="hills"),
    "Hills and forest": _hex("wooded-hills", symbols="hills forest"),
    "Peak": _hex("peak", symbols="peak"),
    "The Pact's city": _hex("clear", symbols="city pact"),
    "NATO's city": _hex("clear", symbols="city nato"),
    "Airfield": _hex("clear", symbols="airfield"),
    "Factory": _hex("clear", symbols="factory"),
    "Road": _line("road"),
    "Minor river": _line("minor_river"),
    "Major river": _line("major_river"),
    "Bridge": _line("major_river") + '<use href="#bridge"/>',
    "Red arrow": '<use href="#red_arrow"/>',
    "Impassable": _line("impassable"),
    "Border": _line("border"),
    "Out of play": _hex("clear", "closed"),
    "Air units": _hex("clear", symbols="based"),
    "Destroyed airfield": _hex("clear", symbols="airfield ruin"),
    "Nuclear target": '<use href="#target" stroke="#a8231b"/>',
    "Civilians": _hex("clear", symbols="civilians"),
    "Mushroom cloud": '<use href="#cloud"/>',
    "Has moved": _hex("clear", symbols="spent"),
    "Cost, estimated": _hex("reach") + '<text class="cost" y="12">≈3</text>',
    "No room to stop": _hex("passing"),
    "Enemy zone": _hex("clear", "zone"),
    "Enemy can attack": _hex("clear", "threat"),
}


@cache
def legend() -> Node:
    """Draws the whole legend as one picture, so that it carries the styles once."""
    rows = (
        f'<g transform="translate({70 + 560 * (place % 2)} {60 + 116 * (place // 2)})">{drawing}'
        f'<text x="76" y="15" style="font-size:46px;text-anchor:start">{name}</text></g>'
        for place, (name, drawing) in enumerate(_ENTRIES.items())
    )
    box = f"0 0 1120 {116 * ((len(_ENTRIES) + 1) // 2) + 4}"
    source = svg.document(
        box, terrain.CSS + marks.CSS, [terrain.SYMBOLS, marks.PATTERNS, pieces.SYMBOLS, *rows]
    )
    return img(".map-legend", src=source, alt=f"The symbols for: {', '.join(_ENTRIES)}")
