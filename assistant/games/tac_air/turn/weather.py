"""Time and weather (14)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from assistant.core.charts import Chart, ChartForm, Lookup, MissingChart, dashed
from assistant.core.dice import D6
from assistant.core.errors import BadInput, quote
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import capital, listed, percent
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Context

TURNS_A_DAY, MOST_TURNS = 8, 40
LINGERING = 10  # last turn's fog or clouds take 1 off the coloured die, which is 10 off the roll
PAIRS = tuple(10 * coloured + white for coloured in D6.faces for white in D6.faces)

Month = Literal[
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
]  # fmt: skip
MONTHS: tuple[Month, ...] = get_args(Month)


def _a_pair(roll: int) -> int:
    if roll not in PAIRS:
        raise BadInput("", f"two dice read from 11 to 66, the coloured one first, so not {quote(roll)}")
    return roll


Pair = Annotated[Whole, AfterValidator(_a_pair)]


@dataclass(frozen=True)
class _Rolls:
    def read(self, text: str) -> str:
        if found := re.fullmatch(r"([1-6]{2})(?: ?(?:-|to) ?([1-6]{2}))?", dashed(text)):
            return " to ".join(sorted({each for each in found.groups() if each}))
        raise BadInput("", f"must be rolls such as 31 to 33, not {quote(text)}")


@dataclass(frozen=True)
class _Sky:
    def read(self, text: str) -> str:
        found = re.fullmatch(r"(?:([0-6]{1,2}|-) ?([DN]) ?([0-6]{1,2}|-))|([DN])", dashed(text).upper())
        if not found:
            raise BadInput("", f"must be the fog number, D or N, and the cloud number, not {quote(text)}")
        return " ".join(each for each in found.groups() if each)


def _row(turn: int) -> str:
    return f"Turn {(turn - 1) % TURNS_A_DAY + 1}"


def _lacks(chart: Chart) -> str:
    turns = range(1, TURNS_A_DAY + 1)
    whole = (all(" " in (chart.text(month, _row(turn)) or "") for turn in turns) for month in chart.form.rows)
    return "" if any(whole) else "no whole month yet"


WEATHER_TABLES = ChartForm(
    "tac-air-weather",
    "Time and Weather Tables",
    "14.1",
    "On the Game Card. You need only the month that you play. For each turn give the fog number, D or N, "
    "and the cloud number, with a dash for none. Without it, you tap in the turn's weather.",
    "Month",
    tuple(map(capital, MONTHS)),
    {"Rolls": _Rolls(), **{_row(turn): _Sky() for turn in range(1, TURNS_A_DAY + 1)}},
    stand_ins={("May", "Rolls"): "31 to 33", ("March", "Turn 5"): "N", ("June", "Turn 5"): "D"},
    sources={
        ("May", "Rolls"): "the example in 14.2.1",
        **dict.fromkeys([("March", "Turn 5"), ("June", "Turn 5")], "the example in 14.2.2"),
    },
    lacks=_lacks,
)


class Sky(Value):
    night: Flag = False
    fog: Flag = False
    clouds: Flag = False

    @property
    def words(self) -> str:
        return listed(["Night" if self.night else "Day", *["fog"] * self.fog, *["clouds"] * self.clouds])

    @property
    def effects(self) -> Iterator[Step]:
        if self.night or self.fog:
            yield Step("14.4.2", "Movement is halved, and factors are 1 less, except in indirect fire.")
        if self.fog:
            yield Step("14.4.3", "No aircraft flies, and helicopters stay on their non-moving side.")
            return
        if self.night:
            yield Step("14.4.2", "Only aircraft with an underlined factor fly, and only radar units fire.")
        if self.clouds:
            yield Step(
                "14.4.4", "Air control needs an underlined A, and support an underlined B. No escorts."
            )


@dataclass(frozen=True)
class WeatherAnswer:
    night: bool | None
    fog: bool | None
    clouds: bool | None
    chances: dict[str, Fraction]


class Weather(TacAirQuestion):
    """A turn's light, and its chances of fog and of clouds."""

    name = "weather"
    option = "time_and_weather"

    month: Month = fact("Month", "The month in which the game is set (14.2.1).")
    turn: Whole = fact("Turn", "The game turn, which gives the time of day.", 1, ge=1, le=MOST_TURNS)
    had_fog: Flag = fact("Fog last turn", "The turn before had fog (14.3.3).", False)
    had_clouds: Flag = fact("Clouds last turn", "The turn before had clouds (14.3.3).", False)
    fog_roll: Pair | None = fact("Fog roll", "Two dice read from 11 to 66, the coloured one first.", None)
    clouds_roll: Pair | None = fact(
        "Cloud roll", "Two dice read from 11 to 66, the coloured one first.", None
    )

    def work_out(self, context: Context, working: Working) -> Ruling[WeatherAnswer]:
        cell = (context.chart(WEATHER_TABLES).text(capital(self.month), _row(self.turn)) or "").split()
        working.reads(lambda: [self._lookup(context.chart(WEATHER_TABLES))])
        night = "N" in cell if cell else None
        light = {True: "night", False: "daylight", None: "day or night, as your Game Card says"}[night]
        working.say("14.2.2", f"{_row(self.turn)} of a day in {capital(self.month)} is {light}")
        numbers = [0 if each == "-" else int(each) for each in cell[::2]] if cell[1:] else [None, None]
        found, chances = dict[str, bool | None](), dict[str, Fraction]()
        rolls = (("fog", self.had_fog, self.fog_roll), ("clouds", self.had_clouds, self.clouds_roll))
        for (name, lingers, roll), number in zip(rolls, numbers, strict=True):
            found[name] = None
            if lingers:
                working.say("14.3.3", f"Last turn's {name}: the coloured die counts one less")
            if number is None:
                working.needs.append(WEATHER_TABLES.id)
                continue
            highest = number + LINGERING * lingers if number else 0
            chances[name] = Fraction(sum(pair <= highest for pair in PAIRS), len(PAIRS))
            said = f"on {number} or less: {percent(chances[name])}" if number else "cannot come"
            working.say("14.3.2", f"{capital(name)} {said}")
            if roll:
                found[name] = roll <= highest
                working.say("14.3.2", f"A roll of {roll} brings {name if found[name] else f'no {name}'}")
        sky = Sky(night=bool(night), fog=bool(found["fog"]), clouds=bool(found["clouds"]))
        headline = "Read the weather on your Game Card" if night is None else sky.words
        return working.ruling(WeatherAnswer(night, found["fog"], found["clouds"], chances), headline)

    def _lookup(self, chart: Chart) -> Lookup:
        month, turn = capital(self.month), _row(self.turn)
        hint = "Give the fog number, D or N, and the cloud number, with a dash for none, as in 13 D 24."
        lookup = chart.lookup((month, turn), f"What does your card say in {month}, for {turn}?", hint)
        whole = {text: answer for text, answer in lookup.choices.items() if " " in text}
        return replace(lookup, found=lookup.found if lookup.found in whole else None, choices=whole)


@dataclass(frozen=True)
class MonthAnswer:
    month: Month


class MonthRoll(TacAirQuestion):
    """The month that a roll of the two dice gives."""

    name = "month"
    option = "time_and_weather"

    roll: Pair = fact("Month roll", "Two dice read from 11 to 66, the coloured one first.")

    def work_out(self, context: Context, working: Working) -> Ruling[MonthAnswer]:
        for month in MONTHS:
            rolls = (context.chart(WEATHER_TABLES).text(capital(month), "Rolls") or "0").split(" to ")
            if int(rolls[0]) <= self.roll <= int(rolls[-1]):
                working.say("14.2.1", f"A roll of {self.roll} is {capital(month)}")
                return working.ruling(MonthAnswer(month), capital(month))
        raise MissingChart(WEATHER_TABLES)
