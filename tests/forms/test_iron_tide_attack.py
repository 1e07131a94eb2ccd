"""The life of an Iron Tide attack and of its other rolls: what is shown, and what is logged."""

import pytest

from assistant.games.iron_tide import luck
from assistant.store.user_data.charts import Charts
from assistant.wargame.luck import Played
from tests.dashboard_driver import Screen
from tests.iron_tide.made_up import enter_charts, give_result
from tests.sharing.secret_games import keep_chit
from tests.sharing.test_red_tide_forms import pressed, pushed
from tests.sharing.test_seats import seated

ATTACK = "Combat", "Attack 8", "Defence 4"
GERMAN_COMBAT = "Turn", "Go to turn 7", "German support: more", "Allied support: more", "Go to step 5"


@pytest.fixture
def screen(database):
    enter_charts(Charts(database))
    screen = Screen(database, "iron-tide")
    screen.tap(*GERMAN_COMBAT)
    return screen


@pytest.fixture
def pair(database):
    enter_charts(Charts(database))
    german, allied = seated(database, "The Germans", "iron-tide"), seated(database, "The Allies", "iron-tide")
    allied.tap(*GERMAN_COMBAT, "Combat")
    return pushed(german), allied


def logged(screen, *kinds):
    kinds = kinds or ("combat", "air-support")
    return [each.outcome.headline for each in screen.dashboard.open_game.line if each.event.kind in kinds]


def reopen_from_the_log(screen):
    screen.tap("Log")
    screen.press(next(each for each in screen.buttons() if each.name.startswith("Correct")))


def test_an_input_after_the_roll_begins_another_attack(screen):
    screen.tap(*ATTACK, "Roll 2", "Town")
    assert logged(screen) == ["German attack at 2:1, roll 2: D2"]
    assert ("Town" in pressed(screen), screen.text("stack"), screen.text("result")) == (True, "", "")


def test_a_forgotten_unit_makes_one_corrected_attack(screen):
    screen.tap(*ATTACK, "Roll 2", "Correct this attack", "Attack 4", "Save the correction")
    assert logged(screen) == ["German attack at 3:1, roll 2: D2-(1)"]


@pytest.mark.parametrize("change", [["Turn", "Go to step 11", "Combat"], ["Allied"]])
def test_german_units_and_air_do_not_pass_to_the_allied_attack(screen, change):
    screen.tap(*ATTACK, "Attacking artillery", "Attacking air", "German air roll 2", *change)
    assert ("Allied attack" in screen.text("verdict"), screen.text("stack")) == (True, "")
    screen.tap("Attack 5", "Defence 2")
    assert "5 to 2 is 2:1, not shifted" in screen.text("verdict")


def test_a_result_from_the_card_is_logged_and_gives_way_to_the_table(database):
    screen = Screen(database, "iron-tide")
    screen.tap(*GERMAN_COMBAT, *ATTACK, "Roll 7")
    give_result(screen, "A1-(1)")
    assert logged(screen) == ["German attack at 2:1, roll 7: A1-(1)"]
    enter_charts(Charts(database))
    pushed(screen).tap("Same again", "Roll 2")
    assert "Roll 2: D2" in screen.text("verdict")
    assert logged(screen) == ["German attack at 2:1, roll 7: A1-(1)", "German attack at 2:1, roll 2: D2"]


def test_another_roll_drops_the_result_that_was_read_for_the_first(database):
    screen = Screen(database, "iron-tide")
    screen.tap(*GERMAN_COMBAT, *ATTACK, "Roll 7")
    give_result(screen, "A1")
    screen.tap("Roll 2")
    assert (logged(screen), screen.text("result")) == (["German attack at 2:1, roll 2"], "")
    give_result(screen, "D1")
    enter_charts(Charts(database))
    pushed(screen).tap("Roll 3")
    assert logged(screen) == ["German attack at 2:1, roll 3: D2"]


def test_the_air_joins_its_attack_and_a_correction_takes_the_point_back(screen):
    screen.tap(*ATTACK, "Attacking air", "German air roll 5", "German air roll 2")
    assert (logged(screen), screen.state.today.flown) == (["German air: arrives"], ("german",))
    screen.tap("Roll 2")
    assert (logged(screen), screen.state.today.flown) == (
        ["German attack at 3:1, roll 2: D2-(1)"],
        ("german",),
    )
    before, last = screen.dashboard.open_game.line[-2:]
    found = luck.rolls(Played(last.event, last.outcome, None, before.state, screen.dashboard.context))
    assert len(list(found)) == 2
    screen.tap("Correct this attack", "German air roll 6", "Save the correction")
    assert (logged(screen), screen.state.today.flown) == (["German attack at 2:1, roll 2: D2"], ("german",))
    screen.tap("Correct this attack", "Attacking air", "Save the correction")
    assert screen.state.today.flown == ()


