"""Putting a counter straight into a hex: at the set-up (3.0, 21.0), or by a landing (3.2)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import counted
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import AirCounter, Counter, Unit
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded
from assistant.games.red_tide.movement.warnings import (
    barred_ground,
    caveats,
    not_due,
    overruled,
    second_leader,
)
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.errata import erratum
from assistant.games.red_tide.setting_up.free_deployment import (
    free_set_up_warnings,
    is_free,
    misplacement,
    others_than,
    sets_up_freely,
)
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
        return sets_up_freely(self.state, self.context, self.unit)

    def legal_hexes(self) -> list[Hex]:
        """Returns the hexes in which the counter may be placed, or none if no rule narrows the choice."""
        state, board = self.state, self.context.board
        if self.landing:
            coast = landing_hexes(board, self.unit.side, state.position, state.violated)
            return [hex for hex in coast if hex not in state.clouds]
        others = others_than(self.unit, state, self.context)
        land = (hex for hex in board.hexes if self.is_free_set_up and not is_sea(board, hex))
        return [hex for hex in land if not misplacement(self.unit, hex, board, others, self.boundary)]

    def warnings(self, hex: Hex) -> list[Step]:
        """Gives each reason why the rules forbid the placement. The players may overrule any of them."""
        state, unit, steps = self.state, self.unit, []
        if self.landing:
            if not may_land(unit, self.context.board, state.turn):
                steps.append(Step("3.2", "It may not land on this turn"))
            elif hex not in (*self.legal_hexes(), *state.clouds):
                near = f" beside the sea, within {LANDING_RANGE} hexes of its own edge"
                where = near if variant_of(self.context.board) is WEST else ""
                steps.append(Step("3.2", f"A landing needs an open coastal hex{where}"))
            moving = map_moves.move_warnings(state, self.context, [replace(unit, arrives=state.turn)], [hex])
            return [*steps, *moving]
        steps += free_set_up_warnings(state, self.context, unit, hex, self.boundary)
        steps += barred_ground(state, [unit], [hex])
        if state.is_in_first_step and not self.is_free_set_up and (misprint := erratum(unit.counter, hex)):
            steps.append(misprint.step)
        if unit.is_leader and not unit.hex and (second := second_leader(state, unit.counter.nation, unit.id)):
            steps.append(second)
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
    headline = put.headline + caveats(placement.warnings(counter.hex))
    return put.but(parts=(*effects.events, *put.parts), headline=headline)


def set_up(state: State, context: Context, counters: Mapping[int, Counter]) -> Compound:
    """Sets up the owner's counters. One is held back if its hex will not take it, or in a free set-up."""
    effects = Effects(state, context)
    for source, counter in counters.items():
        hex = starting_hex(effects, counter)
        fits = hex and not (
            hex in state.clouds
            or is_sea(context.at(hex).board, hex)
            or effects.state.position.stack(hex, SIDES.enemy[counter.side])
        )
        effects.add(
            UnitsAdded(arrivals=(Arrival(counter=counter, hex=hex if fits else None, source=source),))
        )
    return effects.compound(f"{counted(len(counters), 'counter')} join the game")


def starting_hex(effects: Effects, counter: Counter | AirCounter) -> Hex | None:
    """Returns a counter's set-up hex, or None in a free deployment. A misprint is corrected, and logged."""
    if is_free(effects.state, effects.context):
        return None
    if misprint := erratum(counter, counter.hex):
        effects.say(misprint.step.rule, misprint.step.text)
        return misprint.hex
    return counter.hex


def to_roster(counter: Counter, source: int | None) -> Arrival:
    """Returns the arrival of a counter on the roster. A reinforcement waits instead."""
    return Arrival(counter=counter, source=source, on_roster=not (counter.turn or counter.variable))
