from dataclasses import replace

import pytest
from PIL import Image

from assistant.boards.file import shipped_board
from assistant.store.pictures.library import Pictures
from assistant.ui.adapters.widgets import Widgets
from assistant.ui.dashboard import Dashboard
from assistant.ui.specs import find_spec
from tests.dashboard_driver import Screen
from tests.own.photos import CORNERS, SIZE, WEST, pixel, saved, taps

PAPER = saved(Image.new("RGB", SIZE, "tan"), "JPEG")


def with_photo(database, game=WEST):
    screen = Screen(database, game)
    screen.tap("My copy", "Photo page")
    screen.upload("Choose a photo or a scan", "image.jpg", PAPER)
    return screen


@pytest.fixture
def screen(database):
    return with_photo(database)


def mark(screen, given):
    for hex, at in given.items():
        screen.dashboard.receive({"do": ["fit", "tap_at", *at]})
        screen.type("Hex number", hex)
        screen.submit("Hex number")


def tile_addresses(screen):
    beneath = screen.adapters.map.backdrop
    return [beneath.address] if beneath else []


def test_four_taps_are_unchecked_and_a_fifth_checks_them(screen, database):
    mark(screen, taps(*CORNERS[:3]))
    assert "Tap 1 more hex" in screen.text("prompt")
    mark(screen, taps(CORNERS[3]))
    assert "Four taps always fit exactly" in screen.text("prompt")
    assert "hex off" not in screen.text("option")
    mark(screen, taps("0710"))
    assert "Worst error: 0.00 hex" in screen.text("prompt")
    screen.tap("Lay it under the grid")
    (sheet,) = Pictures(database).sheets(WEST)
    assert (sheet.name, sheet.taps["0710"]) == ("image", pytest.approx(pixel("0710"), abs=0.1))
    assert len(tile_addresses(screen)) == 1
    screen.tap("Show your picture of the board")
    assert not tile_addresses(screen)
    screen.tap("Show your picture of the board", "Try the practice game")
    assert not tile_addresses(screen)


def test_a_mistyped_number_is_pointed_at_and_mended_in_one_tap(screen):
    mark(screen, taps(*CORNERS, "0708", "0917") | {"0526": pixel("0562")})
    assert "0526 is probably mistyped: the other taps say that it is 0562" in screen.text("prompt")
    screen.tap("Make it 0562")
    assert "The taps agree" in screen.text("prompt")


def test_a_wrong_number_is_told_beside_the_field_and_kept(screen):
    mark(screen, taps("0305") | {"305": pixel("0320")})
    assert "already tapped 0305" in screen.text("problem")
    mark(screen, {"9999": pixel("0320")})
    assert "no hex 9999" in screen.text("problem")
    assert screen.field("Hex number").attributes["value"] == "9999"


def test_a_sheet_is_refitted_renamed_removed_and_put_back(screen, database):
    pictures = Pictures(database)
    mark(screen, taps(*CORNERS, "0710"))
    screen.tap("Lay it under the grid")
    before = tile_addresses(screen)
    screen.tap("My copy", "Refit image", "Remove 0710", "Change 0305")
    mark(screen, taps("0306"))
    screen.type("The sheet's name", "North")
    screen.tap("Lay it under the grid")
    (sheet,) = pictures.sheets(WEST)
    assert (sheet.name, sorted(sheet.taps)) == ("North", ["0306", *CORNERS[1:]])
    assert tile_addresses(screen) not in ([], before)
    screen.tap("My copy", "Remove North")
    assert pictures.sheets(WEST) == []
    screen.tap("Put North back")
    assert pictures.sheets(WEST) == [sheet]


def test_a_second_photo_of_the_same_name_does_not_replace_the_first(screen, database):
    mark(screen, taps())
    screen.tap("Lay it under the grid", "My copy")
    screen.upload("Add another sheet", "notes.pdf", b"%PDF-1.7")
    assert "Could not import notes.pdf: this PDF is damaged" in screen.text("problem")
    screen.upload("Add another sheet", "image.jpg", PAPER)
    mark(screen, taps())
    assert screen.field("The sheet's name").attributes["value"] == "image 2"
    screen.type("The sheet's name", "image")
    screen.tap("Lay it under the grid")
    assert "has a sheet called image already" in screen.text("problem")


def test_the_other_stagger_is_offered_when_it_fits_better(database):
    screen, printed = (
        with_photo(database, "iron-tide"),
        replace(shipped_board("iron-tide").grid, raised="even"),
    )
    mark(screen, taps("1901", "1914", "0501", "0514", "1107", "1207", grid=printed, origin="1901"))
    screen.tap("Use the other stagger")
    assert screen.dashboard.context.board.grid == printed
    assert "Worst error: 0.00 hex" in screen.text("prompt")


def test_each_map_of_the_combined_game_keeps_its_own_taps(database):
    screen = with_photo(database, "red-tide-combined")
    mark(screen, taps())
    screen.tap("Switch to the map of Red Tide South")
    assert not screen.text("option")
    screen.tap("Switch to the map of Red Tide West", "Lay it under the grid")
    assert [len(Pictures(database).sheets(board)) for board in (WEST, "red-tide-south")] == [1, 0]


def test_a_notebook_has_one_image_in_place_of_tiles(screen, database):
    mark(screen, taps())
    screen.tap("Lay it under the grid")
    widgets = Widgets(None, in_notebook=True)
    dashboard = Dashboard(find_spec(WEST), database, widgets, {"view": "map"})
    beneath = widgets.panes.map._map.layers[-1]
    assert (beneath.pane, beneath.url[:16]) == ("tilePane", "data:image/webp;")
    dashboard.receive({"do": ["own", "use", "Photo"]})
    dashboard.receive({"do": ["photo", "refit", "image"]})
    assert widgets.panes.photo._map.layers[-1].url.startswith("data:image/jpeg;")


def test_a_page_of_a_pdf_is_chosen(database):
    screen = Screen(database, WEST)
    screen.tap("My copy", "Photo page")
    screen.type("Page of a PDF", "2")
    screen.upload("Choose a photo or a scan", "map.pdf", saved(Image.new("RGB", SIZE), "PDF"))
    assert "has 1 page, so there is no page 2" in screen.text("problem")
