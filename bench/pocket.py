"""The pocket edition beside the served one, in one Chromium at a phone's size: at full speed, and slowed.

Chromium's own throttle slows a page but not a worker, which is where the pocket edition's Python runs.
So the whole browser is paused for three quarters of every few milliseconds. The served edition's Python
is not slowed, since it runs on the laptop. Every file comes from this machine, so no time includes a network.
"""

import json
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from threading import Event, Thread
from types import SimpleNamespace
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from assistant.importers.kit.undecoded import LARGEST_KIT
from bench.large_kit import COUNTERS, large_kit
from bench.report import report
from bench.screen import tap_times
from pocket.building import build
from pocket.downloading import NO_NPM, has_npm
from tests.browser.driver import PHONE, Player, Server, chromium
from tests.pocket.host import StaticHost, download_size

_QUERY = "?game=red-tide-west&view=combat"
_STARTS, _TAPS = 3, 16
_DOWNLOAD_MB, _HEAP_MB = 14, 200

# A later start shows the last screen at once. `live` tells that from the first one that Python draws.
_WATCH_WORKER = """
window.live = new Promise((done) => {
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given)
            this.addEventListener("message", ({ data }) => data.some?.((each) => each.html) && done())
        }
    }
})
"""
_WHEN_DRAWN = """async () => {
    const isIn = (node) => node.querySelector(".app")
        || [...node.querySelectorAll("*")].some((each) => each.shadowRoot && isIn(each.shadowRoot))
    while (!isIn(document)) await new Promise((done) => setTimeout(done, 20))
    return performance.now()
}"""
_FIXED_WORK = """() => {
    const start = performance.now()
    for (let round = 0; round < 1000; round++) Array.from({ length: 1000 }, (_, at) => `${at}`).sort()
    return performance.now() - start
}"""
_TRANSFERRED = """performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0)"""


@contextmanager
def _slowed(browser: Browser, times: int) -> Iterator[None]:
    """Lets the browser's processes run for only one part in `times`, in slices of two milliseconds."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(each["id"] for each in processes if each["type"] == "browser"))
    assert group != os.getpgrp(), "Playwright gives the browser a process group of its own"
    finished = Event()

    def pace() -> None:
        while times > 1 and not finished.is_set():
            start = time.perf_counter()
            time.sleep(0.002)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((times - 1) * (time.perf_counter() - start))
            os.killpg(group, signal.SIGCONT)

    (pacer := Thread(target=pace)).start()
    try:
        yield
    finally:
        finished.set()
        pacer.join()


def _player(browser: Any) -> Player:
    player = Player(browser, PHONE)
    player.context.unroute_all()  # watching the requests would delay them, and turn off the browser's caches
    player.context.set_default_timeout(120_000)
    return player


def _first_load(browser: Browser, url: str) -> float:
    player = _player(browser)
    player.page.goto(url, wait_until="commit")
    drawn: float = player.page.evaluate(_WHEN_DRAWN)
    player.context.close()
    return drawn


def _start(player: Player, url: str) -> float:
    """Returns the milliseconds from opening the pocket edition to the answer to a tap."""
    player.page.goto("about:blank")
    player.page.goto(url, wait_until="commit")
    player.page.evaluate("live")
    player.button("Attack 10").evaluate(
        """(button) => new Promise((done) => {
            const app = button.closest(".app"), shown = () => app.querySelector("main").textContent
            const before = shown()
            const look = () => (shown() === before ? requestAnimationFrame(look) : done())
            button.click()
            look()
        })"""
    )
    return float(player.page.evaluate("performance.now()"))


def _heap(browser: Browser, page: Page, origin: str) -> float:
    """Returns the megabytes in an origin's heaps, buffers and wasm memory, once the garbage is collected."""
    session, replies = browser.new_browser_cdp_session(), []
    session.on("Target.receivedMessageFromTarget", lambda event: replies.append(json.loads(event["message"])))

    def ask(target: str, method: str) -> Any:
        replies.clear()
        message = json.dumps({"id": 1, "method": method})
        session.send("Target.sendMessageToTarget", {"sessionId": target, "message": message})
        while not (answers := [each for each in replies if "id" in each]):
            page.wait_for_timeout(10)
        return answers[0]["result"]

    total: int = sum(each.evaluate("self.pyodide?._module.HEAP8.length ?? 0") for each in page.workers)
    for each in session.send("Target.getTargets")["targetInfos"]:
        if each["url"].startswith(origin) and each["type"] in ("page", "worker"):
            target = session.send("Target.attachToTarget", {"targetId": each["targetId"]})["sessionId"]
            ask(target, "HeapProfiler.collectGarbage")
            heap = ask(target, "Runtime.getHeapUsage")
            total += heap["usedSize"] + heap["backingStorageSize"]
    return total / 1e6


