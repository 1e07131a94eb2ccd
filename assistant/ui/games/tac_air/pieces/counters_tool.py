"""Tac Air's Counters tool: a unit's markers, the span of a headquarters or supply unit, and stacking."""

from htpy import Node

from assistant.core.hexes import Hex
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.movement.map_moves import crowding
from assistant.games.tac_air.pieces.command import chains
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, cited
from assistant.ui.games.tac_air.pieces.unit_controls import UnitControls
from assistant.ui.map.marks import Marks
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.play.part import Page


class TacAirCounters(CountersTool[State]):
    hint = "Then add a counter there, or set the markers of the one that is there."
    _crowded = per_board[Hex | None](None)  # a hex that was tapped for a unit, and already holds one

    def __init__(self, page: Page[State], spec: MapSpec) -> None:
        super().__init__(page, spec)
        self._controls = page.part(UnitControls)

    @property
    def side(self) -> str | None:
        return self.picked.side if self.picked else None

    @action
    def begin_placing(self, id: int | None) -> None:
        super().begin_placing(id)
        self._crowded = None

    def place(self, hex: Hex) -> None:
        unit = self.being_placed
        if any(each.id != unit.id for each in self.position.stack(hex, unit.side)):
            self._crowded = hex
        else:
            super().place(hex)

    @action
    def overrule(self, hex: Hex) -> None:
        if self.being_placed:
            super().place(hex)

    def draw_placing(self, unit: UnitInPlay) -> tuple[Node, Marks]:
        panel, marks = super().draw_placing(unit)
        if not (hex := self._crowded):
            return panel, marks
        anyway = button("Put it there anyway", do(self.overrule, hex))
        return [panel, cited(crowding(unit, hex, self.state.position), "notes"), anyway], Marks(
            rings={hex: "barred"}
        )

    def draw(self) -> tuple[Node, Marks]:
        panel, marks = super().draw()
        unit = None if self.being_placed else self.picked
        if unit and unit.kind in ("headquarters", "supply"):
            marks.shades["reach"] = list(chains(self.state, self.context).span(unit))
        return panel, marks

    def controls(self, unit: UnitInPlay) -> Node:
        crowded = cited(crowding(unit, unit.hex, self.state.position), "notes") if unit.hex else None
        return [crowded, self._controls.draw(unit)]

    def details(self, unit: UnitInPlay, note: str = "", more: Node = None) -> Node:
        summary = self._controls.summary(unit)
        return super().details(unit, f", {summary}" if summary else "")
