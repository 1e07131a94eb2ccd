"""Corrections, second thoughts, and play in the book's order, through the dashboard."""

import pytest

from assistant.games.red_storm.air.events import Struck
from assistant.games.red_storm.victory.cities import STARTING_CITIES, Victory
from assistant.wargame.game import Outcome
from tests.dashboard_driver import Screen
from tests.red_storm.asking import STORM
from tests.red_storm.test_roster import add_type, counts, open_row, unit

RESTS = "a later entry rests on this one"


@pytest.fixture
def screen(database):
    screen = Screen(database, STORM)
    screen.tap("Roster", "Begin the roster")
    return screen


@pytest.fixture
def with_chart(screen):
    screen.tap("Strike", "Green 4", "Enter the missing chart")
    screen.type("Aborted: Contested", "3 or less")
    screen.type("Performed: Contested", "4+")
    screen.tap("Keep the chart", "Strike", "Clear")
    return screen


def names(screen, start):
    return [each.name for each in screen.buttons() if each.name.startswith(start)]


def correct(screen, start, *taps):
    """Corrects the earliest entry of the log that starts with those words."""
    screen.tap("Log")
    screen.tap(names(screen, f"Correct: {start}")[-1], *taps, "Save the correction")


def hit_us_1(screen, rating):
    screen.tap("Attack", "Attacker: 16G", "Defender: US 1", "Attacker 5", f"Defender {rating}", "Roll 3")


def test_a_corrected_attack_takes_back_its_hit_from_a_unit_that_was_described_since(screen):
    hit_us_1(screen, 4)
    open_row(screen, "NATO", "US 1")
    screen.tap("Armour")
    correct(screen, "The Pact attacks", "Roll 9")
    assert (unit(screen, "US 1").hits, unit(screen, "US 1").counter.armour) == (0, True)


def test_a_corrected_raid_takes_back_its_loss_from_a_type_that_was_described_since(screen):
    add_type(screen, "The Pact", "Fulcrum", "Black 4")
    open_row(screen, "NATO", "E-3 Sentry")
    screen.tap("Undamaged: more", "Air", "AWACS page", "Add Fulcrum black 4", "Roll 2")
    open_row(screen, "NATO", "E-3 Sentry")
    screen.tap("Blank back")
    correct(screen, "The Pact raids", "Roll 9")
    assert counts(screen, "nato", "E-3 Sentry") == (1, 0, 0)
    assert screen.state.aircraft["nato", "E-3 Sentry"].blank_back


def test_a_roll_is_not_corrected_under_hits_that_were_counted_by_hand(screen):
    hit_us_1(screen, 4)
    open_row(screen, "NATO", "US 1")
    screen.tap("Hits: more")
    correct(screen, "The Pact attacks", "Roll 9")
    assert RESTS in screen.text("toast").lower()
    assert "hits from 1 to 2" in screen.text("toast")


def test_a_draw_is_not_corrected_under_pools_that_were_counted_by_hand(screen):
    screen.tap("Turn", "Go to step 7", "Reinforcement roll 6")
    screen.press(next(each for each in screen.buttons() if each.name == "Land to come: fewer"))
    correct(screen, "The Pact draws", "Reinforcement roll 2")
    assert "land to come from 23 to 22" in screen.text("toast")
    assert RESTS in screen.text("toast").lower()


def test_a_hit_is_not_taken_back_from_a_unit_that_it_helped_to_eliminate(screen):
    hit_us_1(screen, 3)
    screen.tap("Same again", "Roll 2")
    correct(screen, "The Pact attacks", "Roll 9")
    assert RESTS in screen.text("toast").lower()
    assert "US 1 already had 1 hit, and is eliminated" in screen.text("toast")


def test_a_raid_is_not_corrected_under_aircraft_that_were_counted_by_hand(screen):
    open_row(screen, "NATO", "E-3 Sentry")
    screen.tap("Undamaged: more", "Air", "AWACS page", "Black 4", "Roll 2")
    open_row(screen, "NATO", "E-3 Sentry")
    screen.tap("Undamaged: more")
    correct(screen, "The Pact raids", "Roll 9")
    assert RESTS in screen.text("toast").lower()
    assert "undamaged from 0 to 1" in screen.text("toast")


