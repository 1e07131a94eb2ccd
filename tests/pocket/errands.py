"""Things that players do, which need a library or a process in the main edition or once did.

Like the tour, they also run in the browser's Python. Each asserts what it should find.
"""

import json
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from assistant.core.errors import BadInput
from assistant.importers.sheets.files import sheets_of
from assistant.store.database import Database
from assistant.store.user_data.user_data import UserData
from tests.pocket.tour import PocketScreen

WEST = "red-tide-west"
MAIN_EDITION = "needs the main edition"
_SCRATCH = TemporaryDirectory()


def _screen(game=WEST):
    return PocketScreen(Database(Path(mkdtemp(dir=_SCRATCH.name))), game)


def import_the_entry():
    import assistant.ui.pocket.app  # noqa: F401


def study_an_attack():
    screen = _screen()
    screen.tap("Lab", "Attack 10", "Attack 8", "Defence 5")
    verdicts = {}
    for study in ("Compare", "Sweep", "Chain", "Best", "Share", "Siege"):
        screen.tap(f"{study} page")
        verdicts[study] = screen.text("verdict")
    assert len([each for each in screen.elements if each.tag == "rect"]) == 6
    return verdicts


def make_a_forecast():
    screen = _screen()
    screen.tap("Map", "Try the practice game")
    screen.go("lab", "Forecast")
    screen.tap("Make the forecast")
    assert "of 10 games" in screen.text("verdict")
    return screen.text("plain")


def write_a_report():
    screen = _screen()
    screen.tap("Games and settings", "Start", "Combat", "Attack 10", "Defence 5", "Roll 7")
    screen.tap("Log", "After-action report")
    report = screen.downloads[-1][1].decode()
    assert "Fair dice land at least this far from 50" in report
    assert ".chart .line" in report


def send_sheets_out_and_in():
    screen = _screen()
    screen.go("own", "Sheets")
    for template in [each.name for each in screen.buttons() if '"download"' in each.inherited("data-do")]:
        screen.tap(template)
    assert sorted(Path(name).suffix for name, _ in screen.downloads) == [".csv", ".xlsx"]
    for name, data in screen.downloads:
        chooser = next(each for each in screen.elements if each.attributes.get("type") == "file")
        screen.upload(chooser.parent.name, name, data)
        assert name in screen.text("sheet-preview")
        assert not screen.text("problem")


def hand_the_phone_over():
    screen = _screen("tac-air")
    screen.tap("Games and settings", "Start", "Flights", "Air unit 10")
    screen.type("Remark", "Quokka")
    screen.tap("Seal the order")
    assert "Quokka" not in screen.dashboard.screen.html
    screen.tap("Reveal the order for air unit 10")
    assert "Quokka" in screen.dashboard.screen.html


def ask_for_the_main_edition():
    screen = _screen()
    for view, page in [*(("own", each) for each in ("VASSAL", "Photo", "Cities", "Counters")), ("table", "")]:
        screen.go(view, page)
        assert MAIN_EDITION in screen.text("hint"), page
        assert ("kit" in screen.text("hint")) == (view == "own")
        assert not [each for each in screen.elements if each.attributes.get("type") == "file"]
    screen = _screen("iron-tide")
    screen.go("charts")
    screen.press(next(each for each in screen.buttons() if each.name.startswith("Edit ")))
    assert f"Reading a chart from a picture {MAIN_EDITION}" in screen.text("hint")


def use_a_modules_counters(stored):
    """`stored` is the JSON of what a module's import keeps, which a kit brings."""
    screen = _screen("red-tide-south")
    for name, value in json.loads(stored).items():
        UserData(screen.dashboard.open_game.database).remember("red-tide-south", name, value)
    screen.go("own", "VASSAL")
    assert "Place it in this game" in [each.name for each in screen.buttons()]
    assert MAIN_EDITION in screen.text("hint")


def read_sheets(files):
    """Returns the rows in each of these files, which are in base64, or else the refusal."""

    def read(data):
        try:
            return [[list(map(str, row)) for row in sheet.rows] for sheet in sheets_of(data)]
        except BadInput as error:
            return error.problem

    return [read(b64decode(each)) for each in files]
