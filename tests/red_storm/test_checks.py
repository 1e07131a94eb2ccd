"""The duel, and the checks of a retreat and a breakthrough, through the dashboard."""

import pytest

from tests.dashboard_driver import Screen
from tests.red_storm.asking import STORM

ATTACK = ("Attacker 4", "Defender 4")
MAY, MAY_NOT = "The armour may break through", "No breakthrough"


@pytest.fixture(params=["saved game", "calculator"])
def screen(database, request):
    screen = Screen(database, STORM)
    if request.param == "saved game":
        screen.tap("Games and settings", "Start", "Attack")
    return screen


def offers(screen, name):
    return name in [each.name for each in screen.buttons()]


def test_no_armour_breaks_through_after_a_miss_unless_the_players_say_so(screen):
    screen.tap(*ATTACK, "Roll 2")
    assert MAY in screen.text("finding")
    screen.tap("Roll 9")
    assert MAY_NOT in screen.text("finding")
    screen.tap("Space cleared")
    assert MAY in screen.text("finding")


def test_a_defender_that_chooses_the_hit_keeps_its_space(database):
    screen = Screen(database, STORM)
    screen.tap("Roster", "Begin the roster", "Attack", "Defender: US 1", *ATTACK, "Roll 4")
    assert (MAY in screen.text("finding"), offers(screen, "Attack the second unit")) == (True, True)
    screen.tap("It takes the hit")
    assert (MAY in screen.text("finding"), offers(screen, "Attack the second unit")) == (False, False)


def test_a_major_river_comes_from_the_attack_or_is_tapped_in_the_check(screen):
    screen.tap("Over a major river")
    assert MAY_NOT in screen.text("finding")
    screen.tap("It has engineers", *ATTACK, "Roll 2", "Next attack", *ATTACK, "Major river", "Roll 1")
    assert MAY_NOT in screen.text("finding")
    assert "armour with engineers of its own" in screen.text("result")
    screen.tap("It has engineers")
    assert MAY in screen.text("finding")


@pytest.mark.parametrize("onward", ["Next attack", "Same again", "Attack the second unit", "Attacker 5"])
def test_the_neighbours_last_through_an_attack_and_its_correction_but_no_further(screen, onward):
    screen.tap("+ Enemy", "+ Empty", *ATTACK, "Roll 2", "Roll 3")
    screen.tap("Correct this attack", "Attacker 5", "Save the correction")
    assert "It retreats to space 2" in screen.text("finding")
    screen.tap(onward)
    assert "It retreats to" not in screen.text("finding")


def test_a_unit_with_nowhere_to_go_is_shown_as_barred_with_how_to_tell_the_attack(screen):
    screen.tap(*ATTACK, "Roll 2", "+ Empty", "Closer to enemy's edge")
    assert "It cannot retreat" in screen.text("bad")
    assert "a hit and a retreat, it takes the hit" in screen.text("cited")
    assert "For the attack to count this" in screen.text("hint")
    screen.tap("Correct this attack", "Defender cannot retreat", "Save the correction")
    assert "For the attack to count this" not in screen.text("hint")
    screen.tap("Clear the neighbours")
    assert "It cannot retreat" not in screen.text("finding")


def test_a_neighbour_is_asked_only_what_bears_on_a_retreat(screen):
    asked = []
    for holds in ("Empty", "One friend", "Two friends", "Enemy"):
        screen.tap(f"+ {holds}")
        asked.append((offers(screen, "Closer to enemy's edge"), offers(screen, "Beside the enemy")))
    assert asked == [(True, True), (False, True), (False, False), (False, False)]


def test_no_space_is_offered_past_the_limit(screen):
    screen.tap(*["+ Empty"] * 8)
    assert not offers(screen, "+ Empty")
    screen.tap("Move")
    adder = next(each.name for each in screen.buttons() if each.name.startswith("+ "))
    screen.tap(*[adder] * 6)
    assert not offers(screen, adder)


def test_the_target_of_a_duel_still_fires_and_a_refused_duel_is_cleared(screen):
    screen.tap("Air", "Duel page", "Black 3", "Roll 4")
    assert "still fires" not in screen.text("notes")
    screen.tap("Roll 2")
    assert "the target still fires" in screen.text("notes")
    screen.tap("Split fire", "Green 5", "Clear")
    assert "Tap the attacker" in screen.text("verdict")
