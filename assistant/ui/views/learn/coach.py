"""The coach of a guided game. On a map, it takes the place of the tools while it is on."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, cast

from htpy import Node, b, div, p, small

from assistant.core.hexes import Hex
from assistant.games import find_teaching
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, card, cited, dice_buttons, fold, reasons
from assistant.ui.framework.tabs import LEARN, TURN
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import MapTool
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page
from assistant.ui.views.learn.drill_card import DrillCard
from assistant.ui.views.learn.entries import in_brief
from assistant.ui.views.turn.turn_view import TurnView
from assistant.wargame.practice.lessons import Lesson
from assistant.wargame.teaching import Task
from assistant.wargame.turn import Ended, StepReached


class Coach(MapTool[StateT]):
    """Shows each state's lesson and carries out its plan. A view with no map draws it with `render`."""

    name = "coach"
    title = "Coach"
    rules_taught: ClassVar[dict[str, int]] = {}  # how many rules to show for these kinds; others show all
    closing = "That is how a turn is played."
    _read = per_game[set[str]](set())  # the kinds of question whose rules the learner has seen

    def __init__(self, page: Page[StateT], teach: Callable[[StateT, Any], Lesson]) -> None:
        """`teach` gives the lesson for a state and its context."""
        super().__init__(page)
        self._teach = teach
        self._teaching, self._card = find_teaching(self.open_game.game), DrillCard(page, "prediction")
        self._taught: tuple[StateT, Lesson, int] | None = None
        self._made = 0  # how many of this lesson's predictions have been made
        self._has_just_read = False

    @property
    def lesson(self) -> Lesson:
        last = self.open_game.history[-1].number  # an attack's first choices change no state
        if not (self._taught and self._taught[0] is self.state and self._taught[2] == last):
            self._taught, self._made = (self.state, self.next_lesson(), last), 0
            self._has_just_read = False
            self._card.ask(next(iter(self._taught[1].predictions), None))
        return self._taught[1]

    def next_lesson(self) -> Lesson:
        return self._teach(self.state, self.context)

    @property
    def _is_predicted(self) -> bool:
        predictions = self.lesson.predictions
        return not predictions or bool(self._card.marking and self._made == len(predictions) - 1)

    @property
    def turn_view(self) -> TurnView[StateT]:
        return cast(TurnView[StateT], self.page.view_at(TURN))

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        self.notices.say("The coach moves the counters. To move them yourself, play on without the coach.")

    @action
    def read(self, kind: str) -> None:
        self._read.add(kind)
        self._has_just_read = True

    @action
    def next_prediction(self) -> None:
        if not self._is_predicted and self._card.marking:
            self._made += 1
            self._card.ask(self.lesson.predictions[self._made])

    @action
    def act(self, shown: int, face: int | None = None) -> None:
        """Carries out the lesson's plan, unless event `shown` is no longer the latest."""
        if shown == self.open_game.history[-1].number and self._is_predicted:
            self.carry_out(face)

    def carry_out(self, face: int | None) -> None:
        """Records the lesson's deed, or its roll with this face. With no face, the dice are rolled."""
        if roll := self.lesson.roll:
            self.open_game.record(roll.event(roll.dice.check(roll.dice.or_rolled(face), "roll", "the dice")))
        elif deed := self.lesson.deed:
            self.open_game.record(deed[1])

    def render(self) -> Node:
        return self.draw()[0]

    def draw(self) -> tuple[Node, Marks]:
        if self.state.over:
            return self._ending(), Marks()
        now, task = self.lesson, self._card.task
        picked = dict.fromkeys((*now.path[:1], *now.attackers), "picked")
        marks = Marks(path=now.path, focus=now.target or next(reversed(now.path), None))
        marks.rings |= cast(Any, picked)
        if marks.focus:
            marks.rings[marks.focus] = "target"
        content = [
            cited([now.purpose], "orders"),
            p[b[now.plan]],
            self._question(task) if task else self._buttons(),
        ]
        # A new data-key brings the top of the panel back into view.
        top = div(data_key=f"lesson {self.open_game.history[-1].number}", data_reveal=True)
        return [top, self.last_result(), card("The coach", content, style="coach")], marks

    def last_result(self) -> Node:
        """Draws what the last action of this step did, with its rules."""
        *earlier, last = self.open_game.history[-2:]
        if not earlier or isinstance(last.event, StepReached | Ended):
            return None
        lines = [line for line in last.outcome.lines if line.text != last.outcome.headline]
        return card(
            "What happened", p[b[last.outcome.headline]], fold("Why", cited(lines)) if lines else None
        )

    def _question(self, task: Task) -> Node:
        """Draws the lesson's question. On the first turn, its rule is shown before it."""
        entries: Sequence[Any] = self._teaching.at_hand(task.kind)[: self.rules_taught.get(task.kind)]
        rules = [in_brief(entry) for entry in entries]
        if self.state.turn == 1 and task.kind not in self._read:
            start = div(data_key=task.kind, data_reveal=self._made > 0)[rules[0]]
            return [start, rules[1:], button("Try it", do(self.read, task.kind), style="primary")]
        drill = self._card.draw(self._buttons(), reveal=self._made > 0 or self._has_just_read)
        return [drill, fold("The rule again", rules)]

    def _buttons(self) -> Node:
        if not self._is_predicted:
            return button("Next question", do(self.next_prediction), style="primary")
        return self.plan_buttons(self.open_game.history[-1].number)

    def plan_buttons(self, shown: int) -> Node:
        """Draws the buttons that carry out the plan, or else the one that ends the step."""
        now = self.lesson
        if now.roll:
            hint = small(".hint")[f"Roll {now.roll.dice.name}, and tap the number rolled."]
            dice = dice_buttons("Roll", now.roll.dice, lambda face: do(self.act, shown, face))
            return [cited(now.working), hint, dice]
        if now.deed:
            return [button(now.deed[0], do(self.act, shown), style="primary"), cited(now.working)]
        return [self.turn_view.onward(), cited(now.working)]

    def result(self) -> Node:
        """Draws how the game came out."""
        ruling = self.state.standing(self.context)
        return [p[b[f"The game is over: {ruling.headline}"]], reasons(ruling)]

    def _ending(self) -> Node:
        return card(
            "The coach",
            self.result(),
            p[f"{self.closing} The drills go on from here, and bring back any rule that you missed."],
            button("Go to the drills", LEARN.link, style="primary"),
            style="coach",
        )
