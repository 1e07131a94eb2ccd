"""Screens that once misled a newcomer, each with the words or the behaviour that it now has."""

import re

import pytest

from tests.dashboard_driver import Screen


@pytest.fixture
def screen(database):
    return Screen(database)


def names(screen):
    return [button.name for button in screen.buttons()]


def launch(screen, hexes):
    screen.type("Target hexes, one for each marker", hexes)
    screen.tap("Aim", "Launch the markers")


def test_the_risk_of_armageddon_names_the_side_and_the_roll_that_saves_it(screen):
    screen.tap("Nuclear", "3 attacks in all")
    assert screen.text("verdict") == (
        "3% Risk of Armageddon after 3 nuclear attacks "
        "The Pact loses the game unless it rolls 3 or more on two dice."
    )


@pytest.mark.parametrize(("turn", "hexes", "is_over"), [(2, "540", False), (9, "540 " * 5, True)])
def test_a_certain_threshold_asks_for_no_roll(screen, turn, hexes, is_over):
    screen.tap("Turn", f"Go to turn {turn}", "Nuclear")
    launch(screen, hexes)
    fate = "loses the game" if is_over else "is safe"
    assert f"The Pact {fate}, whatever it rolls." in screen.text("verdict")
    assert "Threshold roll 7" not in names(screen)
    screen.tap("Threshold roll: record the result")
    assert (screen.state.over, screen.state.arsenals["pact"].threshold_due) == (is_over, False)


def test_a_missing_chart_says_what_is_used_meanwhile(database):
    screen = Screen(database, "tac-air")
    screen.tap("Charts")
    said = "Nothing is entered yet. Air defence uses Table Three until you enter both cells."
    assert said in screen.text("option")


def test_typed_cells_outlast_the_button_for_a_missing_chart(database):
    screen = Screen(database, "red-tide-south")
    screen.tap("Move", "Enter peak", "Enter the missing chart")
    screen.type("Peak: Cost", "4")
    screen.tap("Move", "Enter the missing chart")
    assert screen.field("Peak: Cost").attributes["value"] == "4"


def test_an_areas_reach_is_captioned_in_a_whole_phrase(database):
    screen = Screen(database, "tac-air")
    screen.tap("Map", "Area tool")
    assert "Hexes around each tapped hex" in screen.text("card")
    assert "of a corner" not in screen.text("card")


def test_a_counter_is_typed_with_dots_and_editing_it_leaves_the_add_form_alone(screen):
    screen.tap("Map", "Counters tool")
    screen.tap_hex("0837")
    example = screen.field("Front").attributes["placeholder"]
    assert re.fullmatch("[0-9.]+", example)
    screen.type("Front", example)
    screen.type("Designation", "3 Guards")
    screen.tap("Add the counter")
    assert str(screen.state.position.unit(1).counter.front) == "10-8-6"
    screen.tap(next(name for name in names(screen) if "3 Guards" in name))
    screen.tap("Edit")
    assert screen.field("Designation").attributes["value"] == "3 Guards"
    screen.tap("Keep the counter")
    assert not screen.field("Designation").attributes.get("value")


def test_the_map_tells_of_the_exodus_after_a_detonation_and_leads_to_it(screen):
    screen.tap("Nuclear")
    screen.type("Hex of the detonation", "540")
    screen.tap("It detonates", "Map")
    assert "A mass exodus begins" in screen.text("finding")
    screen.tap("Place the exodus")
    assert "Mass exodus First count the spare markers." in screen.text("verdict")


def test_the_result_of_a_chemical_attack_on_the_map_tells_of_the_exodus_in_the_open(screen):
    screen.tap("Map", "Counters tool")
    for hex, side in (("0837", "The Pact"), ("0838", "NATO")):
        screen.tap_hex(hex)
        screen.tap(side)
        screen.type("Front", "4.4.6")
        screen.tap("Add the counter")
    screen.tap("Attack tool")
    screen.tap_hex("0838", "0837")
    screen.tap("Chemicals")
    screen.press(
        next(die for die in screen.buttons() if re.fullmatch(r"\d+ (–|-|none)", " ".join(die.text.split())))
    )
    assert names(screen).count("Place the exodus") == 1
    around = screen.button("Place the exodus").parent
    assert "result" in around.attributes["class"]


def test_a_pin_is_acknowledged(screen):
    screen.tap("Lab", "Attack 10", "Defence 3", "Pin")
    assert "Pinned as A." in screen.dashboard.screen.html


def sweep_by_terrain(screen):
    """Returns the figures of a sweep's rows, by terrain."""
    screen.tap("Sweep page")
    screen.choose("Down", "Terrain")
    screen.choose("Shown", "Defender's steps lost")
    heads = (each for each in screen.elements if each.attributes.get("scope") == "row")
    return {head.name: head.parent.name for head in heads}


def test_only_souths_sweep_has_a_peak_and_the_lab_keeps_the_mountain_unit(database, screen):
    screen.tap("Lab", "Attack 10", "Defence 3")
    assert "peak" not in sweep_by_terrain(screen)
    south = Screen(database, "red-tide-south")
    south.tap(
        "Combat", "Attack 10", "Defence 3", "Peak", "A mountain unit attacks", "Lab", "Copy from Combat"
    )
    assert south.button("A mountain unit attacks").attributes["aria-pressed"] == "true"
    climbing = sweep_by_terrain(south)
    south.tap("A mountain unit attacks")
    plain = sweep_by_terrain(south)
    assert [name for name in plain if plain[name] != climbing[name]] == ["peak"]


def test_an_empty_attack_asks_for_each_units_strength(screen):
    screen.tap("Combat")
    assert "Tap each attacking unit's strength" in screen.text("verdict")
    assert "Tap in the attackers" not in screen.text("verdict")
    screen.tap("Attack 9")
    assert "Tap each defending unit's strength" in screen.text("verdict")


def test_a_shift_to_the_left_is_counted_in_columns(screen):
    screen.tap("Combat", "Attack 9", "Defence 3", "Forest")
    assert "9 to 3 is 3:1, shifted 2 columns left" in screen.text("verdict")
    assert "Forest: 2 columns left" in screen.text("why")
    assert "2 left" not in screen.text("verdict") + screen.text("why")


def test_movement_that_remains_is_called_unspent(screen):
    screen.tap("Move", "Allowance 4", "Enter clear", "Enter clear")
    assert "2 hexes: 2 of the allowance spent, 2 unspent" in screen.text("verdict")
    assert "2 left" not in screen.text("verdict")


def test_undoing_a_correction_says_that_it_was_one(database):
    screen = Screen(database, "red-storm-rising")
    screen.tap("Games and settings", "Start", "Attack", "Attacker 5", "Defender 3", "Roll 4")
    screen.tap("Correct this attack", "Forest", "Save the correction", "Undo")
    assert screen.text("toast").startswith("Undone: the correction of an earlier entry to “")
    assert "Corrected to" not in screen.text("toast")
