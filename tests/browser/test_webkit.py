"""A turn of each game in WebKit."""

import os

import pytest

from assistant.games import TITLES
from tests.browser import webkit
from tests.dashboard_driver import Screen

RED_TIDE_ATTACK = ("Combat", "Attack 10", "Defence 5", "Roll 7")
ATTACKS = {
    "red-tide-west": RED_TIDE_ATTACK,
    "red-tide-south": RED_TIDE_ATTACK,
    "red-tide-combined": RED_TIDE_ATTACK,
    "iron-tide": ("Combat", "Attack 10", "Defence 5", "Roll 7"),
    "red-storm-rising": ("Attack", "Attacker 4", "Defender 2", "Roll 7"),
    "tac-air": ("Combat", "Attack 6", "Defence 4", "Roll 5"),
}
# The ways on through a turn. The last two answer a step that waits for the players.
ONWARD = ("Next step", "Next turn", "Next", "Move first", "Reinforcement roll 6")


@pytest.fixture
def player(server, tmp_path):
    if not webkit.is_installed():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("WebKit is not installed. On Debian: apt-get install webkit2gtk-driver xvfb")
    with webkit.launch(tmp_path) as driver:
        yield webkit.WebKitPlayer(driver)


@pytest.mark.parametrize("game", TITLES)
def test_a_turn_with_an_attack_that_outlasts_a_reload(game, player, server, database):
    address, (view, *attack) = f"{server.url}?game={game}", ATTACKS[game]
    player.open(address)
    player.tap("Games and settings", "Start")
    player.open_view(view)
    player.tap(*attack)
    player.sees("main", "Same again")
    saved = Screen(database, game).dashboard.open_game.saved
    _, rolled = saved.line

    player.open_view("Turn")
    for _ in range(40):
        player.tap_first_of(*ONWARD)
        saved.refresh()
        if saved.state.turn == 2:
            break
    assert (saved.state.turn, player.errors) == (2, [])

    player.open(address)
    player.open_view("Log")
    player.sees("main", rolled.outcome.headline)
    assert player.errors == []
