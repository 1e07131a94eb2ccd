"""The review of a turn's attacks: which had a better column, and which could have spared a unit.

It reads no roll and no result. A free unit is offered to one attack alone. One that fought in another attack
is offered only if that attack keeps its column without it, and an attack borrows from only one other.
"""

from collections.abc import Hashable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple, Self

from assistant.core.analysis import BareProspect, Prospect

MOST_LENT = 8  # of the units beside both of two targets, the strongest so many are tried in every set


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

    def rejoined_by(self, ids: Set[int], earlier: Self) -> Self:
        """Returns this attack on the map, with these units of an earlier one as they stood before it."""
        raise NotImplementedError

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


class Loan(NamedTuple):
    """Units that one attack did not need, and that give another a better column."""

    giver: int  # the attack's place among those reviewed, from 0
    taker: int
    units: list[Fighter]


@dataclass(frozen=True)
class Improvement:
    """Another choice of attackers, which reaches a better column, or the same one with fewer units."""

    has_better_column: bool
    added: list[Fighter]
    left_out: list[Fighter]
    as_made: Prospect | BareProspect
    instead: Prospect | BareProspect
    borrowed: Loan | None  # its units are among those added
    lent: list[Loan]  # their units are among those left out


class Verdict(NamedTuple):
    attack: Fought
    improvement: Improvement | None  # None if no other choice of attackers was better
    costly: Prospect | None  # its prospect, if it stood to lose more steps than the defender


def review(attacks: Sequence[Fought]) -> Iterator[Verdict]:
    """Judges the attacks of one turn, in the order in which they were made."""
    sharing = _Sharing(attacks)
    for taker, giver in permutations(range(len(attacks)), 2):
        sharing.try_a_loan(giver, taker)
    return map(sharing.verdict, range(len(attacks)))


class _Sharing:
    """The best attackers found so far for each of a turn's attacks, which it knows by their places."""

    def __init__(self, attacks: Sequence[Fought]) -> None:
        self._made, self._attacks = attacks, list(attacks)  # the latter with any units that they were lent
        self._taken = [each.pieces(each.used, set()) for each in attacks]
        self._chosen: list[Sequence[Fighter]] = []
        self._loans: list[Loan] = []
        for at, attack in enumerate(attacks):
            busy = self._busy(at)
            self._chosen.append(_best(attack, self._free(at), busy))
            self._taken[at] |= attack.pieces(self._chosen[at], busy)

    def _others(self, at: int) -> list[int]:
        occasion = self._made[at].occasion
        return [other for other, each in enumerate(self._made) if other != at and each.occasion == occasion]

    def _busy(self, at: int) -> set[int]:
        return set[int]().union(*(self._taken[other] for other in self._others(at))) - self._taken[at]

    def _free(self, at: int) -> Sequence[Fighter]:
        attack, others = self._made[at], (self._made[other] for other in self._others(at))
        is_unsure = any(each.may_hide_units and each.side in (None, attack.side) for each in others)
        return () if is_unsure else attack.ready(self._busy(at))

    def _own(self, at: int) -> list[Fighter]:
        """Returns the units that an attack used or has been offered, less those that it has lent."""
        lent = {unit.key for loan in self._loans if loan.giver == at for unit in loan.units}
        units = dict.fromkeys((*self._made[at].used, *self._chosen[at]))
        return [each for each in units if each.key not in lent]

    def try_a_loan(self, giver: int, taker: int) -> None:
        """Moves units to an attack that they better, if the one that they fought in keeps its column."""
        giving, taking = self._attacks[giver], self._attacks[taker]
        are_alike = (giving.side, giving.occasion) == (taking.side, taking.occasion)
        if not (are_alike and giving.is_on_map and taking.is_on_map):
            return
        if any(loan.taker in (taker, giver) for loan in self._loans):  # a loan, once found, stands
            return
        ids = {each.key for each in set(giving.used).intersection(self._own(giver))}
        taking = taking.rejoined_by(ids, giving) if giver < taker else taking
        busy = self._busy(taker) - ids
        if not (near := [each for each in taking.ready(busy) if each.key in ids]):
            return
        own, found = [*dict.fromkeys((*self._own(taker), *self._free(taker)))], None
        column = taking.column(self._chosen[taker], busy)
        utmost = taking.column(taking.fewest([*own, *near], busy), busy)
        for spare, kept in self._spares(giver, near) if utmost > column else ():
            others = busy | (giving.pieces(kept, self._busy(giver)) - self._taken[taker])
            chosen = taking.fewest([*own, *spare], others)
            lent = [each for each in spare if each in chosen]
            if lent and (reached := taking.column(chosen, others)) > column:
                column, found = reached, (lent, kept, chosen)
            if column == utmost:
                break
        if found:
            lent, self._chosen[giver], self._chosen[taker] = found
            self._taken[giver] |= giving.pieces(self._chosen[giver], self._busy(giver))
            self._taken[taker] |= taking.pieces(self._chosen[taker], self._busy(taker) - ids)
            self._attacks[taker] = taking
            self._loans.append(Loan(giver, taker, lent))

    def _spares(
        self, at: int, units: Sequence[Fighter]
    ) -> Iterator[tuple[Sequence[Fighter], Sequence[Fighter]]]:
        """Yields each set of these units that an attack can spare, smallest first, with those it keeps."""
        attack, busy, own = self._attacks[at], self._busy(at), self._own(at)
        column = attack.column(self._chosen[at], busy)
        strongest = sorted(units, key=lambda each: -each.attack)[:MOST_LENT]
        for count in range(1, min(len(strongest) + 1, len(own))):
            can_spare = False
            for spare in combinations(strongest, count):
                ids = {each.key for each in spare}
                kept = attack.fewest([each for each in own if each.key not in ids], busy)
                if attack.column(kept, busy) >= column:
                    can_spare = True
                    yield spare, kept
            if not can_spare:
                return

    def verdict(self, at: int) -> Verdict:
        attack, chosen, busy = self._attacks[at], self._chosen[at], self._busy(at)
        made = attack.prospect(attack.used, busy)
        costly = made if isinstance(made, Prospect) and made.attacker_steps > made.defender_steps else None
        if {*chosen} == {*attack.used}:
            return Verdict(self._made[at], None, costly)
        improvement = Improvement(
            has_better_column=attack.column(chosen, busy) > attack.column(attack.used, busy),
            added=[each for each in chosen if each not in attack.used],
            left_out=[each for each in attack.used if each not in chosen],
            as_made=made,
            instead=attack.prospect(chosen, busy),
            borrowed=next((loan for loan in self._loans if loan.taker == at), None),
            lent=[loan for loan in self._loans if loan.giver == at],
        )
        return Verdict(self._made[at], improvement, costly)


def _best(attack: Fought, ready: Sequence[Fighter], busy: Set[int]) -> Sequence[Fighter]:
    """Returns the best attackers. It calls on others only for a column that its own could not reach."""
    own = attack.fewest(attack.used, busy)
    anyone = attack.fewest([*attack.used, *ready], busy) if ready else own
    return anyone if attack.column(anyone, busy) > attack.column(own, busy) else own
