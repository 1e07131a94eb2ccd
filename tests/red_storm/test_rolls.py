"""The life of a roll in Red Storm's forms: what is logged, what a correction takes back, what is emptied."""

import pytest

from assistant.games.red_storm.air.events import Lifted
from assistant.games.red_storm.air.transport import Transport
from tests.dashboard_driver import Screen
from tests.red_storm.asking import STORM

SUPPORTED = ("Attacker 4", "Defender 3", "Support")
# The taps that open each form and roll it, a correction, and the verdicts before and after that.
ROLLS = {
    "attack": ([*SUPPORTED, "Roll 4"], ["Forest"], "Roll 4: hit or retreat", "Roll 4: miss"),
    "duel": (["Air", "Duel page", "Black 3", "Roll 4"], ["AWACS"], "Unharmed", "Aborted"),
    "raid": (["Air", "AWACS page", "Black 3", "Roll 4"], ["Raider has AWACS"], "is unharmed", "is aborted"),
    "sector": (
        ["Air", "Sector page", "South", "Black 4", "Add to NATO: 0", "Black 3", "Roll 9", "Roll 9"],
        ["Die 1", "Roll 2"],
        "Contested",
        "Pact superiority",
    ),
    "strike": (["Strike", "Black 4", "Roll 4"], ["Forest"], "scores 1 hit", "scores 0 hits"),
    "interdiction": (["Strike", "Interdict page", "Black 4", "Roll 4"], ["City"], "is stopped", "moves on"),
    "airlift": (["Strike", "Airlift page", "Loss roll 5"], ["A friend"], "6 Read", "7 Read"),
}


@pytest.fixture
def screen(database):
    screen = Screen(database, STORM)
    screen.tap("Games and settings", "Start")
    return screen


def logged(screen):
    return [moment.event for moment in screen.dashboard.open_game.line[1:]]


def last_outcome(screen):
    return screen.dashboard.open_game.line[-1].outcome


def markers(screen):
    return screen.state.pools["pact"].support, screen.state.pools["nato"].support


def deploy(screen, side, *taps):
    screen.tap("Air", "Deploy page", f"Deploy for {side}", *taps, "Seal")


@pytest.mark.parametrize("form", ROLLS)
def test_the_log_reopens_each_roll_on_another_page_and_a_correction_supersedes_it(screen, database, form):
    taps, correction, first, corrected = ROLLS[form]
    screen.tap(*taps)
    (original,) = logged(screen)
    other = Screen(database, STORM)
    other.tap("Log")
    other.press(next(button for button in other.buttons() if button.name.startswith("Correct")))
    assert first in other.text("verdict")
    other.tap(*correction, "Save the correction")
    assert corrected in other.text("verdict")
    assert len(logged(other)) == 1
    assert logged(other) != [original]
    other.tap("Undo")
    assert logged(other) == [original]


def test_a_forgotten_forest_makes_one_corrected_attack_with_one_marker(screen):
    screen.tap(*SUPPORTED, "Roll 4", "Correct this attack", "Forest", "Roll 4", "Save the correction")
    (attack,) = logged(screen)
    assert (attack.combat.terrain, markers(screen)) == (("forest",), (14, 0))
    screen.tap("Correct this attack", "Support", "Save the correction")
    assert markers(screen) == (15, 0)


def test_a_tap_after_the_roll_begins_an_empty_attack_and_leaves_the_first(screen):
    screen.tap(*SUPPORTED, "Roll 4")
    first = logged(screen)
    screen.tap("Forest")
    assert ("Tap both printed ratings" in screen.text("verdict"), logged(screen)) == (True, first)


def test_the_pact_s_modifiers_do_not_pass_to_nato_s_attack(screen):
    screen.tap("Turn", "Go to step 3", "Attack", *SUPPORTED, "Attacker's artillery", "Major river", "Roll 2")
    before = markers(screen)
    screen.tap("Turn", "Go to step 6", "Attack", "Attacker 5", "Defender 2", "Roll 5")
    assert screen.dashboard.open_game.line[-1].outcome.headline == (
        "NATO attacks. Roll 5 at rating 5: hit or retreat"
    )
    assert markers(screen) == before


