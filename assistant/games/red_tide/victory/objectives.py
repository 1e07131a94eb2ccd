"""Keeping neutrals, factories and South's objectives in step with the cities (13.1, 17.0, 18.0)."""

from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import Fact, State
from assistant.games.red_tide.turn.events import FactChanged
from assistant.games.red_tide.victory.events import CityChanged, possible_changes
from assistant.games.red_tide.victory.victory_roll import OBJECTIVES
from assistant.wargame.game import Event

OBJECTIVE_AT: dict[str, Fact] = {"Bergamo": "bergamo", "Piacenza": "piacenza_bridge"}


def far_end(city: str) -> str | None:
    """Returns the other hex that the Pact must hold for the city's objective, if that is a bridge."""
    hexes = OBJECTIVES[OBJECTIVE_AT[city]][1] if city in OBJECTIVE_AT else ()
    return hexes[1] if hexes[1:] else None


def with_its_effects(state: State, context: Context, change: CityChanged, both_ends: bool = False) -> Event:
    """Returns the change to a city, together with what it does to a neutral, a factory or an objective there.

    A bridge needs its far end too: a Pact counter must stand there, or `both_ends` must say that one does.
    """
    effects = Effects(state, context)
    effects.mark_city(change)
    if objective := OBJECTIVE_AT.get(change.city.name):
        _follow(effects, objective, change, both_ends)
    return effects.compound(change.outcome(state, context).headline) if effects.events[1:] else change


def _follow(effects: Effects, objective: Fact, change: CityChanged, both_ends: bool) -> None:
    """Adds the gain or loss of the objective that the city stands on."""
    state, other = effects.state, far_end(change.city.name)
    if any(hex in state.clouds for hex in OBJECTIVES[objective][1]):
        return  # what is nuked counts as captured
    if change.change != "pact":
        effects.set_fact(objective, False)
    elif both_ends or not other or state.position.land_units(other, "pact"):
        effects.set_fact(objective)
    elif objective not in state.facts:
        effects.say("18.0", f"{OBJECTIVES[objective][0]} counts only once the Pact also holds {other}")


def with_its_city(state: State, context: Context, change: FactChanged) -> Event:
    """Returns the change to an objective, together with the change of hands of any city that it implies."""
    name = next((city for city, objective in OBJECTIVE_AT.items() if objective == change.fact), "")
    record = state.find_city(name, context) if name else None
    if not record or (far_end(name) and not change.holds):  # a bridge may be lost at its other end
        return change
    possible = possible_changes(record, state)
    wanted = ("pact",) if change.holds else ("vacated", "nato")
    effects = Effects(state, context)
    for each in [each for each in possible if each in wanted][:1]:
        effects.add(CityChanged(city=record.city, change=each))
    effects.add(change)
    return effects.compound(change.outcome(state, context).headline)
