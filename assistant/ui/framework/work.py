"""A long job, run on a thread while the page shows how far it is."""

from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from threading import Thread
from typing import Any

from htpy import Node, div

from assistant.core.files import ReportProgress


class Work:
    def __init__(self, title: str, job: Callable[[ReportProgress], Any], done: Callable[[Any], None]) -> None:
        self.title, self.done, self.form = title, done, ""  # a refusal is told in `form`
        self.result: Future[Any] = Future()
        self._share, self._words = 0.0, ""
        Thread(target=copy_context().run, args=[self._run, job], daemon=True).start()

    def _run(self, job: Callable[[ReportProgress], Any]) -> None:
        try:
            self.result.set_result(job(self._advance))
        except Exception as error:
            self.result.set_exception(error)

    def _advance(self, share: float, words: str) -> None:
        self._share, self._words = share, words

    def render(self) -> Node:
        """Draws the progress bar. The browser polls for as long as this shows."""
        percent = round(100 * self._share)
        return div(
            ".long-job",
            data_poll=True,
            role="progressbar",
            aria_label=self.title,
            aria_valuenow=percent,
            style=f"--share:{percent}%",
        )[f"{self.title}: {self._words}" if self._words else self.title]
