"""The cards of a Turn view: the sequence of play and the turn track."""

from collections.abc import Callable, Mapping, Sequence

from htpy import Node, h3, p, span

from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, card, group


def sequence_card(
    steps: Sequence[tuple[str, str]],
    current: int,
    go: Callable[[int], Action],
    headings: Mapping[int, str] | None = None,
) -> Node:
    """Each step is its name and the style of its side, if it has one. They count from 1."""
    buttons = (
        [
            h3[headings[number]] if headings and number in headings else None,
            button(
                [span(".number")["✓" if number < current else number], span[name]],
                go(number),
                style=f"step {side}",
                name=f"Go to step {number}",
                on=number == current,
            ),
        ]
        for number, (name, side) in enumerate(steps, 1)
    )
    return card("Sequence of play", buttons, style="sequence")


def turn_track(turns: Mapping[int, Node], current: int, go: Callable[[int], Action]) -> Node:
    buttons = (
        button(face, go(turn), name=f"Go to turn {turn}", on=turn == current) for turn, face in turns.items()
    )
    return card(
        "Turn track",
        group("Turn track", buttons, style="track"),
        p(".hint")["Tap a turn or a step to go straight to it."],
    )