def test_the_same_attack_again_rolls_for_its_air_again(screen):
    screen.tap(*ATTACK, "Attacking air", "German air roll 2", "Roll 2", "Same again")
    assert "Roll for the air" in screen.text("verdict")


def test_the_other_device_rolls_its_own_air_and_sees_the_whole_result(pair):
    german, allied = pair
    german.tap(*ATTACK, "Attacking air", "Defending air", "German air roll 2")
    pushed(allied).tap("Allied air roll 5")
    pushed(german).tap("Roll 2")
    assert logged(german) == ["German attack at 3:1, roll 2: D2-(1)"]
    assert german.state.today.flown == ("german", "allied")
    assert "Retreat 2 hexes and lose 1 step" in pushed(allied).text("result")
    assert (allied.text("verdict"), allied.text("result")) == (german.text("verdict"), german.text("result"))
    assert "Roll 2" in pressed(allied)


def test_no_hidden_chit_reaches_the_other_seat_before_or_beyond_its_battle(pair):
    german, allied = pair
    keep_chit(german, 1)  # a strength of 7, with no reduced side and so only two steps
    german.tap("Add Quokka", "Defence 12", "Attacking air", "German air roll 2")
    assert pushed(allied).dashboard.open_game.line[-1].event.as_json() == {"side": "german", "roll": 2}
    german.tap("Roll 12")
    assert "7 to 12" in pushed(allied).text("verdict")
    needs_three_steps = "Retreat 1 hex and lose 2 steps"
    assert [needs_three_steps in each.text("result") for each in pair] == [False, True]
    allied.tap("Correct this attack", "Attack unit 1: armor 7")
    assert "Quokka" not in allied.dashboard.screen.html
    assert "Fresh" in [each.name for each in allied.elements if "selected" in each.attributes]


def test_air_that_was_rolled_before_a_reveal_is_spent_once_and_the_showing_ends(pair):
    german, allied = pair
    keep_chit(german, 0)
    german.tap("Add Zebra", "Defence 4", "Attacking air", "German air roll 2", "Reveal Zebra", "Roll 2")
    assert logged(german) == ["German air: arrives", "German attack at 3:1, roll 2: D2-(1)"]
    assert (german.state.today.flown, german.state.revealed) == (("german",), {})
    assert pushed(allied).text("verdict") == german.text("verdict")


@pytest.mark.parametrize(("how", "stays"), [("Add Zebra", False), ("Reveal Zebra", True)])
def test_hide_takes_a_hidden_chit_out_of_the_attack_unless_it_is_revealed(screen, how, stays):
    keep_chit(screen, 0)
    screen.tap(how, "Defence 4")
    assert "9 to 4" in screen.text("verdict")
    screen.tap("Hide")
    assert ("9 to 4" in screen.text("verdict"), "9" in screen.text("tray")) == (stays, stays)
    screen.tap("Lab")
    assert ("9" in screen.text("tray")) == stays


def test_a_second_tap_on_remove_removes_no_other_unit(screen):
    screen.tap("Combat", "Attack 9", "Attack 4", "Attack 7", "Attack unit 1: infantry 9")
    remove = next(each for each in screen.buttons() if each.name == "Remove")
    screen.press(remove)
    screen.press(remove)
    assert screen.text("stack").split() == ["III", "4", "III", "7"]


def test_a_hindered_retreat_does_not_pass_to_the_next_attack(screen):
    screen.tap(*ATTACK, "Roll 2")
    free = screen.text("way")
    screen.tap("Hexes in a zone: more")
    assert screen.text("way") != free
    screen.tap("Same again", "Roll 2")
    assert screen.text("way") == free


@pytest.mark.parametrize(
    ("kind", "taps"),
    [
        ("demolition", ["Units"]),
        ("special-roll", ["Units", "Special page", "Von der Heydte"]),
        ("misdirection", ["Units", "Special page", "Commando misdirection"]),
        ("fuel", ["Supply", "Fuel page"]),
        ("air-resupply", ["Allied resupply: more", "Supply", "By air page"]),
    ],
)
def test_a_roll_of_one_die_is_corrected_from_the_log(screen, kind, taps):
    screen.tap(*taps, "Roll 1", "Turn", "Next")
    (first,) = logged(screen, kind)
    reopen_from_the_log(screen)
    assert "Roll 1" in pressed(screen)
    screen.tap("Roll 6", "Save the correction")
    (second,) = logged(screen, kind)
    assert second != first


def test_the_depot_roll_is_corrected_by_another_face(screen):
    screen.tap("Depot roll 1", "Depot roll 3")
    assert (len(logged(screen, "depots")), [*screen.state.depots]) == (
        1,
        ["La Roche", "Bastogne", "Vielsalm"],
    )
