"""Fleeing civilians: which cities get markers (8.1 to 8.3)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from assistant.boards.board import Board
from assistant.boards.local_names import names_of
from assistant.core.errors import BadInput, quote
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Name, Value, Whole, did_you_mean
from assistant.core.words import counted, listed, plain
from assistant.games.red_tide.map.countries import NEUTRALS, Country, Neutral, country_name
from assistant.games.red_tide.movement.costs import MOST_MARKERS
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import variant_of

MOST_PACT_UNITS = 2000
MOST_CITIES = 1000
NEAR_MISS = 1  # hexes: about the error of an estimated city
EXAMPLE_HEX, EXAMPLE_CITY = "0837", "Würzburg"
EXAMPLE_DIFFERS = (
    f"For a unit in {EXAMPLE_HEX}, the rulebook's example names Frankfurt, Offenbach, Erlangen, Fürth and "
    f"Nuremberg. It passes over {EXAMPLE_CITY}, which is nearer, so it holds only once the Pact has occupied "
    f"{EXAMPLE_CITY}."
)

Markers = Annotated[Whole, Field(ge=0, le=MOST_MARKERS)]


class PactUnit(Value):
    hex: Hex = fact("Hex", "The hex that the Pact land unit is in.")
    country: Country | None = fact("Country", "The hex's country, if the board's estimate is wrong.", None)


class Home(Value):
    """A city, with the facts that decide whether its people flee (8.3)."""

    name: Name = fact("City", "The city's name.")
    hex: Hex = fact("Hex", "The city's hex.")
    country: Country = fact("Country", "The city's country.")
    ever_occupied: Flag = fact(
        "Ever occupied", "The Pact has occupied it, so nobody flees from it (8.3).", False
    )
    nuked: Flag = fact("Nuked", "A detonation has destroyed it, so nobody flees from it (8.3).", False)


@dataclass(frozen=True)
class Nearby:
    name: str
    hex: Hex
    distance: int


@dataclass(frozen=True)
class CiviliansAnswer:
    cities: tuple[str, ...]
    markers: int
    chosen_from: tuple[str, ...]  # the tied cities among which the Pact chooses, if markers are short
    nearest: tuple[Nearby, ...]  # `cities` again, nearest first
    near_misses: tuple[Nearby, ...]


class Civilians(Question):
    """The cities whose people flee from these Pact units."""

    name = "civilians"

    pact_units: tuple[PactUnit, ...] = fact(
        "Pact units", "The Pact land units that people may flee from (8.1).", max_length=MOST_PACT_UNITS
    )
    markers_left: Markers | None = fact(
        "Spare markers", "The Fleeing Civilians markers left to place, or none if not counted."
    )
    cities: Annotated[tuple[Home, ...], Field(max_length=MOST_CITIES)] | None = fact(
        "Cities", "Cities to use in place of the board's.", None
    )
    occupied: tuple[Name, ...] = fact(
        "Occupied cities", "The cities that the Pact has ever occupied (8.3).", (), max_length=MOST_CITIES
    )
    nuked: tuple[Name, ...] = fact(
        "Nuked cities", "The cities that a detonation has destroyed (8.3).", (), max_length=MOST_CITIES
    )
    exodus: Flag = fact("Mass exodus", "Every spare marker is placed at once (8.2).", False)
    violated: tuple[Neutral, ...] = fact(
        "Invaded neutrals",
        "The neutral countries invaded. Nobody flees one that is still neutral.",
        (),
        max_length=len(NEUTRALS),
    )

    def ask(self, context: Context) -> Ruling[CiviliansAnswer]:
        if self.exodus and self.markers_left is None:
            raise BadInput(
                "markers_left", "a mass exodus places every spare marker, so it needs their number (8.2)"
            )
        board, working = context.board, variant_of(context.board).working()
        lands = homelands(board, self.violated)
        rule = "8.2" if self.exodus else "8.1"
        homes = self._homes(board)
        threats = self._threats(board, working)
        ranked = sorted(
            (
                (
                    Nearby(home.name, home.hex, min(board.grid.distance(hex, home.hex) for hex in threats)),
                    home,
                )
                for home in homes
                if threats and home.country in lands
            ),
            key=lambda pair: (pair[0].distance, plain(pair[0].name)),
        )
        eligible = [city for city, home in ranked if not _exception(city, home)]
        if not eligible:
            if threats:
                names = listed(map(country_name, lands), "or")
                working.say("8.3", f"No city is left in {names} that was never occupied or nuked")
            return working.ruling(CiviliansAnswer((), 0, (), (), ()), "Nobody flees")

        wanted = max(1, self.markers_left or 0) if self.exodus else 1
        farthest = eligible[:wanted][-1].distance
        for city, home in ranked:
            if city.distance <= farthest and (exception := _exception(city, home)):
                working.say(*exception)
        nearest = tuple(city for city in eligible if city.distance <= farthest)
        for distance in sorted({city.distance for city in nearest}):
            names = listed(city.name for city in nearest if city.distance == distance)
            working.say(rule, f"{counted(distance, 'hex', 'hexes')} from the nearest Pact unit: {names}")
        near_misses = tuple(city for city in eligible if farthest < city.distance <= farthest + NEAR_MISS)

        markers, chosen_from = self._supply(nearest, working)
        self._note_readings(board, (*nearest, *near_misses), near_misses, len(threats), working)
        cities = tuple(sorted(city.name for city in nearest))
        if EXAMPLE_HEX in threats and EXAMPLE_CITY in cities and not self.exodus:
            working.note("8.1", EXAMPLE_DIFFERS)
        headline = (
            f"{counted(markers, 'marker')}: {listed(cities)}" if markers else "No marker is left to place"
        )
        return working.ruling(CiviliansAnswer(cities, markers, chosen_from, nearest, near_misses), headline)

    def _homes(self, board: Board) -> list[Home]:
        if self.cities is None:
            homes = [
                Home.parse({"name": city.name, "hex": city.hex, "country": city.country})
                for city in board.cities
            ]
        else:
            homes = list(self.cities)
            for position, home in enumerate(homes):
                board.grid.check(home.hex, f"cities[{position}].hex")
        occupied, nuked = _known(self.occupied, homes, "occupied"), _known(self.nuked, homes, "nuked")
        return [
            home.but(
                ever_occupied=home.ever_occupied or plain(home.name) in occupied,
                nuked=home.nuked or plain(home.name) in nuked,
            )
            for home in homes
        ]

    def _threats(self, board: Board, working: Working) -> list[Hex]:
        """Returns the Pact units' hexes that people flee from.

        They are those in West Germany (8.1), or all of them in South or in an exodus (8.2).
        """
        anywhere = self.exodus or variant_of(board).civilians_flee_any_unit
        threats, abroad = list[Hex](), list[Hex]()
        for position, unit in enumerate(self.pact_units):
            facts = board.hexes[board.grid.check(unit.hex, f"pact_units[{position}].hex")]
            inside = anywhere or (unit.country or facts.country) == "west_germany"
            (threats if inside else abroad).append(unit.hex)
        if abroad:
            working.say("8.1", f"Nobody flees from units outside West Germany: {_some(abroad)}")
        doubtful = [
            unit.hex
            for unit in self.pact_units
            if not (anywhere or unit.country or "country" in board.hexes[unit.hex].confirmed)
            and _near_border(board, unit.hex)
        ]
        if doubtful:
            working.note(
                "8.1",
                f"The border is an estimate, so check which side of it these are on: {_some(doubtful)}.",
            )
        if not threats:
            working.say("8.1", "No Pact land unit is given" + ("" if anywhere else " in West Germany"))
        return list(dict.fromkeys(threats))

    def _supply(self, nearest: Sequence[Nearby], working: Working) -> tuple[int, tuple[str, ...]]:
        """Returns how many markers are placed, and the cities that tie for the last of them."""
        left = self.markers_left
        if left is None:
            working.note(
                "8.1", "The spare markers have not been counted, so this assumes that there are enough."
            )
        if left is None or left >= len(nearest):
            working.say("8.2" if self.exodus else "8.1", f"Each city gets one marker: {len(nearest)} in all")
            return len(nearest), ()
        if left == 0:
            working.say("8.1", "Every marker is on the map or eliminated, so none is placed")
            return 0, ()
        tied = tuple(city.name for city in nearest if city.distance == nearest[-1].distance)
        spare = left - (len(nearest) - len(tied))
        working.say(
            "8.2", f"With {counted(left, 'marker')} left, the Pact player chooses {spare} of {listed(tied)}"
        )
        return left, tied

    def _note_readings(
        self,
        board: Board,
        shown: Sequence[Nearby],
        near_misses: Sequence[Nearby],
        threats: int,
        working: Working,
    ) -> None:
        if self.exodus:
            working.note(
                "8.2", "An exodus is read as filling the nearest cities first, with one marker each."
            )
        elif threats > 1:
            working.note(
                "8.1", "The rule is read as one search from all the units, not as a marker for each."
            )
        if self.cities is None and any("hex" not in board.city(city.name).confirmed for city in shown):
            close = f" One hex further: {listed(city.name for city in near_misses)}." if near_misses else ""
            working.note("8.1", f"The city hexes are estimates, so check them on the printed map.{close}")


def homelands(board: Board, violated: Collection[str]) -> list[str]:
    """Returns the countries whose civilians flee on this board, leaving out any that is still neutral."""
    return [each for each in variant_of(board).homelands if each in violated or each not in NEUTRALS]


def _exception(city: Nearby, home: Home) -> tuple[str, str] | None:
    if home.nuked:
        return "8.3b", f"{city.name} is passed over: it was nuked"
    if home.ever_occupied or city.distance == 0:
        return (
            "8.3a",
            f"{city.name} is passed over: the Pact {'has occupied' if city.distance else 'occupies'} it",
        )
    return None


def _known(names: Sequence[str], homes: Sequence[Home], field: str) -> set[str]:
    known = {name: plain(home.name) for home in homes for name in names_of(home.name)}
    known |= {plain(home.name): plain(home.name) for home in homes}
    for position, name in enumerate(names):
        if plain(name) not in known:
            hint = did_you_mean(name, [home.name for home in homes])
            raise BadInput(f"{field}[{position}]", f"there is no city {quote(name)}{hint}")
    return {known[plain(name)] for name in names}


def _near_border(board: Board, hex: Hex) -> bool:
    countries = {board.hexes[each].country for each in (hex, *board.grid.neighbours(hex).values())} - {None}
    return "west_germany" in countries and len(countries) > 1


def _some(hexes: Sequence[Hex]) -> str:
    return listed(hexes if len(hexes) <= 6 else [*hexes[:5], f"{len(hexes) - 5} more"])
