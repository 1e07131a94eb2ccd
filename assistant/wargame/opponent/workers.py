"""An executor that uses every core, and whose workers can be stopped at once.

Each worker is a new Python that imports only what its tasks need. `ProcessPoolExecutor` would either fork,
which is unsafe beside the server's threads, or run the caller's script again in each worker.
"""

import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from math import ceil
from pathlib import Path
from queue import SimpleQueue
from subprocess import PIPE, Popen
from typing import Any, TypeVar

T = TypeVar("T")


def count_cores() -> int:
    """Returns the number of cores that this process may use, within any quota that a container has."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text(encoding="ascii").split())
        return min(cores, ceil(quota / period))
    return cores


class Workers(ThreadPoolExecutor):
    """Its threads pass tasks to as many processes. Leaving its `with` block ends them, busy or not."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        program = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
        command = [sys.executable, "-c", program, *map(str, sys.path)]
        # In a session of its own, a worker leaves Ctrl-C to this process.
        self.processes = [
            Popen(command, stdin=PIPE, stdout=PIPE, start_new_session=True) for _ in range(count)
        ]
        self._idle: SimpleQueue[Popen[bytes]] = SimpleQueue()
        for process in self.processes:
            self._idle.put(process)

    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return super().submit(self._pass_on, partial(task, *args, **kwargs))

    def _pass_on(self, task: Callable[[], T]) -> T:
        message, process = pickle.dumps(task), self._idle.get()
        assert process.stdin
        assert process.stdout
        result: T
        try:
            process.stdin.write(message)
            process.stdin.flush()
            result, error = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise BrokenExecutor("a worker was stopped from outside, perhaps for lack of memory") from None
        finally:
            self._idle.put(process)
        if error:
            raise error
        return result

    def __exit__(self, *raised: object) -> None:
        self.shutdown(wait=False, cancel_futures=True)
        for process in self.processes:
            process.kill()
        self.shutdown()
        for process in self.processes:
            with suppress(OSError), process:  # closes its pipes, and waits for its end
                pass


def serve() -> None:
    """Runs a worker: it carries out each task that comes, until the process that started it is gone."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            task = pickle.load(sys.stdin.buffer)
            try:
                answer = pickle.dumps((task(), None))
            except Exception as error:
                answer = pickle.dumps((None, error))
            answers.write(answer)
            answers.flush()
