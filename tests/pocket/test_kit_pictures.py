"""A kit's pictures in the pocket edition, which decodes none of them, and what its map sends to the page."""

import json
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from assistant.importers.kit.packing import owned
from assistant.store.pictures.library import Pictures
from assistant.ui.dashboard import Dashboard
from assistant.ui.play.map_pane import HEX_ZOOMS, Backdrop
from assistant.ui.play.visitor import Visitor
from assistant.ui.pocket.map_pane import PocketPane
from assistant.ui.specs import find_spec
from tests.dashboard_driver import Screen
from tests.own.photos import WEST, saved
from tests.own.test_kit import FIXTURE, GAME, repacked


@pytest.fixture
def screen(database):
    screen = Screen(database)
    screen.dashboard = Dashboard(
        find_spec(WEST), database, screen.adapters, None, Visitor("pocket", in_pocket=True)
    )
    screen.tap("My copy", "Kit page")
    return screen


def pictures_in(kit):
    with ZipFile(BytesIO(kit)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if name != "kit.json"}


def with_picture(change):
    def spoil(index, entries):
        (name,) = (each for each in entries if each.endswith(".jpg"))
        entries[name] = change(entries[name])

    return repacked(spoil)


def with_face(png):
    def spoil(index, entries):
        index["boards"][WEST]["tray"]["counters"][0]["front"] = id = sha256(png).hexdigest()[:32]
        entries[f"faces/{id}.png"] = png

    return repacked(spoil)


def claiming(width, height):
    return repacked(
        lambda index, _: index["boards"][WEST]["sheets"][0]["picture"].update(width=width, height=height)
    )


def test_a_kit_of_version_1_opens_and_its_pictures_leave_as_they_came(screen):
    screen.upload("Open a game kit", "kit.zip", FIXTURE.read_bytes())
    screen.tap("Import", "Export the kit")
    assert len(came := pictures_in(FIXTURE.read_bytes())) == 2
    assert pictures_in(screen.downloads[0][1]) == came


def test_a_picture_loses_its_exif_and_a_discarded_one_is_deleted(screen, database):
    (exif := Image.Exif()).update({274: 6, 271: "A private camera"})
    kit = with_picture(lambda jpeg: saved(Image.open(BytesIO(jpeg)), "JPEG", exif=exif, progressive=True))
    screen.upload("Open a game kit", "kit.zip", kit)
    (file,) = Pictures(database).folder.iterdir()
    assert b"private" not in (kept := file.read_bytes())
    came = next(data for name, data in pictures_in(kit).items() if name.endswith(".jpg"))
    assert Image.open(BytesIO(kept)).tobytes() == Image.open(BytesIO(came)).tobytes()
    screen.tap("Discard")
    assert not file.exists()


_PNG = saved(Image.linear_gradient("L"))


@pytest.mark.parametrize(
    ("kit", "cause"),
    [
        (lambda: claiming(9000, 8000), "limit is 64 million pixels"),
        (lambda: claiming(400, 401), "not the size of the picture"),
        (lambda: with_picture(lambda jpeg: jpeg[:-40]), "damaged or cut short"),
        (lambda: with_picture(lambda jpeg: jpeg[:30]), "damaged or cut short"),
        (lambda: with_picture(lambda jpeg: _PNG), "not a JPEG"),
        (lambda: with_face(_PNG[:-20]), "damaged or cut short"),
        (lambda: with_face(_PNG[:60] + b"x" + _PNG[61:]), "damaged or cut short"),
        (lambda: with_face(saved(Image.new("1", (1001, 1000)))), "limit is 1 million pixels"),
    ],
)
def test_a_bad_picture_gets_a_sentence_and_changes_nothing(screen, database, kit, cause):
    screen.upload("Open a game kit", "kit.zip", kit())
    assert cause in screen.text("problem")
    assert list(Pictures(database).folder.glob("*")) == []
    assert not owned(GAME, database).boards


def test_the_page_is_sent_only_what_has_changed():
    pane, bounds = PocketPane(HEX_ZOOMS, (sent := []).append), (0, 0, 9, 9)
    pane.look((1, 2), 5)
    assert sent == []
    pane.show(bounds, ["terrain", "pieces"])
    assert sent.pop()["look"] == {"number": 1, "centre": (1, 2), "zoom": 5}
    pane.show(bounds, ["terrain", "pieces"])
    pane.show(bounds, ["terrain", "moved"])
    assert sent == [{"drawings": [None, "moved"]}]
    for backdrop in (picture := Backdrop("a", Image.Image), None, picture):
        pane.show(bounds, ["terrain", "moved"], backdrop)
    assert [[*each["backdrop"].values()] for each in sent[1:]] == [[True, []], [False, None], [True, None]]


def test_a_report_from_before_the_last_look_does_not_undo_it():
    pane = PocketPane(HEX_ZOOMS, json.dumps)
    pane.show((0, 0, 9, 9), ["terrain"])
    pane.receive(report := {"looks": 1, "centre": [3, 4], "zoom": 6, "size": [360, 300]})
    assert (pane.centre, pane.zoom, pane.size) == ((3, 4), 6, (360, 300))
    pane.look(zoom=7)
    pane.receive(report)
    assert pane.zoom == 7
