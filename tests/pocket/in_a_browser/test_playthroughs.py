"""The browser's Python, which is of another version and has 32 bits, gives the results of the server's."""

import pytest
from playwright.sync_api import sync_playwright

from assistant.games import TITLES
from tests.browser.driver import launch
from tests.playthroughs import drawn
from tests.playthroughs.replay import FOLDER, recordings, replay
from tests.pocket.host import StaticHost
from tests.pocket.in_a_browser.browser_python import BrowserPython

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def python(built):
    host = StaticHost(built)
    with sync_playwright() as playwright:
        python = BrowserPython(launch(playwright).new_page(), host.url, FOLDER.glob("*.py"))
        assert python.run("sys.platform") == "emscripten"
        yield python
    host.stop()


@pytest.mark.parametrize("path", recordings(), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_recording_replays_unchanged(python, path):
    recorded = path.read_text(encoding="utf-8")
    assert python.call(replay, path.parent.name, recorded).splitlines() == recorded.splitlines()


@pytest.mark.parametrize("game", TITLES)
def test_a_seed_gives_the_same_drills(python, game):
    assert python.call(drawn.drills, game) == drawn.drills(game)
