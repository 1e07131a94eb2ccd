"""Victory conditions (18), with the points spent on rebuilding (20)."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Self

from pydantic import Field, model_validator

from assistant.boards.board import MOST_POINTS, Points
from assistant.core.errors import BadInput, quote
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Flag, Name, Reason, Value, Whole
from assistant.core.words import counted, listed, number, plain, signed
from assistant.games.red_tide.options import Context, Options
from assistant.games.red_tide.sides import check_roll
from assistant.wargame.pact_and_nato import SIDES, Side

WEST_BERLIN = -45
WEST_BERLIN_HEXES = 2
MOST_ENTRIES = 2000

Cost = Annotated[Whole, Field(ge=0, le=MOST_POINTS)]


class ScoredCity(Value):
    name: Name = fact("City", "The city's name.")
    vp: Points | None = fact(
        "Points", "The points printed beside it, or none until they are read off the map."
    )
    holder: Side | None = fact("Holder", "The side that holds it now.", None)
    nuked: Flag = fact("Nuked", "A detonation has destroyed it.", False)
    ever_taken_by_nato: Flag = fact(
        "Ever taken by NATO", "NATO has taken it, which loses a Pact city's points for good (18.2).", False
    )
    pact_city: Flag = fact(
        "Pact city", "It began as the Pact's. This is needed only while its points are unknown.", False
    )
    vacated: Flag = fact("Left empty", "No Pact unit stands in it now.", False)
    brought_forward: Flag = fact(
        "Brought forward", "Its points are already in the tally brought forward.", False
    )

    @model_validator(mode="after")
    def _pact_cities_are_negative(self) -> Self:
        if self.pact_city and (self.vp or 0) > 0:
            raise BadInput("vp", f"a Pact city's points are negative (18.2), not {self.vp}")
        return self

    @property
    def is_pact_city(self) -> bool:
        return self.pact_city or (self.vp or 0) < 0

    def scores(self, options: Options) -> bool:
        """Whether the city's printed points belong in the tally now (18.1, 18.2)."""
        if self.is_pact_city:
            return self.nuked or self.ever_taken_by_nato or self.holder == "nato"
        return (
            self.holder == "pact"
            and not self.nuked
            and not (self.vacated and options.cities_must_be_occupied)
        )

    def points(self, options: Options) -> int | None:
        """What the city adds to the tally brought forward, or None if that needs an unknown value."""
        times = self.scores(options) - self.brought_forward
        return None if times and self.vp is None else times * (self.vp or 0)


class Factory(Value):
    letter: Name = fact("Factory", "The letter that is printed beside the factory.")
    vp: Cost = fact("Points", "Its points on the munitions chart.")


class Adjustment(Value):
    points: Points = fact("Points", "The points to add to the Pact's tally, or if negative, to take off.")
    reason: Reason = fact("Reason", "Why, in words for the ledger.")


def entry(rule: str, reason: str, points: int | None) -> Step:
    """Returns a line of the ledger."""
    return Step(rule, f"{reason}: {'its points are not known' if points is None else signed(points)}", points)


def west_berlin_points(hexes_held: int) -> int:
    return 0 if hexes_held >= WEST_BERLIN_HEXES else WEST_BERLIN


def west_berlin_entry(hexes_held: int) -> Step:
    held = ("neither", "only one", "both")[hexes_held]
    reason = f"The Pact holds {held} {'hex' if held == 'neither' else 'of the hexes'} of West Berlin"
    return entry("3.0", reason, west_berlin_points(hexes_held))


def civilians_entry(roll: int) -> Step:
    return entry("18.3", f"Civilians eliminated, with a roll of {roll}", -roll)


def factory_entry(factory: Factory) -> Step:
    return entry("18.1", f"Munitions factory {factory.letter}", factory.vp)


def rebuild_entry(side: Side, cost: int) -> Step:
    return entry("20.0", f"{SIDES.titles[side]} rebuilds a unit", -cost if side == "pact" else cost)


def adjustment_entry(adjustment: Adjustment) -> Step:
    return entry("18.0", f"Adjustment ({adjustment.reason})", adjustment.points)


def _city_entry(city: ScoredCity, options: Options) -> Step:
    if city.is_pact_city:
        fate = (
            "was nuked" if city.nuked else "was taken by NATO" if city.scores(options) else "has never fallen"
        )
        rule, reason = "18.2", f"{city.name}, a Pact city, {fate}"
    elif city.nuked:
        rule, reason = "18.2", f"{city.name} was nuked"
    elif city.holder != "pact":
        rule, reason = "18.1", f"{city.name} is not the Pact's"
    elif city.scores(options):
        rule, reason = "18.1", f"{city.name} is the Pact's"
    else:
        rule, reason = "6.1", f"{city.name} is not occupied"
    return entry(rule, reason + (", counted before" if city.brought_forward else ""), city.points(options))


@dataclass(frozen=True)
class VictoryAnswer:
    points: int  # the sum of the points that are known
    leader: Side | None  # None while a value is missing that could change it
    points_to_go: int
    missing: tuple[str, ...]  # the cities whose points the tally lacks


