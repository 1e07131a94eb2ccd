"""What one device has half entered, while another acts on the same game of Red Tide."""

import json

import pytest

from assistant.ui.dashboard import Dashboard
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from tests.dashboard_driver import Elements, Screen
from tests.plain_adapters import PlainAdapters
from tests.sharing.test_seats import dump, tap_as_drawn
from tests.ui.test_map_view import add_counter


@pytest.fixture
def pair(database):
    """Two devices on the map of the practice game."""
    ours = Screen(database, device="ours")
    ours.tap("Map", "Try the practice game")
    theirs = Screen(database, device="theirs")
    theirs.dashboard.open_game.resume(ours.dashboard.open_game.saved.id)
    theirs.tap("Map")
    return ours, theirs


def pushed(screen):
    screen.dashboard.keep_up()
    return screen


def pressed(screen):
    return {each.name for each in screen.buttons() if each.attributes.get("aria-pressed") == "true"}


def declare(screen, *hexes):
    screen.tap("Attack tool")
    screen.tap_hex(*hexes)


def two_attacks(ours, theirs):
    theirs.tap_hex("0934", "0834", "0834")
    declare(pushed(ours), "0784", "0834")
    declare(theirs, "0832", "0882")
    return ours.text("verdict")


def test_a_planned_move_outlasts_the_step_and_its_undoing(pair):
    ours, theirs = pair
    ours.tap_hex("0934", "0834")
    plan = ours.text("verdict")
    out_of_step = plan.replace("Tap the hex again to move there. ", "")
    for tap, shown in (("Next step", out_of_step), ("Undo", plan), ("Redo", out_of_step)):
        theirs.tap(tap)
        assert pushed(ours).text("verdict") == shown
    ours.tap("Cancel")
    theirs.tap("Next step")
    assert "Attack tool" in pressed(pushed(ours))


def test_a_move_left_unfinished_does_not_outlast_its_sides_phase(pair):
    ours, _ = pair
    ours.tap_hex("0934", "0834")
    ours.tap("Turn", "Go to turn 2", "Go to step 2", "Map", "Move tool")
    ours.tap_hex("0882")
    assert "Moving from 0882" in ours.dashboard.screen.html


def test_either_device_carries_out_an_attack_and_the_other_declaration_waits(pair):
    ours, theirs = pair
    declared = two_attacks(ours, theirs)
    theirs.tap("Roll 5")
    assert "NATO chooses where to retreat" in pushed(ours).text("decision")
    ours.tap_hex("0782")
    pushed(theirs).tap("Advance them all")
    assert "Retreated to 0782" in pushed(ours).text("result")
    ours.tap("Back to your attack")
    assert ours.text("verdict") == declared


def test_a_seated_side_makes_its_own_choices_in_a_result(pair):
    nato, pact = pair
    for screen, side in ((nato, "nato"), (pact, "pact")):
        screen.dashboard.open_game.seat.take(side)
    declare(pushed(pact), "0832", "0882")
    pact.tap("Roll 5")
    assert "their own device" in pact.text("hint")
    pact.tap_hex("0782")
    assert "Only the seat of NATO" in pact.text("toast")
    pushed(nato).tap("Attack tool")
    nato.tap_hex("0782")
    assert "their own device" in nato.text("hint")
    pushed(pact).tap("Advance them all")
    assert "Retreated to 0782" in pushed(nato).text("result")


def test_a_seated_side_makes_its_own_rolls_and_choices_in_a_mission(pair):
    nato, pact = pair
    for screen, side in ((nato, "nato"), (pact, "pact")):
        screen.dashboard.open_game.seat.take(side)
    pushed(pact).tap("Air", "Support page", "The Pact: add an escort", "The Pact: add a helicopter")
    pact.tap("NATO: add an escort", "NATO: add a helicopter", "Fly the mission")
    pushed(nato).tap("Air")
    for own, other, tap in ((pact, nato, "Roll 7"), (nato, pact, "Roll 6"), (nato, pact, "Lose")):
        assert "their own device" in pushed(other).text("hint")
        button = next(each for each in pushed(own).buttons() if each.name.startswith(tap))
        other.press(button)
        assert "Only the seat of" in other.text("toast")
        own.press(button)
    assert "NATO loses 1 air unit" in pushed(pact).text("verdict")
    pact.tap("Take the support to the combat")
    assert "The surviving support is in the attack" in pact.text("toast")


def test_a_planned_move_comes_back_when_another_device_has_finished_its_attack(pair):
    ours, theirs = pair
    ours.tap_hex("0934", "0834")
    plan = ours.text("verdict")
    declare(theirs, "0832", "0882")
    theirs.tap("Roll 5")
    assert "NATO chooses where to retreat" in pushed(ours).text("decision")
    theirs.tap("We will do the rest by hand")
    assert pushed(ours).text("verdict") == plan


