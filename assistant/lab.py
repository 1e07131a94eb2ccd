"""The what-if lab, for notebooks. Each function returns a DataFrame, and none changes a saved game.

An attack is the `given` of a `combat` question, with an optional `policy`. Only `forecast` samples.
Every other figure is computed exactly, and is a float unless `exact` asks for the fraction itself. `options`
and `house_rules` are as in `assistant.ask`. `assistant.widgets.chart` draws any of the exact tables.

`game` is a game's id, or a game from `assistant.load`, which fills in the attack as its `ask` does:
`siege(game, {"target": "Kassel"})`.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import asdict
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from numpy import generic
from pandas import DataFrame, Index

from assistant.api.game_questions import context_of, filled_in, named_fields, rules_of
from assistant.api.loaded_game import LoadedGame
from assistant.core.analysis import MOST_IN_A_SWEEP, Axis, Lab, Prospect, figure_of, results_of
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.house_rules import HouseRules
from assistant.core.values import did_you_mean
from assistant.core.words import listed
from assistant.store.asking import house_rules_for
from assistant.ui.views.lab.axes import AS_PRINTED, figure_axis, option_axis, set_name, sets_axis
from assistant.ui.views.lab.forecasting import forecast_of
from assistant.wargame.game import Context, Game
from assistant.wargame.opponent.forecast import LARGEST_SEED, MOST_GAMES, whole_number

__all__ = ["before_and_after", "chain", "compare", "forecast", "share_out", "siege", "sweep"]

Given = Mapping[str, Any]
_Rules = HouseRules | str | Given | None


class _Study(NamedTuple):
    """What a function of the lab works with."""

    game: Game
    lab: Lab
    context: Context[Any]
    source: str | LoadedGame

    def parse(self, question: str, given: Given) -> tuple[Any, Context[Any]]:
        """Returns the question, with whatever a loaded game fills in, and the context to ask it in."""
        filled = filled_in(self.source, question, dict(given), self.context)
        return self.game.question(question).parse(filled.fields), filled.context

    def answer(self, question: str, given: Given) -> Any:
        asked, context = self.parse(question, given)
        return asked.ask(context).answer

    def row(self, prospect: Prospect) -> dict[str, Any]:
        return {name: figure_of(prospect, name) for name in self.lab.figures}

    def labelled(self, table: DataFrame, study: str, titles: Given | None = None, **more: Any) -> DataFrame:
        """Notes on the table what `widgets.chart` needs to draw it in the game's own words."""
        rules = self.context.house_rules
        table.attrs["lab"] = {
            "study": study,
            "measures": list(self.lab.measures),
            "titles": {"column": self.lab.column, **self.lab.measures, **(titles or {})},
            "loss": self.lab.loss,
            "house_rules": rules and rules.name,
            **more,
        }
        return table


def compare(
    game: str | LoadedGame,
    attacks: Mapping[str, Given],
    /,
    *,
    options: Given | None = None,
    house_rules: _Rules = None,
    exact: bool = False,
) -> DataFrame:
    """Returns the chances and expected losses of each named attack, one to a row."""
    study = _open(game, options, house_rules)
    if not isinstance(attacks, Mapping) or not attacks:
        raise BadInput("attacks", "must be an object with a name for each attack, and at least one")
    rows = {}
    for name, attack in attacks.items():
        with in_field(str(name)):
            rows[name] = study.row(study.answer(study.lab.prospect.name, named_fields(attack, "")))
    return study.labelled(_table(rows, study.lab.figures, "attack", exact), "compare")


def before_and_after(
    game: str | LoadedGame,
    attack: Given,
    /,
    *,
    options: Given | None = None,
    house_rules: _Rules = None,
    exact: bool = False,
) -> DataFrame:
    """Returns an attack's prospects as printed (`before`) and under the house rules (`after`), side by side.

    There is a row for each column of `compare`, and then one for the chance of each result.
    `difference` is after less before.
    """
    study = _open(game, options, house_rules)
    if not study.context.house_rules:
        raise BadInput("house_rules", "give a set that changes something, to compare with the printed rules")
    question, context = study.parse(study.lab.prospect.name, named_fields(attack, "attack"))
    both = [question.ask(each).answer for each in (context.as_printed, context)]
    results = results_of(*both)
    pairs = {name: [getattr(each, name) for each in both] for name in study.lab.figures} | {
        result: [each.chances.get(result, Fraction(0)) for each in both] for result in results
    }
    cells = [
        [before, after, after - before if isinstance(before, int | Fraction) else ""]
        for before, after in pairs.values()
    ]
    table = DataFrame(
        [[_shown(cell, exact) for cell in row] for row in cells],
        Index(list(pairs), name="measure"),
        ["before", "after", "difference"],
        dtype=object,
    )
    titles = {"before": AS_PRINTED, "after": study.context.house_rules.name}
    return study.labelled(table, "before_and_after", titles, results=results, house_rules=None)


