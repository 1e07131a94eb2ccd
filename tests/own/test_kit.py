"""A kit carries all that the owner entered, and a bad one changes nothing."""

import json
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from PIL import Image

from assistant.boards.corrections import CityCorrection, HexCorrection
from assistant.games import find_game
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.importers.kit.packing import owned
from assistant.importers.pictures import import_picture
from assistant.store.database import Database
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.user_data.tray import Tray, TrayCounter, Trays
from assistant.store.user_data.user_data import UserData
from tests.dashboard_driver import Screen
from tests.own import photos

WEST = "red-tide-west"
GAME = find_game(WEST)
FIXTURE = Path(__file__).parents[1] / "fixtures" / "kit-1.zip"
TANKS = Counter.parse(
    {"nation": "soviet", "kind": "mechanized", "name": "=9 Tank", "front": {"attack": 9, "movement": 6}}
)


def furnish(database):
    user_data, pictures = UserData(database), Pictures(database)
    user_data.correct(
        GAME, WEST, [CityCorrection(name="Kassel", vp=4), HexCorrection(hex="0837", terrain=("clear",))]
    )
    user_data.charts.enter(GAME.charts[0], {GAME.charts[0].cells[0]: "3"})
    user_data.remember(WEST, "civilian markers", 40)
    user_data.keep_counter(f"{WEST} air", AirCounter(nation="us"))
    picture = import_picture(pictures, photos.saved(Image.new("RGB", (400, 400), "tan")), lambda *_: None)
    taps = {"0101": (10, 10), "0109": (10, 390), "0501": (340, 10), "0509": (340, 390)}
    pictures.lay(WEST, MapSheet(name="North", picture=picture, taps=taps))
    face = pictures.keep_small(photos.saved(Image.new("RGB", (8, 8), "red")))
    trays = Trays(user_data)
    trays.keep(WEST, Tray(module="Made up", counters=(TrayCounter(key="a", name="9 Tank", front=face),)))
    trays.link(WEST, "a", user_data.keep_counter(WEST, TANKS))


def kit_page(database, game=WEST):
    screen = Screen(database, game)
    screen.tap("My copy", "Kit page")
    return screen


@pytest.fixture
def friend(tmp_path):
    database = Database(tmp_path / "friend")
    furnish(database)
    yield database
    database.close()


def exported(database, key="Export the kit", game=WEST):
    screen = kit_page(database, game)
    screen.tap(key)
    return screen.downloads[0][1]


def take(database, kit, game=WEST):
    screen = kit_page(database, game)
    screen.upload("Open a game kit", "kit.zip", kit)
    screen.tap("Import")
    return screen


def repacked(change, folder=""):
    with ZipFile(FIXTURE) as kit:
        entries = {name: kit.read(name) for name in kit.namelist()}
    index = json.loads(entries.pop("kit.json"))
    change(index, entries)
    with ZipFile(file := BytesIO(), "w") as kit:
        for name, data in {"kit.json": json.dumps(index), **entries}.items():
            kit.writestr(folder + name, data)
    return file.getvalue()


def test_a_kit_arrives_whole_and_a_second_import_changes_nothing(friend, database):
    UserData(friend).remember(WEST, "drill progress", {"mine": 1})
    kit = exported(friend)
    screen = take(database, kit)
    assert owned(GAME, database) == owned(GAME, friend)
    assert UserData(database).recall(WEST, "drill progress") is None
    (sheet,) = Pictures(database).sheets(WEST)
    assert photos.is_near(
        Image.open(BytesIO(Pictures(database).whole(sheet.picture.id))).getpixel((9, 9)), (210, 180, 140)
    )
    screen.upload("Open a game kit", "kit.zip", kit)
    assert "You already have everything in this kit." in screen.text("card")


def test_the_preview_tells_what_is_replaced_and_undo_brings_it_back(friend, database):
    user_data = UserData(database)
    user_data.charts.enter(GAME.charts[0], {GAME.charts[0].cells[0]: "5"})
    user_data.remember(WEST, "civilian markers", 12)
    user_data.correct(GAME, WEST, [CityCorrection(name="Kassel", vp=9)])
    mine = user_data.keep_counter(WEST, TANKS)
    before, screen = owned(GAME, database), kit_page(database)
    screen.upload("Open a game kit", "kit.zip", exported(friend))
    assert "1 cell, 1 in place of yours" in screen.text("remarks")
    for replaced in (": 5 becomes ", "Kassel, points: 9 becomes 4", "40, in place of your 12"):
        assert replaced in screen.text("remarks")
    assert owned(GAME, database) == before
    screen.tap("Import")
    assert (list(user_data.counters(WEST)), Trays(user_data).links(WEST)) == ([mine], {"a": mine})
    assert (user_data.recall(WEST, "civilian markers"), user_data.board(WEST).city("Kassel").vp) == (40, 4)
    kit_page(database).tap("Undo the import")  # from another tab
    assert owned(GAME, database) == before


