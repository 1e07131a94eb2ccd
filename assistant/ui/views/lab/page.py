"""What the lab's pages share."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, ClassVar, TypeVar

from htpy import Node, b, div

from assistant.core.analysis import CHANCE_OF, Lab, Prospect, figure_of
from assistant.core.ruling import Question, Ruling
from assistant.core.words import percent
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, verdict
from assistant.ui.framework.work import Work
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part
from assistant.ui.views.lab.rules_choice import RulesChoice
from assistant.wargame.game import Context

T = TypeVar("T")


class LabPage(Part[StateT]):
    """One study in the lab. It only asks questions, so it never changes the saved game."""

    title: ClassVar[str]
    _work: Work[Any] | None = None
    _asked: object = None  # all that the answer of `_work` depends on

    @property
    def lab(self) -> Lab:
        lab = self.game_as_played.lab
        assert lab
        return lab

    @property
    def studied_context(self) -> Context[Any]:
        """The page's context, under the rules that were chosen for the lab."""
        return self.page.part(RulesChoice).studied_context

    def work_out(self, inputs: object, study: Callable[[Context[Any]], T]) -> T | None:
        """Returns the study's result, or None while it is still running aside or after it was cancelled.

        It runs again only when its inputs or the context change.
        """
        context = self.studied_context
        charts = tuple(context.as_printed.charts.values())  # the changed ones may be built afresh each time
        asked = (inputs, context.in_view, context.options, context.house_rules, charts)
        if not self._work or asked != self._asked:
            self.cancel()
            self._asked, self._work = (
                asked,
                Work("Working it out", lambda _: study(context), self.page.runner),
            )
        is_ready = self._work.result.done() and not self._work.is_cancelled
        return self._work.result.result() if is_ready else None

    def ask_aside(self, question: Question) -> Ruling[Any] | None:
        """Returns the ruling on a question that may be slow, or None until there is one."""
        return self.work_out(question, question.ask)

    @action
    def cancel(self) -> None:
        if self._work:
            self._work.cancel()

    @action
    def start_again(self) -> None:
        self._work = None

    def progress(self) -> Node:
        """Draws what takes the verdict's place while `work_out` gives None."""
        if self._work and not self._work.is_cancelled:
            return div(".verdict.waiting", data_key="verdict")[self._work.render(do(self.cancel))]
        again = button("Work it out", do(self.start_again))
        return verdict("?", b["You cancelled this study"], style="waiting", aside=again)

    def draw(self, attack: Any) -> tuple[Node, Node]:
        """Draws the study's verdict and its cards. `attack` is None while the form is unfinished."""
        raise NotImplementedError


def waiting(text: str) -> Node:
    return verdict("?", b["Enter both sides of an attack"], text, style="waiting")


def steps(expected: Fraction) -> str:
    return f"{float(expected):.2f}"


def is_chance(measure: str) -> bool:
    return measure.startswith(CHANCE_OF) or not measure.endswith("steps")


def measured(prospect: Prospect, measure: str) -> str:
    return (percent if is_chance(measure) else steps)(figure_of(prospect, measure))


def prospect_verdict(lab: Lab, prospect: Prospect, aside: Node = None) -> Node:
    (first, title), *_ = lab.measures.items()
    own = f", attacker {steps(prospect.attacker_steps)}" if "attacker_steps" in lab.measures else ""
    return verdict(
        measured(prospect, first),
        b[f"{title}{f' at {prospect.column}' if prospect.column else ''}"],
        f"Average loss in {lab.loss}s: defender {steps(prospect.defender_steps)}{own}" if lab.loss else None,
        aside=aside,
    )
