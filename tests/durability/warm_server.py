"""Servers that start at once, as forks of a process that has imported and drawn everything."""

import multiprocessing
import os
import re
from contextlib import contextmanager, redirect_stdout
from types import SimpleNamespace

from assistant.store import kept_database
from assistant.ui import server
from tests.browser.driver import free_port


def _serve(home, pipe):
    os.environ["ASSISTANT_HOME"] = str(home)
    kept_database.INTERVAL = kept_database.SETTLING = 0.01  # so that kills meet backups too
    with redirect_stdout(SimpleNamespace(write=pipe.send, flush=lambda: None)):
        server.run(server.Serving(free_port(), False, "", (), share=False, host=None, renew=False))


@contextmanager
def running(home):
    """Yields the process and its address."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "tests.durability.warming"])
    ours, its = context.Pipe()
    process = context.Process(target=_serve, args=(home, its))
    process.start()
    its.close()
    try:
        yield process, re.search(r"http://\S+", ours.recv())[0]
    finally:
        process.kill()
        process.join()