def sweep(
    game: str | LoadedGame,
    attack: Given,
    /,
    *,
    measure: str | None = None,
    options: Given | None = None,
    exact: bool = False,
    **inputs: Any,
) -> DataFrame:
    """Returns one measure over two inputs, given as keywords: the first runs across, the second down.

    An input is a list of values for one of these:

    - a fact of the attack: `attack=[8, 16]`;
    - an option: `uncapped_odds=[False, True]`;
    - sets of house rules, where None is the printed rules: `house_rules=[None, "Deep woods"]`;
    - one printed figure, named as in `assistant.house_rules`: `dice={"nato": {"modifier": [0, 1, 2]}}`.

    `house_rules` that is one set, and not a list, holds for the whole sweep.
    """
    is_one_set = isinstance(inputs.get("house_rules"), HouseRules | str | Mapping | None)
    study = _open(game, options, inputs.pop("house_rules", None) if is_one_set else None)
    axes = [axis for name, given in inputs.items() for axis in _axes(study, name, given)]
    if len(axes) != 2:
        raise BadInput("inputs", f"give two of {listed(study.lab.inputs)}, or options or house rules")
    measure = next(iter(study.lab.measures)) if measure is None else measure
    if measure not in study.lab.figures:
        near = did_you_mean(str(measure), study.lab.figures)
        raise BadInput("measure", f"must be {listed(study.lab.figures, 'or')}, not {quote(measure)}{near}")
    question, context = study.parse(study.lab.prospect.name, named_fields(attack, "attack"))
    grid = study.lab.sweep(question, context, *axes)
    cells = [[_shown(figure_of(prospect, measure), exact) for prospect in row] for row in grid]
    across, down = (
        Index([*map(set_name, axis.values)] if axis.name == "house_rules" else axis.values, name=axis.name)
        for axis in axes
    )
    options_fields = type(study.context.options).model_fields
    titles = {name: each.title for name, each in (*options_fields.items(), *study.lab.inputs.items())}
    varies_sets = {"house_rules": None} if "house_rules" in inputs else {}
    titles = {axis.name: titles[axis.name] for axis in axes if titles.get(axis.name)}
    return study.labelled(DataFrame(cells, down, across), "sweep", titles, measure=measure, **varies_sets)


def siege(
    game: str | LoadedGame,
    attack: Given,
    /,
    *,
    attacks: int | None = None,
    options: Given | None = None,
    house_rules: _Rules = None,
    exact: bool = False,
) -> DataFrame:
    """Repeats an attack and returns a row for the state after each: 16, unless `attacks` is given."""
    given = named_fields(attack, "attack") | ({} if attacks is None else {"attacks": attacks})
    study = _open(game, options, house_rules)
    columns = asdict(study.answer("siege", given))
    rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    return study.labelled(_table(dict(enumerate(rows, 1)), columns, "attacks", exact), "siege")


def chain(
    game: str | LoadedGame,
    attack: Given,
    /,
    *,
    options: Given | None = None,
    house_rules: _Rules = None,
    exact: bool = False,
) -> DataFrame:
    """Returns the prospects of air combat followed by the ground attack.

    One row is for the defender's air units staying at home, and one for their flying.
    """
    study = _open(game, options, house_rules)
    answer = study.answer("chain", named_fields(attack, "attack"))
    losses = ("attacker_air_lost", "defender_air_lost")
    rows = {
        name: study.row(branch.prospect) | {loss: getattr(branch, loss) for loss in losses}
        for name, branch in (("unopposed", answer.unopposed), ("contested", answer.contested))
    }
    return study.labelled(_table(rows, (*study.lab.figures, *losses), "air", exact), "chain")


def share_out(
    game: str | LoadedGame,
    front: Given,
    /,
    *,
    options: Given | None = None,
    house_rules: _Rules = None,
    exact: bool = False,
) -> DataFrame:
    """Shares stacks among targets, and returns a row for each target attacked, with its stacks' indexes."""
    study = _open(game, options, house_rules)
    shares = study.answer("share-out", named_fields(front, "front")).shares
    rows = {
        at: {"stacks": each.stacks} | study.row(each.prospect)
        for at, each in enumerate(shares)
        if each.stacks
    }
    return study.labelled(_table(rows, ("stacks", *study.lab.figures), "target", exact), "share_out")


