"""The scorekeeper, through its dashboard."""

from pathlib import Path

import pytest

from assistant.games.red_storm.game import GAME
from assistant.games.red_storm.roster.events import ROSTER_EVENTS
from assistant.games.red_storm.turn.setting_up import Pool
from assistant.store.database import Database
from assistant.store.journal.game_file import import_game
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from tests.dashboard_driver import Screen
from tests.red_storm.asking import STORM


@pytest.fixture
def screen(database):
    screen = Screen(database, STORM)
    screen.tap("Games and settings", "Start")
    return screen


def deploy(screen, side, *taps):
    screen.tap("Air", "Deploy page", f"Deploy for {side}", *taps, "Seal")


def test_an_attack_needs_no_saved_game(database):
    screen = Screen(database, STORM)
    screen.tap("Attacker 4", "Defender 3", "Attacker's artillery", "Attacker has two of that asset", "Roll 6")
    assert "Roll 6: hit or retreat" in screen.text("verdict")
    assert screen.dashboard.open_game.saved is None


def test_support_is_spent_once_for_a_corrected_roll_and_a_second_unit(screen):
    screen.tap(
        "Attacker 4",
        "Defender 3",
        "Support",
        "Roll 9",
        "Roll 2",
        "Attack the second unit",
        "Defender 1",
        "Roll 3",
    )
    assert (screen.state.pools["pact"].support, len(screen.dashboard.open_game.line)) == (14, 3)
    screen.tap("Attacker 5", "Defender 1", "Support", "Roll 4")
    assert screen.state.pools["pact"].support == 13
    screen.tap("Undo")
    assert (screen.text("result"), screen.state.pools["pact"].support) == ("", 14)
    screen.tap("Clear", "NATO attacks", "Attacker 4", "Defender 3", "Support", "Roll 2")
    assert "NATO has 0 support markers left" in screen.text("toast")


def test_a_marker_lasts_only_for_the_second_unit_of_an_attack_that_stands(screen):
    first = ("Attacker 4", "Defender 3", "Support", "Roll 2", "Attack the second unit")
    screen.tap(*first, "Undo", "Defender 3", "Roll 2")
    assert screen.state.pools["pact"].support == 14
    assert "Attack the second unit" not in [button.name for button in screen.buttons()]
    screen.tap("Next attack", *first, "Undo", "Redo", "Defender 3", "Roll 2")
    assert screen.state.pools["pact"].support == 13
    screen.tap("Next attack", *first, "NATO attacks", "Attacker 4", "Defender 3", "Support", "Roll 2")
    assert "NATO has 0 support markers left" in screen.text("toast")


def test_only_a_sectors_own_fighters_raid_and_intercept(screen):
    deploy(screen, "the Pact", "Yellow 4")
    deploy(screen, "NATO", "Black 5", "AWACS north: more")
    screen.tap("AWACS page", "Black 7", "Deploy page", "Reveal both", "AWACS page")
    assert "The Pact has no black 7 left" in screen.text("verdict")
    screen.tap("Clear", "Yellow 4", "Black 5")
    assert screen.text("picks") == "No fighter is free"
    screen.tap("Undo", "Black 5", "Redo")
    assert "NATO has no black 5 left" in screen.text("verdict")
    screen.tap("Remove the air unit", "Roll 1")
    assert "The raider is damaged and aborted" in screen.text("verdict")


def test_a_revealed_raider_is_picked_with_its_damage_and_its_stealth(screen):
    deploy(screen, "the Pact", "AWACS north: more")
    deploy(screen, "NATO", "Yellow 5", "F-19", "Damaged or blank")
    screen.tap("Reveal both", "AWACS page", "NATO raids", "Damaged F-19 yellow 5", "Roll 9", "Roll 9")
    (flown,) = screen.state.now.raids
    assert (flown.raid.raider.damaged, flown.raid.is_surprise) == (True, True)


def test_the_pact_strikes_with_no_f_19(screen):
    screen.tap("Strike", "NATO flies", "Green 4", "F-19", "The Pact flies")
    assert "Tap each air unit" in screen.text("verdict")
    screen.tap("Green 4")
    assert "F-19" not in [button.name for button in screen.buttons()]


def test_nato_has_chemicals_only_after_the_pact(screen):
    screen.tap("NATO attacks", "Attacker 4", "Defender 3", "Attacker's chemical")
    assert "until the Pact has" in screen.text("verdict")
    screen.tap("The Pact attacks", "Attacker 4", "Defender 3", "Attacker's chemical")
    assert "costs the East Germans" in screen.text("verdict")
    screen.tap("Roll 9")
    assert "remove every East German unit now" in screen.text("result")
    screen.tap("NATO attacks", "Attacker 4", "Defender 3", "Attacker's chemical")
    assert "Rating 6" in screen.text("verdict")


def pages(screen):
    """Every view, and every page of the two that know about aircraft."""
    for name in (
        "Log",
        "Turn",
        "Score",
        "Attack",
        "Strike",
        "Air",
        "AWACS page",
        "Sector page",
        "Deploy page",
    ):
        screen.tap(name)
        yield screen.dashboard.screen.html


