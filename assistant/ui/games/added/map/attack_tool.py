"""The Attack tool: tap the defender, then the attackers, roll, and carry out the result."""

from typing import Any, Self, cast

from htpy import Node, b, div, p, small, span

from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import capital, mixed
from assistant.games.added.battles.declaration import (
    Orders,
    able_to_attack,
    combat_of,
    terrain_of,
    warnings,
)
from assistant.games.added.battles.events import Battle
from assistant.games.added.battles.fighting import fight
from assistant.games.added.combat.odds import dice_for
from assistant.games.added.combat.question import Combat, CombatAnswer
from assistant.games.added.rules import Terrain
from assistant.games.added.state import AddedUnit, State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    cited,
    fold,
    group,
    reasons,
    verdict,
)
from assistant.ui.games.added.combat.attack_form import condition_chips, effects_in_brief
from assistant.ui.games.added.combat.keypad import KeypadForm
from assistant.ui.map.attacks.battle import BattleTool, MapBattle
from assistant.ui.map.attacks.procedure_form import Walked
from assistant.ui.map.drawing.counters import counter_image
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import prompt
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal
from assistant.wargame.game import Event

_BY_HAND = range(-9, 10)


def _matters(terrain: Terrain) -> bool:
    """Whether the terrain does anything to an attack."""
    return bool(effects_in_brief(terrain) or terrain.columns)


