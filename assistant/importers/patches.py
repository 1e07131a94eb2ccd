"""Judges hexes by how much of each a terrain covers, on a map whose woods and hills ignore the grid.

On such a map many hexes hold two terrains, and only the game's rules say which counts: any woods at all, say,
or whichever covers more. That is learned from the owner's marks, and a mixed hex is doubtful until it is.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from assistant.importers.hex_colours import FROM_CENTRE, Array, HexColours, Indices, blurred

Pixels = NDArray[np.float32]
Flags = NDArray[np.bool_]

_WHOLE, _MIDDLE = FROM_CENTRE <= 0.49, FROM_CENTRE <= 0.2
_LEAST_SPREAD = 0.02  # of a terrain's colour, in log colour
_NEAR = 0.08  # in log colour: pixels this close count as one colour
_WITHIN = 4  # standard deviations from a terrain's colour, beyond which a pixel is a road, a name or the like
_TRACE = 0.02  # a share of a hex that may be no more than a misfit of the grid
_SAMPLE = 500  # the most hexes that are looked at to tell whether two terrains ignore the grid
_FEWEST_MIXED = 6  # of those, the fewest that must show it
_SLIPS = 0.02  # the share of marks that are taken to break the map's rule

# The share of a hex that a terrain may need, as log odds. The usual rules are any at all, most, and all.
_NEEDED = np.linspace(-3.2, 3.2, 33)
_USUAL = 0.1 + sum(np.exp(-(((_NEEDED - rule) / 0.4) ** 2)) for rule in (-2.9, 0, 2.9))


def judge_patches(colours: HexColours, marks: list[list[int]], by_look: Array) -> Array:
    """Returns `by_look`, each hex's chance of each terrain, revised where two terrains share hexes.

    `marks` lists the rows of each terrain's marked hexes.
    """
    some = colours.pixels[:, *(each[::5] for each in _WHOLE.nonzero())]
    own = _own_colours([some[each] for each in marks], _thinned(some, 3000))
    pixels = colours.pixels - _shadows(some[:, ::3], own, colours.around)[:, None, None]
    looks = [_look(pixels[each], own, number) for number, each in enumerate(marks)]
    sample = _terrain_shown(pixels[:: 1 + len(pixels) // _SAMPLE], looks)
    whole, middle = _cover(sample, _WHOLE), _cover(sample, _MIDDLE)
    pairs = [pair for pair in combinations(range(len(marks)), 2) if _ignore_grid(whole, middle, *pair)]
    if not pairs:
        return by_look
    whole = _cover(_terrain_shown(pixels, looks), _WHOLE)
    chances, judged = by_look.copy(), np.zeros(len(by_look))
    for one, other in pairs:
        both, share, theirs = _between(whole, one, other)
        theirs &= both > judged  # the two terrains that cover the most of a hex decide it
        judged[theirs] = both[theirs]
        odds = np.log((share + _TRACE / 2) / (1 - share + _TRACE / 2))
        by_rule = 1 / (1 + np.exp(3 * (_NEEDED - odds[:, None])))
        heeded = _SLIPS + (1 - 2 * _SLIPS) * by_rule
        rules = _USUAL * heeded[marks[other]].prod(axis=0) * (1 - heeded[marks[one]]).prod(axis=0)
        chance = by_rule[theirs] @ rules / rules.sum()
        # A hex is doubtful if most of it is like no terrain, or some of it is like a third.
        seen = np.minimum(0.5 + both, both / (whole.sum(axis=1) + 1e-9))[theirs]
        chances[theirs] = 0
        chances[theirs, one], chances[theirs, other] = (1 - chance) * seen, chance * seen
    return chances


def _cover(shown: Flags, part: Flags) -> Array:
    """Returns the share of that part of each hex (rows) that each terrain (columns) covers."""
    return np.asarray(shown[:, :, part].mean(axis=2).T)


def _between(whole: Array, one: int, other: int) -> tuple[Array, Array, Flags]:
    """Returns for each hex what two terrains cover, the other's share of that, and whether they dominate."""
    both = whole[:, one] + whole[:, other]
    return both, whole[:, other] / (both + 1e-9), both > 0.8 * whole.sum(axis=1)


