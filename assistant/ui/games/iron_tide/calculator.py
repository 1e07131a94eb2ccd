"""The layout of a page that asks one question, with or without a roll of one die."""

from typing import Any, ClassVar, Self

from htpy import Node, b

from assistant.core.charts import ChartForm
from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Value
from assistant.games import find_teaching
from assistant.games.iron_tide.die_charts import headings
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card, chance_rows, columns, fold, reasons, verdict, warned_roll
from assistant.ui.games.iron_tide.form import DatedForm
from assistant.ui.play.question_form import finding, refusal, way_to_chart
from assistant.ui.play.roll_form import RollForm
from assistant.ui.views.learn.entries import in_brief


class Calculator(DatedForm):
    """A page with one question's inputs, its answer, the reasons and the rule."""

    title: str  # the caption of the page's tab
    heading: ClassVar[str]
    asked: type[Question]

    def question(self) -> type[Question]:
        """Returns the kind of question that the inputs make."""
        return self.asked

    def inputs(self) -> Node:
        """Draws the controls."""
        raise NotImplementedError

    def figure(self, answer: Any) -> Node:
        """Draws the answer in a few characters."""
        return "Yes" if answer.allowed else "No"

    def follow_up(self, ruling: Ruling[Any]) -> Node:
        """Draws what the players can do about the answer."""
        return None

    def record_card(self) -> Node:
        """Draws what the saved game holds on this subject."""
        return None

    def render(self) -> Node:
        return self.lay_out(self)

    def lay_out(self, shown: Self) -> Node:
        """Draws the page, with this form's controls and the answer to the inputs in `shown`."""
        form, ruling = card(self.heading, self.inputs()), shown.ask(shown.question())
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(form, way_to_chart(ruling), self.record_card())]
        return [
            shown.headline(ruling),
            columns(
                form,
                [self.follow_up(ruling), self.from_the_card(ruling), card("Why", reasons(ruling))],
                [self.record_card(), self._rule(ruling)],
            ),
        ]

    def headline(self, ruling: Ruling[Any]) -> Node:
        """Draws the answer in brief, in the side's colour if the question has a side."""
        why = ruling.steps[-1].text if ruling.steps else ""
        return verdict(
            self.figure(ruling.answer),
            b[ruling.headline],
            None if ruling.headline in why else why,
            style=self["side"] if "side" in self.question().model_fields else "",
        )

    def _rule(self, ruling: Ruling[Any]) -> Node:
        """Draws a summary of the rule that the ruling's last step cites."""
        reference = find_teaching(self.open_game.game).usual_reference
        return [
            card("The rule", in_brief(entry))
            for step in ruling.steps[-1:]
            for entry in reference.about(step.rule)
        ]

    def folded(self) -> Node:
        """Draws the controls and the answer in a fold, for another view's card."""
        return fold(self.heading, self.inputs(), finding(self.ask(self.question())))


class RollPage(RollForm[State], Calculator):
    """A calculator whose question takes the roll of one die."""

    @property
    def is_certain(self) -> bool:
        ruling = self.ask(self.question())
        return not isinstance(ruling, BadInput) and len(getattr(ruling.answer, "chances", ())) == 1

    @action
    def roll(self, face: int | None) -> None:
        self.enter(**self.roll_of(D6, face))

    def draw(self, shown: Self) -> Node:
        return self.lay_out(shown)

    def may_roll(self, answer: Any) -> bool:
        """Returns whether this answer allows a roll."""
        return bool(getattr(answer, "allowed", True))

    def warning(self) -> str | None:
        """Returns any reason not to roll that the players may overrule."""
        return None

    def figure(self, answer: Any) -> Node:
        return (self["roll"] or ("✓" if self.is_certain else "Roll")) if self.may_roll(answer) else "No"

    def follow_up(self, ruling: Ruling[Any]) -> Node:
        if not self.may_roll(ruling.answer):
            return None
        chances = getattr(ruling.answer, "chances", None)
        dice = warned_roll(self.warning(), self.dice(D6, lambda face: do(self.roll, face)))
        return card(
            self.roll_title("Tap the roll"), dice, self.onward(), chance_rows(chances) if chances else None
        )

    def chart_column(self, form: ChartForm) -> Node:
        """Draws a menu of the columns of the owner's chart, if it has more than the first."""
        choices = headings(self.context.chart(form))
        if not choices.keys() - {1}:
            return None
        return self.listed("column", "Column of your table", {1: "#1"} | choices)


def inputs_and_roll(question: Value, **more: object) -> tuple[Inputs, Inputs]:
    """Splits a logged question into a form's inputs, with any `more`, and its roll."""
    inputs = question.as_json() | more
    return inputs, {"roll": inputs.pop("roll")}
