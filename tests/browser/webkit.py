"""Drives the dashboard in WebKit, the engine of every iPhone, through Debian's WebKitGTK and Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import UNHURRIED, free_port

PATIENCE = 90  # seconds, since other tests share the machine
_NOT_YET = ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException

# Defines `root`, the dashboard's own element, which is several shadow roots deep.
_ROOT = """
const search = (node) => node.querySelector(".root:has(.app)")
    ?? [...node.querySelectorAll("*")].map((each) => each.shadowRoot && search(each.shadowRoot)).find(Boolean)
const root = window.dashboard?.isConnected ? dashboard : (window.dashboard = search(document))
"""
_WATCH_FOR_ERRORS = """
window.errors = []
addEventListener("error", (event) => event.error && errors.push(`${event.message} in ${event.filename}`))
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)))
"""
# The page may move while the pointer is on its way. Only one click on the button that was aimed at gets
# through, so a miss does nothing and can be tried again. The click is noted in `sessionStorage`, since its
# answer may load another page.
_IGNORE_MISSES = """
addEventListener("click", (event) => {
    if (window.aim && event.composedPath().includes(aim.button)) {
        sessionStorage.clicked = aim.name
        window.aim = null
    } else {
        event.preventDefault()
        event.stopImmediatePropagation()
    }
}, true)
"""
# Returns the `button` that the script before it has found, or the button's name once it is clicked.
_AIM = """
const { clicked } = sessionStorage
delete sessionStorage.clicked
window.aim = null
if (clicked) return clicked
if (!button) return null
button.scrollIntoView({ block: "center", behavior: "instant" })
window.aim = { button, name: nameOf(button) }
return button
"""
_NAME_OF = """const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent.trim()"""
_FIRST_NAMED = """
const buttons = [...root.querySelectorAll("button:enabled")].filter((each) => each.getClientRects().length)
const button = arguments[0].map((name) => buttons.find((each) => nameOf(each) === name)).find(Boolean)
"""
_SELECTED = """
const button = [...root.querySelectorAll(arguments[0])].at(arguments[1])
"""
_FIELD = """
const isIt = (field) => [field.ariaLabel, field.labels[0]?.textContent.trim()].includes(arguments[0])
return [...root.querySelectorAll("input, textarea")].find(isIt)
"""
_OUTSIDE = """
const addresses = performance.getEntriesByType("resource").map((each) => each.name)
return addresses.filter((each) => each.startsWith("http") && new URL(each).origin !== location.origin)
"""


def _mini_browser():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)


def is_installed():
    return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb") and _mini_browser())


def require():
    """Skips the test if WebKit is not installed, or under CI fails it."""
    if not is_installed():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("WebKit is not installed. On Debian: apt-get install webkit2gtk-driver xvfb")


@contextmanager
def _display():
    """Runs an X server with no screen, on a local socket, and yields the name of its display."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def launch(folder):
    """Yields a Selenium driver of a new WebKit window. The browser keeps its files in `folder`."""
    options = WebKitGTKOptions()
    options.binary_location = str(_mini_browser())
    options.add_argument("--automation")
    with _display() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "HOME": str(folder),
            "NO_AT_BRIDGE": "1",  # there is no desktop to offer accessibility to
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # nor a graphics card
        }
        # Given the driver's path, Selenium neither downloads one nor reports its use.
        service = WebKitGTKService(
            shutil.which("WebKitWebDriver"), free_port(), service_args=["--host=127.0.0.1"], env=environment
        )
        with WebKitGTK(options, service) as driver:
            yield driver


class WebKitPlayer:
    """A player at one WebKit window, who waits for each tap's answer before looking or tapping again."""

    def __init__(self, driver):
        self.driver = driver

    def _when_answered(self, script, *arguments):
        """Returns what the script does, or None while the page is loading or a tap is unanswered."""
        return self.driver.execute_script(
            f"{_ROOT}; if (!root || root.matches('.busy')) return null; {script}", *arguments
        )

    def _wait(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.1, ignored_exceptions=_NOT_YET)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            shown = self.driver.execute_script(f"{_ROOT}; return (root ?? document.body).textContent")
            raise AssertionError(f"waited in vain for {what}, on a page that says: {shown}") from None

    def open(self, url):
        self.driver.get(url)
        self._wait(lambda: self._when_answered("return true"), "the dashboard")
        self.driver.execute_script(_IGNORE_MISSES + UNHURRIED + _WATCH_FOR_ERRORS)

    def tap(self, *names):
        for name in names:
            self.tap_first_of(name)

    def tap_first_of(self, *names):
        """Clicks the first of these buttons that the page offers, and returns its name after the answer."""
        return self._wait(lambda: self._try_to_click(_FIRST_NAMED, names), f"a click on one of {names}")

    def tap_on(self, where, at=0):
        """Clicks one of the elements that the selector finds."""
        self._wait(lambda: self._try_to_click(_SELECTED, where, at), f"a click on {where}")

    def _try_to_click(self, finding, *arguments):
        found = self._when_answered(_NAME_OF + finding + _AIM, *arguments)
        if isinstance(found, WebElement):
            found.click()
            return None
        return found

    def open_view(self, title):
        if self.tap_first_of(title, "More") == "More":
            self.tap(title)

    def type(self, label, text):
        self._wait(lambda: self._try_to_type(label, text), label)

    def _try_to_type(self, label, text):
        if not (field := self._when_answered(_FIELD, label)):
            return False
        self.driver.execute_script(
            "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", field
        )
        field.clear()
        if "\n" in text:  # the driver drops a line's end, so several lines go in at once, as a paste does
            paste = "arguments[0].focus(); document.execCommand('insertText', false, arguments[1])"
            self.driver.execute_script(paste, field, text)
        else:
            field.send_keys(text)
        return True

    def _texts(self, where):
        script = "return { texts: [...root.querySelectorAll(arguments[0])].map((each) => each.textContent) }"
        return self._wait(lambda: self._when_answered(script, where), where)["texts"]

    def count(self, where):
        return len(self._texts(where))

    def text(self, where):
        """Returns the text of every element that the selector finds."""
        return " ".join(self._texts(where))

    def sees(self, where, text):
        """Waits for an element that the selector finds and that holds the text."""
        self._wait(lambda: any(text in each for each in self._texts(where)), f"{text!r} in {where}")

    def evaluate(self, expression):
        """Returns the value of some JavaScript, or of the promise that it makes."""
        return self.driver.execute_script(f"return {expression}")

    @property
    def errors(self):
        """The errors that the page's scripts have thrown since it was opened."""
        return self.driver.execute_script("return errors")

    @property
    def outside(self):
        """What the page, though not its workers, has fetched from other hosts since it was opened."""
        return self.driver.execute_script(_OUTSIDE)
