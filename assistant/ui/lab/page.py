"""What the lab's pages share."""

from fractions import Fraction
from typing import Any, ClassVar

from htpy import Node, b

from assistant.core.analysis import Prospect
from assistant.core.words import percent
from assistant.ui.parts import verdict
from assistant.ui.sitting import StateT
from assistant.ui.view import Part


class LabPage(Part[StateT]):
    """It only asks questions, so it never changes the saved game."""

    title: ClassVar[str]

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
