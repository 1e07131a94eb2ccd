"""Putting a counter straight into a hex: at the set-up (3.0, 21.0), or by a landing (3.2)."""

from dataclasses import dataclass

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.games.red_tide import map_moves
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.events.base import told
from assistant.games.red_tide.events.compound import Compound
from assistant.games.red_tide.events.units import UnitsMoved
from assistant.games.red_tide.free_deployment import misplacement
from assistant.games.red_tide.map_facts import is_sea
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.reinforcements import LANDING_RANGE, is_due, landing_hexes
from assistant.games.red_tide.state import State


@dataclass(frozen=True)
class Placement:
    state: State
    table: Table
    unit: Unit
    landing: bool = False
    boundary: Hex | None = None  # a hex just south of the US Set-up Boundary

    @property
    def is_free_set_up(self) -> bool:
        return self.state.options.free_deployment and not (
            self.unit.counter.turn or self.unit.hex or self.unit.eliminated
        )

    def legal_hexes(self) -> list[Hex]:
        """Empty where no rule narrows the choice."""
        state, board = self.state, self.table.board
        if self.landing:
            return landing_hexes(board, self.unit.side, state.position, state.violated)
        land = (hex for hex in board.hexes if self.is_free_set_up and not is_sea(board, hex))
        return [hex for hex in land if not misplacement(self.unit, hex, board, state.position, self.boundary)]

    def warnings(self, hex: Hex) -> list[Step]:
        """The players may overrule any of these."""
        state, unit, steps = self.state, self.unit, []
        if self.landing:
            if hex not in self.legal_hexes():
                reach = f"within {LANDING_RANGE} hexes of its own edge"
                steps.append(Step("3.2", f"A landing needs an open coastal hex beside the sea, {reach}"))
            return [*steps, *map_moves.move_warnings(state, self.table, [unit], [hex])]
        if self.is_free_set_up:
            if problem := misplacement(unit, hex, self.table.board, state.position, self.boundary):
                steps.append(Step("21.0", problem))
            if unit.side == "nato" and any(
                each.side == "pact" and not each.counter.turn for each in state.position.waiting
            ):
                steps.append(Step("21.0", "The Pact sets up all its units first"))
        if unit in state.position.waiting and not is_due(unit, state.turn):
            steps.append(Step("3.1", f"It is not due until turn {unit.counter.turn}"))
        crowd = map_moves.overstacking(state, self.table, hex, [unit])
        return [*steps, crowd] if crowd else steps

    def event(self, hex: Hex) -> Compound:
        if self.landing:
            own = map_moves.overruled(step for step in self.warnings(hex) if step.rule == "3.2")
            return map_moves.moved(self.state, self.table, [self.unit], [hex], own, how="landing")
        put = UnitsMoved(units=(self.unit.id,), to=hex, how="set-up")
        return Compound(
            parts=(put,),
            headline=f"{self.unit} is put in {hex}",
            working=told(map_moves.overruled(self.warnings(hex))),
        )
