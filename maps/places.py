# mypy: disable-error-code="import-not-found, import-untyped"
"""Cities and airfields, each in the nearest hex of its own country."""

from collections.abc import Mapping

import shapely

from assistant.boards.board import City, HexFacts
from assistant.core.hexes import Hex
from maps.plan import Plan, Point
from maps.sheet import Shape
from maps.survey import Survey


class Places:
    def __init__(
        self, plan: Plan, survey: Survey, territories: Mapping[str, Shape], hexes: Mapping[Hex, HexFacts]
    ) -> None:
        self._plan = plan
        self._survey = survey
        self._territories = territories
        self._hexes = hexes

    def cities(self) -> tuple[City, ...]:
        plan = self._plan
        found = {}
        for town in self._survey.towns():
            large = town.population >= plan.least_population or town.name in plan.also_cities
            if large and town.name not in plan.not_cities and self._survey.sheet.holds(town.point):
                country, hex = self._locate(town.point)
                if country in plan.city_countries:
                    name = plan.city_names.get(town.name, town.name)
                    found[name] = City(name=name, hex=hex, country=country)
        found.update({city.name: city for city in plan.placed_cities})
        return tuple(sorted(found.values(), key=lambda city: (city.hex, city.name)))

    def airfields(self) -> dict[Hex, str]:
        found = dict(self._plan.placed_airfields)
        points = self._survey.airports(set(self._plan.airfields))
        for identifier, name in self._plan.airfields.items():
            _, hex = self._locate(points[identifier])
            if hex in found:
                raise ValueError(f"the airfields {found[hex]} and {name} both fall in {hex}")
            found[hex] = name
        return found

    def _locate(self, point: Point) -> tuple[str, Hex]:
        # Nearest rather than containing: a port can lie just off the simplified coast.
        country = min(
            self._territories, key=lambda name: self._territories[name].distance(shapely.Point(point))
        )
        own = (hex for hex, facts in self._hexes.items() if facts.country == country)
        return country, self._survey.sheet.nearest(point, own)
