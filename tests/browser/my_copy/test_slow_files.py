"""Files on a slow link finish or say that they failed, and a long study can be cancelled."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from assistant.store.database import Database
from assistant.store.journal.game_file import export_game
from assistant.store.journal.journals import Journals
from tests.browser.driver import PHONE
from tests.browser.slow_link import Wire, slow_link
from tests.dashboard_driver import Screen
from tests.durability.helpers import adjust

_WATCH_FOR_CUTS = """() => {
    const notice = document.getElementById("cut-off")
    window.cuts = 0
    new MutationObserver(() => (window.cuts += notice.open)).observe(notice, { attributes: true })
}"""


@pytest.fixture
def game_file(home):
    """A saved game's file of 3.9 MB. The game is open, and its report is 2 MB that hardly compress."""
    database, random = Database(home), Random(1)
    screen = Screen(database)
    adjust(screen, "first")
    saved = screen.dashboard.open_game.saved
    text = json.dumps(json.loads(export_game(Journals(database), saved.id)) | {"name": "From afar"})
    entry = Journals(database).entries(saved.id)[-1]
    outcome = entry.outcome.but(headline=random.randbytes(1_000_000).hex())
    Journals(database).append(saved.id, entry.but(number=3, parent=2, outcome=outcome))
    with database.transaction():
        for number in range(4, 300):  # so that the long entry is in the report, but not on the Log's page
            Journals(database).append(saved.id, entry.but(number=number, parent=number - 1))
    database.close()
    return {"name": "game.json", "mimeType": "application/json", "buffer": text.ljust(3_900_000).encode()}


def test_files_cross_a_slow_link_both_ways_and_the_page_is_never_cut_off(game_file, server, players):
    up, down = Wire(), Wire()
    with slow_link(server.url, 0.3, up, down) as url:
        player = players().open(f"{url}?view=log")
        player.page.evaluate(_WATCH_FOR_CUTS)
        up.bits_a_second, down.bits_a_second = 5e6, 2e6
        with player.page.expect_download() as download:
            player.press(player.page.get_by_role("button", name=re.compile("report", re.IGNORECASE)))
            player.sees(".transfer", "Fetching")
        report = download.value.path().read_text(encoding="utf-8")
        assert len(report) > 2_000_000
        assert report.endswith("</html>")

        player.tap("Games and settings")
        player.page.get_by_label("Import a game from a file").set_input_files(game_file)
        player.sees(".transfer", "Sending game.json")
        player.sees("header", "From afar")
        expect(player.page.locator(".transfer")).to_be_hidden()
        assert player.page.evaluate("window.cuts") == 0


def test_an_upload_can_be_cancelled_and_one_that_fails_says_so(game_file, server, players):
    up = Wire()
    with slow_link(server.url, 0.1, up) as url:
        player = players(PHONE).open(f"{url}?view=games")
        chooser, up.bits_a_second = player.page.get_by_label("Import a game from a file"), 5e6
        player.page.route("**/files/*", lambda route: route.abort("connectionreset"), times=1)
        chooser.set_input_files(game_file)
        player.sees(".transfer", "game.json was not sent. The connection was lost. Try again.")
        player.tap("Dismiss")
        chooser.set_input_files(game_file)
        player.tap("Cancel")
        expect(player.page.locator(".transfer")).to_be_hidden()
        player.tap("Undo")
        player.sees(".toast", "Undone")
        expect(player.page.locator(".app")).not_to_contain_text("From afar")


def test_a_long_siege_shows_its_progress_and_is_cancelled(server, players):
    player = players(PHONE).open(f"{server.url}?view=lab&page=Siege")
    player.tap(*(f"Attack {each}" for each in range(4, 13)), *(f"Defence {each}" for each in range(9, 13)))
    more = player.page.locator(".stepper").last.get_by_role("button").last
    for _ in range(20):
        player.press(more)
    player.sees(".verdict", "of 26")
    assert player.misfits() == []
    player.tap("Cancel: Working it out")
    player.sees(".verdict", "You cancelled this study")
