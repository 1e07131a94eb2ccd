"""Lets a long loop say how far it is, to whoever is watching. The watcher may stop the loop by raising."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from assistant.core.files import ReportProgress

T = TypeVar("T")

_watcher: ContextVar[ReportProgress | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(watcher: ReportProgress) -> Iterator[None]:
    """Reports the progress of every `tracked` loop inside the block to the watcher."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def tracked(items: Collection[T], words: str, part: int = 0, parts: int = 1) -> Iterable[T]:
    """Returns the items, to loop over. If the job is watched, its progress is reported before each.

    `words` say what is being done. The loop is the job's `part`, counted from 0, of so many equal `parts`.
    """
    watcher = _watcher.get()

    def reporting(report: ReportProgress) -> Iterator[T]:
        for done, item in enumerate(items):
            report((part + done / len(items)) / parts, words)
            yield item

    return reporting(watcher) if watcher else items
