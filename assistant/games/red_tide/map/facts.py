"""The board in the rules' words: a hex's terrain, its hexsides, and its neighbours."""

from dataclasses import dataclass
from typing import cast, get_args

from assistant.boards.board import Board, City
from assistant.boards.corrections import Legend
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Direction, Hex
from assistant.core.ruling import Question, Ruling
from assistant.core.words import capital, listed
from assistant.games.red_tide.map.countries import COUNTRY_SPELLINGS, WITH_PACT_CITIES, Country, country_name
from assistant.games.red_tide.map.terrain import RIVERS, Across, Terrain, across_name, terrain_name
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import VARIANTS, variant_of

MOST_LIKELY_POINTS = 99  # a city that is given more is probably mistyped


def check_points(city: City) -> None:
    """Raises `BadInput` if a city's points have the wrong sign: only a Pact city's are negative (18.2)."""
    if city.vp and (city.vp < 0) != (city.country in WITH_PACT_CITIES):
        kind = "not a Pact city, so its points are not" if city.vp < 0 else "a Pact city, so its points are"
        raise BadInput("points", f"{city.name} is {kind} negative (18.2)")


LEGENDS = {
    board: Legend(
        ("clear", "coastal", *variant.terrain, "sea"),
        get_args(Country),
        (*RIVERS, variant.barrier),
        check_points,
        spellings=COUNTRY_SPELLINGS,
    )
    for board, variant in VARIANTS.items()
}


def is_sea(board: Board, hex: Hex) -> bool:
    return "sea" in board.hexes[hex].terrain


def check_site(board: Board, hex: Hex) -> None:
    if is_sea(board, board.grid.check(hex, "hex")):
        raise BadInput("hex", f"{hex} is all sea on this board; if your map differs, correct the hex first")


def land_neighbours(board: Board, hex: Hex) -> list[Hex]:
    return [each for each in board.grid.neighbours(hex).values() if not is_sea(board, each)]


def defensive_terrain(board: Board, hex: Hex) -> tuple[Terrain, ...]:
    ground = cast(tuple[Terrain, ...], board.hexes[hex].terrain)
    if not board.cities_in(hex) or is_sea(board, hex):
        return ground
    return (*(each for each in ground if each != "clear"), "city")


def terrain_of(board: Board, hex: Hex) -> tuple[Terrain, ...]:
    """Returns a hex's terrain for movement. In a country that shows none, even a city costs 1 (3.1)."""
    facts = board.hexes[hex]
    return (
        cast(tuple[Terrain, ...], facts.terrain)
        if facts.country in variant_of(board).without_terrain
        else defensive_terrain(board, hex)
    )


def across(board: Board, one: Hex, other: Hex) -> Across | None:
    return cast("Across | None", board.hexside(one, other).across)


def terrain_is_confirmed(board: Board, hex: Hex) -> bool:
    return "terrain" in board.hexes[hex].confirmed and all(
        "hex" in city.confirmed for city in board.cities_in(hex)
    )


def step_is_confirmed(board: Board, here: Hex, there: Hex) -> bool:
    """Whether every fact that sets the cost of this step is confirmed."""
    side = board.hexside(here, there)
    return {"road", "across"} <= {*side.confirmed} and (side.road or terrain_is_confirmed(board, there))


def certainty(confirmed: bool) -> str:
    return "confirmed" if confirmed else "estimated"


@dataclass(frozen=True)
class SideAnswer:
    hex: Hex
    road: bool
    across: Across | None
    confirmed: tuple[str, ...]


@dataclass(frozen=True)
class HexAnswer:
    terrain: tuple[Terrain, ...]
    country: str | None
    cities: tuple[str, ...]
    airfield: bool
    factory: str | None
    confirmed: tuple[str, ...]
    sides: dict[Direction, SideAnswer]


class HexLookup(Question):
    """What the board has in a hex and on its six sides."""

    name = "hex"

    hex: Hex = fact("Hex", "The hex to look up.")

    def ask(self, context: Context) -> Ruling[HexAnswer]:
        board, working = context.board, variant_of(context.board).working()
        facts, terrain = board.hexes[board.grid.check(self.hex, "hex")], terrain_of(board, self.hex)
        working.say("6.0", f"{terrain_name(terrain)} ({certainty(terrain_is_confirmed(board, self.hex))})")
        if facts.country:
            working.say(
                "6.10", f"{capital(country_name(facts.country))} ({certainty('country' in facts.confirmed)})"
            )
        cities = board.cities_in(self.hex)
        for city in cities:
            working.say("18.1", f"{city.name} ({certainty('hex' in city.confirmed)})")
        if facts.airfield:
            working.say("14.7", f"An airfield ({certainty('airfield' in facts.confirmed)})")
        if facts.factory:
            working.say("17.0", f"Munitions factory {facts.factory}")

        sides = {}
        for direction, neighbour in board.grid.neighbours(self.hex).items():
            side, crossing = board.hexside(self.hex, neighbour), across(board, self.hex, neighbour)
            sides[direction] = SideAnswer(neighbour, side.road, crossing, side.confirmed)
            found = [f"road ({certainty('road' in side.confirmed)})"] if side.road else []
            found += (
                [f"{across_name(crossing)} ({certainty('across' in side.confirmed)})"] if crossing else []
            )
            if found:
                working.say("6.7" if side.road else "6.0", f"{direction}, to {neighbour}: {listed(found)}")
        if board.reconstruction:
            working.note("2.1", "The board is a reconstruction. Whatever is not confirmed is an estimate.")
        names = tuple(city.name for city in cities)
        answer = HexAnswer(
            terrain, facts.country, names, bool(facts.airfield), facts.factory, facts.confirmed, sides
        )
        return working.ruling(answer, f"{self.hex}: {listed(names) or terrain_name(terrain)}")
