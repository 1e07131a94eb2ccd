"""Airbases: their capacity (14.7), and where an air unit may go (3.3, 14.8, 14.10)."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.red_tide.air.missions import DEEP_PENETRATION
from assistant.games.red_tide.combat.attack import MOST_UNITS
from assistant.games.red_tide.map.counters import AirCounter, Aircraft, Box
from assistant.games.red_tide.map.countries import NEUTRALS
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.errata import erratum
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import SOUTH, is_south_alone, variant_at
from assistant.wargame.pact_and_nato import SIDES

CAPACITY, CAPTURED_CAPACITY = 4, 2
Count = Annotated[Whole, Field(ge=0, le=MOST_UNITS)]


@dataclass(frozen=True)
class AirbaseAnswer:
    capacity: int  # in fixed-wing units
    legal: bool


class Airbase(Question):
    """Whether these air units may be based at one airfield."""

    name = "airbase"

    fixed_wing: Count = fact("Fixed-wing units", "The number of fixed-wing units at the airfield (14.7).")
    helicopters: Count = fact("Helicopters", "The number of helicopters there, which has no limit (14.7).", 0)
    captured: Flag = fact("Captured", "The airfield has been captured, now or ever (14.7).", False)
    destroyed: Flag = fact("Destroyed", "The airfield has been destroyed, and bases nothing (14.7).", False)

    def ask(self, context: Context) -> Ruling[AirbaseAnswer]:
        working = Working()
        if self.destroyed:
            working.say("14.7", text := "A destroyed airfield bases nothing")
            return working.ruling(AirbaseAnswer(0, not (self.fixed_wing or self.helicopters)), text)
        capacity = CAPTURED_CAPACITY if self.captured else CAPACITY
        which = "An airfield that has been captured" if self.captured else "An airfield"
        working.say("14.7", f"{which} bases {capacity} fixed-wing units, and any number of helicopters")
        legal = self.fixed_wing <= capacity
        headline = (
            f"{'Legal' if legal else 'Over capacity'}: {self.fixed_wing} of {capacity} fixed-wing units"
        )
        return working.ruling(AirbaseAnswer(capacity, legal), headline)


def airbase_at(state: State, hex: Hex, joining: AirCounter | None = None) -> Airbase:
    counters = [*(each.counter for each in state.position.based_in(hex)), *([joining] if joining else [])]
    helicopters = sum(counter.helicopter for counter in counters)
    return Airbase.model_construct(
        fixed_wing=len(counters) - helicopters,
        helicopters=helicopters,
        captured=hex in state.airbases,
        destroyed=hex in state.destroyed_airbases or hex in state.clouds,
    )


def unfit_base(state: State, context: Context, counter: AirCounter, hex: Hex) -> Step | None:
    """Returns the reason why the air unit may not be based in the hex, or None if it may."""
    board = context.at(hex).board
    facts = board.hexes[board.grid.check(hex, "hex")]
    if hex in state.clouds:
        return Step("15.3", f"{hex} is under a mushroom cloud")
    if is_sea(board, hex) and counter.is_sixth_fleet and variant_at(hex) is SOUTH:
        return None
    if facts.country == "east_germany" and counter.side == "nato" and counter.nation not in DEEP_PENETRATION:
        return Step("14.1", "of NATO's air units only US and UK ones may be based in East Germany")
    if not facts.airfield:
        if misprint := erratum(counter, hex):
            return misprint.step
        return Step(
            "14.0", f"{hex} has no airfield on this board; if your map has one, mark it under Map, Board"
        )
    holder = state.airbase_holder(hex, board)
    is_home = any((facts.country, counter.nation) == each for each in NEUTRALS.items())
    is_held = holder == counter.side or (holder is None and is_home)
    if not is_held or state.position.land_units(hex, SIDES.enemy[counter.side]):
        return Step("14.8", f"{SIDES.names[counter.side]} does not hold the airfield in {hex}")
    base = airbase_at(state, hex, counter)
    answer = base.ask(context).answer
    if not answer.legal:
        fault = (
            "is destroyed"
            if base.destroyed
            else f"is full, with {counted(answer.capacity, 'fixed-wing unit')}"
        )
        return Step("14.7", f"the airfield in {hex} {fault}")
    return None


def check_base(state: State, context: Context, counter: AirCounter, hex: Hex) -> None:
    if unfit := unfit_base(state, context, counter, hex):
        raise BadInput("base", f"{unfit.text} ({unfit.rule})")


def open_bases(state: State, context: Context, counter: AirCounter) -> list[Hex]:
    """Returns the airfields on the context's board where the air unit may be based."""
    airfields = (hex for hex, facts in context.board.hexes.items() if facts.airfield)
    return [hex for hex in airfields if not unfit_base(state, context, counter, hex)]


def may_wait_off_map(state: State, context: Context, aircraft: Aircraft) -> bool:
    """Whether the air unit may go to the Pact's off-map box: as it arrives, or during the set-up (3.3)."""
    is_new = aircraft.is_waiting or (state.is_in_first_step and bool(aircraft.hex))
    return aircraft.side == "pact" and is_new and not is_south_alone(context)


def check_box(state: State, context: Context, aircraft: Aircraft, box: Box) -> None:
    if box == "off_map" and not may_wait_off_map(state, context, aircraft):
        raise BadInput("base", "only a Pact air unit waits off the map, from the set-up or its arrival (3.3)")
    if box == "returning" and not aircraft.hex:
        raise BadInput("unit", f"{aircraft} is not at a base, so it cannot fly or transfer (14.0)")
