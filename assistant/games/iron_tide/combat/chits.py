"""The strength chits and their two cups (9.0, 9.1)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from assistant.core.charts import Chart, ChartForm, Codes, MissingChart, Numbers, numbered
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Whole
from assistant.core.words import counted
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.units import Colour, Rating, Undrawn

RATINGS: tuple[Rating, ...] = ("A", "B", "C")
KINDS = 30
MOST_UNDRAWN = 4  # undrawn chits of one colour in a combat; each more multiplies the work
ELITE = (
    "1 SS Panzer, Führer Begleit and Führer Grenadier; the US 2nd and 3rd Armored and 82nd and 101st "
    "Airborne; and the British Guards Armoured"
)
ChitRow = Annotated[Whole, Field(ge=1, le=KINDS)]
MOST_DRAWN = 500
Drawn = Annotated[tuple[ChitRow, ...], Field(max_length=MOST_DRAWN)]
_NEEDED = ("Colour", "Copies", *RATINGS)


def _lacks(chart: Chart) -> str:
    begun = sorted({row for row, _ in chart.entered}, key=chart.form.rows.index)
    short = [row for row in begun if not all(chart.text(row, column) for column in _NEEDED)]
    return "no chits yet" if not begun else f"row {short[0]} is unfinished" if short else ""


CHITS = ChartForm(
    "iron-tide-chits",
    "Strength chits",
    "9.0",
    "From the counter sheet: a row for each different chit, with how many there are of it. The reduced side "
    "may be left empty. With these, an attack shows its chances before the chits are drawn.",
    "Chit",
    numbered(KINDS),
    {
        "Colour": Codes(("red", "blue")),
        "Copies": Numbers(1, 99),
        **dict.fromkeys(RATINGS, Numbers(1, 99)),
        **{f"{rating} reduced": Numbers(0, 99) for rating in RATINGS},
    },
    lacks=_lacks,
)


class Chit(NamedTuple):
    row: int
    copies: int  # how many are still in the cup
    strengths: tuple[int, ...]
    reduced: tuple[int | None, ...]

    def strength(self, rating: Rating) -> int:
        return self.strengths[RATINGS.index(rating)]

    def is_two_step(self, rating: Rating) -> bool:
        return self.reduced[RATINGS.index(rating)] == 0


def cup(context: Context, colour: Colour, drawn: Iterable[int] = ()) -> tuple[Chit, ...]:
    """Returns every kind of chit of that colour, with the copies that are left."""
    chart, gone = context.chart(CHITS), Counter(drawn)
    chits = (
        ()
        if chart.lacks
        else tuple(
            Chit(
                at,
                max(0, (chart.number(row, "Copies") or 0) - gone[at]),
                tuple(chart.number(row, rating) or 0 for rating in RATINGS),
                tuple(chart.number(row, f"{rating} reduced") for rating in RATINGS),
            )
            for at, row in enumerate(CHITS.rows, 1)
            if chart.text(row, "Colour") == colour
        )
    )
    if not chits:
        raise MissingChart(CHITS)
    return chits


@lru_cache(maxsize=32)
def draws(chits: tuple[Chit, ...], units: tuple[Undrawn, ...]) -> Counter[tuple[int, ...]]:
    """Counts the ways in which these units, drawing in order from one cup, get each set of strengths."""
    colour = units[0].colour
    if len(units) > MOST_UNDRAWN:
        raise BadInput(
            "", f"the limit is {MOST_UNDRAWN} undrawn {colour} chits in one combat, so draw one first"
        )
    if any(sum(chit.copies for chit in chits) - at < 1 + unit.elite for at, unit in enumerate(units)):
        raise BadInput("", f"the {colour} cup has too few chits left (9.0)")
    kinds: Counter[tuple[int, ...]] = Counter()  # chits that read alike for all these units are one kind
    for chit in chits:
        kinds[tuple(chit.strength(unit.rating) for unit in units)] += chit.copies

    states = Counter({(tuple(kinds.values()), tuple[int, ...]()): 1})
    for at, unit in enumerate(units):
        values, is_last = [kind[at] for kind in kinds], at == len(units) - 1
        following: Counter[tuple[tuple[int, ...], tuple[int, ...]]] = Counter()
        for (left, got), ways in states.items():
            by_value: Counter[int] = Counter()
            for value, copies in zip(values, left, strict=True):
                by_value[value] += copies
            each = _ways_to_keep(by_value, unit.elite)
            if is_last:
                for value, copies in by_value.items():
                    following[(), (*got, value)] += ways * copies * each[value]
                continue
            for kind, (value, copies) in enumerate(zip(values, left, strict=True)):
                after = (*left[:kind], copies - 1, *left[kind + 1 :])
                following[after, (*got, value)] += ways * copies * each[value]
        states = +following
    return Counter({got: ways for (_, got), ways in states.items()})


def _ways_to_keep(cup: Counter[int], elite: bool) -> dict[int, int]:
    """Counts, for each strength, the draws in which a unit keeps one particular chit of that strength.

    An elite unit draws that chit first or second, and of two equal chits it keeps the first.
    """
    ways, weaker = {}, 0
    for value in sorted(cup):
        ways[value] = 2 * weaker + cup[value] - 1 if elite else 1
        weaker += cup[value]
    return ways


@dataclass(frozen=True)
class DrawAnswer:
    chances: dict[int, Fraction]
    mean: Fraction


class Draw(Question, Undrawn):
    """The chance of each strength that a regiment may draw."""

    name = "chit"

    drawn: Drawn = fact(
        "Chits out of the cups", "A row of your chit chart for each chit that is out of its cup (9.0).", ()
    )

    def ask(self, context: Context) -> Ruling[DrawAnswer]:
        working, chits = Working(), cup(context, self.colour, self.drawn)
        ways = draws(chits, (Undrawn(colour=self.colour, rating=self.rating, elite=self.elite),))
        left = counted(sum(chit.copies for chit in chits), "chit")
        working.say("9.0", f"The {self.colour} cup holds {left}; read line {self.rating}")
        if self.elite:
            working.say("9.1", "Elite: draw two, keep the stronger and put the other back")
        chances = {got[0]: Fraction(count, ways.total()) for got, count in sorted(ways.items())}
        mean = sum((strength * chance for strength, chance in chances.items()), Fraction())
        return working.ruling(DrawAnswer(chances, mean), f"From {min(chances)} to {max(chances)}")
