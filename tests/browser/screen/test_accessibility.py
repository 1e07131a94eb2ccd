"""axe-core's audit of every view, and of each of a view's pages and tools."""

import json

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from assistant.games import TITLES
from tests.browser.driver import LAPTOP, PHONE, free_port
from tests.warm_server import WarmServer

AUDIT = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 200)}`))"""
# The pages of these views are the same in every game, so only the first game's are audited.
COMMON_PAGES = ("own", "learn")


@pytest.fixture
def server(home):
    server = WarmServer(home, "--port", str(free_port()), "--share", "--host", "127.0.0.1")
    yield server
    assert "Traceback" not in server.stop()


class Auditor:
    def __init__(self, player):
        self.player, self.page, self.findings, self.audited = player, player.page, {}, []
        self.page.evaluate(AXE_SCRIPT)

    def audit(self, name):
        self.audited.append(name)
        for finding in self.page.evaluate(AUDIT):
            self.findings.setdefault(finding, name)

    def press(self, control):
        """Even a tab that a phone keeps under More."""
        control.dispatch_event("click")
        expect(self.page.locator(".root.busy")).to_have_count(0)

    def every_view(self, is_first):
        for tab in self.page.locator("nav button, header .game").all():
            view = json.loads(tab.get_attribute("data-do"))[-1]
            self.press(tab)
            self.audit(view)
            others = self.page.locator("main .tools button[aria-pressed=false]")
            names = others.evaluate_all("keys => keys.map((key) => key.ariaLabel)")
            for name in names if is_first or view not in COMMON_PAGES else ():
                self.press(self.player.button(name))
                self.audit(f"{view}: {name}")


@pytest.mark.parametrize("game", [game for game in TITLES if game != "red-tide-combined"])
@pytest.mark.parametrize(
    ("size", "theme"), [(PHONE, "light"), (LAPTOP, "light"), (LAPTOP, "dark")], ids=["360", "1280", "dark"]
)
def test_no_view_has_a_serious_finding(server, players, game, size, theme):
    player = players(size)
    player.page.emulate_media(color_scheme=theme)
    player.open(f"{server.url}&game={game}&view=games")
    expect(player.page.locator(".root")).to_have_css("color-scheme", "dark" if theme == "dark" else "normal")
    auditor, is_first = Auditor(player), game == "red-tide-west"
    auditor.audit("the choice of a seat")
    player.tap("Seat: Shared screen")
    auditor.press(player.button("Try the practice game" if is_first else "Start"))
    auditor.every_view(is_first)
    if is_first:
        player.tap("Log")
        for name in ("Step back", "What if, from here"):
            auditor.press(player.button(name))
            auditor.audit(name)
    assert len(auditor.audited) > 15
    assert auditor.findings == {}


def test_the_audit_sees_inside_the_dashboard(server, players):
    auditor = Auditor(players().open(server.url))
    auditor.page.locator("dialog .sheet").evaluate("sheet => sheet.append(document.createElement('button'))")
    auditor.audit("spoilt")
    assert [finding.split(":")[0] for finding in auditor.findings] == ["button-name"]
