"""The what-if lab, for notebooks. Each function returns a DataFrame, and none changes a saved game.

An attack is the `given` of a `combat` question, with an optional `policy`. Every figure is computed
exactly, and is a float unless `exact` asks for the fraction itself.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, fields
from fractions import Fraction
from itertools import islice
from typing import Any

from numpy import generic
from pandas import DataFrame, Index

from assistant.core.analysis import MOST_IN_A_SWEEP, Lab, Prospect
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.words import listed
from assistant.games import find_game
from assistant.store.asking import context_for
from assistant.wargame.game import Context

__all__ = ["chain", "compare", "share_out", "siege", "sweep"]

Given = Mapping[str, Any]
_PROSPECT = tuple(field.name for field in fields(Prospect) if field.name != "chances")


def compare(
    game: str, attacks: Mapping[str, Given], /, *, options: Given | None = None, exact: bool = False
) -> DataFrame:
    """Returns the chances and expected losses of each named attack, one to a row."""
    lab, context = _open(game, options)
    if not isinstance(attacks, Mapping) or not attacks:
        raise BadInput("attacks", "must be an object with a name for each attack, and at least one")
    rows = {}
    for name, attack in attacks.items():
        with in_field(str(name)):
            rows[name] = _row(lab.prospect.parse(_fields(attack, "")).ask(context).answer)
    return _table(rows, _PROSPECT, "attack", exact)


def sweep(
    game: str,
    attack: Given,
    /,
    *,
    measure: str | None = None,
    options: Given | None = None,
    exact: bool = False,
    **inputs: Iterable[Any],
) -> DataFrame:
    """Returns one measure over two inputs, given as keywords: the first runs across, the second down."""
    lab, context = _open(game, options)
    for name in inputs:
        if name not in lab.inputs:
            raise BadInput(name, f"a sweep varies only {listed(lab.inputs, 'or')}")
    if len(inputs) != 2:
        raise BadInput("inputs", f"give two of {listed(lab.inputs)}")
    measure = next(iter(lab.measures)) if measure is None else measure
    if measure not in _PROSPECT:
        raise BadInput("measure", f"must be {listed(_PROSPECT, 'or')}, not {quote(measure)}")
    across, down = ((name, _values(name, values)) for name, values in inputs.items())
    grid = lab.sweep(lab.prospect.parse(_fields(attack, "attack")), context, across, down)
    cells = [[_shown(getattr(prospect, measure), exact) for prospect in row] for row in grid]
    return DataFrame(cells, Index(down[1], name=down[0]), Index(across[1], name=across[0]))


def siege(
    game: str,
    attack: Given,
    /,
    *,
    attacks: int | None = None,
    options: Given | None = None,
    exact: bool = False,
) -> DataFrame:
    """Repeats an attack and returns a row for the state after each: 16, unless `attacks` is given."""
    given = _fields(attack, "attack") | ({} if attacks is None else {"attacks": attacks})
    columns = asdict(_answer(game, "siege", given, options))
    rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    return _table(dict(enumerate(rows, 1)), columns, "attacks", exact)


def chain(game: str, attack: Given, /, *, options: Given | None = None, exact: bool = False) -> DataFrame:
    """Returns the prospects of air combat followed by the ground attack.

    One row is for the defender's air units staying at home, and one for their flying.
    """
    answer = _answer(game, "chain", _fields(attack, "attack"), options)
    losses = ("attacker_air_lost", "defender_air_lost")
    rows = {
        name: _row(branch.prospect) | {loss: getattr(branch, loss) for loss in losses}
        for name, branch in (("unopposed", answer.unopposed), ("contested", answer.contested))
    }
    return _table(rows, (*_PROSPECT, *losses), "air", exact)


def share_out(game: str, front: Given, /, *, options: Given | None = None, exact: bool = False) -> DataFrame:
    """Shares stacks among targets, and returns a row for each target attacked, with its stacks' indexes."""
    shares = _answer(game, "share-out", _fields(front, "front"), options).shares
    rows = {
        at: {"stacks": each.stacks} | _row(each.prospect) for at, each in enumerate(shares) if each.stacks
    }
    return _table(rows, ("stacks", *_PROSPECT), "target", exact)


def _open(game: str, options: Given | None) -> tuple[Lab, Context[Any]]:
    rules = find_game(str(game))
    if rules.lab is None:
        raise BadInput("game", f"{rules.title} has no lab")
    return rules.lab, context_for(rules, None if options is None else _fields(options, "options"))


def _answer(game: str, question: str, given: Given, options: Given | None) -> Any:
    _, context = _open(game, options)
    return find_game(game).question(question).parse(given).ask(context).answer


def _fields(given: object, field: str) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise BadInput(field, f"must be an object with named fields, not {quote(given)}")
    return dict(given)


def _values(name: str, values: object) -> list[Any]:
    """Returns a sweep's values with numpy's numbers made Python's, stopping at one over the limit."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise BadInput(name, f"must be a list of values, not {quote(values)}")
    return [
        each.item() if isinstance(each, generic) else each for each in islice(values, MOST_IN_A_SWEEP + 1)
    ]


def _row(prospect: Prospect) -> dict[str, Any]:
    return {name: getattr(prospect, name) for name in _PROSPECT}


def _shown(value: object, exact: bool) -> object:
    return float(value) if isinstance(value, Fraction) and not exact else value


def _table(rows: Mapping[Any, Given], columns: Collection[str], index: str, exact: bool) -> DataFrame:
    cells = [[_shown(row[column], exact) for column in columns] for row in rows.values()]
    return DataFrame(cells, Index(list(rows), name=index, tupleize_cols=False), list(columns))
