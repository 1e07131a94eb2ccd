"""A turn of each game in WebKit."""

import pytest

from assistant.games import TITLES
from tests.browser import scripts, webkit
from tests.dashboard_driver import Screen


@pytest.fixture
def player(server, tmp_path):
    webkit.require()
    with webkit.launch(tmp_path) as driver:
        yield webkit.WebKitPlayer(driver)


@pytest.mark.parametrize("game", TITLES)
def test_a_turn_with_an_attack_that_outlasts_a_reload(game, player, server, database):
    player.open(address := f"{server.url}?game={game}")
    scripts.start_and_attack(player, game)
    saved = Screen(database, game).dashboard.open_game.saved
    _, rolled = saved.line

    scripts.finish_the_first_turn(player)
    saved.refresh()
    assert (saved.state.turn, player.errors) == (2, [])

    player.open(address)
    player.open_view("Log")
    player.sees("main", rolled.outcome.headline)
    assert player.errors == []
