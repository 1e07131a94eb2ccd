"""Half-filled forms, and the files in which they outlast a restart."""

import json
import os

import pytest

from assistant.games import TITLES
from assistant.ui.drafts import MOST_KEPT, DraftFiles
from tests.dashboard_driver import Screen
from tests.sharing.secret_games import keep_chit
from tests.ui.test_map_view import add_counter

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


SAVE = "Save the correction"


def events(screen):
    screen.dashboard.keep_up()
    return [moment.event for moment in screen.dashboard.open_game.line[1:]]


@pytest.mark.parametrize("opening", [("Games and settings", "Start", "Combat"), ()])
def test_an_unsaved_correction_comes_back_and_can_be_cancelled(database, files, opening):
    before = Screen(database)
    before.tap(*opening, "Attack 10", "Defence 5", "Roll 7")
    rolled = before.text("verdict")
    before.tap("Correct this attack", "Attack 5", "Roll 2")
    after = restarted(database, files, before)
    after.tap("Combat")
    assert after.text("roll-form") == before.text("roll-form")
    assert after.text("verdict") != rolled
    after.tap("Cancel")
    assert after.text("verdict") == rolled


def test_a_correction_that_came_back_takes_the_place_of_its_entry(database, files):
    before = Screen(database, "red-storm-rising")
    before.tap("Games and settings", "Start", "Strike", "Yellow 3", "Black 4", "Loss roll 10", "Next unit")
    before.tap("Loss roll 2", "It says Aborted", "Roll 1", "Correct this mission", "Loss roll 3")
    before.tap("It says Aborted")
    restarted(database, files, before).tap("Strike", SAVE)
    (flight,) = events(before)
    assert [loss.roll for loss in flight.losses] == [10, 3]
    assert (flight.turned_back, flight.strike.rolls) == ((1,), (1,))


def test_a_correction_does_not_come_back_once_its_entry_has_changed(database, files):
    before = Screen(database)
    before.tap("Games and settings", "Start", "Combat", "Attack 10", "Defence 5", "Roll 7")
    before.tap("Correct this attack", "Roll 2")
    files.save(TAB, before.dashboard)
    Screen(database, device="phone").tap("Combat", "Correct this attack", "Roll 9", SAVE)
    after = Screen(database)
    assert files.restore(TAB, after.dashboard)
    after.tap("Combat")
    assert (after.text("correction-bar"), "Roll 9" in after.text("verdict")) == ("", True)


def test_an_attack_on_the_map_comes_back_and_so_does_its_correction(database, files):
    before, hexes = Screen(database), ("0868", "0869")
    before.tap("Games and settings", "Start", "Map", "Counters tool")
    for hex, side in zip(hexes, ("NATO", "The Pact"), strict=True):
        add_counter(before, hex, side, "8-8-6", "4-4-6")
    before.tap("Attack tool")
    before.tap_hex(*hexes)
    after = restarted(database, files, before)
    after.tap("Map", "Attack tool")
    assert after.text("verdict") == before.text("verdict") != ""
    after.tap("Roll 7", "Correct this attack", "Roll 8")
    last = restarted(database, files, after)
    last.tap("Map", "Attack tool")
    assert last.text("roll-form") == after.text("roll-form")
    last.tap("We will do the rest by hand", SAVE)
    assert events(last)[-1].combat.roll == 8


def test_a_draft_comes_back_on_the_second_of_two_maps(database, files):
    before = Screen(database, "red-tide-combined")
    second = list(before.dashboard.spec.game.boards)[1]
    before.dashboard.open_game.look_at(second)
    before.tap("Lab", "Attack 9")
    after = restarted(database, files, before)
    after.tap("Lab")
    assert (after.dashboard.context.board.id, after.text("force")) == (second, before.text("force"))


def next_step(screen):
    screen.tap("Turn")
    screen.press(next(key for key in screen.buttons() if key.name.startswith("Next step")))


def test_a_new_step_tells_only_the_device_whose_draft_it_empties(database):
    laptop = Screen(database)
    laptop.tap("Games and settings", "Start", "Combat", "Attack 10", "Defence 5", "Roll 7")
    phone = Screen(database, device="phone")
    phone.tap("Combat", "Attack 9")
    next_step(laptop)
    phone.dashboard.keep_up()
    step = laptop.dashboard.open_game.saved.head.outcome.headline
    assert "cleared" not in laptop.text("toast")
    assert phone.text("toast") == f"Another device: {step}. Your unfinished attack was cleared."
    next_step(phone)
    assert "cleared" not in phone.text("toast")


def test_another_side_tells_of_a_draft_only_if_one_was_begun(database):
    screen = Screen(database, "red-storm-rising")
    screen.tap("Strike", "NATO flies")
    assert screen.text("toast") == ""
    screen.tap("Black 4", "The Pact flies")
    assert screen.text("toast") == "Your unfinished mission was cleared, since it was the other side's."


def test_the_address_names_the_tool_that_the_step_has_opened(database):
    screen = Screen(database)
    screen.tap("Map", "Try the practice game", "Next step", "Next step")
    assert json.loads(screen.elements[0].attributes["data-address"])["page"] == "Attack"
