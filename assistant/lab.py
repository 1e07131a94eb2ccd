"""The what-if lab, for notebooks. Each function returns a pandas table, and none changes a saved game.

An attack is the `given` of a `combat` question, with an optional `policy`. Every figure is computed
exactly, and is a float unless `exact` asks for the fraction itself.
"""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from fractions import Fraction
from itertools import islice
from typing import Any

from pandas import DataFrame, Index

from assistant import ask
from assistant.core.analysis import MEASURES, MOST_IN_A_SWEEP, Prospect
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.words import listed
from assistant.games import find_game
from assistant.store.asking import table_for

__all__ = ["chain", "compare", "share_out", "siege", "sweep"]

Given = Mapping[str, Any]


def compare(
    game: str, attacks: Mapping[str, Given], /, *, options: Given | None = None, exact: bool = False
) -> DataFrame:
    """A row for each named attack."""
    rows = {}
    for name, attack in attacks.items():
        with in_field(str(name)):
            rows[name] = _row(ask(game, "prospect", attack, options=options).answer)
    return _table(rows, exact)


def sweep(
    game: str,
    attack: Given,
    /,
    *,
    measure: str = "taken",
    options: Given | None = None,
    exact: bool = False,
    **inputs: Iterable[Any],
) -> DataFrame:
    """One measure over two inputs, given as keywords: the first runs across, and the second down."""
    rules = find_game(game)
    assert rules.lab
    if len(inputs) != 2 or not inputs.keys() <= rules.lab.inputs.keys():
        raise BadInput("inputs", f"give two of {listed(rules.lab.inputs)}")
    if measure not in (*MEASURES, "column"):
        raise BadInput("measure", f"must be {listed([*MEASURES, 'column'], 'or')}, not {quote(measure)}")
    across, down = ((name, list(islice(values, MOST_IN_A_SWEEP + 1))) for name, values in inputs.items())
    grid = rules.lab.sweep(rules.lab.prospect.parse(dict(attack)), table_for(rules, options), across, down)
    cells = [[_shown(getattr(prospect, measure), exact) for prospect in row] for row in grid]
    return DataFrame(cells, Index(down[1], name=down[0]), Index(across[1], name=across[0]))


def siege(
    game: str, attack: Given, /, attacks: int = 16, *, options: Given | None = None, exact: bool = False
) -> DataFrame:
    """A row for the state of things after each attack."""
    columns = asdict(ask(game, "siege", attack, attacks=attacks, options=options).answer)
    rows = {at + 1: {name: values[at] for name, values in columns.items()} for at in range(attacks)}
    return _table(rows, exact).rename_axis("attacks")


def chain(game: str, attack: Given, /, *, options: Given | None = None, exact: bool = False) -> DataFrame:
    """Air combat and then the table: a row for the defender's air staying at home, and one for it flying."""
    answer = ask(game, "chain", attack, options=options).answer
    branches = {"unopposed": answer.unopposed, "contested": answer.contested}
    rows = {
        name: _row(each.prospect)
        | {"attacker_air_lost": each.attacker_air_lost, "defender_air_lost": each.defender_air_lost}
        for name, each in branches.items()
    }
    return _table(rows, exact)


def share_out(game: str, front: Given, /, *, options: Given | None = None, exact: bool = False) -> DataFrame:
    """A row for each target that is attacked, with the positions of its stacks."""
    shares = ask(game, "share-out", front, options=options).answer.shares
    rows = {
        at: {"stacks": share.stacks} | _row(share.prospect)
        for at, share in enumerate(shares)
        if share.prospect
    }
    return _table(rows, exact).rename_axis("target")


def _row(prospect: Prospect) -> dict[str, Any]:
    return {name: value for name, value in asdict(prospect).items() if name != "chances"}


def _shown(value: object, exact: bool) -> object:
    return float(value) if isinstance(value, Fraction) and not exact else value


def _table(rows: Mapping[Any, Given], exact: bool) -> DataFrame:
    return DataFrame(
        [{name: _shown(value, exact) for name, value in row.items()} for row in rows.values()], list(rows)
    )
