"""A long job, which runs aside while the page shows how far it is, and which can be cancelled."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from htpy import Node, div, span

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.long_jobs import watched_by
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button

T = TypeVar("T")


class Runner:
    """Runs each job to its end as soon as it is started, which needs no thread. A subclass runs it aside."""

    def start(self, job: Callable[[], None]) -> None:
        job()

    def give_way(self) -> None:
        """Pauses the job that calls it while there is something more urgent to do."""

    def show(self, work: "Work[Any]") -> None:
        """Called each time that a job reports its progress, and when it ends. It may cancel the job."""


class Work(Generic[T]):
    """One job, which starts as soon as it is made. What it returns or raises is put in `result`."""

    def __init__(self, title: str, job: Callable[[ReportProgress], T], runner: Runner) -> None:
        self.title, self.is_cancelled = title, False
        self.result: Future[T] = Future()
        self._runner, self._share, self._words = runner, 0.0, ""
        runner.start(lambda: self._run(job))

    def cancel(self) -> None:
        """Stops the job when it next reports its progress."""
        self.is_cancelled = True

    def _run(self, job: Callable[[ReportProgress], T]) -> None:
        try:
            with watched_by(self._advance):
                self.result.set_result(job(self._advance))
        except Exception as error:
            self.result.set_exception(error)
        self._runner.show(self)

    def _advance(self, share: float, words: str) -> None:
        self._share, self._words = share, words
        self._runner.give_way()
        self._runner.show(self)
        if self.is_cancelled:
            raise BadInput("", "it was cancelled")  # after which an importer tidies up, as for a bad file

    def render(self, cancel: Action) -> Node:
        """Draws the progress bar and its Cancel button. The browser polls for as long as they show."""
        percent = round(100 * self._share)
        text = f"{self.title}: {self._words}" if self._words else self.title
        return div(".long-job", data_poll=True, data_key="long job", style=f"--share:{percent}%")[
            span(role="progressbar", aria_label=self.title, aria_valuenow=percent)[text],
            button("Cancel", cancel, name=f"Cancel: {self.title}"),
        ]
