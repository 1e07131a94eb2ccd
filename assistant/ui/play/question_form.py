"""A form whose inputs make a question, and the ways to show the answer or the refusal."""

from typing import Any, TypeVar

from htpy import Node, b, div

from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Value
from assistant.ui.framework.component import sentence
from assistant.ui.framework.form import Form, Inputs
from assistant.ui.framework.parts import chart_offer, reasons, verdict
from assistant.ui.play.cell_asker import CellAsker
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part

V = TypeVar("V", bound=Value)
Answered = Ruling[Any] | BadInput


class QuestionForm(Part[StateT], Form):
    """A form that asks its questions of the open game."""

    def facts(self) -> Inputs:
        """Returns the fields that its questions are built from. By default they are its inputs."""
        return self.values

    def build(self, model: type[V], **more: object) -> V:
        """Returns a question made of those facts that it has a field for. Raises `BadInput`."""
        facts = {**self.facts(), **more}.items()
        return model.parse(
            {name: each for name, each in facts if name in model.model_fields and each is not None}
        )

    def ask(self, question: type[Question], **more: object) -> Answered:
        """Returns the question's ruling, or the `BadInput` that refused it."""
        try:
            return self.build(question, **more).ask(self.context)
        except BadInput as refusal:
            return refusal

    def from_the_card(self, answered: Answered) -> Node:
        """Draws the question for any cell of a chart that the answer lacks."""
        lookups = answered.lookups if isinstance(answered, Ruling | MissingChart) else ()
        asker = self.page.part(CellAsker)
        asking = asker.draw(lookups, self.log_again, reveals=self.is_rolled)
        disagreement = asker.disagreement(lookups, self.card_number)
        return [disagreement, asking] if disagreement else asking

    @property
    def card_number(self) -> int | None:
        """The closed card's number in the journal, or None if there is no such card."""
        return None

    @property
    def _activity(self) -> tuple[int, int]:
        """Changes whenever this page opens a view or logs an entry."""
        return self.page.visits, self.open_game.entries_made

    @property
    def is_rolled(self) -> bool:
        """Whether the form shows a closed card. One with no dice never does."""
        return False

    def log_again(self) -> bool:
        """Logs the form's entry anew, after a chart has changed. Returns False if it logged nothing."""
        return False


def refusal(error: BadInput, aside: Node = None) -> Node:
    """Draws a refusal where the answer would be."""
    if isinstance(error, MissingChart):
        return verdict("?", sentence(error), style="waiting", aside=aside)
    return verdict("✕", sentence(error), style="bad", aside=aside)


def way_to_chart(error: BadInput) -> Node:
    """Draws the way to the chart whose lack caused a refusal. Any other refusal has none."""
    return chart_offer(error.chart) if isinstance(error, MissingChart) else None


def finding(answered: Answered) -> Node:
    """Draws the answer to a small check, with its reasons."""
    if isinstance(answered, BadInput):
        return div(".finding.bad")[sentence(answered)]
    is_bad = not getattr(answered.answer, "allowed", True)
    return [div(class_=["finding", {"bad": is_bad}])[b[answered.headline]], reasons(answered)]