def test_a_hit_is_not_taken_back_from_a_unit_that_a_strike_then_eliminated(screen):
    hit_us_1(screen, 3)
    screen.tap("Strike", "Black 4", "Target: US 1", "Roll 2")
    correct(screen, "The Pact attacks", "Roll 9")
    assert RESTS in screen.text("toast").lower()
    assert unit(screen, "US 1").eliminated


@pytest.fixture
def with_damage(screen):
    """A loss roll of 3 or less damages and aborts."""
    screen.tap("Strike", "Green 4", "Enter the missing chart")
    screen.type("Aborted and damaged: Contested", "3 or less")
    screen.type("Performed: Contested", "4+")
    screen.tap("Keep the chart", "Strike", "Clear")
    return screen


def test_a_hit_is_not_taken_back_from_a_unit_that_an_airlift_then_eliminated(with_damage):
    screen = with_damage
    screen.tap("Airlift page", "Airborne unit: 103G", "Airborne unit 3", "Loss roll 1")
    screen.tap("Turn", "Go to turn 2", "Strike", "Airborne unit: 103G", "Loss roll 1")
    correct(screen, "The Pact flies", "Loss roll 9")
    assert RESTS in screen.text("toast").lower()
    assert unit(screen, "103G").eliminated


DAMAGED = "Add damaged Fulcrum black 4"


@pytest.mark.parametrize(
    "second_hit",
    [
        ("Strike", DAMAGED, "Loss roll 1"),
        ("Strike", DAMAGED, "Black 2", "Loss roll 1"),
        ("Air", "AWACS page", DAMAGED, "Black 5", "Roll 1"),
        ("Air", "Sector page", DAMAGED, "Add to NATO: 0", "Black 5", "Roll 9", "Roll 1"),
    ],
)
def test_damage_is_not_taken_back_from_an_air_unit_that_it_helped_to_eliminate(with_damage, second_hit):
    screen = with_damage
    add_type(screen, "The Pact", "Fulcrum", "Black 4")
    screen.tap("Strike", "Add Fulcrum black 4", "Loss roll 1", "Turn", "Go to turn 2", *second_hit)
    assert counts(screen, "pact", "Fulcrum")[1:] == (0, 1)
    correct(screen, "The Pact's air strike", "Loss roll 9")
    assert RESTS in screen.text("toast").lower()
    assert "One Fulcrum was already damaged" in screen.text("toast")


@pytest.mark.parametrize("by_attack", [True, False])
def test_the_first_chemicals_are_not_taken_back_under_a_later_use(screen, by_attack):
    screen.tap("Attack", "Attacker 4", "Defender 3", "Attacker's chemical", "Roll 9")
    if by_attack:
        screen.tap("Same again", "Roll 8")
    else:
        open_row(screen, "The Pact", "16G")
        screen.tap("Add chemical")
    correct(screen, "The Pact attacks", "Attacker's chemical")
    assert RESTS in screen.text("toast").lower()


def test_a_units_caption_names_each_figure(screen):
    open_row(screen, "The Pact", "16G")
    screen.tap("Rating 5", "Armour", "Hits: more", "Add artillery", "Attack")
    assert "armour unit, rating 5, 1 hit, carries artillery" in " ".join(screen.text("roster-picks").split())


def test_every_strike_is_placed_first_and_each_attacks_once_later(with_chart):
    screen = with_chart
    screen.tap("Green 4", "Black 3", "Forest", "Target: US 1", "Target 4")
    screen.tap("Loss roll 8", "Next unit", "Loss roll 2", "Attack later")
    screen.tap("Black 5", "Loss roll 9", "Attack later")
    assert names(screen, "Attack with") == ["Attack with green 4", "Attack with black 5"]
    screen.tap("Attack with green 4")
    assert names(screen, "Loss roll") == []
    screen.tap("Roll 3", "Roll 4", "Next mission")
    assert unit(screen, "US 1").hits == 1, "the forest makes the 4 a miss"
    assert names(screen, "Attack with") == ["Attack with black 5"]
    correct(screen, "The Pact's air strike", "Loss roll 1")
    assert RESTS in screen.text("toast").lower()


def test_a_strike_that_was_left_open_attacks_its_target_as_it_now_is(with_chart):
    screen = with_chart
    screen.tap("Black 4", "Target: US 1", "Target 3", "Loss roll 8")
    screen.tap("Attack", "Attacker 5", "Defender: US 1", "Roll 3", "Strike", "Roll 2")
    assert unit(screen, "US 1").eliminated
    assert "The target is eliminated" in screen.text("verdict")
    assert screen.state.now.placed == ()


