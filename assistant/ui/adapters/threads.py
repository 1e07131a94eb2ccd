"""Runs a dashboard's long jobs on threads, without holding up the loop that answers taps."""

import gc
import sys
import time
from asyncio import AbstractEventLoop
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from threading import Event, Lock, Thread, local

from assistant.ui.framework.work import Runner

_HEAD_START = 0.03  # seconds for which a job is waited for, so that a quick one shows no progress bar
_SLICE = 0.004  # seconds that a job runs between two pauses
_LONGEST_PAUSE = 0.25  # seconds, in case the loop is waiting for something that the job holds
_SWITCH_INTERVAL = 0.0003  # seconds; Python's usual 5 ms would be paid again after each database query

_usual_thresholds, _jobs, _counting = gc.get_threshold(), 0, Lock()


@contextmanager
def _no_full_collections() -> Iterator[None]:
    """Puts off full garbage collections while any job runs. In a siege, each would stop taps for 0.2 s."""
    global _jobs
    with _counting:
        _jobs += 1
        gc.set_threshold(*_usual_thresholds[:2], 2**30)
    try:
        yield
    finally:
        with _counting:
            _jobs -= 1
            if not _jobs:
                gc.set_threshold(*_usual_thresholds)


class Threads(Runner):
    """Gives each job a thread. Only one thread runs Python at a time, so jobs pause while `loop` is busy."""

    def __init__(self, loop: AbstractEventLoop | None = None) -> None:
        self._loop, self._job = loop, local()
        if loop:
            sys.setswitchinterval(_SWITCH_INTERVAL)

    def start(self, job: Callable[[], None]) -> None:
        def run() -> None:
            self._job.next_pause = time.perf_counter() + _HEAD_START
            with _no_full_collections():
                job()

        thread = Thread(target=copy_context().run, args=[run], daemon=True)
        thread.start()
        thread.join(_HEAD_START)

    def give_way(self) -> None:
        if self._loop and time.perf_counter() > getattr(self._job, "next_pause", 0):
            loop_is_free = Event()
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(loop_is_free.set)
            loop_is_free.wait(_LONGEST_PAUSE)
            self._job.next_pause = time.perf_counter() + _SLICE
