"""Exact what-if analysis, for the combats of any game. Nothing here is sampled."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from itertools import repeat
from math import lcm
from operator import mul
from typing import Any, NamedTuple, TypeVar

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.core.ruling import Question

S = TypeVar("S", bound=Hashable)
MOST_IN_A_SWEEP = 50


@dataclass(frozen=True)
class Prospect:
    """The chances and expected losses of one attack."""

    column: str | None
    taken: Fraction  # the chance that the attacker can enter the hex
    cleared: Fraction  # the chance that no defender is left in the hex
    attacker_steps: Fraction  # expected losses
    defender_steps: Fraction
    worst_result: str  # the worst for the attacker
    worst_steps: int  # the most that the attacker can lose
    worst_chance: Fraction
    chances: dict[str, Fraction]


@dataclass(frozen=True)
class BareProspect:
    """The chances of one attack, in a game that is not told what all of its results mean."""

    column: str | None
    chances: dict[str, Fraction]


CHANCE_OF = "chance_of_"  # followed by a result, it names a measure


def figure_of(prospect: Prospect | BareProspect, name: str) -> Any:
    """Returns one of a prospect's fields, or the chance of one of its results."""
    if name.startswith(CHANCE_OF):
        return prospect.chances.get(name.removeprefix(CHANCE_OF), Fraction(0))
    return getattr(prospect, name)


MEASURES = {
    "taken": "Takes the hex",
    "cleared": "Clears the hex",
    "defender_steps": "Defender's steps lost",
    "attacker_steps": "Attacker's steps lost",
}


@dataclass(frozen=True)
class SweepInput:
    """Something about an attack that a sweep can vary."""

    title: str
    values: Callable[[Any, Any], Sequence[Any]]  # gives the values worth trying, for an attack and a context
    vary: Callable[[Any, Any], Question]


def field_input(title: str, name: str, values: Sequence[Any]) -> SweepInput:
    """Returns a `SweepInput` that sets one field of the attack to each of `values`."""
    return SweepInput(
        title,
        lambda attack, context: values,
        lambda attack, value: attack.parse(attack.__dict__ | {name: value}),
    )


class Axis(NamedTuple):
    """One direction of a sweep. It varies the lab's input of that name, unless it has `vary_context`."""

    name: str
    values: Sequence[Any]
    vary_context: Callable[[Any, Any], Any] | None = None  # takes a context and a value
    is_first: bool = False  # whether it must be applied before the other axis, whose change it would undo


@dataclass(frozen=True)
class Lab:
    """A game's part in the what-if lab: its question, the inputs to vary, and its words for the results."""

    prospect: type[Question]  # its answer is a `Prospect`, or if the lab has no `loss`, a `BareProspect`
    inputs: Mapping[str, SweepInput]
    # gives the same answer for an attack and a context, without the working
    cell: Callable[[Any, Any], Any]
    # The game's own words. Each measure is a name for `figure_of`, and the first is the headline.
    measures: Mapping[str, str] = field(default_factory=lambda: MEASURES)
    column: str = "Column"
    loss: str = "step"  # empty if the losses are not known

    @property
    def figures(self) -> tuple[str, ...]:
        """The name of everything that a table of attacks shows."""
        known = [each.name for each in fields(Prospect) if each.name != "chances"]
        return tuple(known if self.loss else ["column", *self.measures])

    def sweep(
        self,
        attack: Question,
        context: Any,
        across: Axis | tuple[str, Sequence[Any]],
        down: Axis | tuple[str, Sequence[Any]],
    ) -> list[list[Prospect]]:
        """Returns a grid of prospects: a row for each value of `down`, a column for each of `across`."""
        across, down = Axis(*across), Axis(*down)
        if across.name == down.name and across.vary_context:
            raise BadInput("", "both directions vary the same figure, so choose another for one of them")
        if down.is_first and not across.is_first:
            return [list(row) for row in zip(*self.sweep(attack, context, down, across), strict=True)]
        for axis in (across, down):
            if not 1 <= len(axis.values) <= MOST_IN_A_SWEEP:
                raise BadInput(axis.name, f"a sweep takes from 1 to {MOST_IN_A_SWEEP} values of each input")
        columns = [self._varied(attack, context, across, value) for value in across.values]
        for value in down.values:  # so that a bad value is refused before the work
            self._varied(attack, columns[0][1], down, value)
        return [
            [self.cell(*self._varied(*column, down, value)) for column in columns]
            for value in tracked(down.values, "the sweep")
        ]

    def _varied(self, attack: Question, context: Any, axis: Axis, value: object) -> tuple[Question, Any]:
        if axis.vary_context:
            return attack, axis.vary_context(context, value)
        try:
            return self.inputs[axis.name].vary(attack, value), context
        except BadInput as error:
            raise BadInput(axis.name, error.problem) from None


