"""A table is filled by playing, on a phone. The results here are made up."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE


def test_a_table_is_filled_by_playing(players, server):
    player = players(PHONE).open(f"{server.url}?game=tac-air&view=combat")
    player.tap("Attack 5", "Defence 3", "Roll 4")
    player.sees(".reader", "What does your card say at +2, for a 4?")
    assert player.misfits() == []
    player.type("As printed", "d1")
    player.tap("Remember")
    player.sees(".result", "D1")
    player.sees("main", "83% of this column's rolls are still unknown")
    player.tap("Same again", "Roll 1", "It says No effect", "Enter the rest of this column")
    for roll in (2, 3, 5, 6):
        player.sees(".reader", f"for a {roll}?")
        player.tap("It says D1")
    player.tap("It says +2 or more", "Next combat", "Attack 6", "Defence 1", "Roll 6")
    player.sees(".result", "D1")
    player.sees(".chances", "5/6")
    expect(player.page.locator(".reader")).to_have_count(0)
    assert player.misfits() == []
