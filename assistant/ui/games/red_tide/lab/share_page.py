"""Share out: which stacks should attack which hexes, from the map or from the form."""

from collections.abc import Callable
from itertools import count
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
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.component import sentence
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, fold, group, reasons, submit, switch, verdict
from assistant.ui.games.red_tide.combat.attack_form import AttackForm
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.ui.views.lab.page import LabPage
from assistant.wargame.pact_and_nato import SIDES, Side

_target_ids = count(1)


class _Target(NamedTuple):
    """A target that was tapped into the form, and not taken from the map."""

    id: int
    side: Side  # of the attackers
    objective: Objective
    across: Across | None
    barred: set[int]  # the ids of the stacks that cannot reach it


class SharePage(RedTidePart, LabPage[State]):
    name = "share"
    title = "Share"
    _picked_hexes = per_board[list[Hex]]([])
    _added = per_board[list[_Target]]([])

    def __init__(self, page: Page[State], form: AttackForm, policy: Callable[[], Policy]) -> None:
        super().__init__(page)
        self._form, self._policy, self._goal = form, policy, "hexes"

    @property
    def _hexes(self) -> list[Hex]:
        """The targets that were picked on the map, and that can still be attacked."""
        return [hex for hex in self._in_contact if hex in self._picked_hexes] if self._picked_hexes else []

    @property
    def _typed_targets(self) -> list[_Target]:
        return [target for target in self._added if target.side == self._form["side"]]

    @property
    def _in_contact(self) -> list[Hex]:
        hexes = self.here.position.hexes_of(SIDES.enemy[self._form["side"]], leaders=True)
        return [hex for hex in sorted(hexes) if map_attacks.possible_attackers(self.state, self.context, hex)]

    @action
    def set_goal(self, goal: str) -> None:
        self._goal = goal

    @action
    def toggle_hex(self, hex: Hex) -> None:
        if hex not in self._hexes:
            self._check_room(len(self._hexes))
        self._picked_hexes = sorted({*self._hexes} ^ {hex})

    @action
    def add_target(self) -> None:
        form = self._form
        self._check_room(len(self._typed_targets))
        combat = form.question()
        if combat is None:
            raise BadInput("target", "first enter the stacks, and this target's defenders and terrain")
        given = {"defenders": combat.defenders, "terrain": combat.terrain, "leaders": combat.defender_leaders}
        points = self.typed_number("points") if self.typed("points") else None
        objective = Objective.parse(given | {"points": points})
        self._added.append(_Target(next(_target_ids), combat.side, objective, form["across"], set()))
        form.update(defenders=[], defender_leaders=[], terrain=[], across=None)
        self._picked_hexes = []
        self.fill("points")

    def _check_room(self, targets: int) -> None:
        if targets >= MOST_TARGETS:
            raise BadInput("targets", f"the limit is {MOST_TARGETS}")

    @action
    def remove_target(self, id: int) -> None:
        self._added = [target for target in self._added if target.id != id]

    @action
    def toggle_reach(self, id: int, stack: int) -> None:
        for target in (each for each in self._added if each.id == id):
            target.barred.symmetric_difference_update({stack})

    def _question(self) -> ShareOut | None:
        form, common = self._form, {"goal": self._goal, "policy": self._policy()}
        if self._hexes:
            return ShareOut.parse(from_the_map(self.state, self.context, self._hexes) | common)
        if not (self._typed_targets and form.attack.units):
            return None
        stacks = [
            {
                "name": f"Stack {stack + 1} (strength {unit['attack']})",
                "units": [unit],
                "reaches": [
                    {"target": at} | ({"across": target.across} if target.across else {})
                    for at, target in enumerate(self._typed_targets)
                    if unit.id not in target.barred
                ],
            }
            for stack, unit in enumerate(form.attack.units)
        ]
        return ShareOut.parse(
            {
                "side": form["side"],
                "stacks": stacks,
                "targets": [target.objective for target in self._typed_targets],
            }
            | common
        )

    def draw(self, attack: AttackProspect | None) -> tuple[Node, Node]:
        try:
            headline, plan = self._plan(self._question())
        except BadInput as error:
            headline, plan = verdict("✕", sentence(error), style="bad"), None
        hint = "This page ignores the air units, the attacking leader and the conditions in the form."
        is_ignored = self._form.support() or self._form["attacker_leaders"]
        return headline, [p(".finding.bad")[hint] if is_ignored else None, plan, self._targets()]

    def _plan(self, question: ShareOut | None) -> tuple[Node, Node]:
        if question is None:
            return verdict(
                "?",
                b["Enter the attacking stacks and their targets"],
                "You then see which should attack which, for up to 12 stacks and 4 targets.",
                style="waiting",
            ), None
        ruling: Ruling[ShareOutAnswer] | None = self.ask_aside(question)
        if ruling is None:
            return self.progress(), None

        def names(stacks: tuple[int, ...]) -> str:
            return listed(question.stacks[each].name for each in stacks)

        def row(at: int, share: Share) -> Node:
            name, odds = question.targets[at].name or f"Target {at + 1}", share.prospect
            return div(".option")[
                span[b[name], small[names(share.stacks) or "Do not attack it"]],
                b[f"{odds.column or 'DE'} · {percent(odds.taken)}"] if odds else None,
            ]

        answer = ruling.answer
        rows = (row(*each) for each in enumerate(answer.shares))
        spare = f"Stacks not needed: {names(answer.spare) or 'none'}"
        headline = verdict(
            f"{float(answer.expected):.2f}",
            b[f"{question.goal.title()} taken on average, with the best plan"],
            spare,
        )
        key = p(".hint")[
            "Each target shows the stacks that attack it, their odds and their chance to take it."
        ]
        return headline, card("The best plan", key, rows, fold("Reasons", reasons(ruling)))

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
                p(".hint")[
                    "Tap the enemy hexes to attack. Every stack next to them on the map may take part."
                ],
                group("Hexes in contact", hexes, style="chips"),
            ]
            if hexes
            else None,
            None
            if self._hexes
            else [self._typed_target(at, each) for at, each in enumerate(self._typed_targets)],
            p(".hint")[
                (
                    "To add a target by hand, enter its defenders, terrain and river in the form, and tap "
                    "“Add the target”. Each attacking counter in the form stands for one whole stack."
                )
            ],
            self.form(
                "target",
                do(self.add_target),
                self.field("points", "Victory points for taking it", digits=True, hint="optional"),
                submit("Add the target"),
            ),
        )

    def _typed_target(self, at: int, added: _Target) -> Node:
        target, across = added.objective, added.across
        about = (
            f"{listed(unit.defense for unit in target.defenders) or 'A leader'}, "
            f"{terrain_name(target.terrain).lower()}{f', across a {across_name(across)}' if across else ''}"
        )
        stacks = (
            button(
                unit["attack"],
                do(self.toggle_reach, added.id, unit.id),
                name=f"Stack {stack + 1} reaches target {at + 1}",
                on=unit.id not in added.barred,
            )
            for stack, unit in enumerate(self._form.attack.units)
        )
        return div(".marker", data_key=added.id)[
            div(".listed")[
                span(".about")[
                    b[f"Target {at + 1}"],
                    small[about + ("" if target.points is None else f", {target.points} points")],
                ],
                button("✕", do(self.remove_target, added.id), style="quiet", name=f"Remove target {at + 1}"),
            ],
            fold("Stacks that reach it", group(f"Reach of target {at + 1}", stacks, style="chips")),
        ]
