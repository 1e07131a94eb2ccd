"""The axes of a sweep that vary the rules and leave the attack alone: options and house rules."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

from assistant.core.analysis import Axis
from assistant.core.charts import Cell, Chart, Codes, DiceNames, cell_name, whole_number
from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules
from assistant.wargame.game import Context, Game

AS_PRINTED = "As printed"
_USUAL_DICE = ("1d6", "1d8", "1d10", "1d12", "2d6")
_MOST_OFFERED = 16


def option_axis(game: Game, name: str, values: Sequence[Any]) -> Axis:
    def choose(context: Context[Any], value: object) -> Any:
        return replace(context, options=game.choose_options({name: value}, context.options))

    return Axis(name, values, choose)


def sets_axis(game: Game, sets: Sequence[HouseRules | None]) -> Axis:
    """Returns an axis of whole sets of house rules, where None is the printed rules."""
    return Axis("house_rules", sets, lambda context, rules: game.under(rules, context), is_first=True)


def set_name(rules: HouseRules | None) -> str:
    return rules.name if rules else AS_PRINTED


def figure_axis(game: Game, chart: str, headings: Sequence[Any], values: Sequence[Any]) -> Axis:
    """Returns an axis of the values of one cell of a chart, laid over any house rules that are in force."""
    name = ".".join(map(str, (chart, *headings)))

    def alone(value: object) -> HouseRules:
        if isinstance(value, list | tuple | Mapping):
            raise BadInput(name, "a sweep varies one cell, so name its row and column, and list its values")
        written = reduce(lambda inner, heading: {heading: inner}, reversed(headings), value)
        return HouseRules.written("Sweep", game.figures, {chart: written})

    def change(context: Context[Any], value: object) -> Any:
        rules, earlier = alone(value), context.house_rules.changes if context.house_rules else ()
        return game.under(rules.but(changes=(*earlier, *rules.changes)), context)

    if values:  # the chart's own headings, so that a cell has one name however it was spelled
        cell = alone(values[0]).changes[0]
        name = f"{chart}.{cell.row}" + (f".{cell.column}" if len(game.figures[chart].columns) > 1 else "")
    return Axis(name, values, change)


def figure_title(game: Game, chart: str, cell: Cell) -> str:
    form = game.figures[chart]
    return f"{form.title}: {cell_name(cell) if len(form.columns) > 1 else cell[0]}"


def values_to_try(game: Game, chart: str, cell: Cell, context: Context[Any]) -> list[str]:
    """Returns values that the cell may hold: the numbers near its own, or else others of its kind."""
    change = figure_axis(game, chart, cell, ()).vary_context
    assert change
    allowed = {}
    for text in _candidates(context.chart(game.figures[chart]), cell):
        with suppress(BadInput):
            change(context, text)
            allowed[game.figures[chart].read(cell, text)] = True
    return list(allowed)


def _candidates(chart: Chart, cell: Cell) -> Iterator[str]:
    content, now = chart.form.content(cell), chart.text(*cell) or "0"
    if isinstance(content, Codes):
        yield from content.codes
    elif (number := whole_number(now)) is not None:
        yield from map(str, range(number - 3, number + 4))
    elif isinstance(content, DiceNames):
        yield from (*_USUAL_DICE, now)
    else:
        others = (chart.text(*each) for each in chart.form.cells if chart.form.content(each) == content)
        yield from sorted([*dict.fromkeys([now, *filter(None, others)])][:_MOST_OFFERED])