@pytest.mark.parametrize("by_module", [False, True])
def test_a_counter_that_both_typed_is_corrected_and_not_kept_twice(friend, database, by_module):
    user_data = UserData(database)
    mine = user_data.keep_counter(WEST, TANKS.but(name="Ninth") if by_module else TANKS.but(hex="0837"))
    if by_module:
        Trays(user_data).link(WEST, "a", mine)
    take(database, exported(friend))
    assert (user_data.counters(WEST), Trays(user_data).links(WEST)) == ({mine: TANKS.as_json()}, {"a": mine})


def test_a_kit_with_no_corrections_makes_none_and_a_discarded_one_leaves_no_files(database):
    screen = kit_page(database)
    kit = repacked(lambda index, entries: index["boards"][WEST].pop("corrections"))
    screen.upload("Open a game kit", "kit.zip", kit)
    assert "correction" not in screen.text("remarks")
    screen.tap("Discard")
    assert list(Pictures(database).folder.glob("*")) == []
    take(database, kit)
    assert UserData(database).count_corrections(WEST) == 0
    assert Pictures(database).small(*owned(GAME, database).faces).startswith(b"\x89PNG")


def test_undo_tells_when_a_part_has_changed_since(friend, database):
    screen = take(database, exported(friend))
    UserData(database).remember(WEST, "civilian markers", 7)
    screen.tap("Undo the import")
    assert "except for the parts that you have changed since" in screen.text("toast")
    assert (UserData(database).recall(WEST, "civilian markers"), UserData(database).counters(WEST)) == (7, {})


def test_a_kit_without_pictures_has_only_what_was_typed(friend):
    with ZipFile(BytesIO(exported(friend, "Export without pictures"))) as kit:
        assert kit.namelist() == ["kit.json"]
        assert b"Kassel" in kit.read("kit.json")


def test_a_kit_that_cannot_be_written_says_why(friend, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    screen = kit_page(friend)
    screen.tap("Export the kit")
    assert "Could not pack the kit (No such file or directory)" in screen.text("problem")


def test_a_game_with_no_board_has_a_kit_of_its_own_facts(friend, database):
    game = "red-storm-rising"
    screen = kit_page(friend, game)
    screen.tap("Export the kit")
    assert screen.text("problem") == "You have entered nothing for this game yet."
    counts = (
        find_game(game)
        .facts["starting cities"]
        .parse({"pact": {"cities": 9}, "nato": {"cities": 20}})
        .as_json()
    )
    UserData(friend).remember(game, "starting cities", counts)
    take(database, exported(friend, game=game), game)
    assert UserData(database).recall(game, "starting cities") == counts


@pytest.mark.parametrize("folder", ["", "red-tide-west-kit/"])
def test_a_kit_of_version_1_opens(database, folder):
    take(database, repacked(lambda index, entries: None, folder))
    kit = owned(GAME, database)
    assert (len(kit.pictures), len(kit.faces), len(kit.boxes), len(kit.charts)) == (1, 1, 2, 1)
    assert UserData(database).board(WEST).city("Kassel").vp == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda index, entries: index.update(version=2), "format version 2"),
        (lambda index, entries: index.update(game="iron-tide"), "Iron Tide has no 'red-tide-west'"),
        (lambda index, entries: index["facts"][WEST].update({"open game": 1}), "has no 'open game'"),
        (lambda index, entries: index["facts"][WEST].update({"civilian markers": "x"}), "whole number"),
        (lambda index, entries: index["boxes"][WEST][0]["counter"].pop("front"), "front"),
        (lambda index, entries: entries.clear(), "is missing from the file"),
        (lambda index, entries: entries.update(dict.fromkeys(entries, b"<svg/>")), "not the picture"),
    ],
)
def test_a_wrong_kit_gets_a_sentence_and_changes_nothing(database, change, cause):
    screen = kit_page(database)
    screen.upload("Open a game kit", "kit.zip", repacked(change))
    assert screen.text("problem").startswith("Could not import kit.zip")
    assert cause in screen.text("problem")
    assert list(Pictures(database).folder.glob("*")) == []
    assert owned(GAME, database).as_json() == {
        "game": WEST,
        "boards": {},
        "boxes": {},
        "charts": {},
        "facts": {},
    }


@pytest.mark.slow
def test_damaged_kits_are_only_ever_refused(database, caplog):
    random, screen, refusals = Random(1), kit_page(database), 0

    def spoil(index, entries):
        holder, name = index, random.choice(list(index))
        while holder[name] and isinstance(holder[name], dict | list) and random.random() < 0.85:
            holder = holder[name]
            name = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[name] = random.choice(
            [None, -1, 2**70, 1e300, "", "../x", "9999", [], [[]], {}, {"": 0}, True]
        )

    for round in range(150):
        kit = bytearray(repacked(spoil) if round % 3 else FIXTURE.read_bytes())
        if not round % 3:
            kit[random.randrange(len(kit))] ^= 1 << random.randrange(8)
        screen.upload("Open a game kit", "kit.zip", bytes(kit))
        refusals += bool(screen.dashboard.page.problem)
    assert [record.exc_info for record in caplog.records if record.exc_info] == []
    assert refusals > 90
