"""Returning air units to base (14.8), and setting up the owner's air units (3.0)."""

from collections.abc import Mapping

from assistant.core.errors import BadInput
from assistant.core.words import counted
from assistant.games.red_tide.air.bases import unfit_base
from assistant.games.red_tide.air.events import AirArrival, AircraftAdded, AircraftMoved
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State


def returned(state: State, context: Context) -> Compound:
    """Returns the action that sends each returning air unit to the base that it left, if it still may."""
    effects = Effects(state, context)
    for aircraft in state.position.aircraft.values():
        home = aircraft.last_base
        if (
            aircraft.box == "returning"
            and home
            and not unfit_base(effects.state, context, aircraft.counter, home)
        ):
            effects.add(AircraftMoved(unit=aircraft.id, hex=home))
    if not effects.events:
        raise BadInput("base", "none can go back where it came from, so choose a base for each (14.8)")
    return effects.compound(f"{counted(len(effects.events), 'air unit')} back at base")


def air_set_up(state: State, context: Context, counters: Mapping[int, AirCounter]) -> Compound:
    """Returns the action that sets up the air units. One whose base is unfit waits beside the map."""
    effects = Effects(state, context)
    for source, counter in counters.items():
        fits = counter.hex and not unfit_base(effects.state, context, counter, counter.hex)
        effects.add(
            AircraftAdded(
                arrivals=(AirArrival(counter=counter, hex=counter.hex if fits else None, source=source),)
            )
        )
    return effects.compound(f"{counted(len(counters), 'air unit')} set up")
