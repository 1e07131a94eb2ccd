"""A VASSAL module, from its file to counters on the map."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.vassal.modules import south_module


def test_a_module_is_imported_and_its_counters_are_typed_in_and_set_up(server, players):
    player = players(PHONE).open(f"{server.url}?game=red-tide-south&view=own")
    page = player.page
    file = {"name": "south.vmod", "mimeType": "application/zip", "buffer": south_module()}
    page.get_by_label("Choose a module").set_input_files(file)
    player.sees(".finding", "840 of its 924 labels are hexes of Red Tide South")
    player.tap("Import the board and counters")
    player.sees(".finding", "Its board is under the grid")
    expect(page.get_by_alt_text("The back of 1 Tank")).to_have_js_property("naturalWidth", 75)

    page.get_by_label("Figures").focus()
    for figures, following in (("10.8.6.5.4.6", "Militia"), ("1.2.3", "Ariete")):
        page.keyboard.type(f"{figures}\n")  # the focus stays, so nothing is tapped between counters
        player.sees(".faces", following)
    assert player.misfits() == []

    player.choose("Set-up", "Late start")
    player.tap("Place it in this game")
    player.sees(".toast", "Late start: 3 counters set up")
