"""Suggests each hex's terrain from its likeness to the few that the owner has marked."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from assistant.core.hexes import Hex
from assistant.importers.hex_colours import Array, HexColours

SURE = 0.9
MOST_EXAMPLES = 40  # of each terrain
_TAILS = 4  # Student's degrees of freedom: few, since towns and names make some hexes look odd
_STRANGE = 6.0  # this far from every terrain, a hex is as likely to be of one that nobody has marked
_EXAMPLES_SAY = 0.3  # beside the terrain's usual look


class Suggestion(NamedTuple):
    terrain: str
    confidence: float  # from 0 to 1: it ranks the doubts, and is no true probability

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE


def suggest(colours: HexColours, marked: Mapping[Hex, str]) -> dict[Hex, Suggestion]:
    """For every covered hex that is not marked, or none until two terrains are. The best marks come first.

    A terrain has a usual look, which starts at its marks and settles on the hexes that are like them. Each
    mark also speaks for itself, so that correcting one odd hex mends those that are odd in the same way.
    """
    values, rows = colours.values, {hex: row for row, hex in enumerate(colours.hexes)}
    examples: dict[str, list[int]] = {}
    for hex, terrain in marked.items():
        if hex in rows:
            examples.setdefault(terrain, []).append(rows[hex])
    if len(examples) < 2:
        return {}
    marks = [values[each[:MOST_EXAMPLES]] for each in examples.values()]
    like_a_mark = np.column_stack([_likeness(_distances(values, each)).mean(axis=1) for each in marks])
    usual = np.array([np.median(each, axis=0) for each in marks])
    strange = _likeness(np.array(_STRANGE**2))
    for _ in range(6):
        distances = _distances(values, usual)
        likeness = (1 - _EXAMPLES_SAY) * _likeness(distances) + _EXAMPLES_SAY * like_a_mark
        shares = likeness / (likeness.sum(axis=1, keepdims=True) + strange)
        say = shares / (1 + distances / _TAILS)
        for column, each in enumerate(marks):
            # The marks keep half of the say, or a rare terrain would drift off to a common one.
            found = say[:, column] @ values / (say[:, column].sum() + 1e-300)
            usual[column] = (found + np.median(each, axis=0)) / 2
    terrains, best = list(examples), likeness.argmax(axis=1).tolist()
    return {
        hex: Suggestion(terrains[column], confidence)
        for hex, column, confidence in zip(colours.hexes, best, shares.max(axis=1).tolist(), strict=True)
        if hex not in marked
    }


def _distances(values: Array, others: Array) -> Array:
    """Squared, with a row for each of `values`."""
    return np.asarray(((values[:, None] - others) ** 2).sum(axis=2))


def _likeness(distances: Array) -> Array:
    return np.asarray((1 + distances / _TAILS) ** -(_TAILS / 2 + 3))
