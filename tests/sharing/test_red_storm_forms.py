"""What one device has half entered, while another acts on the same game of Red Storm Rising."""

import pytest

from tests.dashboard_driver import Screen
from tests.red_storm.asking import STORM
from tests.sharing.half_filled import check_outlasts, entered, fill
from tests.sharing.test_red_tide_forms import pressed, pushed
from tests.sharing.test_seats import dump, seated, tap_as_drawn

# How each form is half filled: a name is tapped, and a pair is typed.
STORM_FORMS = {
    "attack": ["Attack", "Attacker 4", "Defender 3", "Forest"],
    "result": ["Attack", "Attacker 4", "Defender 3", "Roll 2"],
    "second unit": ["Attack", "Attacker 4", "Defender 3", "Roll 2", "Attack the second unit"],
    "strike": ["Strike", "Green 4", "Loss roll 5", "Roll 3"],
    "airlift": ["Strike", "Airlift page", "Loss roll 5"],
    "raid": ["Air", "AWACS page", "Yellow 4", "Roll 9"],
    "sector": ["Air", "Sector page", "Yellow 4", "Add to NATO: 0", "Black 3", "Roll 9"],
    "draft": ["Air", "Deploy page", "Deploy for the Pact", "Yellow 4"],
    "cities": ["Score", ("Pact cities", "10")],
}


@pytest.fixture
def storm(database):
    """The Pact's device and NATO's, in the Pact's movement step."""
    ours, theirs = seated(database, "The Pact", STORM), seated(database, "NATO", STORM)
    theirs.tap("Turn", "Go to step 4")
    return pushed(ours), theirs


@pytest.mark.parametrize("form", STORM_FORMS)
def test_a_storm_form_outlasts_the_other_side_s_repair_and_undo(storm, form):
    check_outlasts(storm, STORM_FORMS[form], ["Record the repair"], ["Undo"])


@pytest.mark.parametrize("form", [name for name in STORM_FORMS if name != "result"])
def test_a_storm_form_outlasts_the_other_side_s_attack_and_undo(storm, form):
    check_outlasts(storm, STORM_FORMS[form], ["Attack", "Attacker 5", "Defender 2", "Roll 4"], ["Undo"])


@pytest.mark.parametrize("form", ["attack", "result", "second unit"])
def test_the_other_side_s_step_empties_the_attack_and_chooses_its_side(storm, form):
    ours, theirs = storm
    fill(ours, STORM_FORMS[form])
    pushed(theirs).tap("Next step")
    assert "NATO attacks" in pressed(pushed(ours))
    assert pressed(ours).isdisjoint(["Attacker 4", "Defender 3", "Forest", "Roll 2"])
    assert ("Tap both printed ratings" in ours.text("verdict"), ours.text("result")) == (True, "")


def test_an_attack_shows_on_the_other_device(storm):
    ours, theirs = storm
    theirs.tap("Attack")
    fill(ours, STORM_FORMS["result"])
    assert pushed(theirs).text("result") == ours.text("result") != ""


def test_each_device_taps_its_own_dice_in_a_sector_and_both_see_the_whole_result(storm):
    pact, nato = storm
    logged = len(pact.dashboard.open_game.line)
    pact.tap("Air", "Sector page", "Yellow 4", "Add to NATO: 0", "Black 3", "Roll 9", "Roll 2")
    pushed(nato).tap("Air", "Sector page")
    assert (nato.text("rolled"), nato.state.now.holders) == ("9 /4 2 /4", {})
    nato.tap("Roll 8")
    for screen in (nato, pushed(pact)):
        assert screen.text("verdict") == "✓ Pact superiority"
        assert screen.text("rolled") == "9 /4 2 /4 8 /3"
        assert screen.text("fate") == "Unharmed 4 1 Damaged and aborted 3 1"
        assert (screen.state.now.holders, len(screen.dashboard.open_game.line)) == (
            {"north": "pact"},
            logged + 1,
        )


def test_nato_chooses_its_targets_after_the_pact_has_rolled(storm):
    pact, nato = storm
    pact.tap("Air", "Sector page", "Black 4", "Black 2", "Add to NATO: 0", "Black 3", "Roll 9", "Roll 9")
    pushed(nato).tap("Air", "Sector page")
    assert "The Pact's targets" not in nato.text("title")
    before = list(nato.dashboard.open_game.line)
    nato.tap("Target of NATO 1: 1. black 4")  # its target already
    assert list(nato.dashboard.open_game.line) == before
    nato.tap("Target of NATO 1: 2. black 2")
    nato.tap("Roll 3")
    assert pushed(pact).text("fate") == "Aborted 2 2 Unharmed 4 1 Unharmed 3 1"


def test_a_device_that_comes_late_reads_both_sectors(storm):
    pact, nato = storm
    fighters = ("Add to Pact: 0", "Black 4", "Add to NATO: 0", "Black 3")
    pact.tap("Air", "Sector page", *fighters, "Roll 2", "Roll 9", "South", *fighters, "Roll 8", "Roll 1")
    pushed(nato).tap("Air", "Sector page")
    assert (nato.text("verdict"), nato.text("rolled")) == ("✓ Pact superiority", "2 /4 9 /3")
    nato.tap("South")
    assert (nato.text("verdict"), nato.text("rolled")) == ("✓ NATO superiority", "8 /4 1 /3")


def test_a_roll_that_came_second_or_is_undone_keeps_its_forces(storm):
    ours, theirs = storm
    *forces, roll = STORM_FORMS["result"]
    ours.tap(*forces)
    before = entered(ours)
    theirs.tap("Record the repair")
    tap_as_drawn(ours, roll)
    assert ("came first" in ours.text("toast"), entered(ours)) == (True, before)
    ours.tap(roll)
    assert entered(ours) != before
    pushed(theirs).tap("Undo")
    assert entered(pushed(ours)) == before


def test_a_spectator_uses_red_storm_s_calculators_and_changes_nothing(storm, database):
    before, watcher = dump(database), Screen(database, STORM, device="watcher", role="spectator")
    watcher.tap("Attacker 4", "Defender 3", "Support", "Roll 2")
    assert "Hit and retreat" in watcher.text("result")
    watcher.tap("Strike", "Green 4", "Roll 3", "Roll 9")
    assert "1 hit" in watcher.text("verdict")
    watcher.tap("Turn", "Next step")
    assert (watcher.dashboard.open_game.notices.message.is_problem, dump(database)) == (True, before)
