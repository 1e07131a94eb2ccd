"""A real server and a real browser, for the tests and the benchmarks."""

import os
import re
import shutil
import socket
import subprocess
import sys
from functools import reduce
from urllib.parse import urlsplit

from playwright.sync_api import Locator, expect

from assistant.boards.file import shipped_board
from assistant.games.red_tide.variants import variant_at
from assistant.ui.map.svg import bounds

PHONE, LAPTOP = (360, 740), (1280, 800)
PHONES = (390, 760), (360, 640)  # a usual phone and a small one, less the browser's own bars
expect.set_options(timeout=45_000)  # other tests share the machine

_IN_SIGHT = """control => {
    const box = control.getBoundingClientRect()
    const top = control.getRootNode().elementFromPoint?.(box.x + box.width / 2, box.y + box.height / 2)
    return control.contains(top)
}"""


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def past_the_first_screen(url):
    """Returns the address with the first tab as its view, if it names neither a game nor a view."""
    return url if re.search("[?&](game|view)=", url) else f"{url}{'&' if '?' in url else '?'}view=combat"


def chromium():
    """Returns the path of the system's Chromium, or None to use Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium())


class Server:
    def __init__(
        self, home, *arguments, command=(sys.executable, "-m", "assistant"), cwd=None, any_port=True
    ):
        """Unless the arguments name a port, or `any_port` is false, it gets one that the system picks."""
        port = ("--port", str(free_port())) if any_port and "--port" not in arguments else ()
        self.command = [*command, "serve", "--no-browser", *arguments, *port]
        self.environment = os.environ | {"ASSISTANT_HOME": str(home)}
        self.cwd = cwd
        self.start()

    def start(self):
        self._output = self._launch()
        first = self._output.readline()
        found = re.search(r"http://\S+", first)
        assert found, first + self.stop()
        self.url = found[0]

    def stop(self):
        """Kills it, with no chance to save, and returns what else it printed."""
        self.process.kill()
        self._wait()
        if self._output.closed:
            return ""
        with self._output:
            return self._output.read()

    def _launch(self):
        self.process = subprocess.Popen(
            self.command,
            env=self.environment,
            cwd=self.cwd,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        return self.process.stdout

    def _wait(self):
        self.process.wait()


# Dates each click a second after the last, so that a test need not wait out the guard against double taps.
# `nextGap` sets one gap exactly, however busy the machine is.
UNHURRIED = """
let clock = 0
addEventListener("click", (event) => {
    Object.defineProperty(event, "timeStamp", { value: clock += window.nextGap ?? 1000 })
    delete window.nextGap
}, true)
"""


class Player:
    """A page with outside requests blocked, which counts its taps."""

    def __init__(self, browser, size, host="127.0.0.1", real_time=False):
        """With `real_time`, the page sees how quick the taps really are, and ignores double taps."""
        self.grid = None  # for a game other than Red Tide, whose hexes name their board
        self.touch = size[0] < LAPTOP[0] / 2
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=self.touch, is_mobile=self.touch)
        self.context.set_default_timeout(45_000)
        self.context.route(lambda url: urlsplit(url).hostname != host, self._block)
        if not real_time:
            self.context.add_init_script(UNHURRIED)
        self.page = self.context.new_page()
        self.outside, self.errors, self.taps = [], [], 0
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))

    def _block(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def open(self, url, as_typed=False):
        self.page.goto(url if as_typed else past_the_first_screen(url))
        expect(self.page.locator(".app")).to_be_visible(timeout=60_000)
        return self

    def button(self, name):
        """Finds a button by its whole name; a toggle's hint is no part of that."""
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, control):
        """Waits for the last tap's answer, and taps. A control that is out of sight costs a swipe as well."""
        self.wait_for_answer()
        expect(control).to_be_visible()
        self.taps += 1 if self.is_in_sight(control) else 2
        control.tap() if self.touch else control.click()

    def is_in_sight(self, control):
        """Whether the middle of the control is on the screen, with nothing over it."""
        return control.evaluate(_IN_SIGHT)

    def wait_for_answer(self):
        expect(self.page.locator(".root.busy")).to_have_count(0)

    def tap(self, *names):
        for name in names:
            self.wait_for_answer()
            tab = self.page.locator("nav .secondary").get_by_text(name, exact=True)
            if tab.count() and not tab.is_visible():
                self.press(self.page.get_by_role("navigation").get_by_role("button", name="More"))
            button = self.button(name)  # with More open, a laptop shows some views twice
            self.press(button.first if tab.count() else button)

    def tap_first_of(self, *names):
        """Taps the first of these buttons that the page offers, and returns its name."""
        self.wait_for_answer()
        buttons = {name: self.button(name).and_(self.page.locator(":enabled")) for name in names}
        expect(reduce(Locator.or_, buttons.values()).first).to_be_visible()
        name = next(name for name, button in buttons.items() if button.count())
        self.press(buttons[name].first)
        return name

    def tap_on(self, where, at=0):
        """Taps one of the elements that the selector finds."""
        self.press(self.page.locator(where).nth(at))

    def open_view(self, title):
        self.tap(title)

    def count(self, where):
        self.wait_for_answer()
        return self.page.locator(where).count()

    def text(self, where):
        """Returns the text of every element that the selector finds, once the last tap is answered."""
        self.wait_for_answer()
        return " ".join(self.page.locator(where).all_text_contents())

    def evaluate(self, expression):
        """Returns the value of some JavaScript, or of the promise that it makes."""
        return self.page.evaluate(expression)

    def double_tap(self, name, gap_ms, times=2):
        """Taps where this button is, and again on whatever is there by then, with these gaps on the clock."""
        self.wait_for_answer()
        button = self.button(name)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for tap in range(times):
            if tap:
                self.page.evaluate("(gap) => { window.nextGap = gap }", gap_ms)
                self.page.wait_for_timeout(gap_ms)
            self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)

    def unfold(self, title):
        self.press(self.page.locator("summary", has_text=title))

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)

    def sees(self, where, text):
        expect(self.page.locator(where).filter(has_text=text).first).to_be_visible()

    def taps_for(self, *names):
        before = self.taps
        self.tap(*names)
        return self.taps - before

    def print_the_aid(self):
        """Prints from the Learn view. Returns the HTML, and the most sheets that it takes on A4 or Letter."""
        self.tap("Aid page", "Print the aid")
        page, paper = self.page.locator("iframe.printing").get_attribute("srcdoc"), self.context.new_page()
        paper.set_content(page)
        pdfs = (paper.pdf(format=size) for size in ("A4", "Letter"))
        return page, max(len(re.findall(rb"/Type /Page\b(?!s)", pdf)) for pdf in pdfs)

    def misfits(self):
        """Returns the controls smaller than a fingertip, and anything that sticks out of the page."""
        return self.page.locator(".app").evaluate(
            """app => {
                const controls = [...app.querySelectorAll("button, select, input, summary")]
                const small = controls.filter((control) => {
                    const box = control.getBoundingClientRect()
                    return control.checkVisibility() && Math.min(box.width, box.height) < 43.5
                })
                const wide = [...app.querySelectorAll("main, .card, header, nav")]
                    .filter((part) => part.scrollWidth > part.clientWidth + 1)
                return [...small, ...wide].map((each) => each.outerHTML.slice(0, 120))
            }"""
        )

    def tap_hex(self, hex, toward=None):
        """Taps the hex's centre, or its side toward another. Finds it first if it is out of sight."""
        picture = self.page.locator(".leaflet-overlay-pane .leaflet-image-layer").first
        expect(picture).to_be_visible()
        for _ in range(100):
            x, y = self._pixel(picture, hex, toward or hex)
            frame = self.page.locator(".map-slot").bounding_box()
            inside = (
                frame["x"] + 20 < x < frame["x"] + frame["width"] - 60
                and frame["y"] + 56 < y < frame["y"] + frame["height"] - 22
            )
            if not inside:
                self.page.get_by_label("Find a hex or a").fill(hex)
                self.tap("Find")
                expect(self.button(f"Tap {hex}")).to_be_attached()
            self.page.wait_for_timeout(120 if inside else 400)
            if inside and self._pixel(picture, hex, toward or hex) == (x, y):  # it has stopped panning
                self.taps += 1
                return self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)
        raise AssertionError(f"{hex} never came into view")

    def _pixel(self, picture, hex, toward):
        grid, box = self.grid or shipped_board(variant_at(hex).board).grid, picture.bounding_box()
        west, south, east, north = bounds(grid)
        x, y = (
            0.55 * near + 0.45 * far for near, far in zip(grid.centre(hex), grid.centre(toward), strict=True)
        )
        return box["x"] + box["width"] * (x - west) / (east - west), box["y"] + box["height"] * (
            north - y
        ) / (north - south)
