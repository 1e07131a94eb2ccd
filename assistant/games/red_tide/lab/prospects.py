"""What one attack may lead to, alone or after the fight for the air."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from assistant.core.analysis import Prospect
from assistant.core.dice import contest
from assistant.core.errors import BadInput, in_field
from assistant.core.fields import fact
from assistant.core.long_jobs import tracked
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import capital, percent
from assistant.games.red_tide.air import superiority
from assistant.games.red_tide.air.missions import Flyer, Mission, Wing, check_package, in_rounds
from assistant.games.red_tide.combat.aftermath import sam_losers
from assistant.games.red_tide.combat.attack import Air, Attack
from assistant.games.red_tide.combat.combat_results import LADDER, RESULTS
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.lab.losses import LAND_POLICIES, Policy, RepeatedAttack
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.state import State
from assistant.games.red_tide.variants import variant_of
from assistant.wargame.pact_and_nato import SIDES, Side


class WhatIf(Attack, Question):
    policy: Policy = fact(
        "Policy",
        "How the players are assumed to choose, wherever the rules let them.",
        default_factory=Policy,
    )

    def working(self, context: Context) -> Working:
        """Returns the working of the first attack, as far as its column."""
        working = variant_of(context.board).working()
        working.include(self.as_question(Combat).ask(context))
        return working


def prospect_of(attacks: Iterable[tuple[Attack, Fraction]], context: Context, policy: Policy) -> Prospect:
    """Returns the prospect of an attack that may be any of these, each with its chance."""
    mix = list(attacks)
    scale = lcm(*(share.denominator for _, share in mix))  # whole weights are quicker than fractions
    chances, losses, worst, columns = Counter[str](), Counter[int](), dict[int, str](), set[str]()
    taken = cleared = defender_steps = 0
    for attack, share in tracked(mix, "the attacks that may follow") if mix[1:] else mix:
        fight, times = RepeatedAttack(attack, context, policy), int(share * scale)
        attackers, defenders = fight.attackers, fight.defenders
        if attack.defenders:
            columns.add(LADDER.name(fight.column(attackers, defenders)[0]))
        for result, ours, theirs, is_empty, ways in fight.outcomes(attackers, defenders):
            weight, lost = times * ways, attackers.steps - ours.steps
            chances[result] += weight
            losses[lost] += weight
            cleared += weight * is_empty
            taken += weight * (is_empty and result != "FC" and not attack.chemical and ours.could_advance)
            defender_steps += weight * (defenders.steps - theirs.steps)
            worst[lost] = min(worst.get(lost, result), result, key=list(RESULTS).index)
    total = chances.total()
    return Prospect(
        column=columns.pop() if len(columns) == 1 else None,
        taken=Fraction(taken, total),
        cleared=Fraction(cleared, total),
        attacker_steps=Fraction(sum(lost * weight for lost, weight in losses.items()), total),
        defender_steps=Fraction(defender_steps, total),
        worst_result=worst[max(losses)],
        worst_steps=max(losses),
        worst_chance=Fraction(losses[max(losses)], total),
        chances={result: Fraction(chances[result], total) for result in RESULTS if result in chances},
    )


def summary(prospect: Prospect) -> str:
    theirs, ours = float(prospect.defender_steps), float(prospect.attacker_steps)
    steps = f"on average the defender loses {theirs:.2f} steps and the attacker {ours:.2f}"
    return f"{percent(prospect.taken)} to take the hex; {steps}"


class AttackProspect(WhatIf):
    """An attack's chance to take the hex, each side's expected losses in steps, and the worst case."""

    name = "prospect"

    def ask(self, context: Context) -> Ruling[Prospect]:
        working, prospect = self.working(context), prospect_of([(self, Fraction(1))], context, self.policy)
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

    attacker_flyers: Wing = fact("Attacker's flyers", "The attacker's air units, before the air combat.", ())
    defender_flyers: Wing = fact("Defender's flyers", "The air units that the defender could send up.", ())
    closer_base: Side | None = fact(
        "Closer base", "The side whose base is closer to the hex, which adds 1 in the air combat.", None
    )

    def ask(self, context: Context) -> Ruling[ChainAnswer]:
        mission = self._mission(context)
        working, rounds = self.working(context), in_rounds(context)
        if superiority.is_contested(mission.wings, rounds):
            clash = superiority.Clash.between(mission.wings, self.closer_base, context)
            superiority.explain(clash, rounds, working)
        answer = ChainAnswer(self._branch(mission, context), self._branch(mission.but(enemies=()), context))
        enemy = SIDES.names[self.defender]
        working.say("14.3", f"If {enemy} stays at home: {summary(answer.unopposed.prospect)}")
        working.say("14.3", f"If it flies: {summary(answer.contested.prospect)}")
        policies = [name for name in Policy.model_fields if rounds or name != "air_withdraws"]
        self.policy.state(working, policies)
        change = f"{percent(answer.unopposed.prospect.taken)} to {percent(answer.contested.prospect.taken)}"
        return working.ruling(
            answer, f"{capital(enemy)}'s air turns the chance to take the hex from {change}"
        )

    def _mission(self, context: Context) -> Mission:
        for role, side, air, flyers in (
            ("attacker", self.side, self.attacker_air, self.attacker_flyers),
            ("defender", self.defender, self.defender_air, self.defender_flyers),
        ):
            if air:
                raise BadInput(f"{role}_air", f"give the air units here as {role}_flyers")
            check_package(side, flyers, f"{role}_flyers")
            for at, flyer in enumerate(flyers):
                with in_field(f"{role}_flyers[{at}]"):
                    alone = Mission(side=side, board=variant_of(context.board).board, over_combat=True)
                    alone.but(flyers=(flyer,)).check(State(), context)
        return Mission(
            side=self.side,
            board=variant_of(context.board).board,
            over_combat=True,
            flyers=self.attacker_flyers,
            enemies=self.defender_flyers,
            closer_base=self.closer_base,
        )

    def _branch(self, mission: Mission, context: Context) -> Branch:
        def support(flyers: Iterable[Flyer]) -> Air:
            return tuple(each.as_support for each in flyers if each.task == "support")

        sam = contest(DICE["nato"], DICE["pact"], sam_losers)
        attacks, lost = defaultdict[Attack, Fraction](Fraction), dict.fromkeys(mission.wings, Fraction(0))
        for fates, chance in tracked(
            superiority.outlook(mission, context, self.policy).items(), "the air combat"
        ):
            attack = self.but(attacker_air=support(fates[0].staying), defender_air=support(fates[1].staying))
            attacks[attack] += chance
            hit = Fraction(0)
            if variant_of(context.board).no_effect == "[S]":
                hit = prospect_of([(attack, Fraction(1))], context, self.policy).chances.get("[S]", hit)
            for side, fate in zip(lost, fates, strict=True):
                exposed = sum(share for losers, share in sam.items() if side in losers and fate.staying)
                lost[side] += chance * (fate.lost + hit * exposed)
        return Branch(prospect_of(attacks.items(), context, self.policy), *lost.values())
