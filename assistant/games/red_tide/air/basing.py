"""Returning air units to base (14.8), and setting up the owner's air units (3.0)."""

from collections.abc import Mapping

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.words import counted
from assistant.games.red_tide.air.bases import open_bases, unfit_base
from assistant.games.red_tide.air.events import AirArrival, AircraftAdded, AircraftMoved
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import AirCounter, Aircraft
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.movement.warnings import caveats, overruled
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.free_deployment import (
    free_set_up_warnings,
    misplacement,
    others_than,
    sets_up_freely,
)
from assistant.games.red_tide.setting_up.placing import starting_hex
from assistant.games.red_tide.state import State
from assistant.wargame.game import Event
from assistant.wargame.outcomes import told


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
    """Returns the action that sets up the air units. One waits if its base is unfit, or by 21.0."""
    effects = Effects(state, context)
    for source, counter in counters.items():
        hex = starting_hex(effects, counter)
        fits = hex and not unfit_base(effects.state, context, counter, hex)
        effects.add(
            AircraftAdded(arrivals=(AirArrival(counter=counter, hex=hex if fits else None, source=source),))
        )
    return effects.compound(f"{counted(len(counters), 'air unit')} set up")


def legal_bases(state: State, context: Context, aircraft: Aircraft, boundary: Hex | None) -> list[Hex]:
    """Returns the open airfields for an air unit, leaving out any that a free deployment forbids (21.0)."""
    hexes = open_bases(state, context, aircraft.counter)
    if not sets_up_freely(state, context, aircraft):
        return hexes
    others = others_than(aircraft, state, context)
    return [hex for hex in hexes if not misplacement(aircraft, hex, context.board, others, boundary)]


def with_caveats(
    state: State, context: Context, event: AircraftAdded | AircraftMoved, boundary: Hex | None
) -> Event:
    """Returns the event that bases one air unit, with any limit of a free deployment that it breaks."""
    headline, after = event.outcome(state, context).headline, event.fold(state)
    aircraft = after.position.air_unit(
        event.unit if isinstance(event, AircraftMoved) else after.position.added
    )
    hex = aircraft.hex
    warnings = [*free_set_up_warnings(after, context.at(hex), aircraft, hex, boundary)] if hex else []
    if not warnings:
        return event
    return Compound(parts=(event,), headline=headline + caveats(warnings), working=told(overruled(warnings)))
