"""The pictures of counters under review, and the pages that a long list of them is cut into."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from htpy import Node, img, span

from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, group
from assistant.ui.map.drawing.faces import face_url

T = TypeVar("T")
_SIDE = 128


def face(png: bytes, description: str = "") -> Node:
    return img(".face", src=face_url(png, _SIDE), alt=description)


def paged(
    noun: str, items: Sequence[T], first: int, size: int, turn_to: Callable[[int], Action]
) -> tuple[Sequence[T], Node]:
    """Returns the page of items that begins at `first`, and the buttons that turn it if there are others."""
    first = max(0, min(first, (len(items) - 1) // size * size))
    last = min(first + size, len(items))
    buttons = group(
        f"Pages of {noun}",
        button("‹", turn_to(first - size), name=f"Earlier {noun}", disabled=not first),
        span(".reading")[f"{first + 1}–{last} of {len(items)}"],
        button("›", turn_to(last), name=f"Later {noun}", disabled=last == len(items)),
        style="row stepper",
    )
    return items[first:last], buttons if len(items) > size else None