def test_one_marker_serves_both_units_through_a_correction_but_not_the_next_space(screen, database):
    screen.tap(*SUPPORTED, "Roll 2", "Attack the second unit", "Defender 1", "Roll 3")
    other = Screen(database, STORM)
    assert "Attack the second unit" not in [button.name for button in other.buttons()]
    other.tap("Correct this attack", "Defender 2", "Save the correction")
    assert (logged(other)[1].combat.defender_rating, markers(other)) == (2, (14, 0))
    other.tap("Same again", "Roll 3")
    assert markers(other) == (13, 0)


def test_a_correction_takes_back_the_pact_s_first_chemicals(screen):
    screen.tap("Attacker 4", "Defender 3", "Attacker's chemical", "Roll 9")
    assert screen.state.chemicals
    screen.tap("Correct this attack", "Attacker's chemical", "Save the correction")
    assert not screen.state.chemicals


def test_a_sector_where_one_side_alone_has_fighters_is_recorded(screen):
    screen.tap("Air", "Sector page", "Yellow 4")
    assert "✓" not in screen.text("verdict")
    screen.tap("Record it")
    assert (screen.text("verdict"), screen.state.now.holders) == ("✓ Pact superiority", {"north": "pact"})
    screen.tap("Strike", "Green 4")
    assert "the table for friendly superiority" in screen.text("cited")


def test_a_deployment_with_no_opposing_fighters_picks_the_loss_table_and_offers_its_tactical_units(screen):
    deploy(screen, "the Pact", "Yellow 4", "North tactical", "Green 5", "Helicopter")
    deploy(screen, "NATO", "South superiority", "Black 2")
    screen.tap("Reveal both", "Strike", "Green 5")
    assert "the table for friendly superiority" in screen.text("cited")
    assert "A helicopter" in screen.text("cited")
    screen.tap("South")
    assert "the table for enemy superiority" in screen.text("cited")


def test_a_correction_that_needs_fewer_dice_drops_the_rest(screen):
    screen.tap("Strike", "Black 4", "Black 3", "Roll 9", "Roll 1", "Correct this mission")
    screen.tap("Remove the air unit", "Save the correction")
    (strike,) = logged(screen)
    assert (strike.strike.rolls, "scores 0 hits" in screen.text("verdict")) == ((9,), True)


def test_a_run_of_dice_is_one_entry_whose_last_die_a_tap_corrects(screen):
    screen.tap("Strike", "Green 4", "Roll 9")
    assert last_outcome(screen).headline == "The Pact's air strike, rolling 9. 1 of 2 dice rolled so far"
    screen.tap("Roll 8", "Roll 2")
    assert [event.strike.rolls for event in logged(screen)] == [(9, 2)]
    screen.tap("Take back a die", "Roll for us")
    (strike,) = logged(screen)
    assert (strike.strike.rolls[0], len(strike.strike.rolls)) == (9, 2)


@pytest.mark.parametrize(("page", "noun"), [("Strike", "air strike"), ("Interdict", "interdiction")])
def test_loss_rolls_are_logged_with_the_side_and_the_attacks_dice(screen, database, page, noun):
    screen.tap("Strike", f"{page} page", "NATO flies", "Yellow 3", "Black 4", "Loss roll 10")
    assert last_outcome(screen).headline == f"NATO's {noun}, after a loss roll of 10. It has yet to attack"
    screen.tap("Next unit", "Loss roll 2", "It says Aborted", "Roll 1")
    (flight,) = logged(screen)
    assert ([loss.roll for loss in flight.losses], len(flight.mission.units)) == ([10, 2], 1)
    assert last_outcome(screen).headline.startswith(f"NATO's {noun}, rolling 1. ")
    assert "The black 4 does not get through" in [line.text for line in last_outcome(screen).lines]
    other = Screen(database, STORM)
    other.tap("Strike", f"{page} page", "Correct this mission", "Loss roll 9", "Save the correction")
    assert logged(other) == [flight.but(losses=(flight.losses[0].but(roll=9), flight.losses[1]))]


