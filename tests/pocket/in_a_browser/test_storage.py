"""The pocket edition's storage in Chromium, when it is shared, dropped, full, blocked or too new."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import PHONE, Player, launch
from tests.browser.scripts import RED_TIDE_ATTACK
from tests.pocket.host import SUB_PATH

pytestmark = pytest.mark.slow

ADDRESS, LINE = "?game=red-tide-west&view=turn", ".storage-line"
NAME = f"tabletop-assistant:{SUB_PATH}"
# In the worker: counts the bytes that are stored and notes each connection. `fault` names an error to throw.
WATCH = """() => {
    Object.assign(self, { written: 0, connections: new Set(), durabilities: [] })
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value, key) {
        if (self.fault && key === "revision") throw new DOMException("", fault) // after the chunks
        if (key === "revision") durabilities.push(this.transaction.durability)
        connections.add(this.transaction.db)
        written += value.length ?? 1
        return put.call(this, value, key)
    }
}"""
EMPTY = "name => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done))"
# Opens the app's database, at a version if one is given. Returns that version and the stored revision.
LOOK = """async ([name, version]) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await done(indexedDB.open(name, version ?? undefined))
    const revision = await done(database.transaction("state").objectStore("state").get("revision"))
    database.close()
    return [database.version, revision]
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def player(browser):
    player = Player(browser, PHONE)
    yield player
    player.context.close()
    assert player.errors == []


def in_worker(player, script):
    player.wait_for_answer()
    return player.page.workers[-1].evaluate(script)


def roll_an_attack(player):
    player.tap(*RED_TIDE_ATTACK)
    player.sees("main", "Same again")


def exported(player):
    player.tap("Games and settings")
    with player.page.expect_download() as download:
        player.tap("Export")
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def test_one_game_through_every_trouble_with_its_storage(host, player):
    player.context.add_init_script("navigator.storage.persist = async () => !(window.asked = true)")
    player.open(host.url + ADDRESS)
    in_worker(player, WATCH)
    player.tap("Combat", "Turn")
    assert (in_worker(player, "written"), player.page.evaluate("window.asked")) == (0, None)

    # Persistence is asked for with the first game, and its refusal is said once, and in Games.
    player.tap("Next step")
    player.sees(LINE, "has not promised")
    assert player.misfits() == []
    player.tap("Got it", "Games and settings")
    expect(player.page.locator(LINE)).to_have_count(0)
    player.sees(".card", "has not promised")

    # An action costs one strict transaction, of less than the game. A dropped connection is opened again.
    player.tap("Turn")
    in_worker(player, "written = 0; durabilities = []; connections.forEach((each) => each.close())")
    player.tap("Next step")
    player.sees("header", "step 3")
    assert in_worker(player, "durabilities") == ["strict"]
    assert 0 < in_worker(player, "written") < 50_000

    # Full: the action is taken back, and the calculator and Export go on working.
    before = exported(player)
    player.tap("Turn")
    player.wait_for_answer()  # by when the note of the export has been stored
    in_worker(player, "self.fault = 'QuotaExceededError'")
    player.tap("Next step")
    player.sees(LINE, "storage is full")
    player.sees(".toast", "That was not saved")
    player.sees("header", "step 3")
    roll_an_attack(player)
    assert exported(player) == before
    in_worker(player, "self.fault = null")
    player.tap("Try again", "Turn", "Next step")
    player.sees("header", "step 4")

    # If the browser empties the storage under an open page, the next action stores everything again.
    player.page.evaluate(EMPTY, NAME)
    player.tap("Next step", "Games and settings")
    player.type("Name", "Half a na")
    player.tap("Turn")
    player.wait_for_answer()

    # A second tab may look, but saves nothing until it takes over. Then the first saves nothing.
    first, player.page = player.page, player.context.new_page()
    player.open(host.url + ADDRESS)
    player.sees(LINE, "already open in another tab")
    player.tap("Next step")
    player.sees(".toast", "Nothing can be saved")
    player.sees("header", "step 5")
    player.tap("Take over", "Next step")
    player.sees("header", "step 6")
    player.page = first
    player.sees(LINE, "another tab has taken over")
    player.tap("Take over")
    player.sees("header", "step 6")

    # A reload finds the game and the half-filled form, and does not trip over its own lock.
    player.open(host.url + "?game=red-tide-west&view=games")
    player.sees("header", "step 6")
    expect(player.page.get_by_label("Name", exact=True)).to_have_value("Half a na")
    expect(player.page.locator(LINE)).to_have_count(0)

    # A write that no lock announced is caught by the revision.
    player.page.evaluate(
        """name => new Promise((done) => (indexedDB.open(name).onsuccess = ({ target: { result } }) => {
            const state = result.transaction("state", "readwrite").objectStore("state")
            state.put("other", "revision").onsuccess = done
            result.close()
        }))""",
        NAME,
    )
    player.tap("Turn", "Next step")
    player.sees(LINE, "another tab has taken over")
    player.sees("header", "step 6")

    # A newer format is refused by its number, and left as it is.
    assert player.page.evaluate(LOOK, [NAME, 2]) == [2, "other"]
    player.tap("Take over")
    player.sees(LINE, "format version 2, and this release reads up to 1")
    roll_an_attack(player)
    assert player.page.evaluate(LOOK, [NAME, None]) == [2, "other"]


def test_trying_again_after_full_storage_was_emptied_stores_the_games_again(host, player):
    player.open(host.url + ADDRESS)
    player.tap("Next step")
    in_worker(player, WATCH)
    in_worker(player, "self.fault = 'QuotaExceededError'")
    player.tap("Next step")
    player.sees(LINE, "storage is full")
    player.page.evaluate(EMPTY, NAME)
    player.tap("Try again")
    player.wait_for_answer()
    player.sees("header", "step 2")
    player.sees(LINE, "storage is full")
    in_worker(player, "self.fault = null")
    player.tap("Try again")
    player.wait_for_answer()
    player.open(host.url + ADDRESS)
    player.sees("header", "step 2")


def test_blocked_storage_is_reported_and_the_calculator_works(built, host, player, tmp_path):
    site = shutil.copytree(built, tmp_path / "site", copy_function=os.link)
    (site / "block.js").write_text(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    (site / "blocked-worker.js").write_text("import './block.js'; import './worker.js'")
    host.start(site)
    player.context.add_init_script(
        "Worker = class extends Worker { constructor(_, options) { super('blocked-worker.js', options) } }"
    )
    player.open(host.url + ADDRESS)
    player.sees(LINE, "blocking the assistant's storage")
    player.tap("Next step")
    player.sees(".toast", "Nothing can be saved")
    roll_an_attack(player)
    player.tap("Try again")
    player.sees(LINE, "blocking the assistant's storage")


@pytest.mark.usefixtures("built")  # which fetches Pyodide
def test_the_chunks_that_are_stored_make_up_the_files_after_any_change_or_roll_back():
    subprocess.run(["node", Path(__file__).with_name("change_a_folder.mjs")], check=True)
