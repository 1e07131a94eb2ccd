"""A newcomer plays Iron Tide's and Tac Air's guided games to their ends, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, PHONE


@pytest.mark.parametrize(("game", "size"), [("iron-tide", LAPTOP), ("tac-air", PHONE)])
def test_the_guided_game_is_played_to_a_winner(server, players, game, size):
    player = players(size).open(f"{server.url}?game={game}&view=learn")
    player.tap("Start the guided game")
    coach, lesson = player.page.locator(".card.coach"), player.page.locator("[data-key^=lesson]")
    panel, rolls = player.page.locator(".map-panel"), 0
    expect(coach).to_contain_text("You play both sides")
    while "The game is over" not in coach.inner_text():
        shown = lesson.get_attribute("data-key")
        if (dice := coach.locator(".die")).count():
            rolls += 1
            assert player.misfits() == []
            player.press(dice.nth(1))
        else:
            player.press(coach.locator(".button.primary, .controls .button").first)
        expect(panel.locator(f"[data-key='{shown}']")).to_have_count(0)
    assert rolls >= 2
    expect(coach).to_contain_text("victory")
    expect(player.page.locator(".map-caption")).to_contain_text("made-up")
