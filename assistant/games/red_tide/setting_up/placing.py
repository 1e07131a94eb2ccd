"""Putting a counter straight into a hex: at the set-up (3.0, 21.0), or by a landing (3.2)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import counted
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import Counter, Unit
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded
from assistant.games.red_tide.movement.warnings import not_due, overruled
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.free_deployment import misplacement
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.reinforcements import LANDING_RANGE, landing_hexes, may_land
from assistant.games.red_tide.variants import WEST, variant_of
from assistant.wargame.pact_and_nato import SIDES


@dataclass(frozen=True)
class Placement:
    state: State
    context: Context
    unit: Unit
    landing: bool = False
    boundary: Hex | None = None  # a hex just south of the US Set-up Boundary

    @property
    def is_free_set_up(self) -> bool:
        """Whether the game has a free deployment, and play has not yet begun."""
        state = self.state
        in_play = (state.turn, state.step) != (1, 1) or self.unit.is_reinforcement or self.unit.eliminated
        return state.options.free_deployment and variant_of(self.context.board) is WEST and not in_play

    def _misplacement(self, hex: Hex) -> str | None:
        others = self.state.on(self.context.board).position.keeping(lambda piece: piece.id != self.unit.id)
        return misplacement(self.unit, hex, self.context.board, others, self.boundary)

    def legal_hexes(self) -> list[Hex]:
        """Returns the hexes in which the counter may be placed, or none if no rule narrows the choice."""
        state, board = self.state, self.context.board
        if self.landing:
            return landing_hexes(board, self.unit.side, state.position, state.violated)
        land = (hex for hex in board.hexes if self.is_free_set_up and not is_sea(board, hex))
        return [hex for hex in land if not self._misplacement(hex)]

    def warnings(self, hex: Hex) -> list[Step]:
        """Gives each reason why the rules forbid the placement. The players may overrule any of them."""
        state, unit, steps = self.state, self.unit, []
        if self.landing:
            if not may_land(unit, self.context.board, state.turn):
                steps.append(Step("3.2", "It may not land on this turn"))
            elif hex not in self.legal_hexes():
                near = f" beside the sea, within {LANDING_RANGE} hexes of its own edge"
                where = near if variant_of(self.context.board) is WEST else ""
                steps.append(Step("3.2", f"A landing needs an open coastal hex{where}"))
            moving = map_moves.move_warnings(state, self.context, [replace(unit, arrives=state.turn)], [hex])
            return [*steps, *moving]
        if self.is_free_set_up:
            if problem := self._misplacement(hex):
                steps.append(Step("21.0", problem))
            if unit.side == "nato" and any(
                each.side == "pact" and not each.is_reinforcement for each in state.position.waiting
            ):
                steps.append(Step("21.0", "The Pact sets up all its units first"))
        if unit in state.position.waiting and not unit.is_due(state.turn):
            steps.append(not_due(unit))
        crowd = map_moves.overstacking(state, self.context, hex, [unit])
        return [*steps, crowd] if crowd else steps

    def event(self, hex: Hex) -> Compound:
        effects, how = Effects(self.state, self.context), "lands in" if self.landing else "is put in"
        effects.move([self.unit], [hex], "landing" if self.landing else "set-up")
        return effects.compound(f"{self.unit} {how} {hex}", overruled(self.warnings(hex)))


def added(
    state: State, context: Context, counter: Counter, source: int | None, boundary: Hex | None
) -> Compound:
    """Returns the event that adds a counter, which captures whatever is in its hex."""
    effects = Effects(state, context)
    effects.add(UnitsAdded(arrivals=(Arrival(counter=counter, source=source),)))
    unit = effects.state.position.unit(effects.state.position.added)
    if not counter.hex:
        return effects.compound(f"{unit} waits to enter")
    placement = Placement(effects.state, context, unit, boundary=boundary)
    put = placement.event(counter.hex)
    caveats = "".join(f". {step.text} ({step.rule})" for step in placement.warnings(counter.hex))
    return put.but(parts=(*effects.events, *put.parts), headline=put.headline + caveats)


def set_up(state: State, context: Context, counters: Mapping[int, Counter]) -> Compound:
    """Sets up the owner's counters. One is held back if its hex will not take it, or in a free set-up."""
    effects, free = (
        Effects(state, context),
        state.options.free_deployment and variant_of(context.board) is WEST,
    )
    for source, counter in counters.items():
        hex = counter.hex
        fits = hex and not (
            free
            or is_sea(context.at(hex).board, hex)
            or effects.state.position.stack(hex, SIDES.enemy[counter.side])
        )
        effects.add(
            UnitsAdded(arrivals=(Arrival(counter=counter, hex=hex if fits else None, source=source),))
        )
    return effects.compound(f"{counted(len(counters), 'counter')} join the game")
