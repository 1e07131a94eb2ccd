"""Share out: which stacks should attack which hexes, from the map or from the form."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import listed, percent
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.lab.losses import Policy
from assistant.games.red_tide.lab.prospects import AttackProspect
from assistant.games.red_tide.lab.share_out import (
    MOST_TARGETS,
    Objective,
    Share,
    ShareOut,
    ShareOutAnswer,
    from_the_map,
)
from assistant.games.red_tide.map.terrain import Across, across_name, terrain_name
from assistant.games.red_tide.sides import ENEMY
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.parts import button, card, fold, group, reasons, submit, switch, verdict
from assistant.ui.games.red_tide.combat.attack_editor import AttackEditor
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.ui.views.lab.page import LabPage


class _Target(NamedTuple):
    objective: Objective
    across: Across | None
    barred: set[int]  # the stacks that cannot reach it, by their serial numbers


class SharePage(RedTidePart, LabPage[State]):
    name = "share"
    title = "Share"

    def __init__(self, page: Page[State], editor: AttackEditor, policy: Callable[[], Policy]) -> None:
        super().__init__(page)
        self._editor, self._policy = editor, policy
        self._goal, self._side = "hexes", editor.entered.side
        self.leave_game()

    def leave_game(self) -> None:
        self._hexes: list[Hex] = []
        self._typed_targets: list[_Target] = []

    def catch_up(self) -> None:
        self._hexes = [hex for hex in self._hexes if hex in self._in_contact]
        if self._side != self._editor.entered.side:
            self._side, self._typed_targets = self._editor.entered.side, []

    @property
    def _in_contact(self) -> list[Hex]:
        hexes = self.here.position.hexes_of(ENEMY[self._editor.entered.side], leaders=True)
        return [hex for hex in sorted(hexes) if map_attacks.possible_attackers(self.state, self.context, hex)]

    @action
    def set_goal(self, goal: str) -> None:
        self._goal = goal

    @action
    def toggle_hex(self, hex: Hex) -> None:
        if hex not in self._hexes:
            self._check_room(len(self._hexes))
        self._hexes = sorted({*self._hexes} ^ {hex})

    @action
    def add_target(self) -> None:
        form = self._editor.entered
        self._check_room(len(self._typed_targets))
        combat = form.question()
        if combat is None:
            raise BadInput("target", "first tap in the stacks, and this target's defenders and terrain")
        given = {"defenders": combat.defenders, "terrain": combat.terrain, "leaders": combat.defender_leaders}
        points = self.typed_number("points") if self.typed("points") else None
        self._typed_targets.append(_Target(Objective.parse(given | {"points": points}), form.across, set()))
        form.defense.units, form.defense.leader, form.terrain, form.across = [], None, set(), None
        self._editor.load(form)
        self._hexes = []
        self.fill("points")

    def _check_room(self, targets: int) -> None:
        if targets >= MOST_TARGETS:
            raise BadInput("targets", f"the limit is {MOST_TARGETS}")

    @action
    def remove_target(self, at: int) -> None:
        del self._typed_targets[at : at + 1]

    @action
    def toggle_reach(self, at: int, stack: int) -> None:
        for target in self._typed_targets[at : at + 1]:
            target.barred.symmetric_difference_update({stack})

    def _question(self) -> ShareOut | None:
        form, common = self._editor.entered, {"goal": self._goal, "policy": self._policy()}
        if self._hexes:
            return ShareOut.parse(from_the_map(self.state, self.context, self._hexes) | common)
        if not (self._typed_targets and form.attack.units):
            return None
        stacks = [
            {
                "name": f"#{stack + 1} ({unit.figure})",
                "units": [
                    {"attack": unit.figure, "nation": unit.nation, "support": unit.support} | unit.more
                ],
                "reaches": [
                    {"target": at} | ({"across": target.across} if target.across else {})
                    for at, target in enumerate(self._typed_targets)
                    if unit.serial not in target.barred
                ],
            }
            for stack, unit in enumerate(form.attack.units)
        ]
        return ShareOut.parse(
            {
                "side": form.side,
                "stacks": stacks,
                "targets": [target.objective for target in self._typed_targets],
            }
            | common
        )

    def draw(self, attack: AttackProspect | None) -> tuple[Node, Node]:
        try:
            headline, plan = self._plan(self._question())
        except BadInput as error:
            headline, plan = verdict("✕", sentence(error), style="bad"), p(".problem")[sentence(error)]
        form, hint = (
            self._editor.entered,
            "Air, the attacking leader and the conditions in the form do not count here.",
        )
        is_ignored = (
            form.conditions or form.other_shift or form.attack.air or form.defense.air or form.attack.leader
        )
        return headline, [p(".finding.bad")[hint] if is_ignored else None, plan, self._targets()]

    def _plan(self, question: ShareOut | None) -> tuple[Node, Node]:
        if question is None:
            return verdict(
                "?",
                b["Give the stacks and the targets"],
                "Up to 12 stacks, on up to 4 targets.",
                style="waiting",
            ), None
        ruling: Ruling[ShareOutAnswer] = self.ask_once(question)

        def names(stacks: tuple[int, ...]) -> str:
            return listed(question.stacks[each].name for each in stacks)

        def row(at: int, share: Share) -> Node:
            name, odds = question.targets[at].name or f"Target {at + 1}", share.prospect
            return div(".option")[
                span[b[name], small[names(share.stacks) or "Leave it alone"]],
                b[f"{odds.column or 'DE'} · {percent(odds.taken)}"] if odds else None,
            ]

        answer = ruling.answer
        rows = (row(*each) for each in enumerate(answer.shares))
        spare = f"Spare: {names(answer.spare) or 'none'}"
        headline = verdict(f"{float(answer.expected):.2f}", b[f"{question.goal.title()} expected"], spare)
        return headline, card("The best plan", rows, fold("Reasons", reasons(ruling)))

    def _targets(self) -> Node:
        hexes = [
            button(hex, do(self.toggle_hex, hex), name=f"Target {hex}", on=hex in self._hexes)
            for hex in self._in_contact
        ]
        return card(
            "Targets",
            switch(
                "Goal",
                {"hexes": "Most hexes", "points": "Most points"},
                self._goal,
                lambda goal: do(self.set_goal, goal),
            ),
            [
                p(".hint")["From the map, with every stack beside them:"],
                group("Hexes in contact", hexes, style="chips"),
            ]
            if hexes
            else None,
            None
            if self._hexes
            else [self._typed_target(at, *each) for at, each in enumerate(self._typed_targets)],
            p(".hint")[
                (
                    "From the form: each attacking counter is a stack. "
                    "Tap in one target's defenders, terrain and river, and add it."
                )
            ],
            self.form(
                "target",
                do(self.add_target),
                self.field("points", "Its points", digits=True, hint="optional"),
                submit("Add the target"),
            ),
        )

    def _typed_target(self, at: int, target: Objective, across: Across | None, barred: set[int]) -> Node:
        about = (
            f"{listed(unit.defense for unit in target.defenders) or 'A leader'}, "
            f"{terrain_name(target.terrain).lower()}{f', across a {across_name(across)}' if across else ''}"
        )
        stacks = (
            button(
                unit.figure,
                do(self.toggle_reach, at, unit.serial),
                name=f"Stack {stack + 1} reaches target {at + 1}",
                on=unit.serial not in barred,
            )
            for stack, unit in enumerate(self._editor.entered.attack.units)
        )
        return div(".marker", data_key=at)[
            div(".listed")[
                span(".about")[
                    b[f"Target {at + 1}"],
                    small[about + ("" if target.points is None else f", {target.points} points")],
                ],
                button("✕", do(self.remove_target, at), style="quiet", name=f"Remove target {at + 1}"),
            ],
            fold("Stacks that reach it", group(f"Reach of target {at + 1}", stacks, style="chips")),
        ]