def standing(
    points: int,
    cities: Sequence[ScoredCity],
    options: Options,
    working: Working,
    turns_left: int | None = None,
) -> Ruling[VictoryAnswer]:
    """Returns who leads (18.4), given the known points and the cities that may lack theirs.

    With `turns_left`, which counts the present turn, its words give the Pact's pace, or at 0 the winner.
    """
    target = options.victory_points
    missing = [city for city in cities if city.points(options) is None]
    # An unknown value can only raise the tally, or only lower it, so it need not leave the leader in doubt.
    raises = {city.scores(options) != city.is_pact_city for city in missing}
    reached = points >= target
    leader: Side | None = None if (not reached) in raises else "pact" if reached else "nato"
    to_go = max(0, target - points)

    tally = counted(points, "point").replace("-", "−")
    if missing:
        tally += f" without {listed(city.name for city in missing)}"
        working.note("18.1", "The tally is incomplete until those points are read off the map.")
    distance = f"{to_go} short of {target}" if to_go else f"at least the {number(target)} needed"
    verdict = _verdict(leader, to_go, turns_left)
    working.say("18.4", f"{tally}, {distance}: {verdict}")
    answer = VictoryAnswer(points, leader, to_go, tuple(city.name for city in missing))
    return working.ruling(answer, f"{tally}: {verdict}")


def _verdict(leader: Side | None, to_go: int, turns_left: int | None) -> str:
    if leader is None and not (turns_left and to_go):
        return "the missing points could decide it"
    if leader and not turns_left:
        return f"{SIDES.names[leader]} {'would win now' if turns_left is None else 'wins'}"
    if not (turns_left and to_go):
        return "the Pact wins if it keeps them"
    if turns_left == 1:
        return f"the Pact needs {counted(to_go, 'more point')} in this last turn"
    return f"the Pact needs {counted(ceil(to_go / turns_left), 'point')} a turn for {turns_left} turns"


class Victory(Question):
    """The Pact's tally, point by point, and who would win now."""

    name = "victory"

    cities: tuple[ScoredCity, ...] = fact(
        "Cities",
        "The cities that have changed hands or been nuked (18.1, 18.2).",
        (),
        max_length=MOST_ENTRIES,
    )
    west_berlin_hexes_held: Whole = fact(
        "West Berlin", "How many of its two hexes the Pact holds (18.1).", 0, ge=0, le=WEST_BERLIN_HEXES
    )
    factories: tuple[Factory, ...] = fact(
        "Factories", "The munitions factories that score for the Pact (17.0).", (), max_length=MOST_ENTRIES
    )
    civilian_rolls: tuple[Whole, ...] = fact(
        "Civilians rolls",
        "The Pact's roll for each marker that it has eliminated (18.3).",
        (),
        max_length=MOST_ENTRIES,
    )
    pact_rebuilds: tuple[Cost, ...] = fact(
        "The Pact's rebuilds",
        "The printed movement of each unit that the Pact has rebuilt (20.0).",
        (),
        max_length=MOST_ENTRIES,
    )
    nato_rebuilds: tuple[Cost, ...] = fact(
        "NATO's rebuilds",
        "The printed movement of each unit that NATO has rebuilt (20.0).",
        (),
        max_length=MOST_ENTRIES,
    )
    adjustments: tuple[Adjustment, ...] = fact(
        "Adjustments", "Points that the players have added or taken off by hand.", (), max_length=MOST_ENTRIES
    )
    brought_forward: Points = fact("Brought forward", "The points from before the game was joined.", 0)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        for position, roll in enumerate(self.civilian_rolls):
            check_roll("pact", roll, f"civilian_rolls[{position}]")
        _check_once([city.name for city in self.cities], "cities[{}].name")
        _check_once([factory.letter for factory in self.factories], "factories[{}].letter")
        return self

    def ask(self, context: Context) -> Ruling[VictoryAnswer]:
        options, working = context.options, Working()
        working.steps += [
            west_berlin_entry(self.west_berlin_hexes_held),
            *([entry("18.0", "Brought forward", self.brought_forward)] if self.brought_forward else []),
            *(_city_entry(city, options) for city in self.cities),
            *map(factory_entry, self.factories),
            *map(civilians_entry, self.civilian_rolls),
            *(rebuild_entry("pact", cost) for cost in self.pact_rebuilds),
            *(rebuild_entry("nato", cost) for cost in self.nato_rebuilds),
            *map(adjustment_entry, self.adjustments),
        ]
        if any(city.vacated and city.holder == "pact" for city in self.cities):
            reading = (
                "only while it is occupied" if options.cities_must_be_occupied else "for its last occupier"
            )
            working.note("18.1", f"6.1 and 18.1 disagree. By an option, a city scores {reading}.")
        if options.simplified_victory:
            working.note(
                "19.0", "This game uses the simplified victory, so the points do not decide the game."
            )
        return standing(int(working.total), self.cities, options, working)


def _check_once(names: Sequence[str], field: str) -> None:
    seen = set()
    for position, name in enumerate(names):
        if plain(name) in seen:
            raise BadInput(field.format(position), f"{quote(name)} is given twice, and can only count once")
        seen.add(plain(name))