def forecast(
    game: LoadedGame,
    games: int = 100,
    seed: int = 0,
    players: Mapping[str, str] | None = None,
    executor: Executor | None = None,
) -> DataFrame:
    """Has the computer play a loaded or practice game to its end, up to 10,000 times. Each is a row.

    `winner` is a side, "draw", or "undecided" if the game lacks a roll or a value that would tell. `points`
    is what the game's own `points` would be, and `turn_1`, `turn_2` and so on have it at the end of each
    turn. `fallen` names the cities that end in other hands.

    `players` gives each side a level: "random", "simple" or "strong". A side that is left out is "simple".
    A row depends only on the position, the players, the seed and its own number. The games are played on
    every core, or else by `executor`, which is any from `concurrent.futures`, or Dask's `get_executor()`.

    This is a sample, and only as good as its players, who use no strikes, drops, chemicals or nuclear
    weapons. They finish an attack that is half done, and drop an air mission that is.
    """
    if not isinstance(game, LoadedGame):
        raise BadInput("game", f"must come from assistant.load or assistant.practice, not {quote(game)}")
    if not isinstance(executor, Executor | None):
        kinds = "a concurrent.futures executor, such as a Dask client's get_executor()"
        raise BadInput("executor", f"must be {kinds}, not {quote(executor)}")
    games, seed = whole_number("games", games, 1, MOST_GAMES), whole_number("seed", seed, 0, LARGEST_SEED)
    endings = forecast_of(game._rules, game._played.line, game._context, players, seed).endings(
        games, executor
    )
    turns = sorted({turn for each in endings for turn in each.by_turn})
    return DataFrame(
        [[each.winner, each.points, tuple(each.fallen), *map(each.points_after, turns)] for each in endings],
        Index(range(games), name="game"),
        ["winner", "points", "fallen", *(f"turn_{turn}" for turn in turns)],
    )


def _open(game: str | LoadedGame, options: Given | None, house_rules: _Rules) -> _Study:
    context = context_of(game, options, house_rules)
    rules = rules_of(game).played_by(context.options)
    if rules.lab is None:
        raise BadInput("game", f"{rules.title} has no lab")
    return _Study(rules, rules.lab, context, game)


def _axes(study: _Study, name: str, given: object) -> Iterator[Axis]:
    """Yields the axis that a sweep's keyword gives, or for a chart, one for each cell that it names."""
    game, inputs = study.game, study.lab.inputs
    is_cell = isinstance(given, Mapping) and any(
        isinstance(each, Iterable) and not isinstance(each, str) for each in given.values()
    )
    if name in inputs and not (is_cell and name in game.figures):  # `terrain` is both
        yield Axis(name, _values(name, given))
    elif name in game.options:
        yield option_axis(game, name, _values(name, given))
    elif name == "house_rules":
        yield sets_axis(game, [house_rules_for(game, each) for each in _values(name, given)])
    elif name in game.figures:
        for heading, inner in named_fields(given, name).items():
            cells = inner.items() if isinstance(inner, Mapping) else [(None, inner)]
            for other, values in cells:
                headings = [heading] if other is None else [heading, other]
                yield figure_axis(game, name, headings, _values(f"{name}.{heading}", values))
    else:
        near = did_you_mean(name, [*inputs, *game.options, *game.figures, "house_rules"])
        others = (
            f", an option, house_rules, or a cell of {listed(game.figures, 'or')}" if game.figures else ""
        )
        raise BadInput(name, f"a sweep varies only {', '.join(inputs)}{others}{near}")


def _values(name: str, values: object) -> list[Any]:
    """Returns a sweep's values with numpy's numbers made Python's, stopping at one over the limit."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise BadInput(name, f"must be a list of values, not {quote(values)}")
    return [
        each.item() if isinstance(each, generic) else each for each in islice(values, MOST_IN_A_SWEEP + 1)
    ]


def _shown(value: object, exact: bool) -> object:
    return float(value) if isinstance(value, Fraction) and not exact else value


def _table(rows: Mapping[Any, Given], columns: Collection[str], index: str, exact: bool) -> DataFrame:
    cells = [[_shown(row[column], exact) for column in columns] for row in rows.values()]
    return DataFrame(cells, Index(list(rows), name=index, tupleize_cols=False), list(columns))


def __dir__() -> list[str]:
    return __all__
