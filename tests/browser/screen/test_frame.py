"""The first screen, the tabs, Back and Forward, and the header, in a real browser."""

from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, PHONE


def is_on(player, view):
    expect(player.page.get_by_role("main", name=view, exact=True)).to_be_visible()


def test_a_newcomer_is_asked_once_and_then_opens_where_they_left_off(server, players):
    player = players(PHONE).open(server.url, as_typed=True)
    player.sees("h2", "Which game are you playing?")
    assert player.misfits() == []
    player.press(player.page.get_by_role("link", name="Iron Tide"))
    player.tap("Just calculate", "Learn", "Aid page")
    player.page.wait_for_url("**page=Aid*")

    player.open(server.url, as_typed=True).sees("header", "Iron Tide")
    expect(player.button("Print the aid")).to_be_visible()
    is_on(players(PHONE).open(server.url, as_typed=True), "Welcome")


def test_a_laptop_has_the_tabs_for_play_and_back_and_forward_move_between_views(server, players):
    player = players(LAPTOP).open(server.url)
    tabs = player.page.get_by_role("navigation").get_by_role("button")
    expect(tabs).to_have_text(
        ["Combat", "Move", "Air", "Civilians", "Score", "Map", "Turn", "Roster", "Nuclear", "Log", "More"]
    )
    player.tap("Attack 9", "Defence 3", "Move", "Charts")
    is_on(player, "Charts")
    for view in ("More", "Move", "Combat"):
        player.page.go_back()
        is_on(player, view)
    expect(player.page.locator(".answer")).to_have_text("3:1")
    player.page.go_forward()
    is_on(player, "Move")


def test_a_phones_header_shows_the_whole_tally(server, players):
    player = players(PHONE).open(f"{server.url}?game=red-tide-combined&view=games")
    player.tap("Start")
    player.sees("header b", "VP")
    status = player.page.locator("header .game b")
    assert status.evaluate(
        "b => b.scrollWidth <= b.clientWidth && b.offsetHeight <= b.parentNode.clientHeight"
    )


def test_a_half_filled_form_outlasts_a_restart(server, players):
    player = players(PHONE).open(server.url)
    player.tap("Attack 9", "Defence 3", "Move", "Combat")
    expect(player.page.locator(".answer")).to_have_text("3:1")
    with player.page.expect_event("load"):
        server.stop()
        server.start()
    expect(player.page.locator(".answer")).to_have_text("3:1")
