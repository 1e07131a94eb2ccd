"""Every version of every stored format has a fixture, which opens."""

import json
import re
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

import pytest
from pydantic import TypeAdapter

import assistant
from assistant.boards.board import Board
from assistant.boards.file import BOARD_FILE
from assistant.games import find_game
from assistant.games.added import reading
from assistant.games.red_tide.west import GAME
from assistant.importers.kit.contents import read_contents
from assistant.store import schema
from assistant.store.journal.game_file import import_game
from assistant.store.journal.journals import Journals
from assistant.store.links import SecretFile
from assistant.store.pictures.library import Pictures
from assistant.store.pictures.pyramid import open_pyramid
from assistant.store.user_data.corrections_file import import_corrections
from assistant.store.user_data.shelf import Shelf
from assistant.store.user_data.tray import Trays
from assistant.store.user_data.user_data import UserData
from tests.red_tide.asking import WEST
from tests.red_tide.playing import reopened

FIXTURES = Path(__file__).parents[1] / "fixtures"


def versions():
    yield from (("database", version + 1) for version in range(schema.VERSION))
    yield from (("rules", version + 1) for version in range(reading.VERSION))
    package = Path(assistant.__file__).parent
    for source in sorted(package.rglob("*.py")):
        for name in re.findall(r"^(\w+) = Format\(", source.read_text(encoding="utf-8"), re.MULTILINE):
            module = ".".join(source.relative_to(package.parent).with_suffix("").parts)
            found = getattr(import_module(module), name)
            yield from ((found.name.removeprefix("tabletop-assistant-"), n + 1) for n in range(found.version))


def open_database(database, file):
    with closing(sqlite3.connect(database.path)) as connection:
        connection.executescript(file.read_text(encoding="utf-8"))
    database.check()
    return reopened(database, 1).line[1:]


def open_keys(database, file):
    (links := SecretFile(database.folder.path)).path.write_bytes(file.read_bytes())
    links.load()
    return links.secrets.role_of("2" * 32) == "player"


def open_kit(database, file):
    with ZipFile(file) as kit:
        return read_contents(kit.read("kit.json"), find_game)


def open_picture(database, file):
    with open_pyramid(file) as pyramid:
        return pyramid.tile(0, 0, 0)


def remembering(database, values):
    for name, value in values.items():
        UserData(database).remember(WEST, name, value)
    return Trays(UserData(database))


def open_sheets(database, file):
    remembering(database, {"sheets": json.loads(file.read_bytes())})
    return Pictures(database).sheets(WEST)


OPENERS = {
    "database": open_database,
    "game": lambda database, file: (
        reopened(database, import_game(Journals(database), file.read_bytes())).line
    ),
    "corrections": lambda database, file: import_corrections(UserData(database), GAME, file.read_bytes()),
    "board": lambda database, file: TypeAdapter(Board).validate_python(BOARD_FILE.read(file.read_bytes())),
    "keys": open_keys,
    "kit": open_kit,
    "picture": open_picture,
    "rules": lambda database, file: Shelf(database).add(file.read_text(encoding="utf-8")),
    "sheets": open_sheets,
    "tray": lambda database, file: remembering(database, json.loads(file.read_bytes())).tray(WEST),
    "tray-links": lambda database, file: remembering(database, json.loads(file.read_bytes())).links(WEST),
}


@pytest.mark.parametrize(("name", "version"), list(versions()))
def test_each_version_of_each_format_has_a_fixture_that_opens(database, home, name, version):
    home.mkdir()
    (file,) = FIXTURES.glob(f"{name.removesuffix('-links')}-{version}.*")
    assert OPENERS[name](database, file)
