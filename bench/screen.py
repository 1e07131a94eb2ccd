"""The dashboard in Chromium, timed inside the page."""

from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from assistant.boards.file import shipped_board
from assistant.core.hexes import Grid
from assistant.games.red_tide.movement.events import UnitsAdded
from assistant.store.database import Database
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from bench.report import report, timings
from bench.search import land_of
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

# From the click on the map to the frame after the one in which the new marks have loaded.
_WATCH_MARKS = """(marks) => {
    window.shaded = new Promise((done) => document.addEventListener("click", ({timeStamp}) => {
        const drawn = () => setTimeout(() => done(performance.now() - timeStamp))
        marks.addEventListener("load", () => requestAnimationFrame(drawn), {once: true})
    }, {once: true, capture: true}))
}"""
_MOVER = "0833"


def set_up_300_counters(home: Path) -> None:
    spec, random = find_spec("red-tide-west"), Random(1)
    board = shipped_board(spec.game.id)
    west = [hex for hex in land_of(board, "west_germany") if board.grid.distance(hex, _MOVER) > 3]
    places = {
        "soviet": [_MOVER, *random.choices(land_of(board, "east_germany", "czechoslovakia"), k=149)],
        "us": random.choices(west, k=150),
    }
    face = {"attack": 10, "defense": 8, "movement": 10}
    arrivals = [
        {"counter": {"nation": nation, "kind": "armor", "front": face}, "hex": hex}
        for nation, hexes in places.items()
        for hex in hexes
    ]
    OpenGame(spec.game, Database(home), spec.opening, Visitor()).record(
        UnitsAdded.parse({"arrivals": arrivals})
    )


def report_reach(home: Path, game: str, grid: Grid | None, hex: str, target: int) -> None:
    """Reports the time from a tap on the counter in this hex to its shaded reach, on a phone and a laptop."""
    server = Server(home)
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for size in (PHONE, LAPTOP):
                player = Player(browser, size, real_time=True).open(f"{server.url}?game={game}&view=map")
                player.grid = grid
                times = _reach_times(player, 20, hex)
                report(f"Tap to shaded reach, 300 counters, {game}, {size[0]} px", times, target)
                player.context.close()
    finally:
        server.stop()


def _reach_times(player: Player, runs: int, hex: str) -> list[float]:
    times = []
    for _ in range(runs):
        player.page.wait_for_timeout(500)
        player.page.locator(".leaflet-image-layer").nth(1).evaluate(_WATCH_MARKS)
        player.tap_hex(hex)
        times.append(player.page.evaluate("window.shaded"))
        player.page.wait_for_timeout(350)  # or it could pass for a double tap
        player.tap("Cancel")
    return times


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
                player.sees(".answer", "3:1")
                report(f"Tap to the new column, {size[0]} px", tap_times(player, "Forest", ".answer", 40), 60)
                player.context.close()
            loads = timings(lambda: Player(browser, PHONE).open(server.url).context.close(), 5)
            report("First load, with an empty cache", loads)
    finally:
        server.stop()
    set_up_300_counters(home)
    report_reach(home, "red-tide-west", None, _MOVER, 500)
