"""Games that an earlier release stored."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

from tests.folders import PROJECT

FIXTURES = PROJECT / "tests" / "fixtures"
EXPORT = FIXTURES / "game-1.json"  # a combined game of Red Tide, called Würzburg
FRAMES = ("log", "ledger", "score", "units", "cities", "combats")


def store_released_games(home):
    """Puts a database that 633fdfe wrote in the data folder, and returns what 633fdfe showed of its games."""
    home.mkdir()
    with (
        ZipFile(FIXTURES / "games-of-633fdfe.zip") as archive,
        closing(sqlite3.connect(home / "assistant.sqlite")) as connection,
    ):
        connection.executescript(archive.read("database.sql").decode())
        return json.loads(archive.read("shown.json"))
