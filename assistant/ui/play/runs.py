"""Entering a path hex by hex, and a run of like hexes by its length."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, ClassVar, TypeVar

from htpy import Node, p

from assistant.core.errors import BadInput
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.form import Form
from assistant.ui.framework.parts import button, group

T = TypeVar("T")
LENGTHS_OFFERED = 14  # two rows of the pad


def last_run(path: Sequence[object]) -> int:
    """Returns how many hexes at the end of the path are alike."""
    return len(list(takewhile(lambda hex: hex == path[-1], reversed(path))))


def with_run(path: Sequence[T], length: int) -> list[T]:
    """Returns the path with its last run of like hexes made this long. An empty path stays empty."""
    return [*path[: len(path) - last_run(path)], *list(path[-1:]) * length]


def run_pad(path: Sequence[object], longest: int, tap: Callable[[int], Action], noun: str = "hexes") -> Node:
    """Draws a button for each length that the last run can have, in a path of at most `longest` hexes.

    Choosing the greatest length on the pad brings out two more rows.
    """
    if not (run := last_run(path)):
        return None
    most = min((run // LENGTHS_OFFERED + 1) * LENGTHS_OFFERED, longest - len(path) + run)
    buttons = (
        button(length, tap(length), name=f"{length} in a row", on=length == run)
        for length in range(1, most + 1)
    )
    return [p(".hint")[f"How many such {noun} in a row?"], group("Length of the run", buttons, style="pad")]


class PathForm(Form):
    """A form whose input `path` is a list of hexes, each of which is a dict of its facts."""

    longest_path: ClassVar[int]

    @property
    def path(self) -> list[dict[str, Any]]:
        return self.items("path")

    @action
    def enter(self, hex: dict[str, Any]) -> None:
        if len(self.path) == self.longest_path:
            raise BadInput("", f"the limit is {self.longest_path} hexes")
        self.update(path=[*self.path, hex])

    @action
    def set_run(self, length: int) -> None:
        """Makes the run of like hexes at the end of the path this long."""
        self.update(path=with_run(self.path, length)[: self.longest_path])

    @action
    def mark(self, name: str, value: object, at: int | None = None) -> None:
        """Changes one fact of the hex at a place in the path, or of the last hex."""
        at = len(self.path) - 1 if at is None else at
        self.update(path=[hex | {name: value} if each == at else hex for each, hex in enumerate(self.path)])

    @action
    def take_back(self) -> None:
        self.update(path=self.path[:-1])

    def run_pad(self) -> Node:
        return run_pad(self.path, self.longest_path, lambda length: do(self.set_run, length))
