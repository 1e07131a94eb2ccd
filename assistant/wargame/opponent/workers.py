"""Worker processes from loky, which neither forks beside the server's threads nor runs a script again."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from threading import Thread

import loky
import psutil


def count_cores() -> int:
    """Returns the number of cores that this process may use, within any quota that a container has."""
    return int(loky.cpu_count())


@contextmanager
def worker_pool(count: int) -> Iterator[Executor]:
    """Yields a pool of worker processes, which are ended, busy or not, when the `with` block is left.

    Cancel none of its tasks, or loky fails to end the workers.
    """
    pool = loky.ProcessPoolExecutor(count, initializer=_follow, initargs=(os.getpid(),))
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _follow(owner: int) -> None:
    """Has a worker leave Ctrl-C to the process that started it, and end if that process is killed."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(owner).wait()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
