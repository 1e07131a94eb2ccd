"""The Lab view: one attack form, the policy that its choices follow, and a page for each study."""

from typing import Any, get_args

from htpy import Node, div, p

from assistant.core.errors import BadInput
from assistant.core.hexes import DIRECTIONS
from assistant.core.words import capital, listed
from assistant.games.red_tide.attack import Attack
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.lab.inputs import LAB
from assistant.games.red_tide.lab.losses import Policy
from assistant.games.red_tide.lab.prospects import AttackProspect
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import SIDE_NAMES
from assistant.games.red_tide.state import State
from assistant.games.red_tide.terrain import terrain_chart
from assistant.ui.lab.compare import Compare
from assistant.ui.lab.page import LabPage
from assistant.ui.lab.sweep import Sweep
from assistant.ui.parts import card, columns, group, key, menu, tabs, verdict
from assistant.ui.red_tide.attack_editor import AttackEditor
from assistant.ui.red_tide.attack_form import AttackForm, Piece, Role
from assistant.ui.red_tide.lab.share_page import SharePage
from assistant.ui.red_tide.lab.studies import BestPage, ChainPage, SiegePage
from assistant.ui.red_tide.part import RedTideView
from assistant.ui.red_tide.terrain_chips import CROSSING_NAMES, TerrainChips
from assistant.ui.view import Page, action, choose, do, sentence


class _Editor(AttackEditor):
    """With each unit's steps, its back, and where it attacks from."""

    name = "lab attack"

    @action
    def set_detail(self, role: Role, position: int, what: str, value: object) -> None:
        with self._changing() as form:
            for unit in form.force(role).units[position : position + 1]:
                unit.more[what] = value

    def _details(self, role: Role, position: int, unit: Piece) -> Node:
        def detail(what: str, caption: str, choices: dict[Any, str]) -> Node:
            return menu(
                caption,
                choices,
                unit.more.get(what, next(iter(choices))),
                choose(self.set_detail, role, position, what),
            )

        backs = sorted({*range(min(unit.figure, 30) + 1), unit.more.get("back") or 0})
        crossings = {across: CROSSING_NAMES[across] for across in terrain_chart(self.table).crossings}
        return [
            detail("steps", "Steps", {2: "2, full strength", 1: "1"}),
            detail("back", "Its back", {None: "Half (estimated)", **{each: str(each) for each in backs}}),
            detail("from", "From", {None: "Anywhere", **{each: each for each in DIRECTIONS}})
            if role == "attack"
            else None,
            detail("across", "Across", {None: "Dry ground", **crossings}) if role == "attack" else None,
        ]

    def _interception(self) -> Node:
        return None


class LabView(RedTideView):
    name = "lab"
    title = "Lab"
    icon = "M9 3h6M10 3v6l-5 10a1.500 1.500 0 0 0 1.400 2h11.200a1.500 1.500 0 0 0 1.400-2l-5-10V3M7.500 15h9"
    is_secondary = True

    def __init__(self, page: Page[State], chips: TerrainChips, calculator: AttackEditor) -> None:
        super().__init__(page)
        self._editor, self._calculator = _Editor(page, lambda form: None, chips), calculator
        self._policy = Policy()
        self._reveals = False
        pages: list[LabPage[State]] = [
            Compare(page, self._describe),
            Sweep(page, LAB),
            ChainPage(page),
            SiegePage(page),
            BestPage(page),
            SharePage(page, self._editor, lambda: self._policy),
        ]
        self._pages, self._tab = {each.title: each for each in pages}, pages[0].title

    def leave_game(self) -> None:
        self._editor.clear("pact")

    def load(self, attack: Attack) -> None:
        self._editor.load(AttackForm.of(attack, self.variant))
        self.show(self.name)

    @action
    def copy_calculator(self) -> None:
        if question := self._calculator.entered.question():
            self.load(question)

    @action
    def use(self, tab: str) -> None:
        """On a phone the study is below the form, so a finished form is scrolled past."""
        self._tab, self._reveals = tab, self._editor.entered.question() is not None

    @action
    def set_policy(self, name: str, value: str) -> None:
        self._policy = Policy.parse(self._policy.as_json() | {name: value})

    def _describe(self, attack: Attack, table: Table) -> str:
        shifts = (step.text for step in attack.as_question(Combat).ask(table).steps if step.value)
        ours, theirs = (unit.attack for unit in attack.attackers), (unit.defense for unit in attack.defenders)
        forces = f"{capital(SIDE_NAMES[attack.side])}, {listed(ours)} against {listed(theirs) or 'a leader'}"
        return "; ".join([forces, *shifts])

    def render(self) -> Node:
        try:
            combat = self._editor.entered.question()
            attack = combat and combat.as_question(AttackProspect, policy=self._policy)
            headline, cards = self._pages[self._tab].draw(attack)
        except BadInput as error:
            headline, cards = verdict("✕", sentence(error), style="bad"), p(".problem")[sentence(error)]
        keys = group(
            "Lab form",
            key(
                "Copy from Combat",
                do(self.copy_calculator),
                disabled=not self._calculator.entered.attack.units,
            ),
            key("Clear", do(self._editor.clear, self._editor.entered.side), name="Clear the attack"),
        )
        return [
            tabs("Lab pages", self._pages, self._tab, lambda tab: do(self.use, tab)),
            headline,
            div(".lab")[
                columns(
                    [self._editor.render(), keys],
                    div(".column", data_key=self._tab, data_reveal=self._reveals)[cards],
                    self._policies(),
                )
            ],
        ]

    def _policies(self) -> Node:
        menus = (
            menu(
                field.title or name,
                {each: capital(each.replace("_", " ")) for each in get_args(field.annotation)},
                getattr(self._policy, name),
                choose(self.set_policy, name),
            )
            for name, field in sorted(Policy.model_fields.items(), key=lambda each: each[0].startswith("air"))
        )
        return card(
            "Where a player has a choice",
            menus,
            p(".hint")["Every figure is exact under these. The lab never changes the saved game."],
        )
