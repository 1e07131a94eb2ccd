"""The one error that a player can cause, and the sentence that it carries."""

from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_QUOTE = 40


class BadInput(ValueError):
    """Input that cannot be used. `field` names where it is and `problem` says why."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}" if self.field else self.problem

    def within(self, outer: str) -> "BadInput":
        """Returns the same error with `outer` put in front of its field's path."""
        return BadInput(".".join(part for part in (outer, self.field) if part), self.problem)

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback.
        return [str(self)]


@contextmanager
def in_field(field: str) -> Iterator[None]:
    """Blames `field` for any bad input found inside the block."""
    try:
        yield
    except BadInput as error:
        raise error.within(field) from None


def quote(value: object) -> str:
    """Returns an entered value as text that is short enough to repeat in an error message."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**LONGEST_QUOTE:
            return "so large a number"
        case list() | tuple():
            return "a list"
        case dict():
            return "an object"
    text = str(value).encode("utf-8", "replace").decode()
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "…"
    return repr(text) if isinstance(value, str) else text
