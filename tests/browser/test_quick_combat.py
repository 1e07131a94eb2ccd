"""How many taps an attack takes on a phone, and what is in view. A swipe counts as a tap."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONES

SIMPLE = {
    "red-tide-west": ("Attack 10", "Attack 8", "Defence 5", "Forest"),
    "red-tide-south": ("Attack 10", "Attack 8", "Defence 5"),
    "iron-tide": ("Attack 10", "Attack 8", "Defence 5"),
    "red-storm-rising": ("Attacker 5", "Defender 3", "Forest"),
    "tac-air": ("Attack 5", "Attack 4", "Defence 3"),
}
STRENGTH = re.compile(r"^(Attack|Attacker|Defence|Defender) \d+$")
MIXED = (
    *("Forest", "Minor river", "Attack 10", "Attack 8", "Attack 6", "Attack: East German"),
    *("Attack 2", "Attack support 1", "Attack air 2", "Attack leader 1"),
    *("Defence 5", "Defence 4", "Defence: West German", "Defence air 1", "Roll 7"),
)
pytestmark = pytest.mark.parametrize("size", PHONES, ids=lambda size: f"{size[0]}x{size[1]}")


def open_combat(players, server, size, game):
    view = "attack" if game == "red-storm-rising" else "combat"
    return players(size).open(f"{server.url}?game={game}&view={view}")


def assert_column_and_dice_are_in_view(player):
    player.wait_for_answer()
    dice = player.page.locator(".dice-bar button")
    expect(dice.first).to_be_visible()
    assert dice.count() >= 6
    assert all(map(player.is_in_sight, [player.page.locator(".answer"), *dice.all()]))
    assert player.misfits() == []


def test_the_column_and_the_dice_are_in_view_together_in_every_game(players, server, size):
    for game, taps in SIMPLE.items():
        player = open_combat(players, server, size, game)
        assert player.taps_for(*taps) == len(taps), game
        player.wait_for_answer()
        strengths = player.page.get_by_role("button", name=STRENGTH).all()
        assert len(strengths) >= 10, game
        assert all(map(player.is_in_sight, strengths)), game
        assert_column_and_dice_are_in_view(player)
        assert player.taps_for("Roll 4") == 1, game
        correct = player.page.get_by_role("button", name="Correct this")
        expect(correct).to_be_in_viewport()
        assert player.is_in_sight(correct), game
        assert_column_and_dice_are_in_view(player)
        player.press(correct)
        expect(player.button("Save the correction")).to_be_in_viewport(ratio=1)
        assert_column_and_dice_are_in_view(player)
        player.page.close()


def test_red_tides_mixed_attack_takes_at_most_16_taps(players, server, size):
    player = open_combat(players, server, size, "red-tide-west")
    assert player.taps_for(*MIXED) <= (15 if size == PHONES[0] else 16)
    player.sees(".verdict", "1:126 to 9 is 2:1, shifted 2 columns leftRoll 7: No Effect")
    for reason in ("Attacking Soviet air: 2 columns right", "Defending US air: 1 column left", "Defections"):
        player.sees(".why", reason)
