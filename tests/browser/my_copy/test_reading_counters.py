from base64 import b64decode
from io import BytesIO

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.reading.drawn_counters import BLUE, RED, counter, photographed, sheet


def photo(name, counters):
    photographed(sheet(counters, 2, gutter=14), tilt=2, glare=30).save(data := BytesIO(), "JPEG", quality=90)
    return {"name": name, "mimeType": "image/jpeg", "buffer": data.getvalue()}


def test_a_photo_of_a_sheet_becomes_counters_on_the_map(server, players):
    player = players(PHONE).open(f"{server.url}?game=red-tide-south&view=own")
    page = player.page
    fronts = [("10-8-6", RED, "5404"), ("9-7-5", RED, "5305"), ("6-7-4", BLUE, "3008"), ("4-5-3", BLUE, "")]
    backs = [("4-3-5", RED, ""), ("5-4-6", RED, ""), ("2-2-3", BLUE, ""), ("3-3-4", BLUE, "")]  # mirrored
    player.tap("Counters page")
    for label, printed in (
        ("Choose a photo of the fronts", fronts),
        ("Choose a photo of their backs", backs),
    ):
        page.get_by_label(label).set_input_files(
            photo("sheet.jpg", [counter(*each, size=150) for each in printed])
        )
    player.sees(".read-counter", "Backs: sheet.jpg")
    player.tap("Read the counters")
    expect(page.locator(".summary")).to_contain_text("4 counters to add", timeout=90_000)

    first = page.get_by_role("group", name="Counter 1", exact=True)
    for label, read in (("Front", "10-8-6"), ("Back", "5-4-6"), ("Hex", "5404")):
        expect(first.get_by_role("textbox", name=label)).to_have_value(read)
    first.get_by_role("textbox", name="Front").fill("11-8-6")
    assert player.misfits() == []
    player.tap("Drop counter 4", "Nation, kind and size")
    player.choose("Colour 1: 2 counters", "Soviet")
    player.choose("Colour 2: 1 counter", "Italian")
    player.choose("Kind", "Armor")
    player.tap("Give it to the rest")
    assert player.misfits() == []
    player.tap("Accept")
    player.sees(".toast", "3 counters added")

    player.tap("Map", "Counters tool", "Set up 3 counters")
    player.tap_hex("5404")
    expect(page.locator(".map-panel")).to_contain_text("11-8-6")
    pieces = page.locator(".leaflet-overlay-pane .leaflet-image-layer").last.get_attribute("src")
    assert b64decode(pieces.partition(",")[2]).count(b"<image ") == 3
