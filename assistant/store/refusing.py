"""The ban on writing that a spectator, or a page that is looking back, acts under."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from assistant.core.errors import BadInput

_refusal: ContextVar[str] = ContextVar("refusal", default="")


@contextmanager
def refusing_changes(reason: str) -> Iterator[None]:
    """Refuses every write inside the block, giving this reason. An empty reason allows writes again."""
    token = _refusal.set(reason)
    try:
        yield
    finally:
        _refusal.reset(token)


def check_may_change() -> None:
    if reason := _refusal.get():
        raise BadInput("", reason)
