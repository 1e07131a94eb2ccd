"""Draws a decision that a procedure has stopped for: whose it is, its chances, and its options."""

from collections.abc import Callable
from typing import Any

from htpy import Node, b, div, small, span

from assistant.core.walk import Decision
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, chance_rows, dice_buttons, group

Tap = Callable[[str | None], Action]  # takes an option's key, or None to have the dice rolled


def decision_heading(decision: Decision) -> Node:
    return div(class_=["decision", decision.side])[span(".rule")[decision.rule], b[decision.prompt]]


def decision_buttons(decision: Decision, tap: Tap, picture: Callable[[Any], Node]) -> Node:
    """Draws the prompt, the dice and the other options. `picture` draws the piece that an option is about."""
    faces = {str(face) for face in decision.dice.faces} if decision.dice else set()
    others = [
        button(
            [picture(option.piece), option.text],
            tap(option.key),
            style="" if option.text.isdigit() else "wide choice",
        )
        for option in decision.options
        if option.key not in faces
    ]
    return [
        decision_heading(decision),
        chance_rows(decision.chances) if decision.chances else None,
        decision_dice("Roll", decision, tap),
        group("Choices", others, style="controls") if others else None,
    ]


def decision_dice(name: str, decision: Decision, tap: Tap, rolled: int | None = None) -> Node:
    """Draws each face of the decision's dice over what it would give, or nothing if it has no dice."""
    if decision.dice is None:
        return None
    texts = {option.key: option.text for option in decision.options}
    return dice_buttons(
        name,
        decision.dice,
        lambda face: tap(None if face is None else str(face)),
        rolled,
        lambda face: small[texts[str(face)]] if texts[str(face)] else None,
    )
