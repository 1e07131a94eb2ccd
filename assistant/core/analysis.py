"""Exact what-if analysis, for the combats of any game. Nothing here is sampled."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any, TypeVar

from assistant.core.errors import BadInput
from assistant.core.ruling import Question

S = TypeVar("S", bound=Hashable)
MOST_IN_A_SWEEP = 100


@dataclass(frozen=True)
class Prospect:
    """What one attack may lead to."""

    column: str | None
    taken: Fraction  # the attacker can enter the hex
    cleared: Fraction  # no defender is left in it
    attacker_steps: Fraction  # expected losses
    defender_steps: Fraction
    worst_result: str  # for the attacker
    worst_steps: int
    worst_chance: Fraction
    chances: dict[str, Fraction]


MEASURES = {
    "taken": "Takes the hex",
    "cleared": "Clears the hex",
    "defender_steps": "Defender's steps lost",
    "attacker_steps": "Attacker's steps lost",
}


@dataclass(frozen=True)
class Input:
    """Something about an attack that a sweep can vary."""

    title: str
    values: Callable[[Any], Sequence[Any]]  # those worth trying, around this attack
    vary: Callable[[Any, Any], Question]


@dataclass(frozen=True)
class Lab:
    """What a game brings to the what-if lab."""

    prospect: type[Question]  # its answer is a `Prospect`
    inputs: Mapping[str, Input]

    def sweep(
        self, attack: Question, table: Any, across: tuple[str, Sequence[Any]], down: tuple[str, Sequence[Any]]
    ) -> list[list[Prospect]]:
        """Each axis is an input's name and its values. The result has a row for each value of `down`."""
        for name, values in (across, down):
            if not 1 <= len(values) <= MOST_IN_A_SWEEP:
                raise BadInput(name, f"a sweep takes from 1 to {MOST_IN_A_SWEEP} values of each input")
        first, second = self.inputs[across[0]].vary, self.inputs[down[0]].vary
        return [[second(first(attack, x), y).ask(table).answer for x in across[1]] for y in down[1]]


def evolve(
    start: S, step: Callable[[S], Iterable[tuple[S, int]] | None], ways: int, times: int
) -> Iterator[tuple[dict[S, int], int]]:
    """After each step, the weight of every state and their total.

    `step` gives the next states with whole weights that sum to `ways`, or None for a state that is final.
    It is asked once for each state, and whole weights spare the cost of reducing fractions.
    """
    weights, known = {start: 1}, dict[S, Sequence[tuple[S, int]]]()
    for done in range(1, times + 1):
        following: defaultdict[S, int] = defaultdict(int)
        for state, weight in weights.items():
            if state not in known:
                known[state] = tuple(step(state) or [(state, ways)])
            for after, share in known[state]:
                following[after] += weight * share
        weights = following
        yield weights, ways**done


def share_out(gains: Sequence[Sequence[Fraction]]) -> list[int]:
    """Disjoint sets of pieces, one for each target, with the greatest gain and then the fewest pieces.

    A set is a bit mask, and `gains[target][mask]` is what it would gain there.
    """
    import numpy

    sets = len(gains[0])
    pieces = sets.bit_length() - 1
    scale = lcm(*{gain.denominator for row in gains for gain in row}) * (pieces + 1)
    # Every pair of disjoint sets: 3 ** pieces of them.
    given, kept = numpy.zeros(1, numpy.intp), numpy.zeros(1, numpy.intp)
    for piece in range(pieces):
        given = numpy.concatenate([given, given | 1 << piece, given])
        kept = numpy.concatenate([kept, kept, kept | 1 << piece])

    scores = [
        numpy.array([int(gain * scale) - mask.bit_count() for mask, gain in enumerate(row)]) for row in gains
    ]
    best = [numpy.zeros(sets, numpy.int64)]  # from the targets so far, with the pieces of each set at hand
    for score in scores:
        best.append(best[-1].copy())
        numpy.maximum.at(best[-1], given | kept, score[given] + best[-2][kept])

    shares, left = list[int](), sets - 1
    for target in reversed(range(len(gains))):
        subsets = (mask for mask in range(sets) if mask & left == mask)
        shares.append(max(subsets, key=lambda mask: scores[target][mask] + best[target][left ^ mask]))
        left ^= shares[-1]
    return shares[::-1]
