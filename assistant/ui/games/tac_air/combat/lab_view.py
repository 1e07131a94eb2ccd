"""The Lab view: a maneuver combat's form, and what the figures assume."""

from contextlib import suppress
from typing import Any

from htpy import Node, li, ul

from assistant.core.errors import BadInput
from assistant.core.words import listed
from assistant.games.tac_air.combat.maneuver import Combat
from assistant.games.tac_air.combat.prospects import CombatProspect
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, group
from assistant.ui.games.tac_air.combat.combat_views import MANEUVER, CombatView
from assistant.ui.games.tac_air.combat.forces import ForcesForm
from assistant.ui.play.part import Page
from assistant.ui.views.lab.lab_view import LabView
from assistant.ui.views.lab.rules_choice import UnderChosenRules
from assistant.wargame.game import Context

_ASSUMED = (
    "A defender that can retreat does so to avoid one level of disruption (7.3.2), unless it stands fast.",
    "Disruption is shared among a side's units so that as few as possible are destroyed.",
    "A hex is won when one defender retreats or is destroyed.",
    "The figures count every roll of the dice, on the Table One that you entered.",
    "The lab never changes the saved game.",
)


class _LabForm(UnderChosenRules, ForcesForm):
    draft_lasts = "game"  # the Lab's inputs stay when the game moves to another step


class TacAirLab(LabView[State]):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._form = _LabForm(page, CombatProspect, "Lab", MANEUVER, ["stands_fast"])
        self._calculator = page.part(CombatView).maneuver

    @action
    def copy_calculator(self) -> None:
        self._form.draft = self._calculator.shown.used(Combat, self._calculator.shown.values) | {"roll": None}

    def attack(self) -> CombatProspect | None:
        return self._form.build(CombatProspect) if self._form.is_whole else None

    def describe(self, attack: CombatProspect, context: Context[Any]) -> str:
        ours, theirs = (unit.a for unit in attack.attackers), (unit.b for unit in attack.defenders)
        steps = attack.ask(context).steps
        modifiers = (step.text for step in steps if step.value and step.rule != "7.1.3")
        return "; ".join([f"{listed(ours)} against {listed(theirs)}", *modifiers])

    def editor(self) -> Node:
        copy = button(
            "Copy from Combat", do(self.copy_calculator), disabled=not self._calculator.shown.is_whole
        )
        return [
            self._form.trays(self._totals()),
            self._form.conditions(),
            group("Lab form", copy, button("Clear", do(self._form.clear))),
        ]

    def _totals(self) -> tuple[int, int] | None:
        with suppress(BadInput):
            if self._form.is_whole:
                answer = self._form.build(Combat).ask(self.context).answer
                return answer.attack, answer.defense
        return None

    def assumptions(self) -> Node:
        return card("What is assumed", ul(".hint")[(li[each] for each in _ASSUMED)])
