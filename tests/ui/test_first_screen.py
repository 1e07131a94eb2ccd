"""The first screen, what an address opens on, and the lists of views and of saved games."""

from urllib.parse import quote

import pytest

from assistant.games import TITLES
from assistant.store.user_data.user_data import UserData
from assistant.ui.first_page import PLACE_COOKIE, completed
from assistant.ui.play.visitor import Visitor
from tests.dashboard_driver import Screen

WAYS_IN = {"view": "welcome", "page": "Ways in"}


@pytest.mark.parametrize(
    ("role", "query", "left_off", "opened"),
    [
        ("host", {}, "", {"game": "red-tide-west", "view": "welcome"}),
        ("host", {}, "game=chess&view=log", {"game": "red-tide-west", "view": "welcome"}),
        ("host", {}, "game=tac-air&view=log", {"game": "tac-air", "view": "log"}),
        ("host", {"game": "iron-tide"}, "game=tac-air&view=log", {"game": "iron-tide"}),
        ("host", {"view": "map"}, "", {"game": "red-tide-west", "view": "map"}),
        ("player", {}, "", {"game": "red-tide-west"}),
        ("player", {}, "game=tac-air&view=log", {"game": "red-tide-west"}),
        ("player", {}, "game=red-tide-west&view=log", {"game": "red-tide-west", "view": "log"}),
    ],
)
def test_what_an_address_opens_on(database, role, query, left_off, opened):
    cookies = {PLACE_COOKIE: quote(left_off)}
    assert completed(query, cookies, Visitor("laptop", role), UserData(database)) == opened


@pytest.mark.parametrize("game", TITLES)
def test_every_game_has_three_ways_in(database, game):
    first = Screen(database, game).dashboard.page.view
    for way, view in {"Just calculate": first, "Keep score": "games", "Learn the game": "learn"}.items():
        screen = Screen(database, game, query=WAYS_IN)
        screen.tap(way)
        assert screen.dashboard.page.view == view


def test_keeping_score_carries_on_with_the_game_under_way(database):
    Screen(database).tap("Games and settings", "Start")
    screen = Screen(database, query=WAYS_IN)
    screen.tap("Keep score")
    assert screen.dashboard.page.view == "turn"


def test_a_game_is_deleted_without_being_opened(database):
    screen = Screen(database)
    for name in ("Old", "New"):
        screen.tap("Games and settings")
        screen.type("Name of the new game", name)
        screen.tap("Start")
    screen.tap("Games and settings", "Delete Old")
    open_game = screen.dashboard.open_game
    assert [each.name for each in open_game.journals.listings("red-tide-west", deleted=True)] == ["Old"]
    assert open_game.saved.listing.name == "New"
