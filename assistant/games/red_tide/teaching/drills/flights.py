"""Drills on which cities flee."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from assistant.core.drills import Drill, Sketch, Slip, SomeOf
from assistant.core.hexes import Grid, Hex
from assistant.core.words import capital, listed
from assistant.games.red_tide.civilians.fleeing import Civilians, Home, PactUnit, homelands
from assistant.games.red_tide.map.countries import country_name
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.teaching.examples import is_south

TOWNS = "ABCDE"


def _facts(question: Civilians, homes: Sequence[Home], context: Context) -> Iterator[str]:
    land = homelands(context.board, ())[0]
    for country in dict.fromkeys(unit.country or land for unit in question.pact_units):
        hexes = [unit.hex for unit in question.pact_units if (unit.country or land) == country]
        yield f"The Pact has moved to {listed(hexes)}, in {country_name(country)}."
    for home in homes:
        if home.nuked:
            yield f"{home.name} was nuked."
        elif home.ever_occupied:
            yield f"The Pact has occupied {home.name}, now or earlier."
        elif home.country != land:
            yield f"{home.name} is in {country_name(home.country)}."
    yield capital(f"any other city shown is in {country_name(land)}, and has never fallen.")


def _slips(question: Civilians, homes: Sequence[Home], context: Context) -> Iterator[Slip]:
    answer, land = question.ask(context).answer, homelands(context.board, ())[0]

    def cities(changed: Civilians) -> str:
        return SomeOf.name(changed.ask(context).answer.cities)

    def supposing(**change: object) -> str:
        return cities(question.but(cities=tuple(home.but(**change) for home in homes)))

    yield Slip(
        supposing(ever_occupied=False), "8.3", "Nobody flees from a city that the Pact has ever occupied."
    )
    yield Slip(supposing(nuked=False), "8.3", "Nobody flees from a city that was nuked.")
    yield Slip(supposing(country=land), "8.1", f"Only the cities of {country_name(land)} flee here.")
    inside = tuple(unit.but(country=land) for unit in question.pact_units)
    yield Slip(
        cities(question.but(pact_units=inside)),
        "8.1",
        f"You counted from a unit outside {country_name(land)}.",
    )
    each = (question.but(pact_units=(unit,)).ask(context).answer.cities for unit in question.pact_units)
    yield Slip(
        SomeOf.name(city for found in each for city in found),
        "8.1",
        "You placed a marker for each unit. Only the cities nearest to any of them flee.",
    )
    for city in answer.cities:
        for chosen in ([city], {*answer.cities} - {city}):
            yield Slip(
                SomeOf.name(chosen), "8.1", "You missed a tie. Every city at the least distance flees."
            )
    for miss in answer.near_misses:
        for chosen in ([miss.name], [*answer.cities, miss.name]):
            yield Slip(SomeOf.name(chosen), "8.1", f"Count again: {miss.name} is {miss.distance} hexes away.")


def flight_drill(question: Civilians, context: Context) -> Drill:
    """Returns the drill for a question on who flees. The question must list its own cities."""
    ruling, homes = question.ask(context), question.cities or ()
    units = tuple(unit.hex for unit in question.pact_units)
    return Drill(
        tuple(_facts(question, homes, context)),
        "Which cities get a marker of fleeing civilians?",
        SomeOf(tuple(sorted(home.name for home in homes))),
        SomeOf.name(ruling.answer.cities),
        "8.1",
        question,
        ruling,
        tuple(slip for slip in _slips(question, homes, context) if slip.answer),
        Sketch(context.board.grid, units, {home.name: home.hex for home in homes}),
    )


def make_flight(random: Random, level: int, context: Context) -> Drill:
    """Returns a drill on who flees, with made-up towns on a patch of the grid."""
    grid, south = context.board.grid, is_south(context)
    centre, land, abroad = (
        ("2911", "italy", "yugoslavia") if south else ("0734", "west_germany", "east_germany")
    )

    def ring(distance: int) -> list[str]:
        return [hex for hex in _patch(grid, centre) if grid.distance(centre, hex) == distance]

    near = random.randint(1, 2) if level == 1 else 2
    distances = [near, near + (level == 1 or random.random() < 0.4), near + 1, 3, 3]
    hexes: list[str] = []
    for distance in distances:
        hexes.append(random.choice([hex for hex in ring(distance) if hex not in hexes]))
    homes: list[dict[str, object]] = [
        {"name": name, "hex": hex, "country": land}
        for name, hex in zip(random.sample(TOWNS, len(TOWNS)), hexes, strict=True)
    ]
    units = [PactUnit.parse({"hex": centre, "country": land})]
    if level > 1:
        spared: list[dict[str, object]] = [
            {"ever_occupied": True},
            {"ever_occupied": True},
            {"country": abroad},
        ]
        spared += [] if south else [{"nuked": True}]
        homes[0] |= {"hex": random.choice(ring(1)), **random.choice(spared)}
    if level > 2:
        hex = random.choice([hex for hex in ring(3) if hex not in hexes])
        units.append(PactUnit.parse({"hex": hex, "country": random.choice([land, abroad])}))
    question = Civilians.parse({"pact_units": units, "cities": homes, "markers_left": len(TOWNS)})
    return flight_drill(question, context)


@cache
def _patch(grid: Grid, centre: Hex) -> list[Hex]:
    return [hex for hex in grid.hexes if grid.distance(centre, hex) <= 3]
