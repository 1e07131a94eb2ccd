"""The Terrain tool: the owner enters the printed map, with a brush."""

from typing import Literal

from htpy import Node, b, h3, p, small, span

from assistant.boards.corrections import NOTHING, Correction, GridCorrection, HexCorrection, HexsideCorrection
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.ui.maps.blank.palette import Paint, Palette
from assistant.ui.maps.corrections_card import CorrectionsCard
from assistant.ui.maps.marks import Marks
from assistant.ui.maps.tool import MapTool, prompt
from assistant.ui.parts import card, group, key, switch
from assistant.ui.sitting import StateT
from assistant.ui.view import Page, action, do

Kind = Literal["ground", "feature", "road", "crossing"]
_ROAD = {"road": Paint("Road", "#9c4a2f", "")}
_HOW: dict[Kind, str] = {
    "ground": "Tap each hex that has it.",
    "feature": "Tap a hex to add it, and again to take it away.",
    "road": "Tap the hexes along the road, one after another. Tracing it again takes it away.",
    "crossing": "Tap close to each hexside that has it, and again to take it away.",
}
_SIZES = {0: "One hex", 1: "7 hexes", 3: "37 hexes"}  # by radius


class PaintTool(MapTool[StateT]):
    name = "paint"
    title = "Terrain"

    def __init__(self, page: Page[StateT], palette: Palette) -> None:
        super().__init__(page)
        self._palette, self._corrections = palette, CorrectionsCard(page)
        self._brushes: dict[Kind, dict[str, Paint]] = {
            "ground": dict(palette.grounds),
            "feature": dict(palette.features),
            "road": _ROAD,
            "crossing": dict(palette.crossings),
        }
        self._kind: Kind = "ground"
        self._word, self._radius = next(iter(palette.grounds)), 0
        self._last: Hex | None = None

    @action
    def pick(self, kind: Kind, word: str) -> None:
        self._kind, self._word, self._last = kind, word, None

    @action
    def set_radius(self, radius: int) -> None:
        self._radius = radius

    @action
    def set_stagger(self, raised: Literal["odd", "even"]) -> None:
        if raised != self.table.board.grid.raised:
            self.sitting.correct(GridCorrection(raised=raised))

    @action
    def fill_the_rest(self) -> None:
        self._correct([self._grounded(hex) for hex in self._bare])

    @property
    def _bare(self) -> list[Hex]:
        grounds = self._palette.grounds.keys()
        return [hex for hex, facts in self.table.board.hexes.items() if grounds.isdisjoint(facts.terrain)]

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        board, before = self.table.board, self._last
        self._last = hex
        match self._kind:
            case "ground":
                self._correct([self._grounded(each) for each in board.grid.within(hex, self._radius)])
            case "feature":
                terrain = board.hexes[hex].terrain
                if self._palette.grounds.keys().isdisjoint(terrain):
                    raise BadInput("", f"paint the ground of {hex} first")
                kept = tuple(word for word in terrain if word != self._word)
                self._correct(
                    [HexCorrection(hex=hex, terrain=kept if kept != terrain else (*terrain, self._word))]
                )
            case "road" if before and board.grid.distance(before, hex) == 1:
                self._correct(
                    [HexsideCorrection(hexes=(before, hex), road=not board.hexside(before, hex).road)]
                )
            case "crossing":
                if beside is None:
                    raise BadInput("", "tap closer to the hexside")
                across = NOTHING if board.hexside(hex, beside).across == self._word else self._word
                self._correct([HexsideCorrection(hexes=(hex, beside), across=across)])

    def _grounded(self, hex: Hex) -> Correction:
        features = (word for word in self.table.board.hexes[hex].terrain if word not in self._palette.grounds)
        return HexCorrection(hex=hex, terrain=(self._word, *features))

    def _correct(self, corrections: list[Correction]) -> None:
        if corrections:
            self.sitting.correct(*corrections)
            self.sitting.message = None  # the map shows it

    def draw(self) -> tuple[Node, Marks]:
        paint, bare = self._brushes[self._kind][self._word], len(self._bare)
        headings: dict[Kind, str] = {
            "ground": "Ground",
            "feature": "In the hex",
            "road": "Along and across hexsides",
        }
        brushes = [
            [
                h3[headings[kind]] if kind in headings else None,
                group(kind, [self._brush(kind, *each) for each in paints.items()], style="chips"),
            ]
            for kind, paints in self._brushes.items()
            if paints
        ]
        spread = [
            switch("Brush", _SIZES, self._radius, lambda radius: do(self.set_radius, radius)),
            key(f"Make every blank hex {paint.title.lower()}", do(self.fill_the_rest), disabled=not bare),
        ]
        left = small[f"{counted(bare, 'hex', 'hexes')} blank"]
        return [
            prompt(paint.title, _HOW[self._kind]),
            card("Brushes", brushes, spread if self._kind == "ground" else None, aside=left),
            self._stagger(),
            self._corrections.render(),
        ], Marks(rings={self._last: "picked"} if self._last and self._kind == "road" else {})

    def _brush(self, kind: Kind, word: str, paint: Paint) -> Node:
        face = [
            b(".swatch", style=f"background:{paint.colour}", aria_hidden="true")[paint.sign],
            span[paint.title],
        ]
        return key(
            face,
            do(self.pick, kind, word),
            name=f"Paint {paint.title.lower()}",
            on=(kind, word) == (self._kind, self._word),
        )

    def _stagger(self) -> Node:
        board = self.table.board
        if not self.sitting.game.legends[board.id].owner_gives_stagger:
            return None
        first, second = (
            board.grid.hexes[0],
            next(hex for hex in board.grid.hexes if board.grid.column(hex) == 2),
        )
        way = "west" if board.grid.pointy else "north"
        return card(
            "The grid's stagger",
            p(".hint")[
                "The rulebook does not give it, and ranges depend on it. "
                f"Which hex lies further {way} on your map?"
            ],
            switch(
                "Stagger",
                {"odd": first, "even": second},
                board.grid.raised,
                lambda raised: do(self.set_stagger, raised),
            ),
        )
