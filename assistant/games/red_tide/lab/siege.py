"""A siege: the same hex attacked again and again, with the losses carried over."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from assistant.core.analysis import evolve
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.values import Whole
from assistant.core.words import counted, percent
from assistant.games.red_tide.lab.losses import LAND_POLICIES, Fight, Front
from assistant.games.red_tide.lab.prospects import WhatIf
from assistant.games.red_tide.options import MOST_TURNS, Table

MOST_BESIEGERS, MOST_BESIEGED = 20, 10


@dataclass(frozen=True)
class SiegeAnswer:
    """Each has an entry for 1 attack, 2 attacks, and so on."""

    fallen: tuple[Fraction, ...]  # no defender is left in the hex
    repulsed: tuple[Fraction, ...]  # it holds, and no attacker is left
    attacker_steps: tuple[Fraction, ...]  # expected losses
    defender_steps: tuple[Fraction, ...]


class Siege(WhatIf):
    """The chance that the hex has fallen after each of a run of attacks."""

    name = "siege"

    attacks: Annotated[Whole, Field(ge=1, le=MOST_TURNS)] = 16

    def ask(self, table: Table) -> Ruling[SiegeAnswer]:
        for field, most in (("attackers", MOST_BESIEGERS), ("defenders", MOST_BESIEGED)):
            if len(getattr(self, field)) > most:
                raise BadInput(field, f"the limit for a siege is {most} units")
        if not self.defenders:
            raise BadInput("defenders", "a lone leader falls at once, so there is no siege (12.6)")
        working, answer = self.working(table), SiegeAnswer(*map(tuple, zip(*self._rows(table), strict=True)))
        headline = f"{percent(answer.fallen[-1])} fallen after {counted(self.attacks, 'attack')}"
        working.say("10.7", headline)
        working.note(
            "10.1", "Every survivor attacks each time, with the same air and leaders, and nobody is rebuilt."
        )
        if any(unit.steps == 2 and unit.back is None for unit in (*self.attackers, *self.defenders)):
            working.note("2.2", "A back that is not given is estimated at half the front, rounded up.")
        self.policy.state(working, LAND_POLICIES)
        return working.ruling(answer, headline)

    def _rows(self, table: Table) -> Iterator[tuple[Fraction, ...]]:
        fight = Fight(self, table, self.policy)
        start = fight.start

        def step(front: Front) -> list[tuple[Front, int]] | None:
            is_over = front.hex != "held" or not front.attackers.units
            return None if is_over else [(after, weight) for _, after, weight in fight.outcomes(front)]

        for weights, total in evolve(start, step, fight.ways, self.attacks):
            fallen = repulsed = ours = theirs = 0
            for (attackers, defenders, hex), weight in weights.items():
                if hex != "held":
                    fallen += weight
                elif not attackers.units:
                    repulsed += weight
                ours += weight * (start.attackers.steps - attackers.steps)
                theirs += weight * (start.defenders.steps - defenders.steps)
            yield tuple(Fraction(each, total) for each in (fallen, repulsed, ours, theirs))
