"""Red Tide's coach, whose attacks are carried out in the Attack tool."""

from typing import ClassVar, cast

from htpy import Node, small

from assistant.core.hexes import Hex
from assistant.games.red_tide import from_state
from assistant.games.red_tide.combat.combat_results import attack_table
from assistant.games.red_tide.state import State
from assistant.games.red_tide.teaching.coach import AttackLesson, lesson
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import button, reasons
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.map.attack_tool import AttackTool
from assistant.ui.games.red_tide.turn.turn_view import RedTideTurn
from assistant.ui.map.marks import Marks
from assistant.ui.play.part import Page
from assistant.ui.views.learn.coach import Coach


class CoachTool(Coach[State]):
    rules_taught: ClassVar = {"odds": 1, "paths": 3}
    closing = "That is the whole of a turn on land."

    def __init__(self, page: Page[State], attack: AttackTool) -> None:
        super().__init__(page, lesson)
        self._battle = attack.battle

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._battle.is_busy:
            self._battle.choose_hex(hex)
        else:
            super().tap(hex, beside)

    def carry_out(self, face: int | None) -> None:
        if isinstance(now := self.lesson, AttackLesson):
            self._battle.cancel()
            self._battle.aim(now.assault.target)
            self._battle.update(units=[unit.id for unit in now.assault.attackers])
            self._battle.roll(face)
        else:
            super().carry_out(face)

    def draw(self) -> tuple[Node, Marks]:
        battle = self._battle
        if battle.is_correcting:
            return battle.render(), battle.marks()
        if battle.is_rolled and battle.is_latest:
            go_on = None if battle.is_busy else button("Go on", do(battle.dismiss), style="primary")
            return battle.result(go_on, shows_dice=False), battle.marks()
        return super().draw()

    def last_result(self) -> Node:
        return None

    def plan_buttons(self, shown: int) -> Node:
        if isinstance(now := self.lesson, AttackLesson):
            combat = now.assault.combat
            rolls, answer = attack_table(self.context, combat.side), combat.ask(self.context).answer
            dice = display.roll_buttons(rolls, answer, lambda face: do(self.act, shown, face), None)
            return [small(".hint")[f"Roll {rolls.dice.name}, and tap the number rolled."], dice]
        orders = None if now.deed else cast(RedTideTurn, self.turn_view).orders()
        return [orders, super().plan_buttons(shown)]

    def result(self) -> Node:
        return reasons(from_state.winner(self.state, self.context))
