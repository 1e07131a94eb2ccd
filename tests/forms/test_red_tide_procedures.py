"""The life of an attack on the map, a mission and a drop: draft, rolled, carried on and corrected."""

import json

import pytest

from assistant.boards.corrections import HexCorrection
from assistant.games.red_tide.movement.events import UnitsAdded, UnitsMoved
from tests.dashboard_driver import Screen
from tests.red_tide.dashboard.test_air_and_nuclear_views import add_air_unit, airfield
from tests.ui.test_map_view import add_counter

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


@pytest.fixture
def facing(saved):
    """A saved game with the Attack tool aimed at 0868 from 0869, and a spare Soviet unit in 0872."""
    saved.tap("Map", "Counters tool")
    for hex, side in (("0868", "NATO"), ("0869", "The Pact"), ("0872", "The Pact")):
        add_counter(saved, hex, side, "8-8-6", "4-4-6")
    saved.tap("Attack tool")
    saved.tap_hex("0868", "0869")
    return saved


def roll_for(screen, result):
    """Taps the first face that gives the attack this result."""
    battle = screen.views()["map"].attack.battle
    combat = battle.combat(battle.attackers)
    face = next(at for at in range(10) if combat.but(roll=at).ask(battle.context).answer.result == result)
    screen.tap(f"Roll {face}")
    return face


def finish(screen):
    if "We will do the rest by hand" in names(screen):
        screen.tap("We will do the rest by hand")


def test_corrected_terrain_is_logged_as_shown_and_never_changes_the_board(facing):
    board = facing.dashboard.open_game.context.board
    roll_for(facing, "-")
    (first,) = logged(facing, "battle")
    facing.tap("Correct this attack", "Hills", "Cancel")
    assert logged(facing, "battle") == [first]
    facing.tap("Correct this attack", "Hills")
    facing.choose("From 0869", "Major river")
    shown = facing.text("verdict")
    finish(facing)
    facing.tap("Save the correction")
    (second,) = logged(facing, "battle")
    assert ("hills" in first.combat.terrain, "hills" in second.combat.terrain) == (False, True)
    assert (second.combat.attackers[0].across, facing.text("verdict")) == ("major_river", shown)
    assert facing.dashboard.open_game.context.board == board


def test_a_correction_keeps_the_logged_terrain_though_the_board_has_changed(facing):
    roll_for(facing, "-")
    (first,) = logged(facing, "battle")
    facing.dashboard.open_game.correct(HexCorrection(hex="0868", terrain=("hills",)))
    facing.tap("Correct this attack", "Attack air 1")
    finish(facing)
    facing.tap("Save the correction")
    (second,) = logged(facing, "battle")
    assert (second.combat.terrain, len(second.combat.attacker_air)) == (first.combat.terrain, 1)


@pytest.mark.parametrize(("mover", "is_saved"), [(3, True), (2, False)])
def test_an_attack_with_no_effect_is_corrected_unless_a_later_move_rests_on_it(facing, mover, is_saved):
    face = roll_for(facing, "-")
    facing.dashboard.open_game.record(UnitsMoved(units=(mover,), to="0871", how="move"))
    correct_in_log(facing, "attacks 0868")
    facing.tap("Roll 0")
    finish(facing)
    facing.tap("Save the correction")
    assert [each.combat.roll for each in logged(facing, "battle")] == [0 if is_saved else face]
    assert ("that later actions rest on" in facing.dashboard.screen.html) is not is_saved


@pytest.mark.parametrize("is_later", [False, True])
def test_save_asks_for_the_rolls_that_a_change_has_cleared(saved, is_later):
    saved.tap(*STRIKE[:-1], *STRIKE[-2:], "Roll 0", "Roll 1")
    if is_later:
        saved.tap("Turn", "Next step")
    correct_in_log(saved, "strike")
    saved.tap("Take out The Pact 2", "Save the correction")
    assert "finish the corrected mission" in saved.dashboard.screen.html
    assert [each.choices for each in logged(saved, "sortie")] == [("0", "1")]
    saved.tap("Roll 1", "Save the correction")
    assert [(each.choices, each.finished) for each in logged(saved, "sortie")] == [(("1",), True)]


def test_before_it_is_flown_a_strike_is_worded_as_a_chance(saved):
    saved.tap(*STRIKE[:-1])
    assert saved.text("verdict").startswith("20% chance that the airfield is destroyed")


def test_the_ways_out_of_a_mission_say_what_they_do(saved):
    saved.tap(*STRIKE[:-1], "The Pact 1: shift 3", "Fly the mission", "Roll 8", "Roll 9")
    saved.tap("Take back the last roll or choice", "We will do the rest by hand")
    assert [each.choices for each in logged(saved, "sortie")] == [("8", "by hand")]
    assert "The rest is done by hand" in saved.text("verdict")


