"""The Lab view: an attack on a whole space."""

from typing import Any

from htpy import Node, p

from assistant.core.ruling import Working
from assistant.games.red_storm.combat.prospects import POLICIES, AttackProspect
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, fold, group
from assistant.ui.games.red_storm.combat.attack_form import AttackForm
from assistant.ui.games.red_storm.combat.attack_view import AttackView
from assistant.ui.play.part import Page
from assistant.ui.views.lab.lab_view import LabView
from assistant.ui.views.lab.rules_choice import UnderChosenRules
from assistant.wargame.game import Context
from assistant.wargame.pact_and_nato import SIDES


class _LabForm(UnderChosenRules, AttackForm):
    """The lab's own attack, which outlasts a step and is never logged."""

    name = "lab attack"
    kept = ("side", "policy")
    draft_lasts = "game"

    def start(self) -> Inputs:
        return {"side": "pact", "policy": "hold"}


class RedStormLab(LabView[State]):
    def __init__(self, page: Page[State]) -> None:
        calculator = page.part(AttackView).attack
        super().__init__(page)
        self._form, self._calculator = _LabForm(page), calculator

    @action
    def copy_calculator(self) -> None:
        """Fills the lab's form from the attack that the Attack view shows."""
        self._form.clear()
        self._form.update(**self._calculator.shown.values)

    def attack(self) -> AttackProspect | None:
        form = self._form
        second = {
            name: form[f"second_{name}"] for name in ("rating", "assets", "hits") if form[f"second_{name}"]
        }
        has_second = form["has_second"] and "rating" in second
        return form.build(AttackProspect, second=second if has_second else None) if form.is_ready else None

    def describe(self, attack: AttackProspect, context: Context[Any]) -> str:
        working = Working()
        attack.modified_rating(working, context)
        behind = f" and {attack.second.rating}" if attack.second else ""
        forces = f"{attack.rating} against {attack.defender_rating}{behind}"
        return "; ".join([forces, *(step.text for step in working.steps[1:])])

    def editor(self) -> Node:
        form = self._form
        behind = (
            form.flag("has_second", "Second defender"),
            form.flag("armour_behind", "Armour behind"),
            form.flag("armour_has_engineer", "It has engineers"),
        )
        second = form.unit(
            "Second", "second_", SIDES.enemy[form["side"]], form.hits_button("second_hits", "Second")
        )
        return [
            form.forces(),
            card(
                "Other units in the battle",
                group("At the back", behind, style="thirds"),
                fold("No retreat, other modifier", form.rarities()),
            ),
            second if form["has_second"] else None,
            group(
                "Lab form",
                button(
                    "Copy from Attack", do(self.copy_calculator), disabled=not self._calculator.shown.is_ready
                ),
                button("Clear", do(form.clear)),
            ),
        ]

    def assumptions(self) -> Node:
        form = self._form
        return card(
            "Where a player has a choice",
            p["When it may either take a hit or retreat, the defender:"],
            (
                button(text, do(form.set, "policy", each), on=form["policy"] == each)
                for each, text in POLICIES.items()
            ),
            p(".hint")[
                "The figures assume that choice, and count every roll of the dice. An eliminated unit "
                "counts as all the hits that it could still take. The lab never changes the saved game."
            ],
        )
