"""What the log holds after the slips that players make in Red Tide's Combat view."""

import pytest

from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST

IN_A_FOREST = ("Attack 10", "Attack 8", "Defence 5", "Forest", "Roll 7")
FIRST = "The Pact attacks. 18 against 5 at 3:2, roll 7: DW (Defender Withdrawal)"


@pytest.fixture
def screen(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start", "Combat")
    return screen


def attacks(screen):
    screen.dashboard.keep_up()
    return [each for each in screen.dashboard.open_game.line if each.event.kind == "combat"]


def test_terrain_after_the_roll_begins_the_next_attack_and_the_first_stays(screen):
    screen.tap(*IN_A_FOREST, "City", "Attack 9", "Defence 3", "Roll 7")
    first, second = attacks(screen)
    assert (first.outcome.headline, second.event.combat.terrain) == (FIRST, ("city",))


def test_a_forgotten_unit_makes_one_corrected_attack(screen):
    screen.tap(*IN_A_FOREST, "Correct this attack", "Attack 2", "Save the correction")
    (attack,) = attacks(screen)
    assert (attack.event.combat.attack, attack.event.combat.terrain) == (20, ("forest",))


def test_taking_chemicals_off_a_step_later_takes_back_the_exodus_and_the_modifier(screen):
    screen.tap("Attack 9", "Defence 3", "Chemicals", "Roll 7", "Turn", "Next step", "Log")
    assert (screen.state.flight(WEST).exodus, "pact_used_chemicals" in screen.state.facts) == ("due", True)
    screen.tap(f"Correct: {attacks(screen)[0].outcome.headline}", "Chemicals", "Save the correction")
    assert (screen.state.flight(WEST).exodus, "pact_used_chemicals" in screen.state.facts) == ("no", False)
    assert screen.state.step == 2


def test_another_face_corrects_the_roll_once_after_another_device_has_scored(screen, database):
    screen.tap(*IN_A_FOREST)
    Screen(database, device="phone").tap("Score", "Heidelberg", "The Pact takes it")
    attacks(screen)
    screen.tap("Roll 9")
    assert [each.event.combat.roll for each in attacks(screen)] == [9]


def test_a_second_tap_on_remove_leaves_the_other_attackers(screen):
    screen.tap("Attack 9", "Attack 4", "Attack 7", "Defence 2", "Soviet 9: change or remove")
    (remove,) = (each for each in screen.buttons() if each.name == "Remove")
    screen.press(remove)
    screen.press(remove)
    assert "11 to 2" in screen.text("verdict")


def test_each_device_makes_its_own_sam_roll(database):
    pact, nato = Screen(database, "red-tide-south"), Screen(database, "red-tide-south", device="phone")
    pact.tap(
        "Games and settings", "Start", "Combat", "Attack 4", "Defence 4", "Attack air 1", "Defence air 1"
    )
    pact.press(next(each for each in pact.buttons() if each.text.split()[1:] == ["[S]"]))
    pact.tap("The Pact's SAM roll 3")
    attacks(nato)
    nato.tap("NATO's SAM roll 8")
    (attack,) = attacks(pact)
    assert dict(attack.event.combat.sam_rolls) == {"pact": 3, "nato": 8}


def test_a_nation_tapped_after_a_strength_is_that_counters_and_the_next_follows_the_first(screen):
    screen.tap("Attack 10", "Attack 6", "Attack: East German", "Attack 2", "Attack support 1", "Attack air 2")
    screen.tap("Defence 5", "Defence: UK", "Defence 4", "Defence air 1", "Defence: French", "Roll 7")
    (attack,) = attacks(screen)
    combat = attack.event.combat
    assert [(unit.nation, unit.support) for unit in combat.attackers] == [
        ("soviet", 0),
        ("east_german", 0),
        ("soviet", 1),
    ]
    assert [unit.nation for unit in (*combat.defenders, *combat.defender_air)] == ["uk", "uk", "french"]


def test_a_nation_key_names_the_counter_that_it_changes(screen):
    def key():
        return screen.button("Attack: East German").text.split()

    assert key() == ["next", "is", "GDR"]
    screen.tap("Attack 10", "Attack 8")
    assert key() == ["8", "is", "GDR"]
    screen.tap("Soviet 10: change or remove")
    assert key() == ["10", "is", "GDR"]
    screen.tap("Attack: the next counter is Soviet")
    assert key() == ["next", "is", "GDR"]


def test_a_nation_may_come_before_its_strength_and_the_log_lists_the_counters(screen):
    screen.tap("Attack 10", "Attack: the next counter is Soviet", "Attack: East German", "Attack 6")
    screen.tap("Attack 2", "Attack support 1", "Defence 5", "Roll 7", "Log")
    assert (
        "Attacking counters: Soviet 10, East German 6, Soviet 2 with support 1"
        in screen.dashboard.screen.html
    )
    assert "Defending counters: US 5" in screen.dashboard.screen.html


def test_the_keys_change_the_open_counter_and_not_the_newest(screen):
    screen.tap("Attack 9", "Attack 4", "Attack air 1", "Soviet 9: change or remove")
    screen.tap("Attack: Polish", "Attack support 2", "Done", "Attack: Czech", "Defence 2", "Roll 7")
    combat = attacks(screen)[0].event.combat
    assert [(unit.nation, unit.support) for unit in combat.attackers] == [("polish", 2), ("soviet", 0)]
    assert [unit.nation for unit in combat.attacker_air] == ["czech"]


def test_an_air_unit_that_flew_in_the_attack_is_one_tap_in_the_defence(screen):
    screen.tap("Attack 9", "Attack air 2", "Attack: Polish", "Defence 3", "Roll 7", "NATO attacks")
    screen.tap("Attack 8", "Defence 4", "Defence air: use Polish 2 again", "Roll 7")
    assert [(unit.nation, unit.shift) for unit in attacks(screen)[1].event.combat.defender_air] == [
        ("polish", 2)
    ]


def test_a_city_offers_its_terrain(screen):
    screen.type("Place", "frankfurt")
    screen.press(next(each for each in screen.buttons() if each.name.startswith("Use the terrain of")))
    screen.tap("Attack 9", "Defence 3", "Roll 7")
    assert "city" in attacks(screen)[0].event.combat.terrain


def test_no_effect_is_said_in_words(screen):
    screen.tap("Attack 4", "Defence 4", "Roll 7")
    assert "Roll 7: No Effect" in screen.text("verdict")
