"""Rewrites the recordings from their inputs: all of them, or the files named on the command line."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.playthroughs.replay import recordings, replay

with TemporaryDirectory() as home:
    os.environ["ASSISTANT_HOME"] = home  # keeps the owner's charts and corrections out of the answers
    for path in [Path(name).resolve() for name in sys.argv[1:]] or recordings():
        recorded = path.read_text(encoding="utf-8")
        if (replayed := replay(path.parent.name, recorded)) != recorded:
            path.write_text(replayed, encoding="utf-8", newline="\n")
            print(f"Rewrote {path.parent.name}/{path.name}")
