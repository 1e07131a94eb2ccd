"""A pad that enters a printed number in one tap."""

from collections.abc import Callable

from htpy import Node

from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, group

SHORT, LONG = range(13), range(27)


def number_pad(
    name: str, tap: Callable[[int], Action], more: Action, extended: bool, chosen: int | None = None
) -> Node:
    """Draws a button for each number from 0 to 12, or when `extended`, to 26."""
    buttons = (
        button(
            number,
            tap(number),
            name=f"{name} {number}",
            on=None if chosen is None else number == chosen,
            repeats=True,
        )
        for number in (LONG if extended else SHORT)
    )
    switch = button(
        "fewer" if extended else "more",
        more,
        style="quiet",
        name=f"{name}: {'fewer' if extended else 'more'}",
    )
    return group(name, buttons, switch, style="pad")
