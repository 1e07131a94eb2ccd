"""Draws Iron Tide's counters, and the markers that stand on the map. A chit is never drawn."""

from collections.abc import Iterator
from html import escape

from assistant.boards.corrections import HexsideCorrection
from assistant.core.hexes import Grid
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.terrain import BOARD
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.rolls import DEPOT_HEXES
from assistant.games.iron_tide.state import State
from assistant.ui.games.iron_tide.combat.counters import SIZE_MARKS, symbol_path
from assistant.ui.map import svg
from assistant.ui.map.drawing import counters

_COLOURS = {"german": "#414d57", "us": "#55611c", "uk": "#7a5a26"}
_BOXES = {"red": "#c4281c", "blue": "#1d5fc1"}
_DEPOTS = {"allied": "Depot", "captured": "Depot taken", "destroyed": "Depot lost"}
_CSS = """
.works{font-size:19px;font-weight:700;fill:#20262b;stroke:#fffdf7;stroke-width:6}
.dug{fill:none;stroke:#6b3f12;stroke-width:12;stroke-dasharray:12 7}
.blown{fill:none;stroke:#c8005a;stroke-width:11;stroke-dasharray:10 8}
"""


def _badge(letter: str, x: int, colour: str) -> str:
    return (
        f'<circle cx="{x}" cy="-2" r="9" fill="{colour}" stroke="#20262b"/>'
        f'<text x="{x}" y="3" font-size="14" fill="#20262b">{letter}</text>'
    )


def draw_counter(unit: UnitInPlay) -> str:
    """Draws the side that is up. German corners are square, and a unit that has lost a step has a pale band.

    On the left is O for out of supply or I for isolated. On the right is R for reserve, or a tick once it
    has moved or attacked.
    """
    counter = unit.counter
    name = escape(counter.name)
    squeezed = ' textLength="58" lengthAdjust="spacingAndGlyphs"' if len(counter.name) > 7 else ""
    box = counter.chit if unit.size == "regiment" else None
    done = "✓" if unit.has_moved or unit.has_attacked else "R" if unit.in_reserve else ""
    size = "" if counter.type == "artillery" else SIZE_MARKS[unit.size]
    is_worn = unit.reduced or unit.degraded
    return "".join(
        [
            f'<rect x="-32" y="-32" width="64" height="64" rx="{1 if unit.side == "german" else 10}" '
            f'fill="{_COLOURS[counter.nationality]}" stroke="#20262b" stroke-width="2"/>',
            '<path d="M-31 10h62v18h-62z" fill="#fff" opacity=".3"/>' * is_worn,
            f'<path d="M-20 10h17v18h-17z" fill="{_BOXES[box.colour]}" stroke="#fff"/>' if box else "",
            f'<path transform="translate(-12 -7)" d="{symbol_path(counter.type)}" fill="none" stroke="#fff" '
            'stroke-width="1.5"/><g fill="#fff" text-anchor="middle" font-weight="700">',
            f'<text y="-19" font-size="13"{squeezed}>{name}</text>',
            f'<text y="-9" font-size="9">{size}</text>',
            f'<text y="26" font-size="18">{unit.figures}</text>' if not box else "",
            f'<text x="-11.5" y="25" font-size="16">{box.rating}</text>' if box else "",
            f'<text x="12" y="26" font-size="18">{unit.allowance}</text>' if box else "",
            _badge(unit.supply[0].upper(), -22, "#ffb3a7") if unit.supply else "",
            _badge(done, 22, "#ffdf4f") if done else "",
            "</g>",
        ]
    )


def _under_the_counters(state: State, grid: Grid) -> Iterator[str]:
    yield svg.hexes_path(grid, sorted(hex for hex in state.entrenchments if hex in grid), "dug")
    changes = (each for each in state.board_changes.get(BOARD, ()) if isinstance(each, HexsideCorrection))
    latest = {tuple(sorted(each.hexes)): each.across for each in changes} if not state.practice else {}
    blown = (hexes for hexes, across in latest.items() if across == "river" and all(h in grid for h in hexes))
    yield svg.path("".join(svg.hexside(grid, *hexes) for hexes in blown), "blown")


def _captions(state: State, grid: Grid) -> Iterator[str]:
    words = {DEPOT_HEXES.get(town, ""): _DEPOTS[depot.fate] for town, depot in state.depots.items()}
    words |= dict.fromkeys(state.closed_exits, "Exited")
    words |= {name.split("/")[0]: f"Building, {site.phases}" for name, site in state.sites.items()}
    for hex, text in words.items():
        if hex in grid:
            yield svg.text(svg.centre(grid, hex), text, "works", down=-40)


def pieces_picture(state: State, context: Context, draw: counters.CounterDrawer) -> str:
    """Draws the stacks, entrenchments, blown bridges, depots, exits and work in hand, as a data URL."""
    grid, stacks = context.board.grid, state.position.stacks.items()
    units = (
        part for hex, stack in stacks if hex in grid for part in counters.stack_parts(grid, hex, stack, draw)
    )
    parts = [counters.SYMBOLS, *_under_the_counters(state, grid), *units, *_captions(state, grid)]
    return svg.picture(grid, counters.CSS + _CSS, parts)
