"""Victory points and levels (19.0, 20.0)."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.charts import Chart, ChartForm, Lookup, Numbers, Words, numbered
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import LONGEST_NAME, Flag, Name, Value, Whole
from assistant.core.words import counted, listed, plain
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.turn.dates import Scenario
from assistant.games.iron_tide.turn.reinforcements import HEAVY_LOSSES, MOST_LOSSES
from assistant.games.iron_tide.units import Size

Points = Annotated[Whole, Field(ge=0, le=99)]
MOST_PLACES = 100
OPEN_ENDED = 999
_LIMITS = ("10 turns: up to", "Longer: up to")


def known_places(context: Context) -> dict[str, int | None]:
    """Returns the points of each place in the owner's chart, and of any other city that the map values.

    The map's value also stands in for a place that the chart lists with no points.
    """
    cities = {plain(city.name): city for city in context.board.cities if city.vp is not None}
    places = {}
    for name, points in _listed_places(context.chart(PLACES)).items():
        city = cities.pop(plain(name), None)
        places[name] = city.vp if city and points is None else points
    return places | {city.name: city.vp for city in cities.values()}


def _listed_places(chart: Chart) -> dict[str, int | None]:
    return {
        name: chart.number(row, "Points") for row in chart.form.rows if (name := chart.text(row, "Place"))
    }


def _check_places(chart: Chart) -> None:
    names = [plain(name) for row in chart.form.rows if (name := chart.text(row, "Place"))]
    if len(set(names)) < len(names):
        raise BadInput("", "a place is listed twice")
    if any(len(name) > LONGEST_NAME for name in names):
        raise BadInput("", f"the limit for a place's name is {LONGEST_NAME} characters")


def _places_lack(chart: Chart) -> str:
    places = _listed_places(chart)
    unvalued = sum(points is None for points in places.values())
    return (
        "no places yet"
        if not places
        else f"the points are missing for {counted(unvalued, 'place')}"
        if unvalued
        else ""
    )


PLACES = ChartForm(
    "iron-tide-places",
    "Victory points",
    "20.0",
    "From the last page of the rules: each town or city and its points. You can also add them as they fall.",
    "Row",
    numbered(50),
    {"Place": Words(), "Points": Numbers(0, 99)},
    check=_check_places,
    lacks=_places_lack,
)


def _levels(chart: Chart, column: str) -> list[tuple[str, int]]:
    """Each level of victory with its most points, as far as the chart is entered without a gap."""
    levels = []
    for row in chart.form.rows:
        name, most = chart.text(row, "Level"), chart.number(row, column)
        if name is None or most is None:
            break
        levels.append((name, most))
    return levels


def _next_level(levels: list[tuple[str, int]], column: str) -> list[Lookup]:
    """Returns the lookup of the level after those that are known, if the chart has room for it."""
    return [
        Lookup(
            LEVELS,
            f"In your rules, which level of victory comes after {levels[-1][0]}?",
            "Next level",
            None,
            lambda _, name, most, row=row: {(row, "Level"): name, (row, column): most},
            hint=f"Give {OPEN_ENDED} points for the last level.",
            fields=("Level", "Most points"),
        )
        for row in LEVELS.rows[len(levels) :][:1]
    ]


def _check_levels(chart: Chart) -> None:
    for column in _LIMITS:
        if any(low >= high for (_, low), (_, high) in pairwise(_levels(chart, column))):
            raise BadInput(f"column {column}", "the points must rise from each level to the next")


LEVELS = ChartForm(
    "iron-tide-levels",
    "Victory levels",
    "20.0",
    "From the last page of the rules: each level, from the Allies' best to the Germans' best, and the most "
    f"points that give it. Enter {OPEN_ENDED} for the last.",
    "Row",
    numbered(9),
    {"Level": Words(), **dict.fromkeys(_LIMITS, Numbers(0, OPEN_ENDED))},
    stand_ins={("#1", "Level"): "Allied Strategic", ("#1", _LIMITS[0]): "4", ("#1", _LIMITS[1]): "6"},
    sources={("#1", column): "20.0" for column in ("Level", *_LIMITS)},
    check=_check_levels,
    lacks=lambda chart: (
        ""
        if all(_levels(chart, each)[-1][1] == OPEN_ENDED for each in _LIMITS)
        else "the top level is missing"
    ),
)


class Prize(Value):
    """A place that the Germans hold, or a unit that has left by an exit."""

    name: Name = fact("Name", "The name of the place, or of the unit that has left the map.")
    points: Points | None = fact("Points", "The victory points that it is worth, if they are known.", None)
    out_of_supply: Flag = fact("Out of supply", "No German line of supply reaches it.", False)


class Exit(Prize):
    """A German unit that has left the map, for which the Allies must withhold one (5.3, 14.0)."""

    edge: Literal["north", "west", "south"] | None = fact("Edge", "The map edge by which it left.", None)
    size: Size | None = fact("Size", "Its size, which the withheld Allied unit must equal.", None)

    @property
    def owes(self) -> str:
        """The Allied reinforcement that must be withheld for it, in words."""
        edge = f"the {self.edge}" if self.edge else "that"
        return f"a {self.size or 'unit of its size'} that is due on {edge} edge, or else the next to arrive"


@dataclass(frozen=True)
class VictoryAnswer:
    points: int
    missing: tuple[str, ...]  # the places and exits whose points are unknown, and so not counted
    level: str | None


class Victory(Question):
    """The German player's points, and the level of victory if the game ended now."""

    name = "victory"

    scenario: Scenario = fact("Scenario", "The 10-turn game, the 20-turn game or the campaign.")
    places: tuple[Prize, ...] = fact(
        "Places", "The towns and cities that the Germans hold.", (), max_length=MOST_PLACES
    )
    exits: tuple[Exit, ...] = fact(
        "Exits", "The German units that have left the map.", (), max_length=MOST_PLACES
    )
    allied_losses: Whole = fact(
        "Allied losses", "The number of Allied units that have been eliminated.", 0, ge=0, le=MOST_LOSSES
    )

    def ask(self, context: Context) -> Ruling[VictoryAnswer]:
        if len({plain(place.name) for place in self.places}) < len(self.places):
            raise BadInput("places", "a place is listed twice")
        working, missing = Working(), []
        values = {plain(name): points for name, points in known_places(context).items()}
        for prize in (*self.places, *self.exits):
            points = values.get(plain(prize.name)) if prize.points is None else prize.points
            if prize.out_of_supply:
                working.say("20.0", f"{prize.name} is out of supply, and scores nothing")
            elif points is None:
                working.say("20.0", f"{prize.name}: its points are not known")
                working.needs.append(PLACES.id)
                missing.append(prize.name)
            else:
                working.add("20.0", f"{prize.name}: {points}", points)
        total = int(working.total)
        level = None if missing else self._level(total, context, working)
        headline = (
            f"{counted(total, 'point')}, without {listed(missing)}"
            if missing
            else level or counted(total, "point")
        )
        return working.ruling(VictoryAnswer(total, tuple(missing), level), headline)

    @property
    def _game(self) -> str:
        return self.scenario

    def _level(self, total: int, context: Context, working: Working) -> str | None:
        levels = _levels(context.chart(LEVELS), _LIMITS[self.scenario != "10-turn"])
        at = next((at for at, (_, most) in enumerate(levels) if min(total, OPEN_ENDED) <= most), len(levels))
        if at < len(levels):
            working.say("20.0", f"{counted(total, 'point')} in the {self._game} game: {levels[at][0]}")
        else:
            working.say(
                "20.0",
                f"{counted(total, 'point')} is above the top of {levels[-1][0]}, the highest victory "
                "level known. Enter the other levels in Charts",
            )
        if self.allied_losses >= HEAVY_LOSSES:
            working.say("17.12", f"{self.allied_losses} Allied units are lost: one level toward the Germans")
            at += not (at < len(levels) and levels[at][1] == OPEN_ENDED)
        if at < len(levels):
            return levels[at][0]
        working.needs.append(LEVELS.id)
        working.reads(lambda: _next_level(levels, _LIMITS[self.scenario != "10-turn"]))
        return None


class PracticeVictory(Victory):
    """The victory of the practice game, which is not as long as the scenario whose rules it borrows."""

    @property
    def _game(self) -> str:
        return "practice"
