"""Values that last for one game, map, turn or step, and are then dropped with no code to clear them.

A component declares each as a class attribute, with the value that it starts from:

    class MoveView(View):
        path = per_step[tuple[Hex, ...]](())
        side = per_step[Side](lambda view: view.state.phasing)
"""

from ast import literal_eval
from collections.abc import Callable, Container, Hashable, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, ClassVar, Generic, Literal, TypeVar, cast

T = TypeVar("T")
Lifetime = Literal["page", "game", "board", "turn", "step"]
DRAFT, TYPED = "draft", "typed"  # with a component's name, the keys of its inputs and of its fields' text


class Memory:
    """Holds one page's values, each until the game, map, turn or step that it belongs to has gone."""

    def __init__(self) -> None:
        self._values: dict[Lifetime, dict[Hashable, Any]] = {}
        self._occasions: dict[Lifetime, Hashable] = {}
        self._generations: dict[Lifetime, int] = {}

    def move_to(self, occasions: Mapping[Lifetime, Hashable]) -> None:
        """Takes what identifies the present game, map, turn and step, and drops the values of past ones."""
        for lifetime, occasion in occasions.items():
            if self._occasions.setdefault(lifetime, occasion) != occasion:
                self._occasions[lifetime], self._values[lifetime] = occasion, {}
                self._generations[lifetime] = self.generation(lifetime) + 1

    def has_moved_on(self, lifetime: Lifetime, occasions: Mapping[Lifetime, Hashable]) -> bool:
        """Returns whether `move_to` would drop the values of that lifetime."""
        return self._occasions.get(lifetime, occasions[lifetime]) != occasions[lifetime]

    def values(self, lifetime: Lifetime) -> dict[Hashable, Any]:
        return self._values.setdefault(lifetime, {})

    def entered(self, leaving_out: Container[str] = ()) -> str:
        """Returns the drafts and the typed text as lines, which `enter_again` reads.

        `leaving_out` names the components whose entries are not wanted.
        """
        return "".join(
            f"{(lifetime, key, value)!r}\n"
            for lifetime, values in self._values.items()
            for key, value in values.items()
            if isinstance(key, tuple) and key[-1] in (DRAFT, TYPED) and value and key[0] not in leaving_out
        )

    def enter_again(self, entered: str) -> None:
        """Takes back what `entered` returned. A form whose inputs are not plain data stays empty."""
        for line in entered.split("\n"):
            with suppress(ValueError, SyntaxError, TypeError):
                lifetime, key, value = literal_eval(line)
                self.values(lifetime)[key] = value

    def generation(self, lifetime: Lifetime) -> int:
        """Returns how many times the values of that lifetime have been dropped."""
        return self._generations.get(lifetime, 0)


class _Lasting(Generic[T]):
    lifetime: ClassVar[Lifetime]

    def __init__(self, start: T | Callable[[Any], T]) -> None:
        """`start` is the first value, or a function that makes it from the component."""
        self._start = start

    def __get__(self, component: Any, owner: type | None = None) -> T:
        if component is None:
            return cast(T, self)
        values, key = component.page.memory.values(self.lifetime), (component.name, self)
        if key not in values:
            start = self._start
            values[key] = start(component) if callable(start) else deepcopy(start)
        value: T = values[key]
        return value

    def __set__(self, component: Any, value: T) -> None:
        component.page.memory.values(self.lifetime)[component.name, self] = value


class per_game(_Lasting[T]):  # noqa: N801 (named as `property` is)
    """An attribute that starts again when another game is opened."""

    lifetime = "game"


class per_board(_Lasting[T]):  # noqa: N801
    """An attribute that starts again in another game, or when the game's other map comes into view."""

    lifetime = "board"


class per_turn(_Lasting[T]):  # noqa: N801
    """An attribute that starts again in another game or turn."""

    lifetime = "turn"


class per_step(_Lasting[T]):  # noqa: N801
    """An attribute that starts again in another game, turn or step, or when the device changes seats."""

    lifetime = "step"
