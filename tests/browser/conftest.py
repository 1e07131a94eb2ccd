from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, PHONE, Player, free_port, launch
from tests.warm_server import WarmServer


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses the tests
def pytest_collection_modifyitems(items):
    """Marks every test in this folder as slow, unless it is marked `smoke`."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent) and not item.get_closest_marker("smoke"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(home):
    server = WarmServer(home, "--port", str(free_port()))
    yield server
    assert "Traceback" not in server.stop()


@pytest.fixture
def players(browser):
    """Makes players, and checks at the end that none saw a script fail or asked the outside for anything."""
    made = []

    def make(size=LAPTOP, real_time=False):
        made.append(Player(browser, size, real_time=real_time))
        return made[-1]

    yield make
    for player in made:
        player.context.close()
        assert (player.outside, player.errors) == ([], [])


@pytest.fixture(params=[PHONE, LAPTOP], ids=["360", "1280"])
def size(request):
    """The size of the window. A test that takes it runs once on a phone and once on a laptop."""
    return request.param


@pytest.fixture
def player(size, server, players):
    return players(size).open(server.url)
