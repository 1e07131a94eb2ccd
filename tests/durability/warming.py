"""Imported by the fork server alone, to fill the caches that a first page would."""

from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.ui import offline
from tests.durability.helpers import play

offline.enable()
with TemporaryDirectory() as home:
    play(Path(home), "warm")
