"""The first visit, the last screen and the share sheet, in Chromium."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import scripts
from tests.browser.driver import PHONE, Player, launch
from tests.pocket.host import SUB_PATH, StaticHost

pytestmark = pytest.mark.slow

# A browser with no screen has no share sheet, and keeps nothing awake.
# The last screen's tree is opened for reading, and a test may hold back what the page tells Python.
PHONE_FEATURES = """
navigator.canShare = () => true
navigator.share = async ({ files }) => {
    if (window.refusal) throw new DOMException("", refusal)
    if (navigator.userActivation.isActive) window.shared = files[0]
}
navigator.wakeLock.request = async (kind) => { window.awake = kind }
const attach = Element.prototype.attachShadow
Element.prototype.attachShadow = function (how) { return (window.lastScreen = attach.call(this, how)) }
if (sessionStorage.isPythonHeld) Worker.prototype.postMessage = () => {}
"""
SHARE_WITH_THE_APP = """async ([name, bytes]) => {
    const manifest = await (await fetch("manifest.json")).json()
    const { action, method, enctype, params } = manifest.share_target
    const form = Object.assign(document.createElement("form"), { action, method, enctype })
    const input = document.createElement("input")
    Object.assign(input, { type: "file", name: params.files[0].name })
    const chosen = new DataTransfer()
    chosen.items.add(new File([new Uint8Array(bytes)], name))
    form.appendChild(input).files = chosen.files
    document.body.appendChild(form).submit()
}"""
COVERED_BENEATH_THE_HEADER = """(notice) => {
    const { left, top, right, bottom } = notice.getBoundingClientRect()
    const isCovered = (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top
    return [...document.querySelectorAll("#screen :is(button, a, input, select, textarea, summary)")]
        .filter((each) => !each.closest("header") && isCovered(each.getBoundingClientRect()))
        .map((each) => each.ariaLabel ?? each.textContent)
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def installed(browser, built):
    """A player who has visited once, and the address, at which nothing answers any more."""
    host, player = StaticHost(built), Player(browser, PHONE)
    player.context.add_init_script(PHONE_FEATURES)
    player.open(host.url)
    host.stop()
    yield player, host.url
    assert (player.outside, player.errors) == ([], [])


def last_screen_at(player, url):
    """Returns the HTML that is shown at this address before Python answers."""
    player.page.evaluate("sessionStorage.isPythonHeld = 'yes'")
    player.page.goto(url)
    player.page.evaluate("delete sessionStorage.isPythonHeld")
    expect(player.page.locator("#opening")).to_contain_text("Starting")
    return player.page.evaluate("window.lastScreen?.lastChild.innerHTML ?? ''")


def test_a_failed_first_download_goes_on_and_ends_with_a_notice_that_covers_no_control(
    browser, built, tmp_path
):
    shutil.copytree(built, site := tmp_path / "site")
    (site / "worker.js").unlink()
    host, page = StaticHost(site), Player(browser, PHONE).page
    page.goto(f"{host.url}?game=red-tide-west&view=combat")
    page.add_style_tag(content=".page-notice.passing { animation: none !important }")  # so that it stays
    expect(page.locator("#opening")).to_contain_text(
        "The download did not finish. The host did not give worker.js"
    )
    shutil.copy(built / "worker.js", site)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#notices")).to_contain_text("Ready to work offline", timeout=60_000)
    assert page.locator(".page-notice.passing").evaluate(COVERED_BENEATH_THE_HEADER) == []
    expect(page.locator("#notices")).to_contain_text("Add to Home screen")
    host.stop()
    asked = Counter(path.removeprefix(SUB_PATH) for path in host.asked)
    listed = json.loads((site / "files.json").read_text())["files"]
    large = [each for each in listed if each["size"] > 1e5]
    assert {asked[each.get("packed", each["name"])] for each in large} == {1}
    assert {asked[each["name"]] for each in listed if "packed" in each} == {0}
    page.close()


@pytest.mark.parametrize(
    ("lack", "sentence"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "plain http address"),
        ("delete window.WebAssembly", "This browser lacks features"),
        ("delete Navigator.prototype.serviceWorker", "will not work offline"),
        ("Worker = class extends Worker { constructor() { super('none.js') } }", "has stopped. Reload"),
    ],
)
def test_what_stands_in_the_way_is_said(browser, host, lack, sentence):
    page = browser.new_page()
    page.add_init_script(lack)
    page.goto(host.url)
    expect(page.get_by_text(sentence)).to_be_visible()
    page.close()


def test_the_page_keeps_the_screen_awake_and_may_ask_no_other_host(installed, host):
    player, _ = installed
    assert player.evaluate("window.awake") == "screen"
    assert player.evaluate(f"fetch({host.url!r}, {{ mode: 'no-cors' }}).catch(() => 'refused')") == "refused"
    assert host.asked == []


def test_a_fault_in_the_worker_offers_a_reload(installed):
    player, url = installed
    player.context.add_init_script(
        "Worker = class extends Worker { constructor(...all) { window.worker = super(...all) } }"
    )
    player.open(url)
    player.evaluate("worker.postMessage({ map: null })")
    player.sees("dialog", "The assistant has stopped")
    with player.page.expect_navigation():
        player.tap("Reload")
    player.sees(".app", "Combat")


def test_the_last_screen_shows_only_at_its_own_address(installed):
    player, url = installed
    player.open(f"{url}?game=red-tide-west&view=combat")
    scripts.start_and_attack(player, "red-tide-west")
    for address in (player.page.url, url):
        assert "Same again" in last_screen_at(player, address)
    assert player.evaluate("lastScreen.host.inert")
    for query in ("game=red-tide-south&view=combat", "game=red-tide-west&view=turn", "game=tac-air"):
        assert last_screen_at(player, f"{url}?{query}") == ""


def test_the_last_screen_holds_no_secret(installed):
    player, url = installed
    player.open(f"{url}?game=tac-air&view=flights")
    player.tap("Games and settings", "Start", "Flights")
    player.unfold("Write a secret note")
    player.page.locator("details[open] :is(input, textarea)").first.fill("Ambush at the ford")
    player.wait_for_answer()
    assert "Ambush at the ford" in player.page.locator("main").inner_html()
    shown = last_screen_at(player, player.page.url)
    assert "Turn 1" in shown
    assert "Ambush" not in shown + player.evaluate("JSON.stringify(localStorage)")


# Lists in `kept` each file that the page tells Python has been saved or shared.
NOTE_KEPT_FILES = """void (() => {
    const post = Worker.prototype.postMessage
    window.kept = []
    Worker.prototype.postMessage = function (message) {
        if (message.storage?.[0] === "hear_of_kept_file") kept.push(message.storage[1])
        post.call(this, message)
    }
})()"""


def test_a_game_goes_out_by_the_share_sheet_and_comes_back(installed):
    player, url = installed
    player.open(f"{url}?game=red-tide-south&view=games")
    player.tap("Start", "Games and settings")
    export = player.page.get_by_role("button", name="Export").first
    player.evaluate(NOTE_KEPT_FILES)
    player.press(export)
    player.tap("Cancel")
    player.press(export)
    player.sees("#notices", "is ready")
    assert player.evaluate("kept") == []
    player.tap("Share")
    name, game = player.evaluate("shared.bytes().then((bytes) => [shared.name, [...bytes]])")
    assert name.endswith(".json.txt")

    player.evaluate("window.refusal = 'NotAllowedError'")
    player.press(export)
    player.tap("Share")
    player.sees("#notices", "would not share")
    with player.page.expect_download() as saved:
        player.press(player.page.locator("#notices").get_by_role("button", name="Save"))
    assert Path(saved.value.path()).read_bytes() == bytes(game)
    assert player.evaluate("kept") == [name.removesuffix(".txt")] * 2  # shared once, and saved once

    player.page.evaluate(SHARE_WITH_THE_APP, [name, game])
    player.sees("#notices", f"Import {name} as a saved game?")
    player.tap("Import")
    player.sees(".toast", "Imported")


def test_a_shared_zip_goes_to_the_import_of_kits(installed):
    player, url = installed
    last_screen_at(player, f"{url}?game=red-tide-south&view=combat")
    player.page.evaluate(SHARE_WITH_THE_APP, ["kit.zip", list(b"PK and no more")])
    player.sees("#notices", "Import kit.zip as a game kit?")
    player.tap("Import")
    player.sees("[data-form='kit.load']", "import kit.zip")


def test_no_notice_covers_the_tabs_that_a_line_about_storage_has_raised(installed):
    player, url = installed
    player.open(f"{url}?game=iron-tide&view=more")
    player.sees("#notices", "To install it")
    first, player.page = player.page, player.context.new_page()
    try:
        player.open(first.url)
        player.sees(".storage-line", "another tab")
        assert player.is_in_sight(player.button("Turn"))
        player.evaluate("import('./install/notices.js').then(({ notify }) => notify('news', 'Some news'))")
        assert player.is_in_sight(player.page.get_by_text("Some news"))
        assert player.is_in_sight(player.button("Turn"))
    finally:
        player.page.close()
        player.page = first
