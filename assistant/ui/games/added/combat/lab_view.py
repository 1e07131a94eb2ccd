"""The Lab view of an added game: an attack's form, and what the figures assume."""

from htpy import Node, li, p, ul

from assistant.core.words import columns, listed, signed
from assistant.games.added.combat.prospects import MOST_STEPS, CombatProspect, unexplained, usual_steps
from assistant.games.added.state import AddedContext, State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, group
from assistant.ui.games.added.chronicle import chronicle
from assistant.ui.games.added.combat.attack_form import AttackForm
from assistant.ui.games.added.combat.combat_view import CombatView
from assistant.ui.games.added.combat.forces import ROLES
from assistant.ui.games.added.tabs import RULES
from assistant.ui.play.part import Page
from assistant.ui.views.lab.forecast_page import ForecastPage
from assistant.ui.views.lab.lab_view import LabView

_STEPS = {"steps_per_attacker": "Steps of each attacker", "steps_per_defender": "Steps of each defender"}
_COPIED = (*ROLES, "side", "terrain", "conditions", "shift", "modifier")
_ABOUT_LOSSES = (
    "Every unit of a side has the same number of steps.",
    "A defender that must retreat has room to do so, and so clears the hex.",
    "In an exchange the attacker gives up the fewest whole units that match the defenders' strength.",
)
_ALWAYS = (
    "The figures count every roll of the dice. A forbidden attack does nothing.",
    "The lab never changes the saved game.",
)


class _LabForm(AttackForm):
    name = "lab form"
    draft_lasts = "game"  # the Lab's inputs stay when the game moves to another step

    def start(self) -> Inputs:
        return {**super().start(), **dict.fromkeys(_STEPS, usual_steps(self.rules))}


class AddedLab(LabView[State]):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page, forecast=ForecastPage(page, chronicle(page.open_game.game).standing))
        self._form, self._calculator = _LabForm(page), page.part(CombatView)

    @action
    def copy_calculator(self) -> None:
        values = self._calculator.shown.values
        self._form.draft = {name: values[name] for name in _COPIED if name in values}

    def attack(self) -> CombatProspect | None:
        return self._form.build(CombatProspect) if all(map(self._form.items, ROLES)) else None

    def describe(self, attack: CombatProspect, context: AddedContext) -> str:
        facts = (
            f"{listed(attack.attackers)} against {listed(attack.defenders)}",
            *attack.terrain,
            *(name + f" ({count})" * (count > 1) for name, count in attack.conditions.items()),
            attack.shift and columns(attack.shift),
            attack.modifier and f"{signed(attack.modifier)} to the roll",
            not attack.answer(context).column and "forbidden",
        )
        return "; ".join(str(fact) for fact in facts if fact)

    def editor(self) -> Node:
        form, has_attack = self._form, all(map(self._calculator.shown.items, ROLES))
        steps = [form.count(name, title, range(1, MOST_STEPS + 1)) for name, title in _STEPS.items()]
        copy = button("Copy from Combat", do(self.copy_calculator), disabled=not has_attack)
        return [
            form.strengths_and_terrain(),
            form.conditions(None if unexplained(form.rules) else steps),
            group("Lab form", copy, button("Clear", do(form.clear))),
        ]

    def assumptions(self) -> Node:
        codes = unexplained(self.state.rules)
        lacking = [
            p[f"To count losses and cleared hexes, give the losses and retreats of {listed(codes)}."],
            button("Say what the results do", RULES.page("Results").link),
        ]
        assumed = (*(() if codes else _ABOUT_LOSSES), *_ALWAYS)
        return card(
            "What is assumed", lacking if codes else None, ul(".hint")[(li[each] for each in assumed)]
        )
