"""One drill on the screen: its facts, the buttons for its answer, and then the marking and the working."""

from htpy import Node, b, div, img, li, p, span, ul

from assistant.core.drills import Amount, Drill, Marking, OneOf
from assistant.core.errors import BadInput
from assistant.store.user_data.learner import Learner
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, cited, group, submit
from assistant.ui.map.sketch import sketch_picture, sketch_words
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.wargame.teaching import Task


def situation(drill: Drill) -> Node:
    sketch = drill.sketch
    return [
        ul(".facts")[(li[fact] for fact in drill.facts)],
        img(".sketch", src=sketch_picture(sketch), alt=sketch_words(sketch)) if sketch else None,
    ]


class DrillCard(Part[StateT]):
    def __init__(self, page: Page[StateT], name: str) -> None:
        self.name = name
        super().__init__(page)
        self.learner = Learner(self.open_game.database, self.open_game.game.id)
        self.task: Task | None = None
        self.marking: Marking | None = None
        self._ticked: set[str] = set()
        self._asked = 0

    def ask(self, task: Task | None) -> None:
        self.task, self.marking, self._ticked, self._asked = task, None, set(), self._asked + 1
        self.fill("answer")

    @action
    def tick(self, choice: str) -> None:
        self._ticked ^= {choice}

    @action
    def answer(self, given: str | None = None) -> None:
        """Marks the answer given, or if that is None, whatever is typed or ticked."""
        if self.task is None or self.marking:
            return
        try:
            marking = self.task.drill.mark(given or ", ".join(self._ticked) or self.typed("answer"))
        except BadInput as hint:
            raise BadInput("", f"{hint.problem}. That try is not counted") from None
        if not self.seat.refusal:
            self.learner.answered(self.task, marking)
        self.marking = marking

    def draw(self, onward: Node, reveal: bool) -> Node:
        """Draws the drill, and `onward` once it is answered. `reveal` scrolls a new drill into view."""
        assert self.task
        drill = self.task.drill
        return div(".drill", data_key=self._asked, data_reveal=reveal)[
            situation(drill),
            p(".question")[drill.prompt],
            self._marked(drill, self.marking, onward) if self.marking else self._answer_controls(drill),
        ]

    def _answer_controls(self, drill: Drill) -> Node:
        form, check = drill.form, submit("Check", "primary")
        if isinstance(form, Amount):
            # A phone's number pad has no minus sign.
            controls = [self.field("answer", "Your answer", digits=form.least >= 0), check]
        elif isinstance(form, OneOf):
            buttons = (button(each, do(self.answer, each), name=f"Answer {each}") for each in form.choices)
            controls = [group("Answers", buttons, style="answers")]
        else:
            buttons = (
                button(each, do(self.tick, each), name=f"Answer {each}", on=each in self._ticked)
                for each in form.choices
            )
            controls = [group("Answers", buttons, style="answers"), check]
        return self.form("answer", do(self.answer), controls)

    def _marked(self, drill: Drill, marking: Marking, onward: Node) -> Node:
        said = (
            f"✓ Right: {drill.answer}" if marking.is_right else f"✕ Not {marking.given}, but {drill.answer}"
        )
        slip = marking.slip and p(".lead")[span(".rule")[marking.slip.rule], span[marking.slip.text]]
        return div(".marked", data_reveal=True)[
            div(class_=["finding", {"bad": not marking.is_right}], role="status")[b[said], slip],
            cited(drill.working.steps),
            onward,
        ]
