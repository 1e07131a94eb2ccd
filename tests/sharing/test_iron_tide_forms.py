"""What one device has half entered, while another acts on the same game of Iron Tide."""

import pytest

from assistant.store.user_data.charts import Charts
from tests.dashboard_driver import Screen
from tests.iron_tide.made_up import enter_charts
from tests.sharing.half_filled import check_outlasts, entered, fill
from tests.sharing.test_red_tide_forms import pressed, pushed
from tests.sharing.test_seats import dump, seated, tap_as_drawn

# How each form is half filled: a name is tapped, and a pair is typed.
IRON_FORMS = {
    "attack": ["Combat", "Attack 6", "Defence 4", "Town", "Attack unit 1: infantry 6"],
    "air": ["Combat", "Attack 6", "Defence 4", "Attacking air", "German air roll 2"],
    "result": ["Combat", "Attack 8", "Defence 4", "Roll 3"],
    "hidden chit": ["Combat", "Attack 6", "Note a chit", ("Regiment", "27 FJ"), "Reduced side up"],
    "path": ["Move", "Path page", "Road", "A hex that costs 2"],
    "demolition": ["Units", "Hexes to the enemy: fewer", "Roll 2"],
    "site": ["Units", "Build page", "Entrenchment", ("Site", "3035")],
    "place": ["Score", ("Town or city", "Wiltz")],
}


@pytest.fixture
def iron(database):
    """The German device and the Allied, in the last German phase of 16PM."""
    enter_charts(Charts(database))
    ours, theirs = seated(database, "The Germans", "iron-tide"), seated(database, "The Allies", "iron-tide")
    theirs.tap("Turn", "Go to turn 2", "Go to step 7", "Allied support: more")
    return pushed(ours), theirs


@pytest.mark.parametrize("form", IRON_FORMS)
def test_an_iron_form_outlasts_the_other_side_s_action_and_undo(iron, form):
    check_outlasts(iron, IRON_FORMS[form], ["Allied support: more"], ["Undo"])


@pytest.mark.parametrize("form", sorted(IRON_FORMS.keys() - {"result", "demolition"}))
def test_an_iron_draft_outlasts_the_other_side_s_combat_and_undo(iron, form):
    check_outlasts(iron, IRON_FORMS[form], ["Combat", "Attack 5", "Defence 2", "Roll 4"], ["Undo"])


@pytest.mark.parametrize("form", sorted(IRON_FORMS.keys() - {"place"}))
def test_a_new_phase_empties_an_iron_form(iron, database, form):
    ours, theirs = iron
    fill(ours, IRON_FORMS[form])
    pushed(theirs).tap("Next")
    untouched = Screen(
        database, "iron-tide", device=ours.dashboard.open_game.seat.visitor.device, role="player"
    )
    untouched.tap(IRON_FORMS[form][0], *(each for each in IRON_FORMS[form] if "page" in each))
    assert entered(pushed(ours)) == entered(untouched)
    assert "Allied" in pressed(ours)


def test_a_surprise_result_is_read_as_it_was_rolled_when_the_turn_has_moved_on(iron):
    ours, theirs = iron
    theirs.tap("Go to turn 1")
    fill(pushed(ours), IRON_FORMS["result"])
    rolled = ours.text("verdict"), ours.text("way")
    pushed(theirs).tap("Go to turn 2")
    pushed(ours).tap("Log")
    ours.press(next(each for each in ours.buttons() if each.name.startswith("Correct")))
    assert (ours.text("verdict"), ours.text("way")) == rolled
    assert "shifted 1 column right" in rolled[0]


def test_a_roll_that_came_second_or_is_undone_keeps_its_forces(iron):
    ours, theirs = iron
    *forces, roll = IRON_FORMS["result"]
    ours.tap(*forces)
    before = entered(ours)
    theirs.tap("Allied support: more")
    tap_as_drawn(ours, roll)
    assert ("came first" in ours.text("toast"), entered(ours)) == (True, before)
    ours.tap(roll)
    assert entered(ours) != before
    pushed(theirs).tap("Undo")
    assert entered(pushed(ours)) == before


def test_an_air_roll_that_is_undone_is_asked_for_again(iron):
    ours, theirs = iron
    fill(ours, IRON_FORMS["air"])
    pushed(theirs).tap("Undo")
    assert "Roll for the air" in pushed(ours).text("verdict")


def test_a_spectator_uses_iron_tide_s_calculators_and_changes_nothing(iron, database):
    before, watcher = dump(database), Screen(database, "iron-tide", device="watcher", role="spectator")
    watcher.tap("Attack: red C", "Defence 1", "Attacking air", "German air roll 2")
    watcher.tap("Attack unit 1: infantry C?", "Drew chit 1", "Roll 2")
    assert "5 to 1 is 5:1, shifted 1 column right Roll 2: D3-(2)" in watcher.text("verdict")
    watcher.tap("Units", "Roll 2")
    assert "Destroyed" in watcher.text("verdict")
    watcher.tap("Turn", "Next")
    assert (watcher.dashboard.open_game.notices.message.is_problem, dump(database)) == (True, before)
