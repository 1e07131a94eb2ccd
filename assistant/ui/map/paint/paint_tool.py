"""The painting tool: the owner enters the printed map, with a brush."""

import math
from itertools import pairwise

from htpy import Node, div, p, small

from assistant.boards.corrections import Correction
from assistant.boards.tracing import HexPair, Point, corners, hexes_between, hexsides_between
from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, group, switch
from assistant.ui.map.marks import Marks
from assistant.ui.map.paint import strokes
from assistant.ui.map.paint.brushes import ACCEPT, ERASE, WIDE, Brush, brushes, face
from assistant.ui.map.paint.corrections_card import CorrectionsCard
from assistant.ui.map.paint.palette import Palette
from assistant.ui.map.paint.stagger_card import StaggerCard
from assistant.ui.map.paint.suggester import Suggester
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import MapTool, prompt
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page

_SIZES = {0: "One hex", 1: "7 hexes", 3: "37 hexes"}  # by the radius of the brush
_COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


class PaintTool(MapTool[StateT]):
    name = "paint"
    title = "Terrain"
    pages: tuple[str, ...] = ("Terrain", "Roads", "Rivers")
    _hex = per_board[Hex | None](
        None
    )  # where a road has got to, or the hex whose corners or sides are offered
    _corner = per_board[Point | None](None)  # where a river has got to
    _before = per_board[list[tuple[Hex | None, Point | None]]](
        []
    )  # those two, before each stretch of this line

    def __init__(self, page: Page[StateT], spec: MapSpec) -> None:
        super().__init__(page)
        self._spec = spec
        self._corrections, self._stagger = CorrectionsCard(page), StaggerCard(page)
        self._suggester = Suggester(page, lambda: self.palette)
        self._page, self._picked, self._radius = self.pages[0], "", 0

    @property
    def palette(self) -> Palette:
        return self._spec.palette_of(self.context.board)

    @property
    def _line(self) -> strokes.HexsideFact:
        return "road" if self._page == "Roads" else "across"

    @property
    def _estimates(self) -> list[HexPair]:
        return [] if self._page == "Terrain" else strokes.estimated(self.context.board, self._line)

    @property
    def _brushes(self) -> list[Brush]:
        found = brushes(self.palette, self._page, bool(self._estimates))
        return [*found, ACCEPT] if self._page == "Terrain" and self._suggester.is_on else found

    @property
    def _brush(self) -> Brush:
        found = self._brushes
        return next((brush for brush in found if brush.name == self._picked), found[0])

    @action
    def turn_to(self, page: str) -> None:
        self._page = page
        self.pick("")

    @action
    def pick(self, brush: str) -> None:
        self._picked = brush
        self.end_line()

    @action
    def set_radius(self, radius: int) -> None:
        self._radius = radius

    @action
    def end_line(self) -> None:
        self._hex, self._corner, self._before = None, None, []

    @action
    def undo(self) -> None:
        """Takes back the last correction. A line then goes on from where it was before that stretch."""
        self._corrections.undo()
        self._hex, self._corner = self._before.pop() if self._before else (None, None)

    @action
    def fill_the_rest(self) -> None:
        rest = dict.fromkeys(self._bare, self._brush.word)
        self._correct(strokes.grounds(self.context.board, self.palette, rest))

    @action
    def clear_estimates(self) -> None:
        sides = self._estimates
        self._correct(strokes.swept(self.context.board, self.palette, sides, self._line))
        self.end_line()
        self.notices.say(f"Cleared {counted(len(sides), 'estimated hexside')}")

    @property
    def _bare(self) -> list[Hex]:
        hexes = self.context.board.hexes
        return [hex for hex, facts in hexes.items() if self.palette.features.keys() >= {*facts.terrain}]

    def tap_at(self, at: Point, hex: Hex, beside: Hex | None) -> None:
        """Sends a tap on the Rivers page to the nearest corner or hexside, so a finger need not be exact."""
        grid = self.context.board.grid
        if self._page != "Rivers" or self._brush.kind == "sweep":
            self.tap(hex, beside)
        elif self._brush.kind == "river":
            self.trace_to(*min(corners(grid, hex), key=lambda corner: math.dist(corner, at)))
        else:
            self.tap(hex, grid.nearest(*at)[1])

    @action
    def tap(self, hex: Hex, beside: Hex | None) -> None:
        board, palette, (kind, word, *_) = self.context.board, self.palette, self._brush
        area = board.grid.within(hex, self._radius) if kind in WIDE else []
        match kind:
            case "ground":
                self._correct(strokes.grounds(board, palette, dict.fromkeys(area, word)))
            case "feature":
                self._correct(strokes.feature(board, palette, hex, word))
            case "accept":
                self._suggester.confirm(area)
            case "sweep":
                sides = (side for side in self._estimates if side[0] in area or side[1] in area)
                self._correct(strokes.swept(board, palette, sides, self._line))
            case "road" if hex == self._hex:
                self.end_line()
            case "road":
                path = list(pairwise(hexes_between(board.grid, self._hex or hex, hex)))
                self._stretch(strokes.erased(board, path, "road") if word == ERASE else strokes.road(path))
                self._hex = hex
            case "spot" if beside:
                self._correct(strokes.spot(board, palette, (hex, beside), word))
            case _:  # found by its number, so its corners or its sides are offered as buttons
                self._hex = hex

    @action
    def trace_to(self, east: float, north: float) -> None:
        board, word, corner = self.context.board, self._brush.word, (east, north)
        if corner == self._corner:
            self.end_line()
            return
        sides = hexsides_between(board.grid, self._corner or corner, corner)
        self._stretch(
            strokes.erased(board, sides, "across")
            if word == ERASE
            else strokes.river(board, self.palette, sides, word)
        )
        self._hex, self._corner = None, corner

    def _stretch(self, corrections: list[Correction]) -> None:
        self._correct(corrections)
        if corrections:
            self._before.append((self._hex, self._corner))

    def _correct(self, corrections: list[Correction]) -> None:
        if corrections:
            self.open_game.correct(*corrections)
            self.notices.message = None  # the map shows it

    def draw(self) -> tuple[Node, Marks]:
        brush, marks = self._brush, Marks(corner=self._corner)
        is_tracing = bool(self._corner or (self._hex and brush.kind == "road"))
        if self._hex:
            marks.rings[self._hex] = "picked"
        if self._page == "Roads":
            marks.estimated_roads = self._estimates
        elif self._page == "Rivers":
            marks.estimated_rivers = self._estimates
        how = "Tap the next bend, or tap the last place again to end the line." if is_tracing else brush.how
        end = button("End", do(self.end_line), name="End the line") if is_tracing else None
        doubt, suggestions = self._suggester.draw(marks) if self._page == "Terrain" else (None, None)
        return [
            self.bar(brush.paint.title, how, end),
            doubt or self._parts_of_the_hex(brush),
            self._brushes_card(brush),
            suggestions,
            self._stagger.render(),
            self._corrections.render(),
        ], marks

    def bar(self, title: str, how: str, *buttons: Node) -> Node:
        """Draws what a tap will do and Undo, which stay in view, and then the buttons of the pages."""
        undo = button("Undo", do(self.undo), name="Undo the last", disabled=not self._corrections.can_undo)
        pages = (
            button(page, do(self.turn_to, page), name=f"{page} page", on=page == self._page)
            for page in self.pages
        )
        return [
            div(".paint-bar", data_key="paint bar")[prompt(title, how), buttons, undo],
            group("What to paint", pages, style="row switch"),
        ]

    def _brushes_card(self, brush: Brush) -> Node:
        buttons = (
            button(face(each.paint), do(self.pick, each.name), name=each.name, on=each == brush)
            for each in self._brushes
        )
        size = switch("Brush", _SIZES, self._radius, lambda radius: do(self.set_radius, radius))
        bare, estimates = len(self._bare) if self._page == "Terrain" else 0, len(self._estimates)
        whole: Node = None
        if brush.kind == "ground" and bare:
            whole = button(f"Make every blank hex {brush.paint.title.lower()}", do(self.fill_the_rest))
        elif brush.kind == "sweep":
            whole = button(f"Clear all {estimates} estimates from the board", do(self.clear_estimates))
        left = f"{counted(bare, 'hex', 'hexes')} blank" if bare else f"{estimates} estimated"
        return card(
            "Brushes",
            group("Paints", buttons, style="chips"),
            size if brush.kind in WIDE else None,
            whole,
            p(".hint")["A dotted line is an estimate. Tracing it confirms it."] if estimates else None,
            aside=small[left] if bare or estimates else None,
        )

    def _parts_of_the_hex(self, brush: Brush) -> Node:
        """Draws a button for each corner or side of the hex, for a keyboard that cannot point at one."""
        grid, hex = self.context.board.grid, self._hex
        if hex is None or brush.kind == "road":
            return None

        def bearing(at: Point) -> str:
            east, north = grid.centre(hex)
            return _COMPASS[round(math.atan2(at[0] - east, at[1] - north) * 8 / math.tau) % 8]

        if brush.kind == "river":
            buttons = [button(f"{bearing(at)} corner", do(self.trace_to, *at)) for at in corners(grid, hex)]
        else:
            buttons = [
                button(f"{bearing(grid.centre(other))} side", do(self.tap, hex, other))
                for other in grid.neighbours(hex).values()
            ]
        return card(f"Where on {hex}?", group("Parts of the hex", buttons, style="thirds"))
