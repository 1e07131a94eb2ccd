"""Counters as SVG: one on its own, and every stack of a position on its board."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from typing import Any

from htpy import Node
from markupsafe import Markup

from assistant.core.hexes import Grid, Hex
from assistant.ui.map import svg
from assistant.wargame.counters.pieces import Position, Unit

CounterDrawer = Callable[[Any], str]  # draws a unit as SVG elements, 64 units square about the origin

CSS = ".count{font-size:17px;font-weight:700;fill:#20262b}"
SYMBOLS = (
    '<defs><circle id="badge" cx="33" cy="-33" r="12" fill="#fff" stroke="#20262b" stroke-width="2"/></defs>'
)
SHOWN_IN_A_STACK = 3
RAISED = 3  # how far north of its hex's centre the top counter is drawn


def plain_counters(colours: Mapping[str, str]) -> CounterDrawer:
    """Returns a drawer of counters that show a name and the figures, in white on each side's dark colour.

    Nothing depends on colour alone: the first side's corners are square, and a flipped counter has a band.
    """

    def draw(unit: Unit) -> str:
        name, figures = unit.counter.name or "", str(unit.face)
        rounding = 1 if unit.side == next(iter(colours)) else 10
        squeezed = ' textLength="58" lengthAdjust="spacingAndGlyphs"' if len(name) > 7 else ""
        return (
            f'<rect x="-32" y="-32" width="64" height="64" rx="{rounding}" fill="{colours[unit.side]}" '
            'stroke="#20262b" stroke-width="2"/>'
            + ('<path d="M-31 2h62v21h-62z" fill="#fff" opacity=".28"/>' if unit.degraded else "")
            + '<g fill="#fff" text-anchor="middle" font-weight="700">'
            f'<text y="-9" font-size="13"{squeezed}>{escape(name)}</text>'
            f'<text y="19" font-size="{19 if len(figures) < 6 else 14}">{figures}</text></g>'
        )

    return draw


def counter_image(drawing: str) -> Node:
    """Wraps what a `CounterDrawer` drew as an image for a button."""
    return Markup(f'<svg viewBox="-33 -33 66 66" aria-hidden="true">{drawing}</svg>')


def stack_parts(grid: Grid, hex: Hex, stack: Sequence[Unit], draw: CounterDrawer) -> Iterator[str]:
    """Draws a stack's top few counters, with the last on top, and a badge that counts them all."""
    (x, y), shown = svg.centre(grid, hex), stack[-SHOWN_IN_A_STACK:]
    for depth, unit in enumerate(shown, 1 - len(shown)):
        at = f"{x - 4 * depth} {y - 4 * depth - RAISED}"
        yield f'<g transform="translate({at}) scale(1.1)">{draw(unit)}</g>'
    if stack[1:]:
        yield svg.use("badge", (x, y)) + svg.text((x + 33, y), str(len(stack)), "count", down=-27)


def counters_picture(
    grid: Grid, position: Position[Any], draw: CounterDrawer, markers: Sequence[str] = ()
) -> str:
    """Draws every stack that is on this grid, and over them any markers in SVG, as a data URL."""
    stacks = (stack_parts(grid, hex, stack, draw) for hex, stack in position.stacks.items() if hex in grid)
    return svg.picture(grid, CSS, [SYMBOLS, *(part for stack in stacks for part in stack), *markers])
