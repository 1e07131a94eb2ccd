"""Suggests each hex's terrain from its likeness to the few that the owner has marked."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from assistant.core.hexes import Hex
from assistant.importers.hex_colours import Array, HexColours, blurred
from assistant.importers.patches import judge_patches

SURE = 0.9
MOST_EXAMPLES = 40  # the most marks of one terrain that are used
_ROUNDS = 6
_TAILS = 4  # Student's degrees of freedom: few, since towns and names make some hexes look odd
_STRANGE = 12  # this far from every terrain, a hex is as likely to be of one that nobody has marked
_MARK_ALONE = 0.3  # how much likeness to one mark counts, beside likeness to the terrain's usual look
_ANCHOR = 0.15  # the marks' pull on the usual look, without which a rare terrain could drift to a common one
_COMPANY = 10  # how much likelier a terrain is where all the neighbours have it


class Suggestion(NamedTuple):
    terrain: str
    confidence: float  # from 0 to 1: it ranks the doubts, and is no true probability

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE


def suggest(colours: HexColours, marked: Mapping[Hex, str]) -> dict[Hex, Suggestion]:
    """Suggests a terrain for each covered hex that is not marked.

    It needs marks of two terrains, with the best marks first.
    """
    rows = {hex: row for row, hex in enumerate(colours.hexes)}
    marks: dict[str, list[int]] = {}
    for hex, terrain in marked.items():
        if hex in rows:
            marks.setdefault(terrain, []).append(rows[hex])
    if len(marks) < 2:
        return {}
    terrains, examples = list(marks), list(marks.values())
    shares = judge_patches(colours, [each[:MOST_EXAMPLES] for each in examples], _shares(colours, examples))
    found = zip(colours.hexes, shares.argmax(axis=1).tolist(), shares.max(axis=1).tolist(), strict=True)
    return {hex: Suggestion(terrains[column], share) for hex, column, share in found if hex not in marked}


def _shares(colours: HexColours, marks: list[list[int]]) -> Array:
    """Estimates how well each terrain fits each hex, by expectation and maximisation.

    A terrain has a usual look, which starts at its marks and settles on the hexes that are like them. Each
    mark also speaks for itself, so that correcting one odd hex mends those that are odd in the same way.
    """
    values, examples = colours.values, [each[:MOST_EXAMPLES] for each in marks]
    usual = typical = np.array([_typical(values, each) for each in examples])
    shares = np.full((len(values), len(marks)), 1 / len(marks))
    for _ in range(_ROUNDS):
        distances = _distances(values, usual)
        nearest = np.column_stack([_distances(values, values[each]).min(axis=1) for each in examples])
        company = (1 + _COMPANY * shares[colours.around.T[1:]].mean(axis=0)) / (1 + _COMPANY / 2)
        likeness = company * ((1 - _MARK_ALONE) * _likeness(distances) + _MARK_ALONE * _likeness(nearest))
        shares = likeness / (likeness.sum(axis=1, keepdims=True) + _likeness(np.array(_STRANGE**2)))
        for each, certain in zip(marks, np.eye(len(marks)), strict=True):
            shares[each] = certain
        say = shares / (1 + distances / _TAILS)
        values = colours.values - _local_cast(colours, say, usual)
        usual = (1 - _ANCHOR) * say.T @ values / say.sum(axis=0)[:, None] + _ANCHOR * typical
    return shares


def _typical(values: Array, rows: list[int]) -> Array:
    """Averages the five marks whose look is commonest, since the hexes that get corrected are odd ones."""
    common = _likeness(_distances(values, values[rows]) / 3).sum(axis=0)
    common[np.argsort(common)[:-5]] = 0
    return np.asarray(common @ values[rows] / common.sum())


def _local_cast(colours: HexColours, say: Array, usual: Array) -> Array:
    """Estimates the light that remains, from how the nearby hexes differ from their usual looks."""
    total = say.sum(axis=1, keepdims=True)
    spread = np.hstack([total * colours.values - say @ usual, total])
    spread = blurred(spread, colours.around, 8)  # over about two hexes
    return np.asarray(spread[:, :-1] / (spread[:, -1:] + 0.03))


def _distances(values: Array, others: Array) -> Array:
    """Returns the squared distance from each of `values` (rows) to each of `others` (columns)."""
    return np.asarray((values**2).sum(axis=1)[:, None] - 2 * values @ others.T + (others**2).sum(axis=1))


def _likeness(distances: Array) -> Array:
    return np.asarray((1 + distances / _TAILS) ** -(_TAILS / 2 + 3))  # in six dimensions
