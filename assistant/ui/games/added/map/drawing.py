"""Draws an added game's counters, and its places with their points and holders."""

from collections.abc import Iterator
from html import escape

from assistant.core.hexes import Grid
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext, AddedUnit, State
from assistant.games.added.victory import holder
from assistant.ui.games.added.map.paints import side_colours
from assistant.ui.map import svg
from assistant.ui.map.drawing import counters

_INK = "#20262b"
_CSS = """
.place{font-size:17px;font-weight:700;fill:#fff}
.done{font-size:15px;font-weight:700;fill:#20262b}
"""
_TICK = '<circle cx="-23" cy="-3" r="9" fill="#ffdf4f"/><text class="done" x="-23" y="2">✓</text>'
_CLASS_MARKS = (
    "M-11-7l22 14m0-14l-22 14",
    "M-4-4h8a4 4 0 0 1 0 8h-8a4 4 0 0 1 0-8",
)  # on foot, and motorised
_CLASS_WORDS = (("foot", "leg", "inf"), ("mot", "mech", "arm", "tank", "track"))


def _squeezed(text: str, most: int, width: int) -> str:
    return f' textLength="{width}" lengthAdjust="spacingAndGlyphs"' if len(text) > most else ""


def _class_mark(name: str | None) -> str:
    """Draws the usual symbol of a movement class, or else the start of its name."""
    if not name:
        return ""
    for mark, words in zip(_CLASS_MARKS, _CLASS_WORDS, strict=True):
        if name.lower().startswith(words):
            style = 'transform="translate(0 -3)" fill="none" stroke="#fff" stroke-width="1.5"'
            return f'<path d="M-11-7h22v14h-22z{mark}" {style}/>'
    return f'<text y="1" font-size="11" font-weight="400">{escape(name[:8])}</text>'


def counter_drawer(rules: Rules) -> counters.CounterDrawer:
    """Returns a drawer of counters. The first side's corners are square, and a flipped counter has a band."""
    colours = side_colours(rules)

    def draw(unit: AddedUnit) -> str:
        name, figures = unit.counter.name, unit.counter.figures(unit.face)
        name = f"{name[:13]}…" if name[14:] else name
        return (
            f'<rect x="-32" y="-32" width="64" height="64" rx="{1 if unit.side == rules.sides[0] else 10}" '
            f'fill="{colours.get(unit.side, _INK)}" stroke="{_INK}" stroke-width="2"/>'
            + '<path d="M-31 8h62v20h-62z" fill="#fff"/>'
            * unit.degraded
            + '<g fill="#fff" text-anchor="middle" font-weight="700">'
            f'<text y="-16" font-size="12"{_squeezed(name, 7, 56)}>{escape(name)}</text>'
            f"{_class_mark(unit.counter.movement_class)}"
            f'<text y="25" font-size="19" fill="{_INK if unit.degraded else "#fff"}"'
            f"{_squeezed(figures, 5, 58)}>{figures}</text></g>"
        )

    return draw


def _places(state: State, grid: Grid) -> Iterator[str]:
    """Draws a label at the foot of each place's hex, in the colour and the shape of its holder's counters."""
    rules, colours = state.rules, side_colours(state.rules)
    for place in rules.victory.places:
        if place.hex and place.hex in grid:
            side, (x, y) = holder(place, state.taken), svg.centre(grid, place.hex)
            words = f"{place.name[:20]} ★{place.points}"
            width, rounding = 9 * len(words), 1 if side == rules.sides[0] else 11
            dashes = "" if side else ' stroke-dasharray="5 4"'
            yield (
                f'<rect x="{x - width // 2 - 7}" y="{y + 33}" width="{width + 14}" height="23" '
                f'rx="{rounding}" fill="{colours.get(side or "", "#5f5a50")}" stroke="#fffdf7"{dashes}/>'
                f'<text class="place" x="{x}" y="{y + 50}"{_squeezed(words, 0, width)}>{escape(words)}</text>'
            )


def pieces_picture(state: State, context: AddedContext, draw: counters.CounterDrawer) -> str:
    """Draws the stacks and the places, as a data URL. A unit that has acted in this step has a tick."""
    grid = context.board.grid

    def ticked(unit: AddedUnit) -> str:
        return draw(unit) + _TICK * (unit.id in state.moved or unit.id in state.fought)

    stacks = ((hex, stack) for hex, stack in state.position.stacks.items() if hex in grid)
    units = (part for hex, stack in stacks for part in counters.stack_parts(grid, hex, stack, ticked))
    return svg.picture(grid, counters.CSS + _CSS, [counters.SYMBOLS, *units, *_places(state, grid)])
