"""What the lab's pages share."""

from fractions import Fraction
from typing import Any, ClassVar

from htpy import Node, b

from assistant.core.analysis import Prospect
from assistant.core.ruling import Question, Ruling
from assistant.core.words import percent
from assistant.ui.parts import verdict
from assistant.ui.sitting import StateT
from assistant.ui.view import Part


class LabPage(Part[StateT]):
    """It only asks questions, so it never changes the saved game."""

    title: ClassVar[str]
    _answered: tuple[object, Ruling[Any]] | None = None

    def ask_once(self, question: Question) -> Ruling[Any]:
        """For a study that is too slow to repeat at every tap."""
        asked = (question, self.table.board.id, self.table.options, tuple(self.table.charts.values()))
        if not (self._answered and self._answered[0] == asked):
            self._answered = (asked, question.ask(self.table))
        return self._answered[1]

    def draw(self, attack: Any) -> tuple[Node, Node]:
        """Its verdict and its cards, for the question in the form, which is None while it is unfinished."""
        raise NotImplementedError


def waiting(text: str) -> Node:
    return verdict("?", b["Tap in an attack"], text, style="waiting")


def steps(expected: Fraction) -> str:
    return f"{float(expected):.2f}"


def prospect_verdict(prospect: Prospect, aside: Node = None) -> Node:
    losses = f"Steps lost: {steps(prospect.defender_steps)} for {steps(prospect.attacker_steps)}"
    return verdict(
        percent(prospect.taken),
        b[f"To take the hex{f' at {prospect.column}' if prospect.column else ''}"],
        losses,
        aside=aside,
    )
