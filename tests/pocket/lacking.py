"""Runs Python that lacks what the pocket edition lacks: most libraries, threads and processes."""

import json
import re
import subprocess
import sys
import threading
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]


def _plain(name):
    return name.lower().replace("_", "-")


def _refuse(error):
    def refused(*arguments, **more):
        raise error

    return refused


def take_away():
    """Makes this process as poor as the browser's. Of the libraries, only the pinned ones can be imported."""
    pins = re.findall(r"^([\w-]+)==", (ROOT / "pocket/requirements.txt").read_text(encoding="utf-8"), re.M)
    kept = {*map(_plain, pins)}
    for module, packages in packages_distributions().items():
        is_ours = (ROOT / module).is_dir()
        if not is_ours and module not in sys.stdlib_module_names and kept.isdisjoint(map(_plain, packages)):
            sys.modules[module] = None
    assert sys.modules["numpy"] is sys.modules["PIL"] is sys.modules["segno"] is None
    threading.Thread.start = _refuse(RuntimeError("can't start new thread"))
    subprocess.Popen.__init__ = _refuse(OSError("emscripten does not support processes"))


def call_lacking(function, *arguments):
    """Returns what the function of the same module and name returns in such a process, by way of JSON."""
    module = function.__module__
    code = (
        f"from {__name__} import json, take_away; take_away(); import {module}; "
        f"print(json.dumps({module}.{function.__name__}(*{arguments!r})))"
    )
    done = subprocess.run(
        [sys.executable, "-"], input=code.encode(), cwd=ROOT, capture_output=True, check=False
    )
    assert not done.returncode, done.stderr.decode()
    return json.loads(done.stdout)
