"""A long job in the pocket edition shows its progress, can be cancelled, and is followed by no stale tap."""

import pytest
from playwright.sync_api import sync_playwright
from selenium.webdriver.support.wait import WebDriverWait

from assistant.ui.pocket import long_jobs
from assistant.ui.pocket.long_jobs import InlineRunner
from tests.browser import webkit
from tests.browser.driver import PHONE, Player, launch
from tests.dashboard_driver import Elements, Screen


class Watched(InlineRunner):
    """Has every job show its bar at once, to a player who cancels after so many reports."""

    def __init__(self, patience):
        super().__init__()
        self.bars, self.patience = [], patience

    def _post(self, message):
        self.bars.append(Elements(message["progress"]).all[1].attributes)

    def _is_revoked(self):
        return len(self.bars) >= self.patience


@pytest.fixture
def watched(database, monkeypatch):
    monkeypatch.setattr(long_jobs, "HEAD_START", 0)
    monkeypatch.setattr(long_jobs, "BETWEEN_REPORTS", 0)

    def make(patience):
        screen = Screen(database)
        screen.dashboard.page.runner = runner = Watched(patience)
        return screen, runner

    return make


def test_a_study_reports_as_it_goes_and_stops_at_the_report_after_cancel(watched):
    screen, runner = watched(patience=10**6)
    screen.tap("Lab", "Attack 10", "Attack 8", "Defence 5")
    runner.bars.clear()
    screen.tap("Siege page")
    shares = [int(bar["aria-valuenow"]) for bar in runner.bars]
    assert shares == sorted(shares)
    assert shares[0] == 0 < 80 < shares[-1]
    assert "has fallen after 6 attacks" in screen.text("verdict")
    runner.bars, runner.patience = [], 3
    screen.dashboard.receive({"do": ["siege", "set_attacks", 7]})
    assert len(runner.bars) == 3
    assert "You cancelled this study" in screen.text("verdict")


def test_a_cancelled_export_gives_no_file_and_no_complaint(watched):
    screen, _ = watched(patience=1)
    screen.tap("Games and settings", "Start")
    screen.tap("Games and settings", "Export")
    assert (screen.downloads, screen.text("long-job"), screen.text("bad")) == ([], "", "")


def test_taps_are_dropped_until_the_page_has_taken_the_bar_away_but_typing_is_kept(watched):
    screen, runner = watched(patience=1)
    messages = [
        {"do": ["frame", "undo"]},
        {"map": {"tapped": [1, 2]}},
        {"do": ["games", "type", "name", "Ours"]},
        {"do": ["games", "import_file"], "file": {}},
        {"poll": True},
    ]
    assert not any(map(runner.is_overtaken, messages))
    screen.tap("Games and settings", "Start")
    screen.tap("Games and settings", "Export")
    assert [*map(runner.is_overtaken, messages)] == [True, True, False, False, False]
    runner.take_ticket("blob:next")
    assert not any(map(runner.is_overtaken, messages))


@pytest.fixture(params=["Chromium", "WebKit"])
def player(request, tmp_path):
    if request.param == "Chromium":
        with sync_playwright() as playwright:
            yield Player(launch(playwright), PHONE)
    elif not webkit.is_installed():
        pytest.skip("WebKitGTK's driver or Xvfb is not installed")
    else:
        with webkit.launch(tmp_path) as driver:
            yield webkit.WebKitPlayer(driver)


# Clicks these buttons one straight after another, without waiting for an answer, and then watches the bar.
# It clicks Cancel once the bar has passed a share. When the bar has gone, `sharesSeen` lists its shares.
CLICK_AND_WATCH = """void (() => {
    const click = (button) => { window.aim = { button }; button.click(); delete sessionStorage.clicked }
    const nameOf = (each) => each.getAttribute("aria-label") ?? each.textContent.trim()
    const buttons = [...document.querySelectorAll("button")];
    %s.forEach((name) => click(buttons.find((each) => nameOf(each) === name)))
    const seen = []
    window.sharesSeen = null
    const watching = setInterval(() => {
        const bar = document.querySelector("dialog:modal [role=progressbar]")
        if (bar) {
            seen.push(Number(bar.getAttribute("aria-valuenow")))
            if (seen.at(-1) > %d) click(bar.nextElementSibling)
        } else if (seen.length) {
            clearInterval(watching)
            window.sharesSeen = seen
        }
    }, 20)
})()"""


def click_and_watch(player, names, cancel_past):
    player.evaluate(CLICK_AND_WATCH % (names, cancel_past))
    waiting = WebDriverWait(player, 300)
    return waiting.until(lambda _: player.evaluate("window.sharesSeen"), "no bar came and went")


@pytest.mark.slow
def test_a_siege_in_a_browser_is_cancelled_and_then_runs_to_its_end(player, host):
    player.open(f"{host.url}?game=red-tide-west&view=lab")
    player.tap("Siege page", *(f"Attack {each}" for each in range(5, 13)), "Defence 9")
    player.tap(*["Attacks: more"] * 10, "Best page", *(f"Defence {each}" for each in range(5, 9)))
    player.sees(".verdict", "The best odds")

    seen = click_and_watch(player, ["Siege page", "Turn"], cancel_past=0)
    assert seen[-1] < 90
    player.sees(".toast", long_jobs.NOT_COUNTED)
    player.sees(".verdict", "You cancelled this study")

    seen = click_and_watch(player, ["Work it out", "Attacks: fewer"], cancel_past=100)
    assert seen == sorted(seen)
    assert len({*seen}) > 3
    player.sees(".verdict", "after 16 attacks")
    player.sees("svg.plot", "16")
    player.tap("Turn")
    player.sees("main", "Turn track")
    assert player.errors == []