def _ignore_grid(whole: Array, middle: Array, one: int, other: int) -> bool:
    """Says whether, in hexes that two terrains share, the lesser often reaches the middle.

    Where terrain is drawn hex by hex, a neighbour's spills over the edges alone.
    """
    _, share, theirs = _between(whole, one, other)
    lesser = np.where(share < 0.5, middle[:, other], middle[:, one])[theirs & (share > 0.1) & (share < 0.9)]
    return bool((lesser > 0.15).sum() >= max(_FEWEST_MIXED, 0.25 * len(lesser)))


def _look(marked: Pixels, own: Pixels, number: int) -> tuple[Pixels, Pixels]:
    """Returns a terrain's mean colour, and the matrix that scales away its spread, from its marks' pixels."""
    away = np.linalg.norm(marked[..., None, :] - own, axis=4)
    is_like = (away[..., number] <= away.min(axis=3).clip(max=3 * _NEAR)) & _WHOLE
    alike = np.vstack([own[number], marked[_cores(is_like)]])
    for _ in range(3):  # each round drops more of the roads and lines
        centre = alike.mean(axis=0)
        variances, axes = np.linalg.eigh((alike - centre).T @ (alike - centre) / len(alike))
        scale = (axes / np.sqrt(variances + _LEAST_SPREAD**2)).astype(np.float32)
        alike = alike[(((alike - centre) @ scale) ** 2).sum(axis=1) < 6]
    return centre, scale


def _terrain_shown(pixels: Pixels, looks: list[tuple[Pixels, Pixels]]) -> Flags:
    """Says for each terrain, hex and pixel whether the pixel lies in a patch of that terrain's colour."""
    near, channels = [], np.ascontiguousarray(pixels.reshape(-1, 3).T)
    for centre, scale in looks:
        scaled = np.einsum("ck,cp->kp", scale, channels - centre[:, None])
        near.append(np.einsum("kp,kp->p", scaled, scaled).reshape(pixels.shape[:3]) < _WITHIN**2)
    shown = np.array(near) & (np.sum(near, axis=0, dtype=np.uint8) == 1)  # a shared colour tells nothing
    return ~_cores(~_cores(shown))  # a patch is three pixels across, which a line or a road's edge is not


def _cores(is_set: Flags) -> Flags:
    """Keeps the pixels whose eight neighbours are all set too."""
    for axis in (-2, -1):
        is_set = is_set & np.roll(is_set, 1, axis) & np.roll(is_set, -1, axis)
    return is_set


def _own_colours(samples: list[Pixels], everywhere: Pixels) -> Pixels:
    """Returns for each terrain the colour that is common in its marks and on the map, and not in other marks.

    The mark with the most of a colour speaks for its terrain, since the others may be mixed or built over.
    """

    def most(hexes: Pixels, tried: Pixels) -> Array:
        apart = (hexes**2).sum(axis=2, keepdims=True) - 2 * hexes @ tried.T + (tried**2).sum(axis=1)
        return np.asarray((apart < _NEAR**2).mean(axis=1).max(axis=0))

    own = []
    for number, sample in enumerate(samples):
        tried = _thinned(sample, 100)
        on_map, *in_marks = (most(each, tried) for each in (everywhere[None], *samples))
        telling = in_marks[number] / (sum(in_marks) + 0.02)
        own.append(tried[(np.sqrt(on_map * in_marks[number]) * telling**4).argmax()])
    return np.array(own)


def _shadows(some: Pixels, own: Pixels, around: Indices) -> Pixels:
    """Estimates the light that remains on each hex, from how the nearby pixels differ from their terrains."""
    shadows = np.zeros_like(some[:, 0])
    for tolerance in (3 * _NEAR, 2 * _NEAR, _NEAR, _NEAR):
        evened = some - shadows[:, None]
        off = evened - own[((own**2).sum(axis=1) - 2 * evened @ own.T).argmin(axis=2)]
        say = np.exp(-np.einsum("hpc,hpc->hp", off, off) / tolerance**2)
        pull = blurred(np.column_stack([np.einsum("hp,hpc->hc", say, off), say.sum(axis=1)]), around, 4)
        shadows += pull[:, :3] / (pull[:, 3:] + 0.5)
    return shadows


def _thinned(pixels: Pixels, most: int) -> Pixels:
    colours = pixels.reshape(-1, 3)
    return np.asarray(colours[np.linspace(0, len(colours) - 1, min(most, len(colours))).astype(int)])
