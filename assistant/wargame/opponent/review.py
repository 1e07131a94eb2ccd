"""The review of a turn's attacks: which had a better column, and which could have spared a unit.

It reads no roll and no result. A unit that fought in another attack is never counted as free, and a free
unit is offered to one attack alone.
"""

from collections.abc import Hashable, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from assistant.core.analysis import BareProspect, Prospect


class Fighter(NamedTuple):
    """A unit that attacked, or that stood ready to."""

    key: int  # its id on the map, or its place in the list of an attack that was entered in the calculator
    name: str
    attack: int


class Fought:
    """A logged attack as it stood before the roll, which can be tried again with other units.

    A game subclasses it, and finds them in its log with `Game.attacks_in`. In each method, `busy` holds the
    ids of the pieces that other attacks need.
    """

    side: str | None
    place: str | None  # the hex, or what the players called it
    occasion: Hashable  # the turn or the step, whichever a unit attacks only once in
    used: Sequence[Fighter]
    is_on_map: bool = False
    may_hide_units: bool = False  # whether it may have used units of the map without saying which
    assumes: str = ""  # a sentence on what any other choice of attackers takes for granted

    def ready(self, busy: Set[int]) -> Sequence[Fighter]:
        """Returns the other units that could have joined."""
        return ()

    def pieces(self, fighters: Sequence[Fighter], busy: Set[int]) -> set[int]:
        """Returns the ids of the pieces on the map that an attack by these units would take up."""
        return {each.key for each in fighters} if self.is_on_map else set()

    def column(self, fighters: Sequence[Fighter], busy: Set[int]) -> int:
        """Returns the place of their column in the table. The higher, the better."""
        raise NotImplementedError

    def fewest(self, fighters: Sequence[Fighter], busy: Set[int]) -> Sequence[Fighter]:
        """Returns the fewest of these units that reach the best column that any of them can."""
        raise NotImplementedError

    def prospect(self, fighters: Sequence[Fighter], busy: Set[int]) -> Prospect | BareProspect:
        raise NotImplementedError

    @property
    def wasted_points(self) -> int:
        """The attack points above the least that its column needed."""
        raise NotImplementedError


@dataclass(frozen=True)
class Improvement:
    """Another choice of attackers, which reaches a better column, or the same one with fewer units."""

    has_better_column: bool
    added: list[Fighter]
    left_out: list[Fighter]
    as_made: Prospect | BareProspect
    instead: Prospect | BareProspect


class Verdict(NamedTuple):
    attack: Fought
    improvement: Improvement | None  # None if the attack was sound


def review(attacks: Sequence[Fought]) -> Iterator[Verdict]:
    """Judges the attacks of one turn, in the order in which they were made."""
    taken = [each.pieces(each.used, set()) for each in attacks]
    for at, attack in enumerate(attacks):
        others = [
            other for other, each in enumerate(attacks) if other != at and each.occasion == attack.occasion
        ]
        busy = set[int]().union(*(taken[other] for other in others)) - taken[at]
        is_unsure = any(
            attacks[other].may_hide_units and attacks[other].side in (None, attack.side) for other in others
        )
        chosen = _best(attack, () if is_unsure else attack.ready(busy), busy)
        taken[at] |= attack.pieces(chosen, busy)
        yield Verdict(attack, _improvement(attack, chosen, busy))


def _best(attack: Fought, ready: Sequence[Fighter], busy: Set[int]) -> Sequence[Fighter]:
    """Returns the best attackers. It calls on others only for a column that its own could not reach."""
    own = attack.fewest(attack.used, busy)
    anyone = attack.fewest([*attack.used, *ready], busy) if ready else own
    return anyone if attack.column(anyone, busy) > attack.column(own, busy) else own


def _improvement(attack: Fought, chosen: Sequence[Fighter], busy: Set[int]) -> Improvement | None:
    if {*chosen} == {*attack.used}:
        return None
    return Improvement(
        has_better_column=attack.column(chosen, busy) > attack.column(attack.used, busy),
        added=[each for each in chosen if each not in attack.used],
        left_out=[each for each in attack.used if each not in chosen],
        as_made=attack.prospect(attack.used, busy),
        instead=attack.prospect(chosen, busy),
    )
