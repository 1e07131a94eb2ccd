"""The Lab view: a maneuver combat's form, and what the figures assume."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

from htpy import Node, li, ul

from assistant.core.errors import BadInput
from assistant.core.words import listed
from assistant.games.game import Table
from assistant.games.tac_air.lab import CombatProspect
from assistant.games.tac_air.maneuver import Combat
from assistant.games.tac_air.state import State
from assistant.ui.lab.lab_view import LabView
from assistant.ui.parts import card, group, key
from assistant.ui.tac_air.combat_views import MANEUVER
from assistant.ui.tac_air.controls import in_play
from assistant.ui.tac_air.forces import ForcesForm
from assistant.ui.view import Page, action, do

_ASSUMED = (
    "A defender that can retreat does so to spare a level (7.3.2), unless it stands fast.",
    "Levels are spread over several units so that as few as possible are destroyed.",
    "A hex is won when one defender retreats or is destroyed.",
    "Every figure is exact, on your own Table One. The lab never changes the saved game.",
)


class TacAirLab(LabView[State]):
    def __init__(self, page: Page[State], calculator: ForcesForm) -> None:
        super().__init__(page)
        self._form = ForcesForm(page, CombatProspect, "Lab", MANEUVER, ["stands_fast"])
        self._calculator = calculator

    @action
    def copy_calculator(self) -> None:
        self._form.clear()
        self._form.units, self._form.values = deepcopy((self._calculator.units, self._calculator.values))

    def attack(self) -> CombatProspect | None:
        return CombatProspect.parse(self._form.facts()) if self._form.is_whole else None

    def describe(self, attack: CombatProspect, table: Table[Any]) -> str:
        ours, theirs = (unit.a for unit in attack.attackers), (unit.b for unit in attack.defenders)
        steps = attack.ask(table).steps
        modifiers = (step.text for step in steps if step.value and step.rule != "7.1.3")
        return "; ".join([f"{listed(ours)} against {listed(theirs)}", *modifiers])

    def editor(self) -> Node:
        copy = key("Copy from Combat", do(self.copy_calculator), disabled=not self._calculator.is_whole)
        return [
            self._form.trays(self._totals()),
            self._form.conditions(),
            group("Lab form", copy, key("Clear", do(self._form.clear))),
        ]

    def _totals(self) -> tuple[int, int] | None:
        with suppress(BadInput):
            if self._form.is_whole:
                answer = (
                    Combat.parse(in_play(Combat, self._form.facts(), self._form.options))
                    .ask(self.table)
                    .answer
                )
                return answer.attack, answer.defense
        return None

    def assumptions(self) -> Node:
        return card("What is assumed", ul(".hint")[(li[each] for each in _ASSUMED)])
