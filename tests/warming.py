"""Imported by the fork server alone, to fill the caches that a first page would."""

from pathlib import Path
from tempfile import TemporaryDirectory

import ipyleaflet  # noqa: F401

from assistant.ui.server import offline
from assistant.ui.server import serving as server  # noqa: F401
from tests.durability.helpers import play

offline.enable()
with TemporaryDirectory() as home:
    play(Path(home), "warm")
