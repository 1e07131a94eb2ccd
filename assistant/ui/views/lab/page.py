"""What the lab's pages share."""

from fractions import Fraction
from typing import Any, ClassVar

from htpy import Node, b

from assistant.core.analysis import Lab, Prospect
from assistant.core.ruling import Question, Ruling
from assistant.core.words import percent
from assistant.ui.framework.parts import verdict
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part


class LabPage(Part[StateT]):
    """One study in the lab. It only asks questions, so it never changes the saved game."""

    title: ClassVar[str]
    _answered: tuple[object, Ruling[Any]] | None = None

    def ask_once(self, question: Question) -> Ruling[Any]:
        """Returns the ruling on a slow question, reusing the last while it and the context are the same."""
        asked = (question, self.context.in_view, self.context.options, tuple(self.context.charts.values()))
        if not (self._answered and self._answered[0] == asked):
            self._answered = (asked, question.ask(self.context))
        return self._answered[1]

    def draw(self, attack: Any) -> tuple[Node, Node]:
        """Draws the study's verdict and its cards. `attack` is None while the form is unfinished."""
        raise NotImplementedError


def waiting(text: str) -> Node:
    return verdict("?", b["Tap in an attack"], text, style="waiting")


def steps(expected: Fraction) -> str:
    return f"{float(expected):.2f}"


def is_chance(measure: str) -> bool:
    return not measure.endswith("steps")


def measured(prospect: Prospect, measure: str) -> str:
    return (percent if is_chance(measure) else steps)(getattr(prospect, measure))


def prospect_verdict(lab: Lab, prospect: Prospect, aside: Node = None) -> Node:
    (first, title), *_ = lab.measures.items()
    own = f" for {steps(prospect.attacker_steps)}" if "attacker_steps" in lab.measures else ""
    return verdict(
        measured(prospect, first),
        b[f"{title}{f' at {prospect.column}' if prospect.column else ''}"],
        f"Expected {lab.loss}s: {steps(prospect.defender_steps)}{own}",
        aside=aside,
    )
