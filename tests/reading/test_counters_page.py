"""The page that reviews counters. A stand-in gives what was read, so that these tests are quick."""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.importers.pictured import drafting
from assistant.importers.reading.counters.read_counter import ReadCounter
from assistant.store.database import Database
from assistant.store.user_data.tray import Trays
from assistant.store.user_data.user_data import UserData
from assistant.ui.map.drawing.faces import CounterFaces
from assistant.ui.views.my_copy.counters import counters_page
from assistant.wargame.counters.pieces import Unit
from tests.dashboard_driver import Screen
from tests.vassal.modules import png, south_module

SOUTH = "red-tide-south"
NAMES = "Nation, kind and size"
FRONTS, BACKS = "0 front.png", "0 back.png"


def side(face, ink="red", file=FRONTS, **more):
    return ReadCounter(file, Image.new("RGB", (90, 90), ink), face, **more)


SHEET = [
    side((10, 8, 6), hex="5404", back=side((5, 4, 6), "pink", BACKS)),
    side(()),
    side((6, 7, 6), "green", colour=1, turn=3, back=side((3, 3, 6), "lime", BACKS)),
    side((2, 7), "blue", doubt="It is blurred."),
    side((1, 1, 6), "white", BACKS),
]


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "data")


@pytest.fixture
def reviewing(database, monkeypatch):
    monkeypatch.setattr(counters_page, "how_to_install", lambda: None)

    def review(read):
        monkeypatch.setattr(drafting, "_read", lambda pictures: read)
        screen = Screen(database, SOUTH)
        screen.tap("My copy", "Counters page")
        screen.upload("Choose a photo of the fronts", "sheet.png", png(50, 50))
        screen.tap("Read the counters")
        return screen

    return review


def owned(database, box=SOUTH, kind=Counter):
    return [kind.parse(each) for each in UserData(database).counters(box).values()]


def correct(screen, field, text):
    screen.dashboard.receive({"do": ["read figures", "type", field, text]})


def name_all(screen, colour, kind="Armor"):
    screen.tap(NAMES)
    screen.choose(colour, "Soviet")
    screen.choose("Kind", kind)
    screen.tap("Give it to the rest")


def colour_on_the_map(screen, counter, degraded=False):
    faces = CounterFaces(screen.dashboard.open_game.game, screen.dashboard.open_game.database)
    drawn = faces.drawer(lambda unit: "")(Unit(id=1, hex="5404", counter=counter, degraded=degraded))
    return (
        drawn and Image.open(BytesIO(b64decode(drawn.split("base64,")[1].split('"')[0]))).getpixel((9, 9))[:3]
    )


def test_counters_are_named_corrected_accepted_with_their_faces_and_undone(reviewing, database):
    screen = reviewing(SHEET)
    rows = [each.name for each in screen.buttons() if each.name.startswith(("Drop", "Keep"))]
    assert rows == ["Drop counter 4", "Drop counter 1", "Drop counter 3", "Keep counter 2"]
    screen.tap("Accept")
    assert "Choose the nation of 3 more counters" in screen.text("problem")
    screen.choose("Colour 2: 1 counter", "Italian")
    screen.choose("Kind", "Infantry")
    screen.choose("Size", "Brigade")
    screen.tap("Counter 3: still to choose")
    screen.choose("Size", "Leave as it is")
    name_all(screen, "Colour 1: 2 counters")
    screen.tap("Accept")
    assert "Correct or drop 1 counter" in screen.text("problem")
    assert "not '2-7'" in screen.text("doubt")
    assert owned(database) == []

    correct(screen, "front 4", "2 7 4")
    screen.tap("Accept")
    tanks, rifles, third = owned(database)
    assert (tanks.nation, tanks.kind, str(tanks.back), tanks.hex) == ("soviet", "armor", "5-4-6", "5404")
    assert (rifles.nation, rifles.kind, rifles.size, rifles.turn) == ("italian", "infantry", "brigade", 3)
    assert str(third.front) == "2-7-4"
    assert colour_on_the_map(screen, tanks) == pytest.approx((255, 0, 0), abs=8)
    assert colour_on_the_map(screen, tanks, degraded=True) == pytest.approx((255, 192, 203), abs=8)
    assert not colour_on_the_map(screen, tanks.but(name="Another"))

    screen.tap("Undo the counters last accepted")
    assert (owned(database), Trays(UserData(database)).tray(SOUTH)) == ([], None)


def test_a_pairing_is_mended_by_a_swap_or_with_a_spare_back(reviewing, database):
    screen = reviewing(SHEET)
    screen.tap("Change the back of counter 1", "Back 3: 3-3-6", "Drop counter 4")
    screen.tap("Change the back of counter 1", "Back 1: 1-1-6", NAMES)
    screen.choose("Colour 2: 1 counter", "Italian")
    name_all(screen, "Colour 1: 1 counter")
    screen.tap("Accept")
    assert [str(each.back) for each in owned(database)] == ["1-1-6", "5-4-6"]