def test_a_roll_that_came_second_keeps_its_declaration(pair):
    ours, theirs = pair
    declared = two_attacks(ours, theirs)
    theirs.tap("Next step")
    tap_as_drawn(ours, "Roll 5")
    assert "came first" in ours.text("toast")
    theirs.tap("Next step")
    assert pushed(ours).text("verdict") == declared


def test_an_undone_attack_stays_declared_whatever_follows(pair):
    ours, theirs = pair
    declared = two_attacks(ours, theirs)
    ours.tap("Roll 5")
    pushed(theirs).tap("Undo")
    pushed(ours)
    theirs.tap("Next step")
    assert pushed(ours).text("verdict") == declared


def test_a_refused_move_of_civilians_keeps_the_marker_picked(pair):
    ours, theirs = pair
    ours.tap_hex("0934", "0834", "0834")
    ours.tap("Next step", "Place 1 marker", "Turn", "Go to step 9", "Map")
    ours.tap_hex("0784")
    pushed(theirs).tap("Next step")
    ours.tap_hex("0733")
    assert "came first" in ours.text("toast")
    assert "The civilians from Fulda" in ours.text("prompt")


def test_only_the_device_that_took_a_city_is_asked_for_its_points(database):
    ours = Screen(database, device="ours")
    ours.tap("Map", "Counters tool")
    add_counter(ours, "0837", "The Pact", "9-6-9")
    theirs = Screen(database, device="theirs")
    theirs.tap("Map")
    ours.tap("Move tool")
    ours.tap_hex("0837", "0838", "0838")
    assert "Printed points" in ours.text("sheet")
    assert pushed(pushed(theirs)).text("sheet") == ""


def test_redo_brings_back_the_result_that_another_device_undid(pair):
    ours, theirs = pair
    ours.tap("Combat", "Attack 9", "Defence 3", "Roll 7")
    result = ours.text("result")
    pushed(theirs).tap("Undo")
    assert pushed(ours).text("result") == ""
    theirs.tap("Redo")
    assert pushed(ours).text("result") == result != ""


def test_a_package_waits_while_both_devices_roll_another_mission(pair):
    ours, theirs = pair
    ours.tap("Air", "Support page", "The Pact: add a helicopter")
    package = ours.text("verdict"), ours.text("flyer")
    theirs.tap("Air", "Strike page", "The Pact: add a fixed-wing unit", "Fly the mission")
    assert pushed(ours).text("decision") == theirs.text("decision") != ""
    ours.tap("Roll 0", "Back to your mission")
    assert (ours.text("verdict"), ours.text("flyer")) == package
    pushed(theirs).tap("Next mission")
    assert theirs.text("flyer") == ""


def test_a_mission_does_not_take_the_bases_page_from_another_device(pair):
    ours, theirs = pair
    ours.tap("Air", "Bases page")
    ours.type("Designation", "16th")
    theirs.tap("Air", "Strike page", "The Pact: add a fixed-wing unit", "Fly the mission")
    assert pushed(ours).field("Designation").attributes["value"] == "16th"
    ours.tap("Strike page")
    assert ours.text("decision") == theirs.text("decision") != ""


def test_aimed_markers_outlast_the_other_side_s_threshold(pair):
    ours, theirs = pair
    for screen, side, hex in ((ours, "NATO", "0934"), (theirs, "The Pact", "540")):
        screen.tap("Nuclear", side)
        screen.type("Target hexes, one for each marker", hex)
        screen.tap("Aim")
    theirs.tap("Launch the markers")
    pushed(ours).tap("Turn", "Nuclear", "NATO", "Take the marker off 0934")
    assert ours.state.arsenals["pact"].threshold_due


def test_a_spectator_uses_the_calculators_and_drills_and_changes_nothing(pair, database):
    before, watcher = dump(database), Screen(database, device="watcher", role="spectator")
    watcher.tap("Combat", "Attack 9", "Defence 3", "Roll 7")
    assert "Next attack" in watcher.text("result")
    watcher.tap("Air", "Strike page", "The Pact: add a fixed-wing unit", "Fly the mission", "Roll 0")
    watcher.tap("Next mission", "Drop page", "Drop roll 10", "Next drop", "Civilians")
    watcher.type("Hexes of the leading units", "837")
    watcher.tap("Add", "Remove 0837", "Learn")
    drill = watcher.dashboard.page.parts["drill"]
    watcher.dashboard.receive({"do": ["drill", "answer", str(drill.task.drill.answer)]})
    assert "Right" in watcher.text("marked")
    watcher.tap("Turn", "Next step")
    assert watcher.text("toast") == "A spectator changes nothing."
    assert dump(database) == before


@pytest.mark.parametrize(
    ("view", "page"), [("air", "Bases"), ("learn", "Aid"), ("lab", "Sweep"), ("map", "Board")]
)
def test_the_open_page_is_in_the_address_and_comes_back_from_it(database, view, page):
    shown = Dashboard(
        find_spec("red-tide-west"), database, PlainAdapters(), {"view": view, "page": page}, Visitor()
    )
    app = Elements(shown.screen.html).all[0]
    assert json.loads(app.attributes["data-address"])["page"] == page
