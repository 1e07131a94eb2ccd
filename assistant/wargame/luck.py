"""How well the dice treated a side, against the exact odds of each of its rolls."""

from cmath import rect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, fsum, hypot, lcm, pi, sin, tau
from typing import Generic, NamedTuple, TypeVar

from assistant.core.dice import Dice
from assistant.wargame.game import Event, Outcome

StateT = TypeVar("StateT")
ContextT = TypeVar("ContextT")
EVEN = Fraction(1, 2)
ATTACK = "Attack"  # the purpose of a roll that resolves an attack
_REACH = 7  # by Hoeffding's bound, a sum strays past 7√(Σ width²) with a chance under 1e-10
_NEGLIGIBLE = 1e-13
_Spread = tuple[tuple[int, Fraction], ...]  # each distance from even that a roll can have, with its chance


class Worth(NamedTuple):
    """The result that one face of the dice gives, and how good it is for the side."""

    rank: tuple[int, ...]  # the higher, the better for the side
    text: str


def worth(text: str, *rank: int) -> Worth:
    return Worth(rank, text)


@dataclass(frozen=True)
class Roll:
    side: str
    purpose: str
    dice: Dice
    face: int
    worths: dict[int, Worth]  # by face

    @property
    def came(self) -> str:
        return self.worths[self.face].text

    @property
    def expected(self) -> str:
        """The median result, or the two results on either side of the middle."""
        chances, so_far = self.dice.chances(self.worths.__getitem__), Fraction()
        middle = []
        for each in sorted(chances):
            if so_far <= EVEN <= so_far + chances[each]:
                middle.append(each.text)
            so_far += chances[each]
        return " or ".join(middle)

    @property
    def percentile(self) -> Fraction:
        return self.percentiles[self.face]

    @property
    def percentiles(self) -> dict[int, Fraction]:
        """Each face's percentile: the chance of a worse result plus half that of an equal one.

        Weighted by the faces' chances, they average one half.
        """
        chances = self.dice.chances(lambda face: self.worths[face].rank)
        of_rank, worse = {}, Fraction()
        for rank in sorted(chances):
            of_rank[rank] = worse + chances[rank] / 2
            worse += chances[rank]
        return {face: of_rank[each.rank] for face, each in self.worths.items()}


class Uncounted(NamedTuple):
    why: str


NO_SIDE = Uncounted("Rolls whose side is not recorded")
NO_CHART = Uncounted("Rolls on a table that has not been entered in full")
NO_MATTER = Uncounted("Rolls at which every face gave the same")
UNREADABLE = Uncounted("Actions that today's charts and board no longer explain")
Found = Roll | Uncounted


@dataclass(frozen=True)
class Played(Generic[StateT, ContextT]):
    """A logged action with the state before it, in which a game finds the rolls to judge."""

    event: Event
    outcome: Outcome
    seat: str | None
    before: StateT
    context: ContextT


def judged(side: str | None, purpose: str, dice: Dice, face: int, gives: Callable[[int], Worth]) -> Found:
    if side is None:
        return NO_SIDE
    if face not in dice.weights:
        return UNREADABLE
    worths = {each: gives(each) for each in dice.faces}
    if len({each.rank for each in worths.values()}) == 1:
        return NO_MATTER
    return Roll(side, purpose, dice, face, worths)


def higher_is_better(face: int) -> Worth:
    return worth(str(face), face)


def either(succeeds: bool, good: str, bad: str) -> Worth:
    return worth(good if succeeds else bad, succeeds)


def mean_percentile(rolls: Sequence[Roll]) -> Fraction:
    return sum((roll.percentile for roll in rolls), Fraction()) / len(rolls)


def chance_as_far_from_even(rolls: Sequence[Roll]) -> float:
    """Returns the chance that fair dice give these rolls a mean percentile at least as far from even.

    The rolls' exact distributions are convolved by Fourier transform, so it is good to 1e-9.
    """
    # A percentile's distance from even is a whole number of these parts of one half.
    parts = lcm(*(sum(roll.dice.weights.values()) for roll in rolls))
    spreads: Counter[_Spread] = Counter()
    total = 0
    for roll in rolls:
        distances = {face: int((2 * each - 1) * parts) for face, each in roll.percentiles.items()}
        spreads[tuple(sorted(roll.dice.chances(distances.__getitem__).items()))] += 1
        total += distances[roll.face]
    return 1 - _chance_nearer(spreads, abs(total)) if total else 1.0


def _chance_nearer(spreads: Counter[_Spread], limit: int) -> float:
    """Returns the chance that the sum of so many draws from each spread is nearer to 0 than `limit`."""
    widths = [max(abs(distance) for distance, _ in spread) for spread in spreads.elements()]
    reach = min(sum(widths), ceil(_REACH * hypot(*widths)))
    # The sums are taken round a circle, so large that none within reach comes round to within the limit.
    size = (max(reach, limit) + limit) | 1
    turns = [rect(1, tau * step / size) for step in range(size)]
    spectrum = dict.fromkeys(range(1, size // 2 + 1), 1 + 0j)  # by frequency; the other half mirrors it
    for spread, count in spreads.most_common():
        chances = [(distance, float(chance)) for distance, chance in spread]
        for frequency, so_far in list(spectrum.items()):
            one = sum([chance * turns[frequency * distance % size] for distance, chance in chances])
            spectrum[frequency] = so_far * one**count
            if abs(spectrum[frequency]) < _NEGLIGIBLE:  # and it can only shrink
                del spectrum[frequency]
    inside = 2 * limit - 1  # the number of sums that are nearer
    waves = (
        value.real * sin(pi * frequency * inside / size) / sin(pi * frequency / size)
        for frequency, value in spectrum.items()
    )
    return min(1.0, max(0.0, (inside + 2 * fsum(waves)) / size))
