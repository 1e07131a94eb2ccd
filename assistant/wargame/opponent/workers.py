"""Worker processes from loky, which neither forks beside the server's threads nor runs a script again."""

import signal
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

import loky

_LONGEST_IDLE = 60  # seconds, so that a worker ends even if the process that started it was killed


def count_cores() -> int:
    """Returns the number of cores that this process may use, within any quota that a container has."""
    return int(loky.cpu_count())


@contextmanager
def worker_pool(count: int) -> Iterator[Executor]:
    """Leaving the `with` block ends them, busy or not. Cancel none of their tasks, or loky fails to."""
    leave_ctrl_c_to_us = signal.SIGINT, signal.SIG_IGN
    pool = loky.ProcessPoolExecutor(
        count, timeout=_LONGEST_IDLE, initializer=signal.signal, initargs=leave_ctrl_c_to_us
    )
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)
