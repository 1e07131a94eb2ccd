"""The places in which the map's counters contradict the score (20.0)."""

from collections.abc import Iterator

from assistant.core.words import plain
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.victory.events import PlaceChanged
from assistant.games.iron_tide.victory.points import Prize, known_places


def unscored_changes(state: State, context: Context) -> Iterator[PlaceChanged]:
    """Yields the event that would score each place that is occupied by one side and scored for the other."""
    held = {plain(place.name): place for place in state.places}
    for name, points in known_places(context).items():
        city, scored = context.board.find_city(name), held.get(plain(name))
        stack = state.position.stacks.get(city.hex, ()) if city else ()
        units = [unit for unit in stack if unit.holds_ground]
        if units and units[0].side == "german" and not scored:
            is_cut_off = all(unit.supply for unit in units)
            yield PlaceChanged(prize=Prize(name=name, points=points, out_of_supply=is_cut_off))
        elif units and units[0].side == "allied" and scored:
            yield PlaceChanged(prize=scored, removed=True)
