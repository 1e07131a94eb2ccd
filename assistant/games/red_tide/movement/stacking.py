"""Stacking (5.1 to 5.3)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from assistant.core.charts import Numbers
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Value
from assistant.core.words import counted, in_halves
from assistant.games.red_tide.combat.attack import MOST_UNITS
from assistant.games.red_tide.map.counters import Size
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import WEST, variant_of
from assistant.wargame.figures import printed_form


class Limits(NamedTuple):
    load: int
    units: int


LIMITS, CITY_LIMITS = Limits(4, 8), Limits(5, 10)  # as printed
STACKING = printed_form(
    "red-tide-stacking",
    "Stacking limits",
    "5.1",
    "The load that a hex holds, in full-strength units, and the most units of any size.",
    "Hex",
    {"Load": Numbers(1, 10), "Units": Numbers(1, 10)},
    {"City": CITY_LIMITS, "Other": LIMITS},
)


def limits(context: Context, city: bool = False) -> Limits:
    chart, row = context.chart(STACKING), "City" if city else "Other"
    return Limits(chart.number(row, "Load") or 0, chart.number(row, "Units") or 0)


class StackedUnit(Value):
    size: Size = fact("Size", "The size that is printed on the counter.")
    degraded: Flag = fact("Degraded", "The counter is on its weaker side.", False)


@dataclass(frozen=True)
class StackingAnswer:
    load: Fraction
    legal: bool
    limit: int
    units: int
    most_units: int


class Stacking(Question):
    """Whether these land units may end a move in one hex. Leaders, air units and civilians never count."""

    name = "stacking"

    units: tuple[StackedUnit, ...] = fact("Units", "The land units in the hex.", max_length=MOST_UNITS)
    city: Flag = fact("In a city", "The hex has a city.", False)

    def ask(self, context: Context) -> Ruling[StackingAnswer]:
        working, free_sizes = Working(), variant_of(context.board).free_sizes
        counting = [unit for unit in self.units if unit.size not in free_sizes]
        degraded = sum(unit.degraded for unit in counting)
        if full := len(counting) - degraded:
            working.add("5.1", f"{counted(full, 'full-strength unit')}: {full}", full)
        if degraded:
            text = f"{counted(degraded, 'degraded unit')} at ½ each: {in_halves(degraded)}"
            working.add("5.1", text, Fraction(degraded, 2))
        if free := len(self.units) - len(counting):
            working.add("5.1", f"{counted(free, 'unit')} of {free_sizes[-1]} size or less: 0", 0)

        load, count = Fraction(working.total), len(self.units)
        rule, (limit, most_units) = "5.2" if self.city else "5.1", limits(context, self.city)
        shown = in_halves(int(2 * load))
        working.say(rule, f"A load of {shown} is {'over' if load > limit else 'within'} the limit of {limit}")
        if count > min(most_units, limits(context).units):
            working.say(
                rule,
                f"{count} units are {'over' if count > most_units else 'within'} the cap of {most_units}",
            )
            if (
                self.city
                and variant_of(context.board) is WEST
                and (limits(context).units, most_units) == (8, 10)
            ):
                working.note("5.2", "5.1 caps any hex at 8 units, but 5.2 allows a city 10. The 10 is used.")
        legal = load <= limit and count <= most_units
        if not legal:
            working.say("5.3", "If they end the step so, their owner eliminates units of his choice to fit")
        if count > most_units:
            headline = f"Overstacked: {count} units, and the hex may hold only {most_units} of any size"
        else:
            counts = f"{counted(count, 'unit')} {'counts' if count == 1 else 'count'} as {shown}"
            headline = f"{'Legal' if legal else 'Overstacked'}: {counts}, and the limit is {limit}"
        return working.ruling(StackingAnswer(load, legal, limit, count, most_units), headline)
