"""A siege: the same hex attacked again and again, with the losses carried over."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from assistant.core.analysis import evolve
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling
from assistant.core.values import Whole
from assistant.core.words import counted, percent
from assistant.games.red_tide.lab.losses import LAND_POLICIES, Attackers, Defenders, RepeatedAttack
from assistant.games.red_tide.lab.prospects import WhatIf
from assistant.games.red_tide.options import MOST_TURNS, Context

MOST_IN_A_SIEGE = 13  # each one more about doubles the work
_Front = tuple[Attackers, Defenders]


@dataclass(frozen=True)
class SiegeAnswer:
    """The chances and losses of a siege. Each field has an entry for 1 attack, 2 attacks, and so on."""

    fallen: tuple[Fraction, ...]  # no defender is left in the hex
    repulsed: tuple[Fraction, ...]  # it holds, and no attacker is left
    attacker_steps: tuple[Fraction, ...]  # expected losses
    defender_steps: tuple[Fraction, ...]


class Siege(WhatIf):
    """The chance that the hex has fallen after each of a run of attacks."""

    name = "siege"

    attacks: Whole = fact(
        "Attacks", "How many times the attack is made, with the losses carried over.", 16, ge=1, le=MOST_TURNS
    )

    def ask(self, context: Context) -> Ruling[SiegeAnswer]:
        if len(self.attackers) + len(self.defenders) > MOST_IN_A_SIEGE:
            raise BadInput(
                "attackers", f"the limit for a siege is {MOST_IN_A_SIEGE} units, with the defenders"
            )
        if not self.defenders:
            raise BadInput("defenders", "a lone leader falls at once, so there is no siege (12.6)")
        working, answer = (
            self.working(context),
            SiegeAnswer(*map(tuple, zip(*self._rows(context), strict=True))),
        )
        headline = f"{percent(answer.fallen[-1])} fallen after {counted(self.attacks, 'attack')}"
        working.say("10.7", headline)
        working.note(
            "10.1", "Every survivor attacks each time, with the same air and leaders, and nobody is rebuilt."
        )
        if any(unit.steps == 2 and unit.back is None for unit in (*self.attackers, *self.defenders)):
            working.note(
                "2.2",
                "A flipped strength that is not given is estimated at half the full one, rounded up.",
            )
        self.policy.state(working, LAND_POLICIES)
        return working.ruling(answer, headline)

    def _rows(self, context: Context) -> Iterator[tuple[Fraction, ...]]:
        fight = RepeatedAttack(self, context, self.policy)

        def step(front: _Front) -> tuple[tuple[int, ...], list[tuple[_Front, int]]]:
            (attackers, defenders), going_on = front, []
            fallen = repulsed = our_losses = their_losses = 0
            for _, ours, theirs, is_empty, weight in fight.outcomes(attackers, defenders):
                our_losses += weight * (attackers.steps - ours.steps)
                their_losses += weight * (defenders.steps - theirs.steps)
                if is_empty:
                    fallen += weight
                elif ours.units:
                    going_on.append(((ours, theirs), weight))
                else:
                    repulsed += weight
            return (fallen, repulsed, our_losses, their_losses), going_on

        return evolve((fight.attackers, fight.defenders), step, fight.ways, self.attacks)
