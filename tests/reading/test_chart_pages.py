"""The Charts view's way from a picture to a chart. The reader is replaced, so that these are quick."""

import zipfile
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from assistant.core.errors import BadInput
from assistant.games import TITLES, find_game
from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.importers.pictures import import_picture
from assistant.importers.reading import HOW_TO_INSTALL
from assistant.importers.reading.tables import finding, reading
from assistant.importers.reading.tables.table import FoundTable, ReadCell, ReadTable
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.user_data.charts import Charts
from tests.dashboard_driver import Screen
from tests.reading.cards import as_jpeg
from tests.ui.test_loading import run_without_widgets

PRINTED = [["Dice", "1-1", "2-1"], ["2-6", "D1", "D2?"], ["7-8", "A1", "<b>"], ["9-12", "A2", "A1"]]
PHOTO = as_jpeg(Image.new("RGB", (300, 200), "white"))
LINE = "Row 1, “Dice”: 1-1, 2-1"


@pytest.fixture
def searched(monkeypatch):
    """The sizes of the pictures that were searched for tables."""
    sizes = []

    def find_tables(picture):
        sizes.append(picture.size)
        return [FoundTable(np.float32([[9, 9], [99, 9], [99, 99], [9, 99]]), "Combat")]

    def cell(text):
        return ReadCell(text.rstrip("?"), "it is faint" * text.endswith("?"), Image.new("RGB", (30, 20)))

    headings, *rows = (tuple(map(cell, row)) for row in PRINTED)
    monkeypatch.setattr(finding, "find_tables", find_tables)
    monkeypatch.setattr(reading, "read_table", lambda *_: ReadTable(headings, tuple(rows)))
    return sizes


@pytest.fixture
def screen(database, searched):
    screen = Screen(database, "iron-tide", query={"view": "charts"})
    screen.tap("Edit Combat results table")
    return screen


def review(screen):
    screen.upload("Take a photo", "card.jpg", PHOTO)
    screen.tap("Read table 1: Combat")
    screen.choose(LINE, "Clear")


def test_a_reading_is_mended_and_accepted_whole_and_one_undo_takes_it_back(screen, database):
    charts, before = Charts(database), {("Rough", "#5"): "3:1"}
    charts.enter(RESULTS, before)
    review(screen)
    assert "8 cells read: 2 doubtful" in " ".join(screen.text("summary").split())
    assert "It is faint." in screen.text("read-cell")
    assert "change or empty 1 cell" in screen.text("finding")
    assert "<b>" not in screen.dashboard.screen.html.partition("read-cell")[2]

    screen.tap("Accept")
    assert "must be a result" in screen.text("problem")
    assert charts.chart(RESULTS).entered == before

    screen.type("Rows 7 and 8, column #2 (2-1)", "d1")
    screen.tap("12: #1: A2")
    screen.type("Rows 9, 10, 11 and 12, column #1 (1-1)", "A2-(1)")
    screen.tap("Accept")
    entered = charts.chart(RESULTS).entered
    assert [entered[row, "#2"] for row in ("Clear", "6", "7", "8")] == ["2:1", "D2", "D1", "D1"]
    assert (entered["9", "#1"], len(entered)) == ("A2-(1)", 24)

    screen.tap("Undo the reading")
    assert charts.chart(RESULTS).entered == before
    assert "Undo the reading" not in [each.name for each in screen.buttons()]


def test_a_discarded_reading_changes_nothing_and_the_picture_stays_for_the_next_chart(screen, database):
    review(screen)
    screen.tap("Discard", "Edit Terrain effects", "Read table 1: Combat")
    assert "may be another table" in screen.text("summary")
    screen.tap("Accept")
    assert "no cell has a place" in screen.text("problem").lower()
    assert not any(map(Charts(database).can_undo, find_game("iron-tide").charts))


def test_a_later_change_is_not_undone_in_place_of_the_reading(screen, database):
    review(screen)
    screen.type("Rows 7 and 8, column #2 (2-1)", "D1")
    screen.tap("Accept")
    stale = screen.button("Undo the reading")
    Charts(database).enter(RESULTS, {("2", "#1"): "D3"})
    screen.press(stale)
    assert Charts(database).chart(RESULTS).text("2", "#1") == "D3"


def test_any_page_of_a_pdf_is_searched(screen, searched):
    first, second = Image.new("RGB", (300, 200)), Image.new("RGB", (200, 400))
    first.save(pdf := BytesIO(), "PDF", save_all=True, append_images=[second])
    screen.upload("Choose a picture", "rules.pdf", pdf.getvalue())
    for page in ("3", "2"):
        screen.type("Page, of 2", page)
        screen.submit("Page, of 2")
        assert ("no page 3" in screen.text("problem")) == (page == "3")
    assert searched == [(200, 400)]


def test_a_modules_larger_pictures_are_offered(screen, searched):
    with zipfile.ZipFile(module := BytesIO(), "w") as archive:
        archive.writestr("buildFile.xml", "<VASSAL.build.GameModule/>")
        for name, size in (("board", (500, 400)), ("counter", (60, 60)), ("crt", (400, 300))):
            archive.writestr(f"images/{name}.jpg", as_jpeg(Image.new("RGB", size)))
    screen.upload("Choose a picture", "game.vmod", module.getvalue())
    assert "counter.jpg" not in screen.dashboard.screen.html
    screen.choose("Picture", "crt.jpg (400 × 300)")
    screen.tap("Look for tables")
    assert searched == [(400, 300)]


def test_a_board_that_has_been_imported_can_be_searched(screen, searched, database):
    pictures = Pictures(database)
    taps = {"1010": (0, 0), "1020": (0, 99), "2010": (99, 0), "2020": (99, 99)}
    picture = import_picture(pictures, PHOTO, lambda *_: None)
    pictures.lay("iron-tide", MapSheet(name="Main map", picture=picture, taps=taps))
    screen.tap("Edit Terrain effects", "Look on Main map")
    assert searched == [(300, 200)]


def test_a_picture_that_cannot_be_used_gets_a_sentence_beside_the_control(screen, monkeypatch):
    screen.upload("Choose a picture", "card.jpg", b"words")
    assert "Could not import card.jpg: this is not a JPEG" in screen.text("problem")

    def refuse(*_):
        raise BadInput("", reading.TOO_BLURRED)

    monkeypatch.setattr(reading, "read_table", refuse)
    screen.upload("Choose a picture", "card.jpg", PHOTO)
    screen.tap("Read table 1: Combat")
    assert "take the picture again" in screen.text("problem")


@pytest.mark.slow
def test_without_the_extra_every_view_opens_and_each_chart_says_how_to_install_it(home):
    script = """
sys.modules.update(dict.fromkeys(["rapidocr", "onnxruntime", "cv2"]))  # importing any of them now fails
import assistant.cli
hints = {}
for game in TITLES:
    screen = Screen(database, game)
    for tab in screen.dashboard.page.builders:
        screen.dashboard.receive({"do": json.loads(tab.link["data-do"])})
        for name in [each.name for each in screen.buttons() if each.name.endswith(" page")]:
            screen.tap(name)
    screen = Screen(database, game, query={"view": "charts"})
    screen.tap(f"Edit {screen.dashboard.open_game.game.charts[0].title}")
    hints[game] = screen.text("hint")
print(json.dumps(hints))
"""
    hints = run_without_widgets(script, home)
    assert [game for game, hint in hints.items() if HOW_TO_INSTALL in hint] == list(TITLES)