def test_an_interdiction_attacks_each_unit_with_only_the_air_units_that_got_through(with_chart):
    screen = with_chart
    screen.tap("Interdict page", "Black 4", "Black 6", "Loss roll 8", "Next unit", "Loss roll 1")
    for name in ("US 1", "US 2"):
        screen.tap(f"Target: {name}", "Attack with black 4", "Roll 2")
        assert unit(screen, name).hits == 1


@pytest.mark.parametrize(
    ("page", "side", "step"),
    [
        ("Strike", "The Pact", 3),
        ("Interdict", "NATO", 4),
        ("Interdict", "The Pact", 5),
        ("Strike", "NATO", 6),
    ],
)
def test_air_units_wait_over_their_space_only_until_their_step_is_over(with_chart, page, side, step):
    def offered_in(step):
        screen.tap("Turn", f"Go to step {step}", "Strike", f"{page} page", f"{side} flies")
        return names(screen, "Attack with"), "which has passed" in screen.text("finding")

    screen = with_chart
    screen.tap(f"{page} page", f"{side} flies", "Black 4", "Loss roll 8", "Attack later")
    assert offered_in(step + 1) == ([], True)
    assert offered_in(step) == (["Attack with black 4"], False)


def test_a_strike_that_is_logged_late_is_warned_of_and_waits_for_that_step_alone(with_chart):
    screen = with_chart
    deploy(screen, ["North tactical", "Black 4", "South tactical", "Black 4"], ["Black 3"])
    screen.tap("Strike", "South", "Black 4", "Loss roll 8", "Turn", "Go to step 4", "Strike")
    assert "The Pact flies this mission in step 3, which has passed" in screen.text("finding")
    assert screen.text("picks") == ""
    screen.tap("Black 4", "Loss roll 8", "Attack later", "Attack with black 4", "Roll 9", "Next mission")
    assert names(screen, "Attack with") == []


def test_air_units_that_attacked_after_their_step_are_spent_and_their_dice_can_be_corrected(
    with_chart, monkeypatch
):
    screen = with_chart
    screen.tap("Turn", "Go to step 3", "Strike", "Black 4", "Loss roll 8", "Attack later")
    screen.tap("Turn", "Go to step 4")
    game, strike = screen.dashboard.open_game, screen.state.now.placed[0].mission
    with monkeypatch.context() as earlier_release:  # which offered them for the rest of the turn
        earlier_release.setattr(Struck, "outcome", lambda *_: Outcome(headline="A late strike"))
        game.record(Struck(side="pact", strike=strike.but(rolls=(9,)), was_placed=True))
    assert screen.state.now.placed == ()
    correct(screen, "A late strike", "Roll 2")
    assert (game.line[-1].event.strike.rolls, len(screen.state.now.sorties)) == ((2,), 1)


def test_a_second_airlift_of_one_unit_is_warned_of(screen):
    screen.tap("Strike", "Airlift page", "Airborne unit: 103G")
    assert "tried to fly in" not in screen.text("roster-picks")
    screen.tap("Loss roll 6", "Airborne unit: 103G")
    assert "already tried to fly in this turn" in screen.text("roster-picks")
    screen.tap("Turn", "Go to turn 2", "Strike", "Airborne unit: 103G")
    assert "tried to fly in on turn 1" in screen.text("roster-picks")


def test_undoing_a_seal_gives_back_the_draft_for_a_forgotten_unit(screen):
    screen.tap("Air", "Deploy for the Pact", "Yellow 4", "Seal", "Undo")
    screen.tap("Deploy for the Pact", "South superiority", "Black 3", "Seal")
    assert [str(each) for each in screen.state.now.sealed["pact"].units] == ["yellow 4", "black 3"]


def test_a_second_tap_on_the_repair_of_a_mended_unit_spends_no_repair(screen):
    hit_us_1(screen, 4)
    screen.tap("Turn", "NATO repairs", "Repair: US 1", "Record the repair", "Record the repair")
    assert (unit(screen, "US 1").hits, screen.state.now.used("nato", "repair")) == (0, 1)