def test_an_unescorted_strike_is_lost_to_an_interceptor_with_no_roll(saved):
    saved.tap(*STRIKE[:-1], "NATO: add a fixed-wing unit", "Fly the mission")
    assert [(each.choices, each.finished) for each in logged(saved, "sortie")] == [((), True)]
    assert "The Pact loses 1 air unit" in saved.text("verdict")
    assert "No roll for air superiority is needed" in saved.text("orders")


def test_a_drop_that_cannot_fail_needs_no_roll_until_a_correction_makes_it_doubtful(saved):
    saved.tap("Air", "Drop page", "Hexes between 9")
    assert "Drop roll 1" not in names(saved)
    saved.tap("Make the drop")
    assert saved.dashboard.open_game.line[-1].outcome.headline.endswith("the roll, it lands unharmed")
    saved.tap("Correct this drop", "Hexes between 2", "Save the correction")
    assert [(each.hexes_between, each.roll) for each in logged(saved, "drop")] == [(9, None)]
    saved.tap("Drop roll 3", "Save the correction")
    assert [(each.hexes_between, each.roll) for each in logged(saved, "drop")] == [(2, 3)]


def test_a_mission_is_still_under_way_after_a_loss(saved):
    saved.tap(*STRIKE[:-1], *STRIKE[-2:], "Roll 3")
    headline = saved.dashboard.open_game.line[-1].outcome.headline
    assert headline == "The Pact's strike: under way, and so far the Pact loses 1 air unit"


def test_the_delay_for_factory_q_is_corrected(database):
    screen = Screen(database, "red-tide-south")
    screen.tap("Games and settings", "Start")
    counter = {"nation": "italian", "kind": "motorized", "front": {"movement": 6}, "turn": 3}
    screen.dashboard.open_game.record(UnitsAdded.parse({"arrivals": [{"counter": counter}]}))
    screen.tap("Score", "Factory Q falls", "Highest die 4")
    assert ("delayed by 4 turns" in screen.text("toast"), screen.state.position.unit(1).due_on) == (True, 7)
    screen.tap("Turn", "Correct this delay roll", "Highest die 5", "Save the correction", "Next step")
    correct_in_log(screen, "delayed by 5 turns")
    screen.tap("Highest die 2", "Save the correction")
    assert (screen.state.position.unit(1).due_on, screen.state.owed) == (5, ())


def test_a_refused_air_unit_leaves_the_controls_that_take_it_out(practice):
    practice.tap_hex("0882", "0832")
    odds = practice.text("verdict")
    practice.tap("Attack air 2", "Attack air unit 1, shift 2")
    practice.tap("Attack: West German")
    assert "only US and UK ones enter East Germany" in practice.text("verdict")
    assert practice.text("app").count("enter East Germany") == 1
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
        "Roll 5", "We will do the rest by hand", "Correct this attack", "Attack air 1", "Save the correction"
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
    logged_result = practice.text("verdict")
    practice.tap("Chemicals")
    assert practice.text("verdict") == logged_result
    assert "the later actions rest on it" in practice.text("toasts")


def test_a_correction_with_no_attackers_says_so(practice):
    practice.tap_hex("0832", "0882")
    practice.tap("Roll 5", "Correct this attack")
    practice.tap_hex("0882")
    assert "needs at least one attacking unit" in practice.text("verdict")


def test_undo_returns_the_declaration_after_another_device_has_carried_it_on(practice, database):
    practice.tap_hex("0832", "0882")
    declared = practice.text("verdict")
    practice.tap("Roll 5")
    Screen(database).tap("Map", "We will do the rest by hand")
    practice.dashboard.keep_up()
    practice.tap("Undo")
    assert practice.text("verdict") == declared


def test_a_second_tap_neither_flies_rolls_nor_takes_back_again(saved):
    saved.tap(*STRIKE[:-1])
    saved.tap("The Pact 1: shift 3")
    tap_twice(saved, "Fly the mission")
    tap_twice(saved, "Roll 8")
    assert [each.choices for each in logged(saved, "sortie")] == [("8",)]
    saved.tap("Roll 7")
    tap_twice(saved, "Take back the last roll or choice")
    assert [each.choices for each in logged(saved, "sortie")] == [("8",)]


def test_a_second_tap_takes_out_no_other_air_unit(saved):
    saved.tap(*STRIKE[:-1], "The Pact: add a helicopter")
    tap_twice(saved, "Take out The Pact 1")
    assert saved.text("flyer").startswith("Soviet helicopter")


def test_another_face_corrects_a_mission_and_a_new_unit_begins_the_next(saved):
    saved.tap(*STRIKE, "Roll 0", "Roll 9", "The Pact: add a helicopter")
    assert [each.choices for each in logged(saved, "sortie")] == [("9",)]
    assert (saved.text("result"), saved.text("flyer").split()[1]) == ("", "helicopter")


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
