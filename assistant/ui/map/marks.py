"""What a tool marks on the map: shaded hexes with their costs, a path, rings, and what is only an estimate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Literal

from assistant.boards.tracing import HexPair, Point
from assistant.core.hexes import Grid, Hex
from assistant.ui.map import svg
from assistant.ui.map.drawing.lettering import lettering
from assistant.ui.map.paint.palette import Paint

Shade = Literal["threat", "zone", "reach", "passing", "choice"]
Ring = Literal["picked", "target", "barred"]

CSS = """
.reach{fill:#ffdf4f;fill-opacity:.32;stroke:#7d6410;stroke-width:3}
.passing{fill:#fff;fill-opacity:.3;stroke:#7d6410;stroke-width:6;stroke-dasharray:8 8}
.choice{fill:#fff;fill-opacity:.6;stroke:#20262b;stroke-width:6;stroke-dasharray:14 9}
.zone{fill:url(#dots)}.threat{fill:url(#stripes)}
.picked,.target,.barred,.trail,.dotted,.disc{fill:none;stroke-linejoin:round;stroke-linecap:round}
.picked{stroke:#20262b;stroke-width:9}.target{stroke:#c8005a;stroke-width:11}
.barred{stroke:#c8005a;stroke-width:9;stroke-dasharray:4 16}
.trail{stroke:#20262b;stroke-width:10;opacity:.8}
.cost{font-size:34px;font-weight:700;fill:#20262b;stroke:#fffbe6;stroke-width:7}.cost tspan{font-size:22px}
.dotted{stroke:#fff;stroke-width:7;stroke-linecap:butt;stroke-dasharray:8 6.4;stroke-dashoffset:11}
.pen{fill:#fff;stroke:#c8005a;stroke-width:10}
.disc{stroke-width:38}.disc.rim{stroke:#20262b;stroke-width:44}.disc.doubt{stroke:#c8005a;stroke-width:56}
.guess{font-size:19px;fill:#20262b}.query{font-size:40px;font-weight:700;fill:#c8005a;stroke:#fff;stroke-width:7}
"""
PATTERNS = """<defs>
<pattern id="dots" width="16" height="16" patternUnits="userSpaceOnUse"><circle cx="8" cy="8" r="3" fill="#20262b" opacity=".55"/></pattern>
<pattern id="stripes" width="24" height="24" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M12 0v24" stroke="#6a1b9a" stroke-width="6" opacity=".4"/></pattern>
</defs>"""


@dataclass
class Marks:
    shades: dict[Shade, Sequence[Hex]] = field(default_factory=dict)
    labels: dict[Hex, str] = field(default_factory=dict)
    rings: dict[Hex, Ring] = field(default_factory=dict)
    path: Sequence[Hex] = ()
    corner: Point | None = None
    estimated_roads: Sequence[HexPair] = ()
    estimated_rivers: Sequence[HexPair] = ()
    suggested: dict[Paint, list[Hex]] = field(default_factory=dict)
    doubtful: list[Hex] = field(default_factory=list)  # the suggested hexes that are uncertain
    focus: Hex | None = None  # where the map should look, once, if the marks may be far away

    def picture(self, grid: Grid) -> str:
        return svg.picture(
            grid,
            CSS + svg.below(grid, 20, ".cost,.guess,.query{display:none}"),
            [PATTERNS, *self._parts(grid)],
        )

    def _parts(self, grid: Grid) -> Iterator[str]:
        for shade, hexes in self.shades.items():
            yield svg.hexes_path(grid, hexes, shade)
        yield from self._estimates(grid)
        if self.path[1:]:
            yield svg.path(svg.line(grid, self.path), "trail")
        for hex, ring in self.rings.items():
            yield svg.hexes_path(grid, [hex], ring)
        if self.corner:
            east, north = (round(svg.SCALE * each) for each in self.corner)
            yield f'<circle class="pen" cx="{east}" cy="{-north}" r="16"/>'
        for hex, label in self.labels.items():
            yield svg.text(
                svg.centre(grid, hex), escape(label).replace("≈", "<tspan>≈</tspan>"), "cost", down=12
            )

    def _estimates(self, grid: Grid) -> Iterator[str]:
        """Draws estimated lines as dotted, and suggestions as small discs that leave the picture in sight."""

        def discs(hexes: Sequence[Hex]) -> str:
            return "".join("M{} {}h0".format(*svg.centre(grid, hex)) for hex in hexes)

        yield svg.path("".join(svg.line(grid, side) for side in self.estimated_roads), "dotted")
        yield svg.path("".join(svg.hexside(grid, *side) for side in self.estimated_rivers), "dotted")
        yield svg.path(discs(self.doubtful), "disc doubt")
        for paint, hexes in self.suggested.items():
            data = discs(hexes)
            yield svg.path(data, "disc rim") + f'<g stroke="{paint.colour}">{svg.path(data, "disc")}</g>'
            yield lettering(grid, dict.fromkeys(hexes, paint.sign), "guess", down=7)
        yield f'<g transform="translate(33)">{lettering(grid, dict.fromkeys(self.doubtful, "?"), "query", 14)}</g>'
