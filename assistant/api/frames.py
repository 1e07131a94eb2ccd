"""A game's line of play as DataFrames, whose columns and types are the same for every game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pandas import DataFrame


def frame(columns: Mapping[str, str], rows: Iterable[Sequence[Any]]) -> DataFrame:
    """Returns the rows under these columns, each with its type, even if there are no rows."""
    return DataFrame(list(rows), columns=list(columns), dtype=object).astype(dict(columns))