def _report_size(what: str, megabytes: float, target: float | None = None) -> None:
    verdict = "" if target is None else f"  target {target} MB: {'met' if megabytes <= target else 'MISSED'}"
    print(f"{what:<52} {megabytes:6.1f} MB{verdict}", flush=True)


def _report_download(folder: Path, served: Player) -> None:
    _report_size("Download, served, to the first screen", served.page.evaluate(_TRANSFERRED) / 1e6)
    _report_size(
        "Download, pocket, from a host that does not compress", download_size(folder) / 1e6, _DOWNLOAD_MB
    )


def _compare(browser: Browser, served: Player, pocket: Player, urls: list[str], speed: str) -> None:
    taps = tap_times(served, "Forest", ".answer", _TAPS)
    report(f"Tap to the new column, served, {speed}", taps)
    target = round(median(taps), 1)
    report(f"Tap to the new column, pocket, {speed}", tap_times(pocket, "Forest", ".answer", _TAPS), target)
    loads = [_first_load(browser, urls[0]) for _ in range(_STARTS)]
    report(f"First load, served, {speed}", loads)
    starts = [_start(pocket, urls[1]) for _ in range(_STARTS)]
    report(f"Later start to an answered tap, pocket, {speed}", starts, round(2 * median(loads)))


def _open_on_the_map(player: Player, kit: Path) -> None:
    player.tap("My copy", "Kit page")
    player.page.get_by_text("From a friend").wait_for()
    player.page.locator("main input[type=file]").set_input_files(kit)
    player.button("Import").click()
    player.button("Undo the import").wait_for()
    player.tap("Map", "Counters tool", f"Set up {COUNTERS} counters")
    player.wait_for_answer()
    player.page.locator(".leaflet-tile-loaded").first.wait_for()


def run(home: Path) -> None:
    if not has_npm():
        print(f"The pocket edition is not measured. {NO_NPM}")
        return
    build(folder := home / "site")
    server, host = Server(home / "served"), StaticHost(folder)
    urls = [server.url + _QUERY, host.url + _QUERY]
    try:
        with sync_playwright() as playwright:
            # As on a phone, the pocket edition has a profile on disk, where the browser keeps compiled code.
            def with_profile(**options: Any) -> object:
                launch = playwright.chromium.launch_persistent_context
                return launch(home / "profile", executable_path=chromium(), **options)

            pocket = _player(SimpleNamespace(new_context=with_profile))
            pocket.context.add_init_script(_WATCH_WORKER)
            served = _player(browser := pocket.context.browser)
            report("First visit to an answered tap, pocket", [_start(pocket, urls[1])])
            served.open(urls[0])
            _report_download(folder, served)
            served.tap("Attack 10", "Attack 8", "Defence 5")
            for times in (1, 4):
                pocket.tap("Attack 8", "Defence 5")
                unhindered = min(pocket.page.workers[-1].evaluate(_FIXED_WORK) for _ in range(3))
                with _slowed(browser, times):
                    if times > 1:
                        hindered = min(pocket.page.workers[-1].evaluate(_FIXED_WORK) for _ in range(3))
                        print(f"Slowed, work in the worker takes {hindered / unhindered:.1f} times as long")
                    _compare(browser, served, pocket, urls, "slowed" if times > 1 else "full speed")
            (kit := home / "kit.zip").write_bytes(large_kit(home / "owner"))
            print(f"The map has a kit that is {kit.stat().st_size / LARGEST_KIT:.0%} of the pocket's limit")
            for name, player, url, target in (
                ("served", served, server.url, None),
                ("pocket", pocket, host.url, _HEAP_MB),
            ):
                _open_on_the_map(player, kit)
                _report_size(f"Heap with the map open, {name}", _heap(browser, player.page, url), target)
    finally:
        server.stop()
        host.stop()
