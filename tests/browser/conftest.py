import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, PHONE, Player, free_port, launch
from tests.warm_server import WarmServer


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

    def make(size=LAPTOP):
        made.append(Player(browser, size))
        return made[-1]

    yield make
    for player in made:
        player.context.close()
        assert (player.outside, player.errors) == ([], [])


@pytest.fixture(params=[PHONE, LAPTOP], ids=["360", "1280"])
def player(request, server, players):
    return players(request.param).open(server.url)
