"""An update, from half fetched to agreed, in Chromium and in WebKit."""

import shutil
import time
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import sync_playwright
from selenium.common.exceptions import WebDriverException

from pocket.listing import write_listing
from tests.browser import scripts, webkit
from tests.browser.driver import PHONE, Player, chromium
from tests.pocket.host import SUB_PATH

pytestmark = pytest.mark.slow

CHANGED = "page.js", "map.js", "service-worker.js"
CHOICES = """[...document.querySelectorAll(".page-notice button")].filter((each) => each.offsetParent)"""
CHECK_IS_OVER = """navigator.locks.request(`tabletop ${new URL(".", location)} versions`, () => true)"""


class Phone:
    """A browser that keeps its storage when it is restarted. WebKit's driver can only close its page."""

    def __init__(self, engine, folder, stack):
        self.folder, self.playwright = folder, None
        if engine == "webkit":
            webkit.require()
            self.player = webkit.WebKitPlayer(stack.enter_context(webkit.launch(folder)))
        else:
            self.playwright = stack.enter_context(sync_playwright())
            self._launch()

    def _launch(self):
        def new_context(**options):
            launch = self.playwright.chromium.launch_persistent_context
            return launch(self.folder / "profile", executable_path=chromium(), **options)

        self.player = Player(SimpleNamespace(new_context=new_context), PHONE)

    def restart(self, url):
        if self.playwright:
            self.player.context.close()
            self._launch()
        else:
            self.player.driver.get("about:blank")
        self.player.open(url)

    def ask(self, expression):
        return self.player.evaluate(expression)

    def choices(self):
        return self.ask(f"{CHOICES}.map((each) => each.textContent)")

    def choose(self, text):
        # In WebKit the player lets through only the click that it has aimed.
        self.ask(f"void {CHOICES}.find((each) => each.textContent === {text!r}).onclick()")

    def is_new(self):
        return self.ask("Boolean(window.isNew)")


@pytest.fixture(params=["chromium", "webkit"])
def phone(request, tmp_path):
    with ExitStack() as stack:
        yield Phone(request.param, tmp_path, stack)


def wait_for(condition):
    for _ in range(600):
        with suppress(PlaywrightError, WebDriverException):  # a page that is reloading cannot be asked
            if condition():
                return
        time.sleep(0.1)
    raise AssertionError("waited in vain")


def test_an_update_is_taken_whole_and_only_when_the_player_agrees(phone, host, built, tmp_path):
    shutil.copytree(built, newer := tmp_path / "newer")
    for name in CHANGED:
        (newer / name).write_text((built / name).read_text() + "\nglobalThis.isNew = true;\n")
    write_listing(newer)
    whole = (newer / "map.js").read_text()
    url = f"{host.url}?game=red-tide-west&view=log"
    phone.player.open(url)
    scripts.start_and_attack(phone.player, "red-tide-west")
    phone.player.open_view("Log")
    log = phone.player.text("main")
    neighbour = f"tabletop {host.url}below/ record"
    phone.ask(f"caches.open({neighbour!r}).then(() => true)")
    old_caches = set(phone.ask("caches.keys()"))

    # One file of the update is cut short.
    (newer / "map.js").write_text(whole[:100])
    host.start(newer)
    host.asked.clear()
    phone.restart(url)
    wait_for(lambda: phone.ask("true") and f"{SUB_PATH}map.js" in host.asked)
    phone.ask(CHECK_IS_OVER)
    assert (phone.choices(), phone.is_new()) == ([], False)

    # The rest comes at the next start, and the player declines it.
    (newer / "map.js").write_text(whole)
    phone.restart(url)
    wait_for(lambda: phone.choices() == ["Update", "Not now"])
    # Chromium may ask for the page itself while it starts the service worker, and then drop the answer.
    asked = {path.removeprefix(SUB_PATH) for path in host.asked if "?" not in path}
    assert asked <= {"files.json", *CHANGED}
    assert host.asked.count(f"{SUB_PATH}page.js") == 1
    phone.ask("navigator.serviceWorker.ready.then((each) => each.update()).then(() => true)")
    phone.choose("Not now")
    wait_for(lambda: phone.ask("Boolean(document.querySelector('.aside button'))"))
    host.stop()
    phone.restart(url)
    assert (phone.choices(), phone.is_new(), phone.player.text("main")) == ([], False, log)

    # It waits under More, and needs no network by now.
    phone.player.tap("More")
    wait_for(lambda: phone.choices() == ["Update"])
    phone.choose("Update")
    wait_for(phone.is_new)
    phone.restart(url)
    assert (phone.choices(), phone.is_new(), phone.player.text("main")) == ([], True, log)
    caches = set(phone.ask("caches.keys()"))
    assert (len(caches), caches & old_caches) == (3, {neighbour, f"tabletop {host.url} record"})
