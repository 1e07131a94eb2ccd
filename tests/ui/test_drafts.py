"""Half-filled forms, and the files in which they outlast a restart."""

import os

import pytest

from assistant.games import TITLES
from assistant.ui.server.drafts import MOST_KEPT, DraftFiles
from tests.dashboard_driver import Screen
from tests.sharing.secret_games import keep_chit

TAB = "0123456789abcdef"


@pytest.fixture
def files(database):
    return DraftFiles(database.path.parent)


@pytest.mark.parametrize("game", TITLES)
def test_an_attack_and_typed_text_come_back(database, files, game):
    before = Screen(database, game)
    before.tap("Games and settings")
    before.type("Name of the new game", "Zoë's\u2028'war'")
    before.tap(next(iter(before.dashboard.page.builders)).title)
    empty = before.text("app")
    before.press(next(key for key in before.buttons() if key.name.endswith(" 4")))
    files.save(TAB, before.dashboard)

    after = Screen(database, game)
    assert files.restore(TAB, after.dashboard)
    assert after.text("app") == before.text("app") != empty
    after.tap("Games and settings")
    assert after.field("Name of the new game").attributes["value"] == "Zoë's\u2028'war'"


def test_a_draft_is_given_back_only_to_its_device_seat_and_step(database, files):
    pact = Screen(database)
    pact.tap("Games and settings", "Start", "Players", "Seat: The Pact", "Combat", "Attack 9")
    files.save(TAB, pact.dashboard)

    def comes_back(**who):
        return files.restore(TAB, Screen(database, **who).dashboard)

    assert comes_back()
    assert not comes_back(device="phone")
    assert not comes_back(game="red-tide-south")
    pact.tap("Players", "Seat: NATO")
    assert not comes_back()
    pact.tap("Seat: The Pact", "Turn")
    assert comes_back()
    pact.press(next(key for key in pact.buttons() if key.name.startswith("Next step")))
    assert not comes_back()
    if os.name == "posix":
        assert (database.path.parent / "drafts" / TAB).stat().st_mode & 0o077 == 0


def test_old_files_make_way_and_a_damaged_one_leaves_the_form_empty(database, files):
    screen = Screen(database)
    screen.tap("Attack 9")
    for number in range(MOST_KEPT + 3):
        files.save(f"{number:016x}", screen.dashboard)
    files.save(TAB, screen.dashboard)
    path = database.path.parent / "drafts" / TAB
    assert len(list(path.parent.iterdir())) == MOST_KEPT

    path.write_text(path.read_text().replace("}", ""))
    after = Screen(database)
    empty = after.text("force")
    files.restore(TAB, after.dashboard)
    assert not files.restore(f"../drafts/{TAB}", after.dashboard)
    assert after.text("force") == empty


def restarted(database, files, before):
    files.save(TAB, before.dashboard)
    after = Screen(database, before.dashboard.spec.game.id)
    assert files.restore(TAB, after.dashboard)
    return after


def test_a_path_comes_back_and_can_be_carried_on(database, files):
    before = Screen(database)
    before.tap("Move", "Allowance 8", "Enter road", "Enter forest")
    after = restarted(database, files, before)
    after.tap("Move")
    assert after.text("answer") == before.text("answer")
    for screen in (before, after):
        screen.tap("Enter forest")
    assert after.text("answer") == before.text("answer")


def test_red_tides_lab_comes_back_with_its_attack_and_its_assumed_choices(database, files):
    before = Screen(database)
    before.tap("Lab", "Attack 10", "Attack 8", "Defence 5")
    usual = before.text("app")
    before.dashboard.receive({"do": ["lab", "set_policy", "retreat", "never"]})
    after = restarted(database, files, before)
    after.tap("Lab")
    assert after.text("app") == before.text("app") != usual


def test_a_secret_note_comes_back_under_its_own_side_alone(database, files):
    before = Screen(database, "tac-air")
    before.tap("Games and settings", "Start", "Flights", "NATO")
    before.type("Note", "minefield at U26")
    after = restarted(database, files, before)
    after.tap("Flights")
    assert "minefield" not in after.dashboard.screen.html


def test_an_attack_with_a_revealed_chit_comes_back(database, files):
    before = Screen(database, "iron-tide")
    before.tap("Games and settings", "Start")
    keep_chit(before, 0)
    before.tap("Reveal Zebra")
    after = restarted(database, files, before)
    after.tap("Combat")
    assert (after.text("problem"), "9" in after.text("tray")) == ("", True)
