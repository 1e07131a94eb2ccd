"""What one device has half entered, while another acts on the same game of Tac Air."""

import pytest

from assistant.games.tac_air.options import Options
from assistant.games.tac_air.pieces.events import UnitMarked
from tests.dashboard_driver import Screen
from tests.sharing.test_red_tide_forms import pressed, pushed
from tests.sharing.test_seats import dump, seated, tap_as_drawn
from tests.tac_air.combat.test_battles import named, playing, unit

# How each form is half filled: a name is tapped, and a pair is typed.
FORMS = {
    "maneuver": [
        "Combat",
        "Attack 6",
        "Artillery",
        "Artillery 3",
        "Defence 4",
        "Attack counter 1",
        "Disruption 1",
    ],
    "half a force": ["Combat", "Counterbattery page", "Attack 3", "Night"],
    "depletion": ["Air", "Attack 3", "Attack 2", "Defence 2", "Roll 3", "Depletion 1 roll 2"],
    "support": ["Air", "Support page", "Attack 4", "Defence 3", "Terrain +2"],
    "path": ["Move", "Movement Wheeled", "Enter at cost 2", "Enemy zone"],
    "removal": ["Units", "Disruption 3", "In an enemy zone"],
    "lab": ["Lab", "Attack 6", "Defence 4", "Stands fast"],
    "order": ["Flights", "Air unit 13", "Mission AI", ("Target hex", "Q17"), ("Remark", "low")],
    "note": ["Flights", ("Note", "Weapons Hold south of row 20")],
    "air units": ["Flights", ("Type", "F-15"), ("Numbers", "1-4")],
    "month": ["Turn", ("Month roll", "32")],
}


@pytest.fixture
def pair(database):
    """NATO's device and the Pact's, in a game with the weather rules."""
    ours = seated(database, "NATO", "tac-air")
    ours.tap("Games and settings", Options.model_fields["time_and_weather"].title, "Start")
    theirs = seated(database, "The Pact", "tac-air")
    return pushed(ours), theirs


def fill(screen, form):
    for each in FORMS[form]:
        screen.tap(each) if isinstance(each, str) else screen.type(*each)


def entered(screen):
    """The keys that are down, the counters, and the text in each box."""
    down = {name for name in pressed(screen) if not name.startswith("Go to step")}
    boxes = [each.attributes.get("value") for each in screen.elements if each.tag == "input"]
    return down, boxes, [screen.text(style) for style in ("tray", "answer", "path", "result", "finding")]


@pytest.mark.parametrize("form", FORMS)
def test_a_form_outlasts_the_other_side_s_combat_order_and_undo(pair, form):
    ours, theirs = pair
    fill(ours, form)
    before = entered(ours)
    pushed(theirs)
    for taps in (
        ["Combat", "Attack 5", "Defence 2", "Roll 4"],
        ["Flights", "Air unit 10", "Seal the order"],
        ["Undo"],
    ):
        theirs.tap(*taps)
        assert "Pact" in pushed(ours).text("toast")
        assert entered(ours) == before


def test_a_draft_follows_the_weather_and_a_rolled_combat_keeps_its_own(pair):
    ours, theirs = pair
    ours.tap("Combat", "Attack 6", "Attack 5", "Defence 4")
    pushed(theirs).tap("Turn", "Night")
    assert "9 against 3" in pushed(ours).text("verdict")
    ours.tap("Roll 3")
    pushed(theirs).tap("Night")
    assert "9 against 3" in pushed(ours).text("verdict")


def test_an_order_that_came_second_is_kept_and_sealed_by_the_next_tap(pair):
    ours, theirs = pair
    fill(ours, "order")
    theirs.tap("Combat", "Attack 5", "Defence 2", "Roll 4")
    (seal,) = (each for each in ours.buttons() if each.name == "Seal the order")
    ours.dashboard.receive(
        {"do": ["ask order", "seal", "nato", 13], "seen": int(seal.inherited("data-news"))}
    )
    assert ("came first" in ours.text("toast"), ours.state.papers) == (True, ())
    ours.tap("Seal the order")
    assert "AI 13-Q17 (low)" in ours.text("paper")


def test_a_roll_that_came_second_or_is_undone_keeps_its_forces(pair):
    ours, theirs = pair
    fill(ours, "support")
    before = entered(ours)
    theirs.tap("Combat", "Attack 5", "Defence 2", "Roll 4")
    tap_as_drawn(ours, "Roll 5")
    assert ("came first" in ours.text("toast"), entered(ours)) == (True, before)
    ours.tap("Roll 5")
    assert entered(ours) != before
    pushed(theirs).tap("Undo")
    assert entered(pushed(ours)) == before


def test_a_spectator_uses_the_calculators_and_changes_nothing(pair, database):
    before, watcher = dump(database), Screen(database, "tac-air", device="watcher", role="spectator")
    fill(watcher, "depletion")
    assert "depleted, so flip it" in watcher.text("finding")
    watcher.tap("Units", "Disruption 2", "Roll 1")
    assert "1 level left" in watcher.text("verdict")
    assert dump(database) == before


def test_a_seated_side_makes_its_own_choices_in_a_result(database):
    pact = playing(database, unit("N", "Q15"), unit("P", "Q14", 9))
    pact.dashboard.open_game.record(UnitMarked(unit=1, disruption=3))
    pact.dashboard.open_game.seat.take("pact")
    nato = seated(database, "NATO", "tac-air")
    pushed(pact).tap_hex("Q15", "Q14")
    pact.tap("Roll 6")
    pushed(nato).dashboard.receive({"do": ["frame", "show_view", "map", "Attack"]})
    assert "their own device" in nato.text("hint")
    assert "Nobody moves in" not in [each.name for each in nato.buttons()]
    pact.tap("Nobody moves in")
    assert named(pushed(nato))["N"].eliminated
    assert "their own device" not in nato.text("hint")
