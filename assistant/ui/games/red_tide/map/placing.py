"""Putting a counter down without moving it there: the set-up (3.0, 21.0) and landings (3.2)."""

from htpy import Node, p

from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.owned import US_BOUNDARY
from assistant.games.red_tide.setting_up.free_deployment import BOUND_BY_THE_LINE
from assistant.games.red_tide.setting_up.placing import Placement
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, cited, group, submit
from assistant.ui.games.red_tide.map.spec import nearest_to_friends
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.play.part import Page


class Placing(RedTidePart):
    name = "placing"
    _landing = per_board(False)
    _doubted = per_board[Hex | None](None)  # a tapped hex that the rules warn against

    def __init__(self, page: Page[State], tool: CountersTool[State]) -> None:
        super().__init__(page)
        self._tool = tool

    def _placement(self, unit: Unit) -> Placement:
        return Placement(self.state, self.context, unit, self._landing, self.open_game.recall(US_BOUNDARY))

    def begin(self, is_landing: bool) -> None:
        self._landing, self._doubted = is_landing, None

    def tap(self, unit: Unit, hex: Hex) -> None:
        if self._placement(unit).warnings(hex):
            self._doubted = hex
        else:
            self.place(hex)

    @action
    def place(self, hex: Hex) -> None:
        if unit := self._tool.being_placed:
            self.open_game.record(self._placement(unit).event(hex))
            self._tool.begin_placing(None)

    @action
    def keep_boundary(self) -> None:
        self.open_game.remember(US_BOUNDARY, self.typed_hex("boundary"))

    def draw(self, unit: Unit) -> tuple[Node, Marks]:
        placement, doubted = self._placement(unit), self._doubted
        legal = placement.legal_hexes()
        boundary = None
        if placement.is_free_set_up and unit.counter.nation in BOUND_BY_THE_LINE:
            known = (
                f"The boundary is taken to run along the north edge of the row of {placement.boundary}."
                if placement.boundary
                else (
                    "The boundary is shown only on your printed map. Enter a hex just south of it, and "
                    "set-ups will be checked against it."
                )
            )
            form = self.form(
                "boundary",
                do(self.keep_boundary),
                self.field("boundary", "A hex just south of it", digits=True),
                submit("Keep"),
            )
            boundary = card("US Set-up Boundary", p(".hint")[known], form)
        return [
            prompt(f"Tap a hex for the {unit}", "The legal hexes are shaded." if legal else ""),
            cited(placement.warnings(doubted), "warnings") if doubted else None,
            group(
                "Placing",
                button(f"Put it in {doubted} anyway", do(self.place, doubted)) if doubted else None,
                button("Cancel", do(self._tool.begin_placing, None)),
            ),
            boundary,
        ], Marks(
            shades={"reach": legal},
            rings={doubted: "barred"} if doubted else {},
            focus=nearest_to_friends(self.state, self.context.board, legal, unit.side),
        )
