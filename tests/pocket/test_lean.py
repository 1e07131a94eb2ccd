"""Everything works with no numpy, Pillow, thread or process, or says that it needs the main edition."""

from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from assistant.games import TITLES
from tests.browser.driver import launch
from tests.browser.scripts import ATTACKS
from tests.own.sheets_driver import ods
from tests.own.test_sheets_files import REFUSED, ROWS, SAVED
from tests.pocket import errands
from tests.pocket.host import StaticHost
from tests.pocket.in_a_browser.browser_python import BrowserPython
from tests.pocket.lacking import call_lacking
from tests.pocket.tour import tour

TESTS = Path(__file__).parents[1]
SOURCES = "chance.py", "dashboard_driver.py", "plain_adapters.py", "pocket/tour.py", "pocket/errands.py"
slow = pytest.mark.slow
in_both = pytest.mark.parametrize("call", ["natively", "in the browser"], indirect=True)


@pytest.fixture(scope="module")
def browser_python(built):
    host = StaticHost(built)
    with sync_playwright() as playwright:
        yield BrowserPython(launch(playwright).new_page(), host.url, [TESTS / each for each in SOURCES])
    host.stop()


@pytest.fixture
def call(request):
    """Calls a function in a Python that lacks them: one that is made to, or the browser's own."""
    return call_lacking if request.param == "natively" else request.getfixturevalue("browser_python").call


def test_the_entry_imports_nothing_that_the_pocket_edition_lacks():
    call_lacking(errands.import_the_entry)


@slow
@pytest.mark.parametrize(
    ("call", "game"),
    [*(("natively", game) for game in TITLES), ("in the browser", errands.WEST)],
    indirect=["call"],
)
def test_a_tour_of_every_page_finds_no_fault(call, game):
    found = call(tour, game, ATTACKS[game])
    assert found["faults"] == []
    assert {"learn/Aid", "lab/Sweep", "own/Sheets", "table/"} <= {*found["places"]}
    assert {"games.export", "aid.aid", "list sheet.load" if game == errands.WEST else "kit.load"} <= {
        *found["tried"]
    }


@slow
@in_both
@pytest.mark.parametrize(
    "errand",
    [
        errands.study_an_attack,
        errands.make_a_forecast,
        errands.write_a_report,
        errands.send_sheets_out_and_in,
        errands.hand_the_phone_over,
        errands.ask_for_the_main_edition,
    ],
)
def test_an_errand_ends_as_it_does_with_every_library(call, errand):
    assert call(errand) == errand()


@slow
@in_both
def test_a_modules_counters_can_be_used_once_they_are_here(call):
    call(errands.use_a_modules_counters, (TESTS / "fixtures/tray-1.json").read_text(encoding="utf-8"))


def encoded(files):
    return [b64encode(each).decode() for each in files]


@slow
@in_both
def test_a_workbook_is_read_or_refused_as_in_the_main_edition(call):
    books = [each for each in (*SAVED.values(), *REFUSED.values()) if each[:2] == b"PK" and len(each) < 2**20]
    books = encoded([*books, ods([*ROWS, [None] * 300 + ["far"]])])
    assert len(books) > 15
    assert call(errands.read_sheets, books) == errands.read_sheets(books)
    assert errands.MAIN_EDITION in call(errands.read_sheets, encoded([SAVED["xls"]]))[0]
