"""The cities of a game that was joined under way, whose points are in the tally that it was joined with."""

from assistant.boards.board import City
from assistant.games.red_tide.map.cities import CityRecord
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.victory.events import CityChanged
from assistant.wargame.game import Event


def may_be_retaken(state: State, record: CityRecord) -> bool:
    """Whether the Pact may have held this scoring city when the game was joined, without its being marked."""
    is_untouched = record.holder == "nato" and not (
        record.ever_occupied or record.nuked or record.is_captured
    )
    return state.joined and is_untouched and record.on_the_tally and record.has_points


def retaken_since_joining(state: State, context: Context, city: City) -> Event:
    """Returns one action for a city that the Pact held when the game was joined, and NATO retakes now."""
    effects, retaking = Effects(state, context), CityChanged(city=city, change="nato")
    effects.mark_city(CityChanged(city=city, change="pact", before_joining=True))
    headline = retaking.outcome(effects.state, context).headline
    effects.add(retaking)
    return effects.compound(headline)