def test_a_strike_that_no_unit_gets_through_to_is_logged(screen):
    screen.tap("Strike", "Black 4", "Loss roll 1", "It says Aborted")
    assert last_outcome(screen).headline == "The Pact's air strike. No air unit gets through"
    screen.tap("Next mission")
    assert "Tap each air unit" in screen.text("verdict")


def test_with_the_loss_table_an_aborted_unit_drops_out_by_itself(screen):
    screen.tap("Strike", "We hold the air", "Green 4", "Black 3", "Enter the missing chart")
    screen.type("Aborted: Friendly", "1-2")
    screen.type("Performed: Friendly", "3+")
    screen.tap("Keep the chart", "Strike", "Loss roll 2", "Next unit", "Loss roll 3", "Roll 3")
    assert [each.turned_back for each in logged(screen)] == [(0,)]
    assert last_outcome(screen).headline == "The Pact's air strike, rolling 3. The strike scores 1 hit"


def test_an_older_airlift_is_given_no_sector_by_a_correction(screen):
    lift = Lifted(side="pact", transport=Transport(kind="paratroop", superiority="contested", roll=5))
    screen.dashboard.open_game.record(lift)
    screen.tap("Strike", "Airlift page", "Correct this airlift", "Save the correction")
    assert screen.dashboard.open_game.saved.head.event == lift
    screen.tap("Correct this airlift", "Loss roll 6", "Save the correction")
    assert [(each.sector, each.transport.roll) for each in logged(screen)] == [(None, 6)]


def test_a_second_tap_on_remove_takes_no_other_air_unit(screen):
    screen.tap("Strike", "Green 4", "Black 3")
    remove = next(button for button in screen.buttons() if button.name == "Remove the air unit")
    screen.press(remove)
    screen.press(remove)
    assert screen.text("aircraft") == "Unit 1: green 4"


def test_another_face_corrects_the_reinforcements_and_the_end_of_the_game(screen):
    screen.tap("Turn", "Go to turn 9", "Go to step 7", "Reinforcement roll 8", "Reinforcement roll 2")
    assert (screen.state.pools["pact"].land, markers(screen)) == (28, (16, 1))
    screen.tap("End roll 7")
    assert screen.state.over
    screen.tap("End roll 6")
    assert (screen.state.over, [event.kind for event in logged(screen)][-2:]) == (
        False,
        ["reinforcements", "end"],
    )
    assert "The game goes on" in screen.text("finding")


def test_a_correction_of_an_earlier_turn_carries_through_later_reinforcements(screen):
    screen.tap(*SUPPORTED, "Roll 4", "Turn", "Go to step 7", "Reinforcement roll 8", "Next step")
    screen.tap("Go to step 7", "Reinforcement roll 3", "Next step")
    assert (screen.state.pools["pact"].land, markers(screen)) == (18, (16, 2))
    for newest_first, correction in ((1, "Reinforcement roll 6"), (2, "Support")):
        screen.tap("Log")
        screen.press(
            [button for button in screen.buttons() if button.name.startswith("Correct")][newest_first]
        )
        screen.tap(correction, "Save the correction")
    assert (screen.state.pools["pact"].land, markers(screen)) == (20, (17, 2))


def test_a_sector_that_was_seen_while_looking_back_is_not_this_turn_s(screen):
    screen.tap("Air", "Sector page", "Yellow 4", "Record it", "Turn", "Go to turn 2", "Air", "Sector page")
    screen.tap("Log", "Step back", "Air")
    assert screen.text("verdict") == "✓ Pact superiority"
    screen.tap("Back to now", "Air")
    assert "Tap each side's fighters" in screen.text("verdict")
