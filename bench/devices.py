"""Eight Chromium pages on one long game."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.journals import LONG, WEST, save_game
from bench.report import report
from tests.browser.driver import PHONE, Player, Server, free_port, launch

_VIEWS = ("turn", "combat", "score", "map", "log", "turn", "combat", "move")  # the first taps
_SEATS = ("The Pact", "NATO", *["Spectator"] * 6)
_TAPS = 20
_PAUSE = 100  # ms between taps

# The time of the frame after the one in which the page's text changed. All pages share the machine's clock.
_WATCH = """(app) => {
    const before = app.textContent
    window.shown = new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (app.textContent === before) return
            watcher.disconnect()
            requestAnimationFrame(() => setTimeout(() => done(Date.now())))
        })
        watcher.observe(app, {subtree: true, childList: true, characterData: true})
        setTimeout(() => done(null), 30000)
    })
}"""
# It returns half a second later, so that the driver takes no core meanwhile.
_TAP = """(button) => new Promise((done) => {
    const start = Date.now()
    button.click()
    setTimeout(() => done(start), 500)
})"""


def _delays(players: list[Player], button: str) -> list[float]:
    """Returns the milliseconds from the first player's tap until each page shows it."""
    for player in players:
        player.page.locator(".app").evaluate(_WATCH)
    players[0].page.wait_for_timeout(_PAUSE)
    start = players[0].button(button).evaluate(_TAP)
    return [player.page.evaluate("window.shown") - start for player in players]


def run(home: Path) -> None:
    save_game(home, WEST, LONG)
    server = Server(home, "--port", str(free_port()), "--share", "--host", "127.0.0.1")
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            players = [Player(browser, PHONE).open(f"{server.url}&view={view}") for view in _VIEWS]
            for player, seat in zip(players, _SEATS, strict=False):
                player.tap(f"Seat: {seat}")
                player.sees("header", seat)
            taps = []
            for _ in range(_TAPS + 1):
                taps.append(_delays(players, "Next step"))
                _delays(players, "Undo")
            report(f"A tap answered, {len(players)} devices", [each[0] for each in taps[1:]], 150)
            report("The last of the other devices shows it", [max(each[1:]) for each in taps[1:]], 500)
    finally:
        server.stop()
