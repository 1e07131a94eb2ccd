"""The coach of the guided game. While it is on, it takes the place of the map's tools."""

from collections.abc import Callable

from htpy import Node, b, div, p, small

from assistant.core.hexes import Hex
from assistant.games import find_teaching
from assistant.games.red_tide import from_state
from assistant.games.red_tide.combat.combat_results import attack_table
from assistant.games.red_tide.state import State
from assistant.games.red_tide.teaching.coach import Lesson, lesson
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, cited, fold, reasons
from assistant.ui.framework.tabs import LEARN
from assistant.ui.games.red_tide.combat import combat_display as display
from assistant.ui.games.red_tide.map.attack_tool import AttackTool
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool
from assistant.ui.play.part import Page
from assistant.ui.views.learn.drill_card import DrillCard
from assistant.ui.views.learn.entries import in_brief
from assistant.wargame.teaching import Task

_COACHED = "coached game"
_RULES_TAUGHT = {"odds": 1, "paths": 3}  # how many rules to show for these kinds; others show all


class CoachTool(MapTool[State], RedTidePart):
    name = "coach"
    title = "Coach"
    _read = per_game[set[str]](set())  # the kinds of question whose rules the learner has seen

    def __init__(self, page: Page[State], attack: AttackTool, onward: Callable[[], Node]) -> None:
        """`onward` draws the buttons that end the step."""
        super().__init__(page)
        self._battle, self._onward = attack.battle, onward
        self._teaching, self._card = find_teaching(self.open_game.game.id), DrillCard(page, "prediction")
        self._taught: tuple[State, Lesson] | None = None
        self._made = 0  # how many of this lesson's predictions have been made
        self._has_just_read = False

    @property
    def is_on(self) -> bool:
        saved = self.open_game.saved
        return bool(
            saved and self.state.practice and self.user_data.recall(saved.game.id, _COACHED) == saved.id
        )

    @action
    def switch(self, on: bool) -> None:
        saved = self.open_game.saved
        self.user_data.remember(self.open_game.game.id, _COACHED, saved.id if saved and on else None)

    @property
    def _lesson(self) -> Lesson:
        if not (self._taught and self._taught[0] is self.state):
            self._taught, self._made = (self.state, lesson(self.state, self.context)), 0
            self._has_just_read = False
            self._card.ask(next(iter(self._taught[1].predictions), None))
        return self._taught[1]

    @property
    def _is_predicted(self) -> bool:
        predictions = self._lesson.predictions
        return not predictions or bool(self._card.marking and self._made == len(predictions) - 1)

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        if self._battle.is_busy:
            self._battle.choose_hex(hex)
        else:
            self.notices.say(
                "The coach moves the counters. To move them yourself, play on without the coach."
            )

    @action
    def read(self, kind: str) -> None:
        self._read.add(kind)
        self._has_just_read = True

    @action
    def next_prediction(self) -> None:
        if not self._is_predicted and self._card.marking:
            self._made += 1
            self._card.ask(self._lesson.predictions[self._made])

    @action
    def act(self, shown: int, face: int | None = None) -> None:
        """Carries out the lesson's plan, unless event `shown` is no longer the latest."""
        if shown != self.open_game.history[-1].number or not self._is_predicted:
            return
        if assault := self._lesson.assault:
            self._battle.cancel()
            self._battle.aim(assault.target)
            self._battle.update(units=[unit.id for unit in assault.attackers])
            self._battle.roll(face)
        elif deed := self._lesson.deed:
            self.open_game.record(deed[1])

    def draw(self) -> tuple[Node, Marks]:
        battle = self._battle
        if battle.is_correcting:
            return battle.render(), battle.marks()
        if battle.is_rolled and battle.is_latest:
            go_on = None if battle.is_busy else button("Go on", do(battle.dismiss), style="primary")
            return battle.result(go_on, shows_dice=False), battle.marks()
        if self.state.over:
            return self._ending(), Marks()
        now, task = self._lesson, self._card.task
        marks = Marks(
            path=now.path, rings=dict.fromkeys(now.path[:1], "picked"), focus=next(reversed(now.path), None)
        )
        if now.assault:
            marks.rings = {unit.hex: "picked" for unit in now.assault.attackers if unit.hex}
            marks.focus = now.assault.target
        if marks.focus:
            marks.rings[marks.focus] = "target"
        content = [
            cited([now.purpose], "orders"),
            p[b[now.plan]],
            self._question(now, task) if task else self._buttons(now),
        ]
        # A new data-key brings the top of the panel back into view.
        top = div(data_key=f"lesson {self.open_game.history[-1].number}", data_reveal=True)
        return [top, card("The coach", content, style="coach")], marks

    def _question(self, now: Lesson, task: Task) -> Node:
        """Draws the lesson's question. On the first turn, its rule is shown before it."""
        rules = [
            in_brief(entry) for entry in self._teaching.at_hand(task.kind)[: _RULES_TAUGHT.get(task.kind)]
        ]
        if self.state.turn == 1 and task.kind not in self._read:
            start = div(data_key=task.kind, data_reveal=self._made > 0)[rules[0]]
            return [start, rules[1:], button("Try it", do(self.read, task.kind), style="primary")]
        drill = self._card.draw(self._buttons(now), reveal=self._made > 0 or self._has_just_read)
        return [drill, fold("The rule again", rules)]

    def _buttons(self, now: Lesson) -> Node:
        shown = self.open_game.history[-1].number
        if not self._is_predicted:
            return button("Next question", do(self.next_prediction), style="primary")
        if now.assault:
            side, answer = now.assault.combat.side, now.assault.combat.ask(self.context).answer
            rolls = attack_table(self.context, side)
            dice = display.roll_buttons(rolls, answer, lambda face: do(self.act, shown, face), None)
            return [small(".hint")[f"Roll {rolls.dice.name}, and tap the number rolled."], dice]
        return button(now.deed[0], do(self.act, shown), style="primary") if now.deed else self._onward()

    def _ending(self) -> Node:
        return card(
            "The coach",
            reasons(from_state.winner(self.state, self.context)),
            p[
                "That is the whole of a turn on land. The drills go on from here, and bring back any rule "
                "that you missed."
            ],
            button("Go to the drills", LEARN.link, style="primary"),
            style="coach",
        )