def test_air_units_and_leaders_are_read_as_they_are_printed(reviewing, database):
    screen = reviewing([side((2, 1)), side((1, 8))])
    screen.tap(NAMES)
    screen.choose("Kind", "Leader")
    screen.tap("Counter 2: still to choose")
    name_all(screen, "Colour 1: 2 counters", "Fixed-wing")
    screen.tap("Accept")
    (jets,), (leader,) = owned(database, f"{SOUTH} air", AirCounter), owned(database)
    assert (jets.shift, jets.modifier, leader.front.support, leader.front.movement) == (2, 1, 1, 8)


def test_a_second_photo_neither_doubles_a_counter_nor_overwrites_another_of_its_hex(reviewing, database):
    for faces in ([(10, 8, 6)], [(10, 8, 6)], [(9, 7, 6)]):
        screen = reviewing([side(face, hex="5404") for face in faces])
        name_all(screen, "Colour 1: 1 counter")
        screen.tap("Accept")
    assert [str(each.front) for each in owned(database)] == ["10-8-6", "9-7-6"]


def test_a_long_list_is_shown_a_page_at_a_time(reviewing):
    screen = reviewing([side((1, 2, 3)) for _ in range(279)] + [side((4, 5, 6), doubt="It is blurred.")])
    assert sum(each.tag == "img" for each in screen.elements) < 40
    screen.tap("Checked counter 280", "Later counters", "Drop counter 10")
    assert "to add, 1 dropped, 0 to check" in screen.text("summary")


def test_a_modules_pictures_are_read_and_photographed_counters_outlast_its_import(
    reviewing, database, monkeypatch
):
    screen = reviewing([side((4, 4, 4), "blue")])
    name_all(screen, "Colour 1: 1 counter")
    screen.tap("Accept", "VASSAL page")
    screen.upload("Choose a module", "game.vmod", south_module())
    screen.tap("Import the board and counters", "Counters page")
    read = [side((10, 8, 6), back=side((5, 4, 6), file=BACKS)), side((1, 2, 3), file="1 front.png")]
    monkeypatch.setattr(drafting, "_read", lambda pictures: read)
    screen.tap("Read the module's pictures")
    name_all(screen, "Colour 1: 2 counters")
    screen.tap("Accept", "VASSAL page", "Place it in this game")
    (unit,) = screen.state.position.units.values()
    assert (unit.counter.name, str(unit.counter.back), unit.hex) == ("1 Tank", "5-4-6", "5404")
    assert colour_on_the_map(screen, unit.counter) == pytest.approx((178, 34, 34), abs=12)
    assert colour_on_the_map(screen, owned(database)[0]) == pytest.approx((0, 0, 255), abs=8)


def test_photographed_counters_are_added_to_a_modules_and_never_take_their_place(reviewing, database):
    screen = Screen(database, SOUTH)
    screen.tap("My copy")
    screen.upload("Choose a module", "game.vmod", south_module())
    screen.tap("Import the board and counters")
    before = Trays(UserData(database)).tray(SOUTH)
    screen = reviewing([side((4, 4, 4))])
    name_all(screen, "Colour 1: 1 counter")
    screen.tap("Accept")
    after = Trays(UserData(database)).tray(SOUTH)
    assert after.counters[-1].is_photographed
    assert after.but(counters=after.counters[:-1]) == before


def test_fronts_and_backs_are_read_from_any_pages_of_a_pdf_and_a_large_one_is_shrunk(database, monkeypatch):
    monkeypatch.setattr(counters_page, "how_to_install", lambda: None)
    given = {}
    monkeypatch.setattr(drafting, "_read", lambda pictures: given.update(pictures) or SHEET)
    first, *rest = (Image.new("RGB", (width, 40), "red") for width in (50, 9000, 70))
    first.save(pdf := BytesIO(), "PDF", save_all=True, append_images=rest)
    screen = Screen(database, SOUTH)
    screen.tap("My copy", "Counters page")
    screen.upload("Choose a photo of the fronts", "sheets.pdf", pdf.getvalue())
    screen.upload("Choose a photo of their backs", "sheets.pdf", pdf.getvalue())
    screen.type("Page of the fronts, of 3", "4")
    screen.tap("Read the counters")
    assert "has 3 pages, so there is no page 4" in screen.text("problem")
    screen.type("Page of the fronts, of 3", "3")
    screen.tap("Read the counters")
    assert {name: picture.width for name, picture in given.items()} == {FRONTS: 70, BACKS: 4500}