def test_no_page_depends_on_a_deployment_until_both_are_revealed(tmp_path):
    def seen(folder, *units):
        database = Database(tmp_path / folder)
        screen = Screen(database, STORM)
        screen.tap("Air", "Deploy page", "Deploy for the Pact", *units)
        shown = [*pages(screen)]
        deploy(screen, "the Pact")
        shown += [screen.dashboard.screen.html, *pages(screen)]
        deploy(screen, "NATO", "Black 2")
        screen.tap("Reveal both")
        revealed = screen.text("boxes")
        for name in ("Undo", "Undo", "Undo", "Redo"):
            screen.tap(name)
            shown += [screen.dashboard.screen.html, *pages(screen)]
        shown += pages(Screen(database, STORM))
        database.close()
        return shown, revealed

    (one, first), (other, second) = (
        seen("a", "Yellow 4"),
        seen("b", "AWACS south: more", "Green 6", "South tactical", "Black 1"),
    )
    assert one == other
    assert first.startswith("The Pact 0 AWACS superiority: 1")
    assert "The Pact 1 AWACS superiority: 0 tactical: 1" in second


def test_a_deployment_that_breaks_the_quarter_rule_cannot_be_sealed(screen):
    screen.tap("Air", "Deploy page", "Deploy for NATO", "Yellow 4", "Yellow 4")
    assert "each sector needs 1" in screen.text("verdict")
    assert "Seal" not in [button.name for button in screen.buttons()]


def test_the_deployment_and_the_raids_feed_the_sector_and_that_feeds_the_strikes(screen):
    deploy(screen, "the Pact", "Yellow 4", "Black 3", "South superiority", "Black 2")
    deploy(screen, "NATO", "Black 5", "AWACS north: more")
    screen.tap("Reveal both", "AWACS page", "Yellow 4", "Roll 4", "Roll 9", "Same again")
    assert "one raider to a sector" in screen.text("verdict")
    screen.tap("South")
    assert "NATO has no AWACS in the south" in screen.text("verdict")
    screen.tap("Sector page", "Yellow 7", "Reset")
    assert "Add to Pact: 1" in screen.text("button")
    screen.tap("Roll 2", "Roll 6")
    assert screen.state.now.holders == {"north": "pact"}
    screen.tap("Strike", "NATO flies", "Green 4")
    assert "the table for enemy superiority" in screen.text("cited")
    screen.tap("Turn", "Go to turn 2", "Deploy in secret", "Deploy for the Pact", "Copy last turn")
    assert screen.text("answer") == "3"


def test_a_unit_that_is_turned_back_does_not_strike(screen):
    screen.tap("Strike", "Green 4", "Black 3", "Loss roll 1", "It says Aborted")
    screen.tap("Next unit", "Loss roll 9", "Roll 3")
    assert "The strike scores 1 hit" in screen.text("verdict")


def test_a_side_has_three_airlifts_and_three_repairs_a_turn(screen):
    screen.tap("Strike", "Airlift page", *["Loss roll 5", "Next"] * 3)
    assert "at most 3 airborne units" in screen.text("verdict")
    screen.tap("Turn", *["Record the repair"] * 4)
    assert "repairs 3 units a turn" in screen.text("toast")


def test_a_second_tap_on_a_capture_takes_no_second_city(screen):
    screen.tap("Score")
    screen.type("Pact cities", "10")
    screen.type("NATO cities", "14")
    screen.tap("Count them")
    (capture,) = (each for each in screen.buttons() if each.name == "NATO takes a city")
    screen.press(capture)
    screen.press(capture)
    assert screen.text("answer") == "9 to 15"


def test_a_turn_ends_with_its_rolls_and_the_last_with_a_winner(screen):
    screen.tap("Score")
    screen.type("Pact cities", "10")
    screen.type("NATO cities", "14")
    screen.tap(
        "Count them",
        "Start every game from this count",
        *["The Pact takes an enemy bonus city"] * 2,
        "NATO takes back its own bonus city",
    )
    assert screen.text("answer") == "12 to 13"
    screen.tap("Turn", "Go to turn 9", *["Next step"] * 6, "Reinforcement roll 7", "End roll 6", "Next step")
    assert screen.state.pools == {
        "pact": Pool(support=16, land=26, air=9),
        "nato": Pool(support=1, land=24, air=6),
    }
    screen.tap("Go to step 7", "Reinforcement roll 1", "End roll 5", "Count the cities")
    assert (screen.state.turn, "NATO wins" in screen.text("verdict")) == (10, True)
    screen.tap("Turn", "Go to turn 11", "Go to step 7", "Reinforcement roll 1", "Next step")
    assert screen.state.over
    screen.tap("Games and settings", "Start", "Score")
    assert screen.text("answer") == "10 to 14"


def test_a_version_1_export_with_every_kind_of_event_still_opens(database):
    journals = Journals(database)
    saved = SavedGame(
        journals,
        UserData(database),
        import_game(journals, Path(__file__).with_name("game-1.json").read_bytes()),
    )
    state = saved.state
    later = {"deployment-withheld", "ready-to-reveal", "duel"}  # version 1 had none of these
    later |= {"practice", *(event.kind for event in ROSTER_EVENTS)}
    assert {moment.event.kind for moment in saved.line} == {event.kind for event in GAME.events} - later
    assert (state.turn, state.over, state.chemicals, state.pools["pact"].support) == (9, True, True, 15)
    assert (state.records[1].holders, state.cities.pact.cities) == ({"north": "pact"}, 10)
