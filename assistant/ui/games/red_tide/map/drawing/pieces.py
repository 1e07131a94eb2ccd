"""The picture of a game on the map: city holders, counters, air units, civilians and nuclear markers."""

from collections import Counter
from collections.abc import Iterator

from assistant.boards.board import Board
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.ui.games.red_tide.counters import SIDE_COLOURS, counter_svg
from assistant.ui.map import svg
from assistant.ui.map.drawing import counters

CSS = counters.CSS + ".light{fill:#fff}"
SYMBOLS = f"""<defs>
<path id="pact" fill="{SIDE_COLOURS["pact"]}" stroke="#fff" stroke-width="2" d="M-43-15l4 10h11l-9 7 4 11-10-7-10 7 4-11-9-7h11z"/>
<path id="nato" fill="{SIDE_COLOURS["nato"]}" stroke="#fff" stroke-width="2" d="M-43-13l11 13-11 13-11-13z"/>
<g id="civilians"><rect x="-46" y="-50" width="34" height="32" rx="4" fill="#fff" stroke="#20262b" stroke-width="2"/>
<path fill="#20262b" d="M-41-22q0-13 6-13t6 13zM-29-22q0-11 6-11t6 11zM-39-41a4 4 0 1 0 8 0a4 4 0 1 0-8 0M-27-38a4 4 0 1 0 8 0a4 4 0 1 0-8 0"/></g>
<path id="cloud" fill="#3a3a3a" stroke="#ffb000" stroke-width="4" d="M-10 0h-16a14 14 0 0 1 2-26a28 22 0 0 1 48 0a14 14 0 0 1 2 26h-16q0 24 14 34h-48q14-10 14-34z"/>
<path id="spent" fill="#20262b" stroke="#fff" stroke-width="2" d="M32-14v20l-14-10z"/>
<path id="based" stroke="#fff" stroke-width="2" d="M31 10l5 13 15 8v18h-40v-18l15-8z"/>
<path id="ruin" fill="none" stroke="#d01c12" stroke-width="6" d="M26-13l26 28m0-28l-26 28"/>
<path id="target" fill="none" stroke-width="7" d="M-32 0a32 32 0 1 0 64 0a32 32 0 1 0-64 0M0-48v30M0 18v30M-48 0h30M18 0h30"/>
</defs>"""


def draw_counter(unit: Unit) -> str:
    return counter_svg(unit.counter, unit.degraded)


def pieces_picture(state: State, context: Context, draw: counters.CounterDrawer = draw_counter) -> str:
    here = state.on(context.board)
    return svg.picture(
        context.board.grid,
        CSS,
        [
            SYMBOLS,
            counters.SYMBOLS,
            *_counters(here, context.board, draw),
            *_holders(state, context),
            *_air(here, context.board),
            *_markers(here, context.board),
        ],
    )


def _holders(state: State, context: Context) -> Iterator[str]:
    grid = context.board.grid
    for hex in dict.fromkeys(city.hex for city in context.board.cities):
        if not (record := state.cities_in(hex, context)[0]).nuked:
            yield svg.use(record.holder, svg.centre(grid, hex))
    for hex, side in state.airbases.items():
        if hex in grid:
            x, y = svg.centre(grid, hex)
            yield svg.use(side, (x + 78, y + 20))


def _air(state: State, board: Board) -> Iterator[str]:
    grid = board.grid
    yield from (svg.use("ruin", svg.centre(grid, hex)) for hex in state.destroyed_airbases if hex in grid)
    for (hex, side), count in Counter(
        (each.hex, each.side) for each in state.position.aircraft.values() if each.hex
    ).items():
        x, y = svg.centre(grid, hex)
        yield f'<g fill="{SIDE_COLOURS[side]}">{svg.use("based", (x, y))}</g>' + svg.text(
            (x + 31, y), str(count), "count light", down=44
        )
    for side, arsenal in state.arsenals.items():
        targets = (
            svg.use("target", svg.centre(grid, hex))
            for hex in dict.fromkeys(arsenal.in_flight)
            if hex in grid
        )
        yield f'<g stroke="{SIDE_COLOURS[side]}">{"".join(targets)}</g>'


def _counters(state: State, board: Board, draw: counters.CounterDrawer) -> Iterator[str]:
    for hex, stack in state.position.stacks.items():
        strongest_on_top = sorted(stack, key=lambda unit: (not unit.is_leader, unit.face.attack))
        yield from counters.stack_parts(board.grid, hex, strongest_on_top, draw)
        if all(unit.moved_on_turn == state.turn for unit in stack):
            yield svg.use("spent", svg.centre(board.grid, hex))


def _markers(state: State, board: Board) -> Iterator[str]:
    for hex in state.clouds:
        yield svg.use("cloud", svg.centre(board.grid, hex))
    for hex, count in Counter(marker.hex for marker in state.markers.values()).items():
        x, y = svg.centre(board.grid, hex)
        yield svg.use("civilians", (x, y))
        if count > 1:
            yield svg.use("badge", (x - 42, y - 14)) + svg.text((x - 9, y), str(count), "count", down=-41)
