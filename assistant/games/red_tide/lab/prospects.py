"""What one attack may lead to, alone or after the fight for the air."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from pydantic import Field

from assistant.core.analysis import Prospect
from assistant.core.dice import contest
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import capital, percent
from assistant.games.red_tide.aftermath import sam_losers
from assistant.games.red_tide.air import superiority
from assistant.games.red_tide.air.missions import Flyer, Mission, Wing, in_rounds
from assistant.games.red_tide.attack import Air, Attack
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.combat_results import LADDER, RESULTS
from assistant.games.red_tide.lab.losses import LAND_POLICIES, Fight, Policy
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import DICE, SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import variant_of


class WhatIf(Attack, Question):
    policy: Policy = Field(default_factory=Policy)

    def working(self, table: Table) -> Working:
        """That of the first attack, up to its column."""
        working = Working()
        working.include(self.as_question(Combat).ask(table))
        return working


def prospect_of(attacks: Iterable[tuple[Attack, Fraction]], table: Table, policy: Policy) -> Prospect:
    """Of an attack that is each of these with its chance."""
    chances, losses = defaultdict[str, Fraction](Fraction), defaultdict[int, Fraction](Fraction)
    hexes, worst = defaultdict[str, Fraction](Fraction), dict[int, str]()
    defender_steps, columns = Fraction(0), set[str]()
    for attack, share in attacks:
        fight = Fight(attack, table, policy)
        start = fight.start
        if attack.defenders:
            outcomes = fight.outcomes(start)
            columns.add(LADDER.name(fight.column(start)[0]))
        else:  # 12.6
            outcomes = [("DE", fight.after(start, "DE", 0, False), fight.ways)]
        for result, front, weight in outcomes:
            chance, lost = share * Fraction(weight, fight.ways), start.attackers.steps - front.attackers.steps
            chances[result] += chance
            losses[lost] += chance
            hexes[front.hex] += chance
            defender_steps += chance * (start.defenders.steps - front.defenders.steps)
            worst[lost] = min(worst.get(lost, result), result, key=list(RESULTS).index)
    return Prospect(
        column=columns.pop() if len(columns) == 1 else None,
        taken=hexes["taken"],
        cleared=1 - hexes["held"],
        attacker_steps=sum((lost * chance for lost, chance in losses.items()), Fraction(0)),
        defender_steps=defender_steps,
        worst_result=worst[max(losses)],
        worst_steps=max(losses),
        worst_chance=losses[max(losses)],
        chances={result: chances[result] for result in RESULTS if result in chances},
    )


def summary(prospect: Prospect) -> str:
    steps = f"{float(prospect.defender_steps):.2f} steps for {float(prospect.attacker_steps):.2f}"
    return f"{percent(prospect.taken)} to take the hex, and {steps}"


class AttackProspect(WhatIf):
    """An attack's chance to take the hex, each side's expected losses in steps, and the worst case."""

    name = "prospect"

    def ask(self, table: Table) -> Ruling[Prospect]:
        working, prospect = self.working(table), prospect_of([(self, Fraction(1))], table, self.policy)
        working.say("10.8", summary(prospect))
        self.policy.state(working, LAND_POLICIES)
        return working.ruling(prospect, summary(prospect))


@dataclass(frozen=True)
class Branch:
    """One choice open to the defender's air force."""

    prospect: Prospect
    attacker_air_lost: Fraction  # expected
    defender_air_lost: Fraction


@dataclass(frozen=True)
class ChainAnswer:
    contested: Branch
    unopposed: Branch  # if the defender's air units stay at home


class Chain(WhatIf):
    """Air combat, then the surviving support, then the table, as one distribution."""

    name = "chain"

    attacker_flyers: Wing = ()
    defender_flyers: Wing = ()
    closer_base: Side | None = None

    def ask(self, table: Table) -> Ruling[ChainAnswer]:
        if self.attacker_air or self.defender_air:
            raise BadInput(
                "attacker_air" if self.attacker_air else "defender_air", "give the air units here as flyers"
            )
        given = {
            "side": self.side,
            "board": table.board.id,
            "over_combat": True,
            "closer_base": self.closer_base,
        }
        mission = Mission.parse(given | {"flyers": self.attacker_flyers, "enemies": self.defender_flyers})
        if mission.flyers or mission.enemies:
            mission.check(State(), table)
        working, rounds = self.working(table), in_rounds(table)
        if superiority.is_contested(mission.wings, rounds):
            superiority.explain(
                superiority.Clash.between(mission.wings, self.closer_base, rounds), rounds, working
            )
        answer = ChainAnswer(self._branch(mission, table), self._branch(mission.but(enemies=()), table))
        enemy = capital(SIDE_NAMES[self.defender])
        working.say(
            "14.3", f"If {SIDE_NAMES[self.defender]} stays at home: {summary(answer.unopposed.prospect)}"
        )
        working.say("14.3", f"If it flies: {summary(answer.contested.prospect)}")
        self.policy.state(
            working, [name for name in Policy.model_fields if rounds or name != "air_withdraws"]
        )
        change = f"{percent(answer.unopposed.prospect.taken)} to {percent(answer.contested.prospect.taken)}"
        return working.ruling(answer, f"{enemy}'s air turns the chance to take the hex from {change}")

    def _branch(self, mission: Mission, table: Table) -> Branch:
        def support(flyers: Iterable[Flyer]) -> Air:
            return tuple(each.as_support for each in flyers if each.task == "support")

        sam = contest(DICE["nato"], DICE["pact"], sam_losers)
        attacks, lost = defaultdict[Attack, Fraction](Fraction), dict.fromkeys(mission.wings, Fraction(0))
        for fates, chance in superiority.outlook(mission, table, self.policy).items():
            attack = self.but(attacker_air=support(fates[0].staying), defender_air=support(fates[1].staying))
            attacks[attack] += chance
            hit = Fraction(0)
            if variant_of(table.board).no_effect == "[S]":
                hit = prospect_of([(attack, Fraction(1))], table, self.policy).chances.get("[S]", hit)
            for side, fate in zip(lost, fates, strict=True):
                exposed = sum(share for losers, share in sam.items() if side in losers and fate.staying)
                lost[side] += chance * (fate.lost + hit * exposed)
        return Branch(prospect_of(attacks.items(), table, self.policy), *lost.values())
