"""Draws a decision in a procedure: whose it is, its chances, and a button for each way."""

from collections.abc import Callable
from typing import Any

from htpy import Node, b, div, small, span

from assistant.core.walk import BY_HAND, Decision
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, chance_rows, dice_buttons, group

ROLL_FOR_US, BACK = "roll for us", "back"


def after_choice(choices: tuple[str, ...], chosen: str, decision: Decision | None) -> tuple[str, ...]:
    if chosen == BACK:
        return choices[:-1]
    if chosen == ROLL_FOR_US and decision and decision.dice:
        return (*choices, str(decision.dice.or_rolled(None)))
    return (*choices, chosen)


def decision_keys(decision: Decision, tap: Callable[[str], Action], picture: Callable[[Any], Node]) -> Node:
    texts = {option.key: option.text for option in decision.options}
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
        div(class_=["decision", decision.side])[span(".rule")[decision.rule], b[decision.prompt]],
        chance_rows(decision.chances) if decision.chances else None,
        None
        if decision.dice is None
        else dice_buttons(
            "Roll",
            decision.dice,
            lambda face: tap(ROLL_FOR_US if face is None else str(face)),
            under=lambda face: small[texts[str(face)]] if texts[str(face)] else None,
        ),
        group("Choices", others, style="controls") if others else None,
    ]


def way_out_keys(choices: tuple[str, ...], decision: Decision | None, tap: Callable[[str], Action]) -> Node:
    return [
        button("Back a choice", tap(BACK), style="quiet link") if choices else None,
        button("We will do the rest", tap(BY_HAND), style="quiet link") if decision else None,
    ]
