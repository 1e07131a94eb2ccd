"""The dashboard in Chromium, timed inside the page."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.report import report, timings
from tests.browser.driver import LAPTOP, PHONE, Player, Server, launch

# From the click to the frame after the one in which the watched element changed.
_TAP = """(button, watched) => new Promise((done) => {
    const app = button.closest(".app"), shown = () => app.querySelector(watched).textContent
    const before = shown(), start = performance.now()
    const watcher = new MutationObserver(() => {
        if (shown() === before) return
        watcher.disconnect()
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)))
    })
    watcher.observe(app, {subtree: true, childList: true, characterData: true})
    button.click()
})"""


def tap_times(player: Player, button: str, watched: str, runs: int) -> list[float]:
    times = []
    for _ in range(runs):
        player.page.wait_for_timeout(250)
        times.append(player.button(button).evaluate(_TAP, watched))
    return times


def run(home: Path) -> None:
    server = Server(home)
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for size in (PHONE, LAPTOP):
                player = Player(browser, size).open(server.url)
                player.tap("Attack 10", "Attack 8", "Defence 5")
                player.page.locator("rect.bar").first.wait_for(state="attached")
                report(
                    f"Tap to the new column, {size[0]} px", tap_times(player, "Forest", ".answer", 40), 100
                )
                player.context.close()
            loads = timings(lambda: Player(browser, PHONE).open(server.url).context.close(), 5)
            report("First load, with an empty cache", loads)
    finally:
        server.stop()
