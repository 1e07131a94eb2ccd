"""Play in Chromium and in WebKit, from a sub-path whose host has been stopped after one visit."""

import pytest
from playwright.sync_api import sync_playwright

from assistant.games import TITLES
from tests.browser import scripts, webkit
from tests.browser.driver import PHONE, Player, launch
from tests.pocket.host import SUB_PATH, StaticHost

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["chromium", "webkit"])
def device(request, tmp_path_factory):
    """One player for all the tests in a browser, since each start takes seconds."""
    if request.param == "webkit":
        webkit.require()
        with webkit.launch(tmp_path_factory.mktemp("webkit")) as driver:
            yield webkit.WebKitPlayer(driver)
    else:
        with sync_playwright() as playwright:
            yield Player(launch(playwright), PHONE)


@pytest.fixture(scope="module")
def url(device, built):
    """The address that the device has visited once, and at which nothing answers any more."""
    host = StaticHost(built)
    try:
        device.open(f"{host.url}?view=combat")
    finally:
        host.stop()
    beyond = {path for path in host.asked if not path.startswith(SUB_PATH)}
    assert beyond <= {"/favicon.ico"}  # which a browser may ask for of its own accord
    assert_all_went_well(device)
    return host.url


def assert_all_went_well(player):
    assert (player.outside, player.errors) == ([], [])


def reload(player):
    assert_all_went_well(player)  # in WebKit the lists last only as long as the page
    player.open(player.evaluate("location.href"))


@pytest.mark.parametrize("game", TITLES)
def test_a_turn_with_an_attack_outlasts_a_reload(device, url, game):
    device.open(f"{url}?game={game}")
    scripts.start_and_attack(device, game)
    scripts.finish_the_first_turn(device)
    header, log = scripts.log_of(device)
    assert "Correct" in log  # the attack's roll

    reload(device)
    assert (device.text("header"), device.text("main")) == (header, log)
    device.tap("Undo")
    assert not scripts.is_in_turn_two(device)
    assert_all_went_well(device)


def test_a_game_is_added_and_a_turn_of_it_outlasts_a_reload(device, url):
    device.open(f"{url}?view=welcome")
    scripts.add_a_game(device)
    device.open(device.evaluate("location.href"))  # the game is stored by now
    scripts.play_a_turn_of_the_added_game(device)
    log = scripts.log_of(device)

    reload(device)
    assert scripts.log_of(device) == log
    assert_all_went_well(device)


def test_the_guided_game_is_finished_and_outlasts_a_reload(device, url):
    device.open(f"{url}?game=red-tide-west")
    assert len(scripts.finish_the_guided_game(device)) == 4
    coach, pictures, log = device.text(scripts.COACH), map_of(device), scripts.log_of(device)

    reload(device)
    assert scripts.log_of(device) == log
    device.open_view("Map")
    assert (device.text(scripts.COACH), map_of(device)) == (coach, pictures)
    assert_all_went_well(device)


def test_the_practice_game_is_finished_against_the_computer(device, url):
    device.open(f"{url}?game=red-tide-west")
    orders = scripts.finish_against_the_computer(device)
    assert {"Move", "Attack"} <= {order.split()[0] for order in orders}
    log = scripts.log_of(device)

    reload(device)
    assert scripts.log_of(device) == log
    assert_all_went_well(device)


def map_of(player):
    """How many pictures the map is made of, once the browser has drawn them all."""
    images = "[...document.querySelectorAll('.leaflet-overlay-pane img')]"
    count = player.evaluate(f"Promise.all({images}.map((each) => each.decode())).then((all) => all.length)")
    assert count
    return count
