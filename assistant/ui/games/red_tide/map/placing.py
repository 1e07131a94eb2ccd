"""Putting a counter down without moving it there: the set-up (3.0, 21.0) and landings (3.2)."""

from htpy import Node, p

from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.owned import US_BOUNDARY
from assistant.games.red_tide.setting_up.free_deployment import BOUND_BY_THE_LINE
from assistant.games.red_tide.setting_up.placing import Placement
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.reinforcements import may_land
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, cited, group, submit
from assistant.ui.games.red_tide.map.tool import nearest_to_friends
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.play.part import Page


class Placing(RedTidePart):
    name = "placing"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._id: int | None = None
        self._landing = False
        self._doubted: Hex | None = None

    def leave_game(self) -> None:
        self.cancel()

    @property
    def unit(self) -> Unit | None:
        return self.state.position.units.get(self._id or 0)

    def _placement(self, unit: Unit) -> Placement:
        return Placement(self.state, self.context, unit, self._landing, self.open_game.recall(US_BOUNDARY))

    @action
    def begin(self, id: int, landing: bool) -> None:
        self._id, self._landing, self._doubted = id, landing, None

    @action
    def cancel(self) -> None:
        self._id = None

    def tap(self, hex: Hex) -> None:
        if self.unit and self._placement(self.unit).warnings(hex):
            self._doubted = hex
        else:
            self.place(hex)

    @action
    def place(self, hex: Hex) -> None:
        if self.unit:
            self.open_game.record(self._placement(self.unit).event(hex))
            self.cancel()

    @action
    def keep_boundary(self) -> None:
        self.open_game.remember(US_BOUNDARY, self.typed_hex("boundary"))

    def buttons(self, unit: Unit) -> Node:
        lands = may_land(unit, self.context.board, self.state.turn)
        return [
            button("Put elsewhere" if unit.hex else "Put on the map", do(self.begin, unit.id, False)),
            button("Land on a coast", do(self.begin, unit.id, True), style="primary") if lands else None,
        ]

    def draw(self) -> tuple[Node, Marks]:
        unit, doubted = self.unit, self._doubted
        assert unit
        placement = self._placement(unit)
        legal = placement.legal_hexes()
        boundary = None
        if placement.is_free_set_up and unit.counter.nation in BOUND_BY_THE_LINE:
            known = (
                f"It is taken to run along the north of the row of {placement.boundary}."
                if placement.boundary
                else "It is only on the printed map, so it is not checked yet."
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
                button("Cancel", do(self.cancel)),
            ),
            boundary,
        ], Marks(
            shades={"reach": legal},
            rings={doubted: "barred"} if doubted else {},
            focus=nearest_to_friends(self.state, self.context.board, legal, unit.side),
        )
