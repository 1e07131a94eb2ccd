"""The Lab view: one attack form, the policy that its choices follow, and a page for each study."""

from typing import Any, get_args

from htpy import Node, p

from assistant.core.hexes import DIRECTIONS
from assistant.core.words import capital, listed
from assistant.games.red_tide.combat.attack import Attack
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.lab.losses import Policy, in_words
from assistant.games.red_tide.lab.prospects import AttackProspect
from assistant.games.red_tide.map.terrain import terrain_chart
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.form import Form, Inputs
from assistant.ui.framework.parts import button, card, group, menu
from assistant.ui.framework.unit_list import ListedUnit
from assistant.ui.games.red_tide.chronicle import CHRONICLE
from assistant.ui.games.red_tide.combat.attack_form import AttackForm, inputs_of
from assistant.ui.games.red_tide.combat.combat_view import CombatView
from assistant.ui.games.red_tide.combat.forces import ForceList
from assistant.ui.games.red_tide.lab.share_page import SharePage
from assistant.ui.games.red_tide.lab.studies import BestPage, ChainPage, SiegePage
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.games.red_tide.terrain_chips import CROSSING_NAMES
from assistant.ui.play.part import Page
from assistant.ui.views.lab.forecast_page import ForecastPage
from assistant.ui.views.lab.lab_view import LabView
from assistant.ui.views.lab.rules_choice import UnderChosenRules
from assistant.wargame.pact_and_nato import SIDES


class _LabForceList(ForceList):
    """A force whose details also ask for each unit's steps, its back, and where it attacks from."""

    def details(self, unit: ListedUnit) -> Node:
        def detail(name: str, caption: str, choices: dict[Any, str]) -> Node:
            return menu(
                caption, choices, unit.get(name, next(iter(choices))), choose(self.change, unit.id, name)
            )

        backs = sorted({*range(min(unit[self.strength], 30) + 1), unit.get("back") or 0})
        crossings = {each: CROSSING_NAMES[each] for each in terrain_chart(self.of_form.context).crossings}
        approach = [
            detail("from", "Attacks from", {None: "Any direction", **{each: each for each in DIRECTIONS}}),
            detail("across", "Attacks across", {None: "No river", **crossings}),
        ]
        return [
            super().details(unit),
            detail("steps", "Steps", {2: "2, full strength", 1: "1, its last"}),
            detail(
                "back",
                "Strength when flipped",
                {None: "Half (estimated)", **{each: str(each) for each in backs}},
            ),
            approach if self.attacks else None,
        ]


class _LabForm(UnderChosenRules, AttackForm):
    name = "lab attack"
    draft_lasts = "game"  # a study is no part of a step
    force_kind, offers_interception = _LabForceList, False

    def start(self) -> Inputs:
        return {"side": "pact"}

    @property
    def draft_key(self) -> tuple[str, ...]:
        """Each map has its own draft, since their terrain and nations differ."""
        return self.context.in_view, *super().draft_key


class _PolicyForm(Form):
    """The choices that the lab assumes the players to make."""

    name = "lab policy"
    draft_lasts = "page"

    def policy(self) -> Policy:
        return Policy.parse(dict(self.draft))


class RedTideLab(LabView[State], RedTidePart):
    def __init__(self, page: Page[State]) -> None:
        self._form, self._calculator = _LabForm(page), page.part(CombatView).attack
        self._choices = _PolicyForm(page)
        share = SharePage(page, self._form, self._choices.policy)
        forecast = ForecastPage(page, CHRONICLE.standing)
        super().__init__(page, ChainPage(page), SiegePage(page), BestPage(page), share, forecast=forecast)

    def load(self, attack: Attack) -> None:
        self._form.draft = inputs_of(attack)
        self.show(self.tab)

    @action
    def copy_calculator(self) -> None:
        if question := self._calculator.shown.question():
            self.load(question)

    @action
    def set_policy(self, name: str, value: str) -> None:
        self._choices.draft = Policy.parse({**self._choices.draft, name: value}).as_json()

    def describe(self, attack: Attack, context: Context) -> str:
        shifts = (step.text for step in attack.as_question(Combat).ask(context).steps if step.value)
        ours, theirs = (unit.attack for unit in attack.attackers), (unit.defense for unit in attack.defenders)
        forces = f"{SIDES.titles[attack.side]}, {listed(ours)} against {listed(theirs) or 'a leader'}"
        return "; ".join([forces, *shifts])

    def attack(self) -> AttackProspect | None:
        combat = self._form.question()
        return combat.as_question(AttackProspect, policy=self._choices.policy()) if combat else None

    def editor(self) -> Node:
        buttons = group(
            "Lab form",
            button(
                "Copy from Combat",
                do(self.copy_calculator),
                disabled=not self._calculator.shown["attackers"],
            ),
            button("Clear", do(self._form.clear), name="Clear the attack"),
        )
        return [self._form.editor(), buttons]

    def assumptions(self) -> Node:
        menus = (
            menu(
                field.title or name,
                {each: capital(in_words(each)) for each in get_args(field.annotation)},
                getattr(self._choices.policy(), name),
                choose(self.set_policy, name),
            )
            for name, field in sorted(Policy.model_fields.items(), key=lambda each: each[0].startswith("air"))
        )
        return card(
            "Where a player has a choice",
            p(".hint")[
                "Some results let a player choose. The figures assume the choices below. "
                "The lab never changes the saved game."
            ],
            menus,
        )
