"""A server that starts at once, as a fork of a process that has imported and drawn everything."""

import multiprocessing
import os
import sys

from assistant import cli
from tests.browser.driver import Server
from tests.chance import seed_chance


def _serve(arguments, environment, output, prepare):
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    os.environ.update(environment)
    sys.argv = ["assistant", *arguments]
    seed_chance()
    if prepare:
        prepare()
    cli.main()


class WarmServer(Server):
    def __init__(self, home, *arguments, prepare=None, any_port=True):
        self._prepare = prepare
        super().__init__(home, *arguments, command=(), any_port=any_port)

    def _launch(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.warming"])
        ours, its = context.Pipe(duplex=False)
        with ours, its:
            self.process = context.Process(
                target=_serve, args=(self.command, self.environment, its, self._prepare), daemon=True
            )
            self.process.start()
            return os.fdopen(os.dup(ours.fileno()), encoding="utf-8")

    def _wait(self):
        self.process.join()
