"""What a tool marks on the map: shaded hexes with their costs, a path, and rings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Literal

from assistant.core.hexes import Grid, Hex
from assistant.ui.maps import svg

Shade = Literal["threat", "zone", "reach", "passing", "choice"]
Ring = Literal["picked", "target", "barred"]

CSS = """
.reach{fill:#ffdf4f;fill-opacity:.32;stroke:#7d6410;stroke-width:3}
.passing{fill:#fff;fill-opacity:.3;stroke:#7d6410;stroke-width:6;stroke-dasharray:8 8}
.choice{fill:#fff;fill-opacity:.6;stroke:#20262b;stroke-width:6;stroke-dasharray:14 9}
.zone{fill:url(#dots)}.threat{fill:url(#stripes)}
.picked,.target,.barred,.trail,.edge{fill:none;stroke-linejoin:round;stroke-linecap:round}
.picked{stroke:#20262b;stroke-width:9}.target{stroke:#c8005a;stroke-width:11}
.barred{stroke:#c8005a;stroke-width:9;stroke-dasharray:4 16}
.trail{stroke:#20262b;stroke-width:10;opacity:.8}.edge{stroke:#c8005a;stroke-width:18}
.cost{font-size:34px;font-weight:700;fill:#20262b;stroke:#fffbe6;stroke-width:7}.cost tspan{font-size:22px}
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
    hexside: tuple[Hex, Hex] | None = None
    focus: Hex | None = None  # where the map should look, once, if the marks may be far away

    def picture(self, grid: Grid) -> str:
        return svg.picture(
            grid, CSS + svg.below(grid, 20, ".cost{display:none}"), [PATTERNS, *self._parts(grid)]
        )

    def _parts(self, grid: Grid) -> Iterator[str]:
        for shade, hexes in self.shades.items():
            yield svg.hexes_path(grid, hexes, shade)
        if self.path[1:]:
            yield svg.path(svg.line(grid, self.path), "trail")
        for hex, ring in self.rings.items():
            yield svg.hexes_path(grid, [hex], ring)
        if self.hexside:
            yield svg.path(svg.hexside(grid, *self.hexside), "edge")
        for hex, label in self.labels.items():
            yield svg.text(
                svg.centre(grid, hex), escape(label).replace("≈", "<tspan>≈</tspan>"), "cost", down=12
            )
