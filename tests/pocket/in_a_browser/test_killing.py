"""A page that is killed while it plays loses nothing that it had shown."""

import os
import re
import signal
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import webkit
from tests.browser.driver import PHONE, UNHURRIED, Player, launch

pytestmark = pytest.mark.slow

KILLS = 20
ADDRESS = "?game=red-tide-west&view=turn"
# Taps on through the turns as fast as they are answered, and gives `report` each header that is shown.
PLAY_ON = """(report) => {
    const onward = () => [...document.querySelectorAll("main button")]
        .find((button) => ["Next step", "Next turn", "Move first"].includes(button.textContent.trim()))
    const tap = () => {
        if (document.querySelector(".root.busy")) return
        report(document.querySelector("header .game b").textContent)
        onward().click()
    }
    const root = document.querySelector(".root:has(.app)")
    new MutationObserver(tap).observe(root, { attributeFilter: ["class"] })
    tap()
}"""


def steps_in(header):
    """Returns how many steps of Red Tide the header says have been played."""
    found = re.search(r"Turn (\d+) · step (\d+)", header)
    return 10 * (int(found[1]) - 1) + int(found[2]) - 1 if found else 0


def check_kills(open_page, play_until_killed):
    """`open_page` returns the header that it finds, and `play_until_killed` the last that was shown.

    The time until the kill counts from the first answer, so that each life shows something new.
    """
    moments, found = Random(17), steps_in(open_page())
    for _ in range(KILLS):
        shown = steps_in(play_until_killed(moments.randrange(100)))
        assert shown >= found
        found = steps_in(open_page())
        assert shown <= found <= shown + 2  # an action may be stored in the moment before it is shown
    assert found > KILLS / 2


def test_a_crash_of_chromiums_page_loses_nothing_shown(host):
    with sync_playwright() as playwright:
        player = Player(browser := launch(playwright), PHONE)

        def open_page():
            player.page.close()
            player.page = player.context.new_page()
            return player.open(host.url + ADDRESS).page.locator("header .game b").inner_text()

        def crash(after_ms):
            page, shown = player.page, []
            page.on("console", lambda message: message.type == "debug" and shown.append(message.text))
            processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
            page.evaluate(f"({PLAY_ON})(console.debug)")
            while len(shown) < 2:
                page.wait_for_event("console")
            page.wait_for_timeout(after_ms)
            with page.expect_event("crash"):
                for process in processes:  # those of the browser that this test has launched
                    if process["type"] == "renderer":
                        with suppress(ProcessLookupError):
                            os.kill(process["id"], signal.SIGKILL)
            return shown[-1]

        check_kills(open_page, crash)


def test_ending_webkits_page_in_mid_action_loses_nothing_shown(host, tmp_path):
    """Killing WebKit's process would end the driver's session, so the page's worker is ended instead."""
    webkit.require()
    with webkit.launch(tmp_path) as driver:
        player = webkit.WebKitPlayer(driver)
        driver.set_script_timeout(webkit.PATIENCE)

        def open_page():
            driver.get(host.url + ADDRESS)  # not `player.open`, which lets only its own clicks through
            driver.execute_script(UNHURRIED)
            return player.text("header .game b")

        def end(after_ms):
            return driver.execute_script(f"""
                const shown = []
                return new Promise((resolve) => {{
                    const end = () => {{
                        dispatchEvent(new Event("pagehide")) // on which the page ends its worker at once
                        resolve(shown.at(-1))
                    }}
                    ;({PLAY_ON})((header) => shown.push(header) === 2 && setTimeout(end, {after_ms}))
                }})""")

        check_kills(open_page, end)
