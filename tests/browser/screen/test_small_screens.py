"""Wide tables on a phone: a sweep's labels stay apart, and a chart's headings stay in view."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE


def test_a_sweeps_labels_fit_their_cells_and_it_logs_no_error(server, players):
    player, logged = players(PHONE).open(server.url + "?game=red-tide-south&view=lab"), []
    player.page.on("console", lambda message: message.type == "error" and logged.append(message.text))
    player.tap("Attack 10", "Defence 3", "Sweep page")
    player.choose("Across", "Terrain")
    player.sees(".heat thead", "peak")
    labels = player.page.locator(".heat th")
    assert labels.evaluate_all("cells => cells.every((cell) => cell.scrollWidth <= cell.clientWidth)")
    assert (player.misfits(), logged) == ([], [])


def test_a_charts_headings_stay_in_view_at_its_last_cell(server, players):
    player = players(PHONE).open(server.url + "?game=iron-tide&view=charts")
    player.tap("Edit Turn record")
    player.page.locator(".grid input").last.scroll_into_view_if_needed()
    expect(player.page.locator(".grid thead th").last).to_be_in_viewport()
    expect(player.page.locator(".grid tbody th").last).to_be_in_viewport()