def test_the_copy_of_last_turns_deployment_leaves_out_an_eliminated_awacs(screen):
    open_row(screen, "NATO", "E-3 Sentry")
    screen.tap("Blank back", "Undamaged: more", "Air", "Deploy for NATO", "AWACS north: more", "Seal")
    screen.tap("Deploy for the Pact", "Black 4", "Seal", "Reveal both", "AWACS page", "Black 4", "Roll 2")
    screen.tap("Turn", "Go to turn 2", "Air", "Deploy page", "Deploy for NATO", "Copy last turn", "Seal")
    assert screen.state.now.sealed["nato"].north.command == 0


def test_a_fight_that_was_left_half_rolled_is_due_before_the_attacks(screen):
    screen.tap("Air", "Deploy for the Pact", "Black 4", "Seal", "Deploy for NATO", "Black 3", "Seal")
    screen.tap("Reveal both", "Sector page", "Roll 9", "Turn", "Go to step 3")
    assert "Finish the fight for the north" in screen.text("cited")
    screen.tap("Air", "Roll 9", "Turn")
    assert "Finish the fight" not in screen.text("cited")


def deploy(screen, pact, nato):
    screen.tap("Air", "Deploy for the Pact", *pact, "Seal", "Deploy for NATO", *nato, "Seal", "Reveal both")


def test_an_air_unit_that_flies_twice_in_a_turn_is_warned_of(with_chart):
    screen = with_chart
    deploy(screen, ["North tactical", "Black 4", "South tactical", "Black 4"], ["Black 3"])
    screen.tap("Strike", "Black 4", "Loss roll 8", "Attack later", "Attack with black 4")
    assert "already flown" not in screen.text("finding")
    screen.tap("Roll 9", "Next mission")
    assert "No other unit" in screen.text("picks")
    screen.tap("Black 4")
    assert "The black 4 has already flown this turn" in screen.text("finding")
    screen.tap("South")
    assert "already flown" not in screen.text("finding")
    screen.tap("North", "Loss roll 8", "Roll 9")
    assert [str(each.unit) for each in screen.state.now.sorties] == ["black 4", "black 4"]


def test_the_roster_tells_when_every_aircraft_of_a_type_has_flown(with_chart):
    screen = with_chart
    screen.tap("Roster")
    add_type(screen, "The Pact", "Fulcrum", "Black 4")
    screen.tap("Strike")
    for _ in range(counts(screen, "pact", "Fulcrum")[0]):
        screen.tap("Add Fulcrum black 4")
        assert "already flown" not in screen.text("finding")
        screen.tap("Loss roll 1", "Next mission")
    screen.tap("Add Fulcrum black 4")
    assert "already flown" in screen.text("finding")
    screen.tap("Turn", "Go to turn 2", "Strike", "Add Fulcrum black 4")
    assert "already flown" not in screen.text("finding")


@pytest.mark.parametrize("flight", [("Black 5", "Loss roll 8"), ("Airlift page", "Loss roll 8")])
def test_a_fight_is_not_given_to_another_side_under_a_loss_roll_on_its_table(with_chart, flight):
    screen = with_chart
    deploy(screen, ["Black 4"], ["Black 3"])
    screen.tap("Sector page", "Roll 9", "Roll 9", "Strike", *flight)
    correct(screen, "North", "Roll 8")
    assert RESTS not in screen.text("toast").lower()
    correct(screen, "North", "Roll 1")
    assert RESTS in screen.text("toast").lower()
    assert screen.state.now.holders == {"north": "contested"}


def test_a_game_that_is_started_during_practice_has_the_remembered_cities(screen):
    cities = {"pact": {"cities": 3}, "nato": {"cities": 5}}
    screen.dashboard.open_game.remember(STARTING_CITIES, cities)
    screen.tap("Games and settings", "Start the guided game", "Games and settings", "Start")
    assert (screen.state.cities, screen.state.practice) == (Victory.parse(cities), False)


def test_a_strike_that_never_attacked_is_told_of_when_its_step_ends(with_chart):
    screen = with_chart
    screen.tap("Turn", "Go to step 3", "Strike", "Black 4", "Loss roll 8")
    assert screen.text("flight").startswith("No units for the next mission")
    screen.tap("Attack later", "Turn", "Next step")
    assert "No attack was made with black 4" in screen.text("toast")
    screen.tap("Undo", "Strike", "Roll 9", "Turn", "Next step")
    assert (screen.text("toast"), screen.state.step) == ("", 4)