class BattleForm(KeypadForm, MapBattle[State]):
    """Its inputs are the fields of `Orders`."""

    starts_a_game = True
    _overruled = per_step[object](None)  # the warnings that the players have set aside

    def __init__(self, page: Page[State], tool: "AttackTool") -> None:
        super().__init__(page)
        self._tool = tool

    @property
    def candidates(self) -> list[AddedUnit]:
        return able_to_attack(self["hex"], self.state, self.context) if self["hex"] else []

    def picked_by_a_tap(self, stack: list[AddedUnit]) -> list[AddedUnit]:
        return [unit for unit in stack if unit.id not in self.state.fought] or stack

    @property
    def orders(self) -> Orders:
        return self.build(Orders, units=[unit.id for unit in self.attackers])

    def walk(self, choices: tuple[str, ...]) -> Walked:
        return fight(self.state, self.context, self.orders, self["roll"], choices)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Battle):
            return None
        return event.orders.as_json(), {"roll": event.roll, "choices": event.choices}

    @action
    def set_condition(self, name: str, count: int) -> None:
        counts = {**(self["conditions"] or {}), name: count}
        self.update(conditions={each: many for each, many in counts.items() if many})

    @action
    def overrule(self) -> None:
        self._overruled = warnings(self.orders, self.state, self.context)

    @action
    def roll(self, face: int | None) -> None:
        side = next((unit.side for unit in self.shown.attackers), None)
        self.set_going(roll=dice_for(self.state.rules, side).or_rolled(face))

    def draw(self, shown: Self) -> Node:
        try:
            if shown.rolls and not self.is_correcting:
                return self._progress(shown)
            return [self._progress(shown) if shown.rolls else None, self._inputs()]
        except BadInput as error:
            attackers = card("Attackers", self._tool.attacker_buttons()) if self.candidates else None
            return [refusal(error, self.clear_button("Cancel")), attackers]

    def _inputs(self) -> Node:
        if not self["hex"]:
            return prompt("Tap the defender", "Then tap the attackers.")
        if not self.candidates:
            return prompt("Tap the defender", f"No unit in {self['hex']} has an enemy beside it.")
        if not self.attackers:
            return [
                prompt("Tap the attackers", "Tap whole stacks on the map, or single counters here."),
                card("Attackers", self._tool.attacker_buttons()),
            ]
        combat = combat_of(self.orders, self.state, self.context)
        ruling = combat.ask(self.context)
        answer, (conditions, by_hand) = ruling.answer, self._modifiers()
        return [
            None if self.rolls else self._verdict(combat, ruling),
            div(data_key="conditions")[conditions],
            self._dice(combat, answer) if answer.allowed else cited(ruling.steps[-1:], "warnings"),
            card("Attackers", self._tool.attacker_buttons(), by_hand),
            card("Odds", reasons(ruling), chance_rows(answer.chances)),
        ]

    def _verdict(self, combat: Combat, ruling: Ruling[CombatAnswer]) -> Node:
        answer = ruling.answer
        facts = [
            f"{mixed(answer.attack)} against {mixed(answer.defense)}",
        ]
        terrain = self.shown.state.rules.terrain
        facts += (name for name in combat.terrain if name in terrain and _matters(terrain[name]))
        facts += [f"roll {combat.roll} at {answer.column}"] if answer.result else []
        return verdict(
            answer.result or (answer.column if answer.allowed else "✕"),
            b[f"{capital(combat.side or '')} attacks {self.shown['hex']}"],
            ", ".join(facts),
            style="" if answer.allowed else "bad",
            aside=self.clear_button(),
        )

    def _dice(self, combat: Combat, answer: CombatAnswer) -> Node:
        """Draws the dice, or first any warnings with the button that overrules them."""
        against = warnings(self.orders, self.state, self.context)
        if against and against != self._overruled and not self.is_correcting:
            return [cited(against, "warnings"), button("Attack anyway", do(self.overrule), style="wide")]
        dice = dice_for(self.state.rules, combat.side)
        faces = self.keypad(dice, self.roll, lambda face: small[answer.results[face]])
        return [cited(against, "warnings"), card("Roll", faces)]

    def _modifiers(self) -> tuple[Node, Node]:
        """Draws what must be settled before the roll, and a fold for all else that the players may add."""
        rules, board, hex = self.state.rules, self.context.board, self["hex"]
        shown = terrain_of(hex, self.attackers, rules, board)
        others = [
            self.member("terrain", name, effects_in_brief(each), capital(name))
            for name, each in rules.terrain.items()
            if name not in shown and _matters(each)
        ]
        terrain = group("Other terrain", others, style="effects") if others else None
        is_blank = bool(others) and not board.hexes[hex].terrain
        first = [
            [p(".hint")[f"{hex} has no terrain on the map. Tap any that it has."], terrain]
            if is_blank
            else None,
            condition_chips(rules, self["conditions"] or {}, self.set_condition),
        ]
        by_hand = [
            None if is_blank else terrain,
            self.count("shift", "Other shift", _BY_HAND),
            self.count("modifier", "Other modifier", _BY_HAND),
        ]
        added = ", ".join([*self.items("terrain"), *(name for name in ("shift", "modifier") if self[name])])
        return first, fold("What the map does not show", by_hand, aside=added)

    def _progress(self, shown: Self) -> Node:
        battle = cast(Battle, shown.progress()[0])
        if not (attack := battle.attack):
            raise BadInput("", "this attack was saved without its roll")
        ruling = attack.combat.ask(shown.context)
        sums = {step.text for step in ruling.steps}
        effects = [line for line in shown.outcome(battle).lines if line.text not in sums]
        return [
            self._verdict(attack.combat, ruling),
            cited(ruling.answer.instructions),
            self.steps_card(effects, self._tool.picture),
            None if self.is_correcting else card("Odds", reasons(ruling)),
        ]


class AttackTool(BattleTool[State]):
    battle: BattleForm

    def __init__(self, page: Page[State], spec: MapSpec) -> None:
        super().__init__(page, spec)
        self.battle = BattleForm(page, self)

    @property
    def is_offered(self) -> bool:
        return bool(self.position.stacks) or self.battle.is_rolled or self.battle.is_correcting

    def picture(self, unit: Any) -> Node:
        return span(".piece")[counter_image(self.spec.counter(unit))] if unit and self.spec.counter else None
