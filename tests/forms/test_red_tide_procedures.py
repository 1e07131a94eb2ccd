"""The life of an attack on the map, a mission and a drop: draft, rolled, carried on and corrected."""

import json

import pytest

from tests.dashboard_driver import Screen
from tests.red_tide.dashboard.test_air_and_nuclear_views import add_air_unit, airfield

STRIKE = ("Air", "Strike page", "The Pact: add a fixed-wing unit", "Fly the mission")


@pytest.fixture
def practice(database):
    screen = Screen(database)
    screen.tap("Map", "Try the practice game", "Attack tool")
    return screen


@pytest.fixture
def saved(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start")
    return screen


def logged(screen, kind):
    return [each.event for each in screen.dashboard.open_game.line if each.event.kind == kind]


def names(screen):
    return [each.name for each in screen.buttons()]


def tap_twice(screen, name):
    (drawn,) = (each.attributes["data-do"] for each in screen.buttons() if each.name == name)
    for _ in range(2):
        screen.dashboard.receive({"do": json.loads(drawn)})


def correct_in_log(screen, words):
    screen.tap("Log")
    screen.tap(next(name for name in names(screen) if name.startswith("Correct: ") and words in name))


def test_a_refused_air_unit_leaves_the_controls_that_take_it_out(practice):
    practice.tap_hex("0882", "0832")
    odds = practice.text("verdict")
    practice.tap("Attack air 2", "Attack air unit 1, shift 2")
    practice.tap("Attack: West German")
    assert "only US and UK ones enter East Germany" in practice.text("problem")
    practice.tap("Remove")
    assert practice.text("verdict") == odds


def test_another_face_corrects_an_attack_and_undo_returns_the_first(practice):
    practice.tap_hex("0832", "0882")
    practice.tap("Roll 5", "Roll 9")
    assert [each.combat.roll for each in logged(practice, "battle")] == [9]
    practice.tap("Undo")
    assert [each.combat.roll for each in logged(practice, "battle")] == [5]
    assert "NATO chooses where to retreat" in practice.text("decision")


def test_a_forgotten_shift_corrects_the_one_attack(practice):
    practice.tap_hex("0832", "0882")
    practice.tap(
        "Roll 5", "We will do the rest", "Correct this attack", "Attack air 1", "Save the correction"
    )
    (battle,) = logged(practice, "battle")
    assert (battle.combat.roll, len(battle.combat.attacker_air), battle.choices) == (5, 1, ())


def test_an_attack_that_later_actions_rest_on_can_only_be_read(practice):
    practice.tap_hex("0832", "0882")
    practice.tap("Roll 5")
    practice.tap_hex("0783")
    practice.tap("Advance them all", "Next step")
    correct_in_log(practice, "attacks 0832")
    assert "Retreated to 0783" in practice.text("result")
    assert "the later actions rest on it" in practice.dashboard.screen.html
    assert "Save the correction" not in names(practice)


def test_undo_returns_the_declaration_after_another_device_has_carried_it_on(practice, database):
    practice.tap_hex("0832", "0882")
    declared = practice.text("verdict")
    practice.tap("Roll 5")
    Screen(database).tap("Map", "We will do the rest")
    practice.dashboard.keep_up()
    practice.tap("Undo")
    assert practice.text("verdict") == declared


def test_a_second_tap_neither_flies_rolls_nor_takes_back_again(saved):
    saved.tap(*STRIKE[:-1])
    saved.choose("The Pact 1: shift", "Shift 3")
    tap_twice(saved, "Fly the mission")
    tap_twice(saved, "Roll 8")
    assert [each.choices for each in logged(saved, "sortie")] == [("8",)]
    saved.tap("Roll 7")
    tap_twice(saved, "Take back the last roll or choice")
    assert [each.choices for each in logged(saved, "sortie")] == [("8",)]


def test_a_second_tap_takes_out_no_other_air_unit(saved):
    saved.tap(*STRIKE[:-1], "The Pact: add a helicopter")
    tap_twice(saved, "Take out The Pact 1")
    assert saved.text("flyer").startswith("Helicopter")


def test_another_face_corrects_a_mission_and_a_new_unit_begins_the_next(saved):
    saved.tap(*STRIKE, "Roll 0", "Roll 9", "The Pact: add a helicopter")
    assert [each.choices for each in logged(saved, "sortie")] == [("9",)]
    assert (saved.text("result"), saved.text("flyer").split()[0]) == ("", "Helicopter")


def test_a_mission_that_moved_no_counter_is_corrected_from_the_log(saved):
    saved.tap(*STRIKE, "Roll 0", "Turn", "Next step")
    correct_in_log(saved, "strike")
    saved.tap("Roll 9", "Save the correction")
    assert ([each.choices for each in logged(saved, "sortie")], saved.state.step) == ([("9",)], 2)


def test_another_face_corrects_a_drop_and_takes_back_its_effects(database):
    screen = Screen(database)
    base = airfield(screen, "west_germany")
    add_air_unit(screen, "NATO", base)
    screen.tap("Drop page")
    screen.type("Hex", base)
    screen.tap("Set the hex", "Drop roll 10", "Drop roll 1")
    assert [each.roll for each in logged(screen, "drop")] == [1]
    assert not screen.state.position.aircraft[1].eliminated
    other = Screen(database)
    other.tap("Air", "Drop page")
    assert "the unit is eliminated" in other.text("result")


def test_a_tap_on_the_guided_map_says_why_nothing_moves(database):
    screen = Screen(database)
    screen.tap("Learn", "Start the guided game")
    screen.tap_hex("0832")
    assert "The coach moves the counters" in screen.text("toast")
