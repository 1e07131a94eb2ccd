"""The lab, on the attack that the Combat view holds."""

from typing import Any

from htpy import Node, p

from assistant.core.words import listed
from assistant.games.iron_tide.combat.prospects import ATTACKER, POLICIES, Policy, Prospects
from assistant.games.iron_tide.movement.terrain import GROUNDS
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, switch
from assistant.ui.games.iron_tide.combat.combat_view import CombatView
from assistant.ui.games.iron_tide.combat.counters import factor
from assistant.ui.play.part import Page
from assistant.ui.views.lab.lab_view import LabView
from assistant.wargame.game import Context


class IronTideLab(LabView[State]):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._form = page.part(CombatView).attack
        self._policy: Policy = "retreat"

    @action
    def set_policy(self, policy: Policy) -> None:
        self._policy = policy

    def attack(self) -> Prospects | None:
        return self._form.build(Prospects, policy=self._policy) if self._form.is_whole else None

    def describe(self, attack: Prospects, context: Context[Any]) -> str:
        guns = attack.attacker_artillery, attack.defender_artillery
        divisions = attack.attacker_divisions, attack.defender_integrity
        facts = {
            listed(GROUNDS[ground].lower() for ground in attack.terrain): True,
            "town": attack.town,
            "river": attack.across_river,
            str(attack.position): attack.position,
            "artillery {} against {}".format(*guns): any(guns),
            "whole divisions {} against {:d}".format(*divisions): any(divisions),
            "attacker's air": attack.attacker_air or attack.attacker_air_arrived,
            "defender's air": attack.defender_air or attack.defender_air_arrived,
            POLICIES[attack.policy].lower(): True,
        }
        forces = ("+".join(map(factor, units)) for units in (attack.attacking, attack.defenders))
        return (
            f"{SIDES.labels[attack.side]} {' against '.join(forces)}; "
            f"{', '.join(fact for fact, holds in facts.items() if holds)}"
        )

    def editor(self) -> Node:
        form = self._form
        again = button("Study the attack that was rolled", do(form.same_again)) if form.is_rolled else None
        return [again, form.forces(), form.ground(), form.rarities()]

    def assumptions(self) -> Node:
        names = {policy: policy.capitalize() for policy in POLICIES}
        return card(
            "What is assumed",
            switch("The defender's policy", names, self._policy, lambda policy: do(self.set_policy, policy)),
            p[f"{POLICIES[self._policy]} (11.8). {ATTACKER} (11.78)."],
            p(".hint")[
                "The figures also assume that a regiment has all three steps unless you give it fewer, that "
                "no retreat passes through an enemy zone of control, and that only units "
                "that fight take losses."
            ],
        )
