"""Fitting a photo in a real browser, on a phone, behind a proxy's prefix."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import PHONE, free_port
from tests.own.photos import CORNERS, GRID, SIZE, colour, is_near, photo, pixel, saved
from tests.reading.drawn_maps import drawn_map, part_of
from tests.warm_server import WarmServer


@pytest.fixture
def server(home):
    server = WarmServer(home, "--port", str(free_port()), "--prefix", "behind/a/proxy")
    yield server
    assert "Traceback" not in server.stop()


def wait_for_tiles(page, kind):
    expect(page.locator(f".map-slot .leaflet-tile-loaded[src*='tiles/{kind}/']").first).to_be_visible()
    expect(page.locator(".map-slot .leaflet-tile:not(.leaflet-tile-loaded)")).to_have_count(0)
    page.wait_for_timeout(400)  # they fade in


def test_a_photo_is_fitted_by_four_taps_and_lies_under_the_grid(server, players):
    player = players(PHONE).open(f"{server.url}?view=own")
    page, drawing = player.page, player.page.locator(".map-slot .leaflet-image-layer").first
    player.tap("Photo page")
    file = {"name": "board.jpg", "mimeType": "image/jpeg", "buffer": photo()}
    page.get_by_label("Choose a photo or a scan").set_input_files(file)
    wait_for_tiles(page, "picture")
    for hex in (*CORNERS[1:], "0307"):  # the first corner is under a key
        box, (x, y) = drawing.bounding_box(), pixel(hex)
        page.touchscreen.tap(box["x"] + box["width"] * x / SIZE[0], box["y"] + box["height"] * y / SIZE[1])
        expect(page.get_by_label("Hex number")).to_be_focused()
        page.keyboard.type(f"{hex}\n")
        player.sees(".option", hex)
    assert player.misfits() == []
    player.tap("Lay it under the grid", "Show the terrain over the picture")
    wait_for_tiles(page, "board")
    shot = Image.open(BytesIO(page.screenshot()))
    for hex in GRID.within("0713", 1):
        assert is_near(shot.getpixel(player._pixel(drawing, hex, hex)), colour(hex)), hex


def test_a_photo_with_printed_numbers_is_fitted_with_no_tap(server, players):
    player = players(PHONE).open(f"{server.url}?view=own")
    player.tap("Photo page")
    picture = drawn_map(GRID, part_of(GRID, range(3, 11), range(5, 12)), turn=3).picture
    file = {"name": "board.png", "mimeType": "image/png", "buffer": saved(picture)}
    player.page.get_by_label("Choose a photo or a scan").set_input_files(file)
    expect(player.button("Accept the fit")).to_be_visible(timeout=90_000)
    wait_for_tiles(player.page, "picture")
    assert player.misfits() == []
    player.tap("Accept the fit", "See the map")
    wait_for_tiles(player.page, "board")
