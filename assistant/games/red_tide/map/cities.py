"""A city as a game knows it: who holds it, and what has happened to it."""

from dataclasses import dataclass

from assistant.boards.board import City
from assistant.games.red_tide.map.countries import WITH_PACT_CITIES
from assistant.games.red_tide.variants import WEST, variant_at
from assistant.games.red_tide.victory import points as victory
from assistant.wargame.pact_and_nato import Side


@dataclass(frozen=True)
class CityRecord:
    """What a game knows of one city. It keeps the board's facts too, so that a saved game stands alone."""

    city: City
    holder: Side
    nuked: bool = False
    ever_occupied: bool = False  # by the Pact
    ever_taken_by_nato: bool = False
    vacated: bool = False
    brought_forward: bool = False

    @property
    def in_west_berlin(self) -> bool:
        return self.city.country == "west_berlin"

    @property
    def on_the_tally(self) -> bool:
        """Whether the city scores on the tally. South's cities count only toward its victory roll."""
        return variant_at(self.city.hex) is WEST

    @property
    def has_points(self) -> bool:
        return self.city.country == "hungary" or (self.on_the_tally and not self.in_west_berlin)

    @property
    def is_lost_for_good(self) -> bool:
        """Whether it is a Pact city that NATO has taken, for which a recapture wins nothing back (18.2)."""
        return self.city.country in WITH_PACT_CITIES and self.ever_taken_by_nato

    @property
    def is_lost_hungarian(self) -> bool:
        return self.city.country == "hungary" and self.ever_taken_by_nato

    @property
    def is_captured(self) -> bool:
        """Whether it is held by the side that did not hold it at the start."""
        return (self.holder == "pact") != (self.city.country in WITH_PACT_CITIES)

    @property
    def owned_by_pact(self) -> bool:
        return self.holder == "pact" and not self.nuked

    @property
    def scored(self) -> victory.ScoredCity:
        return victory.ScoredCity.model_construct(
            name=self.city.name,
            # 18.1: West Berlin only cancels the -45.
            vp=self.city.vp if self.on_the_tally and self.has_points else 0,
            holder=self.holder,
            nuked=self.nuked,
            ever_taken_by_nato=self.ever_taken_by_nato,
            pact_city=self.city.country in WITH_PACT_CITIES,
            vacated=self.vacated,
            brought_forward=self.brought_forward,
        )
