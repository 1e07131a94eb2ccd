"""The pocket edition's map in real browsers, with the pictures of a kit from the main edition."""

import time
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from assistant.importers.kit.packing import owned
from assistant.store.database import Database
from assistant.store.pictures.library import Pictures
from assistant.ui.map.svg import bounds
from tests.browser import webkit
from tests.browser.driver import PHONE, Player, launch
from tests.browser.test_map import move
from tests.own.photos import GRID, WEST, colour, is_near
from tests.own.test_kit import GAME, take
from tests.pocket.pictured_kit import COUNTERS_HEX, FACE, pictured_kit

pytestmark = pytest.mark.slow

ADDRESS = f"?game={WEST}&view=combat"
EACH_SIDE_OF_THE_SEAM = "0712", "0713", "0612", "0613", "0812", "0813"
_CHOOSE = """(() => {{
    const [input, chosen] = [document.querySelector("main input[type=file]"), new DataTransfer()]
    chosen.items.add(new File([Uint8Array.from(atob("{}"), (each) => each.charCodeAt(0))], "kit.zip"))
    input.files = chosen.files
    input.dispatchEvent(new Event("change", {{ bubbles: true }}))
}})()"""
# WebKitGTK's driver never returned a screenshot of this map, so the page draws its layers where they lie.
_LAYERS = """(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight })
    for (const layer of document.querySelectorAll(".leaflet-tile, .leaflet-image-layer")) {
        const { x, y, width, height } = layer.getBoundingClientRect()
        canvas.getContext("2d").drawImage(layer, x, y, width, height)
    }
    return canvas.toDataURL().split(",")[1]
})()"""
_DRAWING = "document.querySelector('.leaflet-image-layer')?.getBoundingClientRect().toJSON()"


@pytest.fixture
def phone():
    with sync_playwright() as playwright:
        yield (player := Player(launch(playwright), PHONE))
        assert (player.outside, player.errors) == ([], [])


def wrong_colours(player, screenshot, wanted):
    """Waits for the centre of each hex to show its colour, and returns those that never do."""
    west, south, east, north = bounds(GRID)
    for _ in range(30):
        time.sleep(0.3)
        if not (box := player.evaluate(_DRAWING)):
            continue
        shot, seen = Image.open(BytesIO(screenshot())).convert("RGB"), {}
        for hex in wanted:
            x, y = GRID.centre(hex)
            at = (
                box["x"] + box["width"] * (x - west) / (east - west),
                box["y"] + box["height"] * (north - y) / (north - south),
            )
            seen[hex] = shot.getpixel(at) if 0 <= at[0] < shot.width and 0 <= at[1] < shot.height else (-99,)
        if all(is_near(seen[hex], wanted[hex], 16) for hex in wanted):
            return {}
    return {hex: seen[hex] for hex in wanted if not is_near(seen[hex], wanted[hex], 16)}


def see_the_kit_on_the_map(player, screenshot, kit):
    player.open_view("My copy")
    player.tap("Kit page")
    player.sees(".card", "From a friend")
    player.evaluate(_CHOOSE.format(b64encode(kit).decode()))
    player.sees(".remarks", "the picture “South”")
    player.tap("Import")
    player.sees(".toast", "Imported the kit")
    player.open_view("Map")
    player.tap("Counters tool", "Set up 1 counter", "Show the terrain over the picture")
    player.type("Find a hex or a city", "0713")
    player.tap("Find")
    wanted = {hex: colour(hex) for hex in EACH_SIDE_OF_THE_SEAM} | {COUNTERS_HEX: FACE}
    assert wrong_colours(player, screenshot, wanted) == {}
    player.tap("Zoom in")
    assert wrong_colours(player, screenshot, wanted) == {}


def test_a_kits_pictures_lie_under_their_hexes_and_go_back_in_a_kit(host, phone, database, tmp_path):
    phone.open(host.url + ADDRESS, as_typed=True)
    see_the_kit_on_the_map(phone, phone.page.screenshot, pictured_kit(database))
    phone.tap("Show your picture of the board")
    expect(phone.page.locator(".leaflet-tile")).to_have_count(0)
    phone.tap("Show your picture of the board")
    assert wrong_colours(phone, phone.page.screenshot, {"0712": colour("0712")}) == {}

    phone.tap("My copy", "Kit page")
    with phone.page.expect_download() as download:
        phone.tap("Export the kit")
    take(laptop := Database(tmp_path / "laptop"), download.value.path().read_bytes())
    assert owned(GAME, laptop) == owned(GAME, database)
    middle = Pictures(laptop).view(WEST, GRID, (*(at := GRID.centre("0713")), at[0] + 0.02, at[1] + 0.02), 50)
    assert is_near(middle.getpixel((0, 0)), colour("0713"), 16)
    laptop.close()


def test_a_kits_pictures_lie_under_their_hexes_in_webkit(host, database, tmp_path):
    webkit.require()
    with webkit.launch(tmp_path) as driver:
        (player := webkit.WebKitPlayer(driver)).open(host.url + ADDRESS)
        see_the_kit_on_the_map(player, lambda: b64decode(player.evaluate(_LAYERS)), pictured_kit(database))
        assert player.errors == []


def test_the_map_is_loaded_when_opened_and_is_played_and_painted_on(host, phone):
    phone.open(host.url + ADDRESS, as_typed=True)
    assert phone.evaluate("typeof L") == "undefined"
    phone.tap("Map", "Board tool", "Terrain page")
    phone.sees(".map-panel", "Suggesting terrain from a picture of your map needs the main edition")
    terrain = phone.page.locator(".leaflet-image-layer").first
    before = terrain.get_attribute("src")
    phone.tap("Roads page")
    phone.tap_hex("0732")
    phone.sees(".paint-bar", "Tap the next bend")
    phone.tap_hex("0735")
    expect(terrain).not_to_have_attribute("src", before)

    phone.tap("Move tool", "Try the practice game")
    move(phone, "0934", "0834")
    phone.page.mouse.move(150, 200)
    phone.page.mouse.wheel(0, -60)  # the player's own zoom, which the buttons then go on from
    phone.page.wait_for_timeout(1000)
    wide = terrain.bounding_box()["width"]
    phone.tap("Combat", "Map", "Zoom out", "Zoom out")
    phone.page.wait_for_function(f"Math.abs({_DRAWING}.width - {wide / 2}) < 2")
    assert phone.misfits() == []