def results_of(before: Prospect, after: Prospect) -> list[str]:
    """Returns every result that either prospect can have, keeping the order of the table as far as it can."""
    results, place = list(before.chances), None
    for result in reversed(after.chances):
        if result not in results:
            results.insert(len(results) if place is None else place, result)
        place = results.index(result)
    return results


def evolve(
    start: S, step: Callable[[S], tuple[Sequence[int], Iterable[tuple[S, int]]]], ways: int, times: int
) -> Iterator[tuple[Fraction, ...]]:
    """Yields the expected values of some running totals, after each step of a process that may end.

    `step` gives what a state adds to each total, and the states in which the process goes on, all weighted
    out of `ways`. It is asked once for each state, and whole weights spare the cost of reducing fractions.
    """
    numbers, weights = {start: 0}, [1]
    gains, moves = list[Sequence[int]](), list[Iterable[tuple[int, int]]]()
    totals: Iterable[int] = repeat(0)
    for done in range(1, times + 1):
        words = f"round {done} of {times}"
        for state in tracked(list(numbers)[len(moves) :], words, 2 * done - 2, 2 * times):
            gain, going_on = step(state)
            shares: dict[int, int] = {}
            for after, share in going_on:
                number = numbers.setdefault(after, len(numbers))
                shares[number] = shares.get(number, 0) + share
            gains.append(gain)
            moves.append(tuple(shares.items()))
        added = (sum(map(mul, weights, column)) for column in zip(*gains, strict=True))
        totals = [total * ways + more for total, more in zip(totals, added, strict=False)]
        yield tuple(Fraction(total, ways**done) for total in totals)
        following = [0] * len(numbers)
        for weight, move in zip(tracked(weights, words, 2 * done - 1, 2 * times), moves, strict=True):
            for number, share in move:
                following[number] += weight * share
        weights = following


def share_out(gains: Sequence[Sequence[Fraction]]) -> list[int]:
    """Returns a disjoint set of pieces for each target, for the greatest gain and then the fewest pieces.

    A set is a bit mask, and `gains[target][mask]` is what it would gain there.
    """
    sets = len(gains[0])
    pieces = sets.bit_length() - 1
    scale = lcm(*{gain.denominator for row in gains for gain in row}) * (pieces + 1)
    scores = [[int(gain * scale) - mask.bit_count() for mask, gain in enumerate(row)] for row in gains]
    best = [[0] * sets]  # before each target, the best score of each set of pieces at the earlier ones
    for done, score in enumerate(scores[:-1]):
        masks = tracked(range(sets), "sharing them out", done, len(scores) - 1)
        best.append([_best_split(mask, score, best[-1]) for mask in masks])

    shares, left = list[int](), sets - 1
    for target in reversed(range(len(gains))):
        subsets = (mask for mask in range(sets) if mask & left == mask)
        shares.append(max(subsets, key=lambda mask: scores[target][mask] + best[target][left ^ mask]))
        left ^= shares[-1]
    return shares[::-1]


def _best_split(mask: int, score: Sequence[int], earlier: Sequence[int]) -> int:
    """Returns the best score of a set of pieces, when any part of it may go to one more target."""
    best, given = earlier[mask] + max(0, score[0]), mask
    while given:
        if (total := score[given] + earlier[mask ^ given]) > best:
            best = total
        given = (given - 1) & mask
    return best
