"""From a photo of a made-up card to a combat result, on a phone."""

from playwright.sync_api import expect

from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.store.user_data.charts import Charts
from tests.browser.driver import PHONE
from tests.reading.cards import Table, as_jpeg, card, photograph, results

CODES = ("D3-(2)", "D2-(1)", "D2", "D1", "A1", "A1-(1)", "A2-(1)")
_, *ROLLS = results(range(5), ("2", "3-4", "5-6", "7", "8-9", "10-12"), CODES)
ODDS = [["Rough", "1-1", "2-1", "3-1", "4-1", "5-1"], ["Clear", "1-2", "1-1", "2-1", "3-1", "4-1"]]
COMBAT = [*ODDS, *([roll, *reversed(codes)] for roll, *codes in ROLLS)]
TERRAIN = [
    ["Terrain", "Mechanized", "Non-mechanized"],
    ["Clear", "2", "1"],
    ["Woods", "4", "2"],
    ["Rough", "3", "2"],
]


def test_a_photo_of_a_card_gives_a_combat_result(server, players, database):
    drawn = card(Table("Combat Results", COMBAT, banded=True), Table("Terrain Effects", TERRAIN, ruled=True))
    photo = as_jpeg(photograph(drawn, tilt=3, lean=0.05, glare=0.3, blur=0.6))
    player = players(PHONE).open(f"{server.url}?game=iron-tide")
    page = player.page
    player.tap("Combat", "Attack 6", "Defence 3", "Enter the missing chart")
    camera = page.get_by_label("Take a photo")
    expect(camera).to_be_visible()
    expect(camera).to_have_attribute("capture", "environment")
    camera.set_input_files({"name": "card.jpg", "mimeType": "image/jpeg", "buffer": photo})
    expect(page.locator(".found-tables button")).to_have_count(2, timeout=120_000)
    assert page.locator(".found-tables img").evaluate("picture => picture.naturalWidth") > 0
    assert player.misfits() == []

    player.press(page.locator(".found-tables button[aria-label*='Combat']"))
    expect(page.locator(".chart-review")).to_contain_text("40 cells read", timeout=120_000)
    player.press(page.locator(".chart-review td button[aria-label^='3: #3:']"))
    expect(page.get_by_label("Rows 3 and 4, column #3 (2:1)", exact=True)).to_have_value("D2")
    assert player.misfits() == []
    assert not Charts(database).chart(RESULTS).entered
    player.tap("Accept")
    player.sees(".toast", "65 cells changed")
    player.tap("Combat", "Roll 3")
    player.sees(".result", "Retreat 2 hexes")
