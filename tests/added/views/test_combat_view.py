import pytest

from assistant.games.added.combat.events import Attacked
from assistant.games.added.counters import UnitChanged
from assistant.store.user_data.shelf import Shelf
from assistant.wargame.counters.piece_events import UnitsRostered
from tests.added.combat_rules import rules_text
from tests.added.west_rules import WEST_RULES
from tests.dashboard_driver import Screen


def start(screen):
    screen.tap("Games and settings", "Start")
    return screen.dashboard.open_game


def headlines(game):
    return [moment.outcome.headline for moment in game.line[1:]]


def names(screen):
    return {button.name for button in screen.buttons()}


def test_an_attack_is_rolled_and_corrected(screen):
    game = start(screen)
    screen.tap("Combat", "Attack 8", "Attack 5", "Defence 3", "River", "Rain")
    assert "6½ to 3 counts as 2:1, roll −1" in screen.text("verdict")
    assert "5 more points for 3:1 · 1 wasted" in screen.text("verdict")
    screen.tap("Roll 5")
    assert "The defenders retreat 1 hex." in screen.text("result")
    assert headlines(game) == ["Red attacks. 6½ against 3 at 2:1, roll 5: Dr"]
    screen.tap("Correct this attack", "River", "Other shift right", "Save the correction")
    assert headlines(game) == ["Red attacks. 13 against 3 at 5:1+, roll 5: D2r"]
    assert screen.dashboard.page.parts["combat"].read(game.line[-1].event)[0]["conditions"] == {"rain": 1}


PERCENTAGES, DIFFERENCES = "50%, 100%, 150%, 200%, 300%", "-2, 0, +2, +4, +6"
VERDICTS = {
    "odds": ("", "1:2, 1:1, 3:2, 2:1, 3:1", ["2 to 9 is below 1:2", "6 to 4 is 3:2", "9 to 1 counts as 3:1"]),
    "percentages": (
        "",
        PERCENTAGES,
        ["2 to 9 is below 50%", "7 to 4 counts as 150%", "9 to 1 counts as 300%"],
    ),
    "no floor": ("", "≤49%, 50%, 100%, 200%, 300%", ["2 to 9 counts as ≤49%", "2 to 4 is 50%"]),
    "nearest": ('rounding = "nearest"', PERCENTAGES, ["1 to 9 is below 50%", "8 to 3 counts as 300%"]),
    "differences": (
        'method = "differential"',
        DIFFERENCES,
        ["2 to 9 is below -2", "6 to 4 is +2", "7 to 4 counts as +2", "9 to 1 counts as +6"],
    ),
}


@pytest.mark.parametrize(("combat", "headings", "verdicts"), VERDICTS.values(), ids=VERDICTS)
def test_the_verdict_is_true_arithmetic_on_the_table_and_past_its_ends(database, combat, headings, verdicts):
    screen = Screen(database, Shelf(database).add(rules_text(combat, headings=headings)).id)
    for verdict in verdicts:
        attack, _, defence, *_ = verdict.split()
        screen.tap(f"Attack {attack}", f"Defence {defence}")
        assert verdict in screen.text("verdict")
        screen.tap("Clear the attack")


def test_an_attack_logged_elsewhere_is_shown_whatever_the_case_of_its_names(screen):
    given = {
        "attackers": [6],
        "defenders": [1],
        "side": "Blue",
        "terrain": ["HILLS"],
        "conditions": {"Rain": 1},
    }
    start(screen).record(Attacked.parse({"combat": given | {"roll": 3}}))
    screen.tap("Combat")
    assert "6 to 2 is 3:1, roll −1" in screen.text("verdict")


def test_a_forbidden_attack_has_no_dice_and_cannot_be_saved(screen):
    game = start(screen)
    screen.tap("Combat", "Attack 1", "Defence 3")
    assert "forbidden" in screen.text("verdict")
    assert "Roll 1" not in names(screen)
    screen.tap("Attack 1", "Roll 1", "Correct this attack", "Hills", "Save the correction")
    assert headlines(game) == ["Red attacks. 2 against 3 at 1:2, roll 1: A1r"]


def test_the_roster_gives_strengths_and_takes_only_the_losses_owed(screen):
    game = start(screen)
    game.record(UnitsRostered(units=(1, 9, 10)))
    screen.tap(
        "Combat", "Attack: 1st Tanks (8-5-6)", "Defence: A Company (2-3-4)", "Defence: B Company (2-3-4)"
    )
    screen.tap("Roll 5")
    assert headlines(game)[-1] == "Red attacks. 8 against 6 at 1:1, roll 5: EX"
    screen.tap("Flip A Company (2-3-4)")
    assert game.line[-1].event == UnitChanged(unit=9, fate="degraded")
    assert [name for name in names(screen) if name.startswith(("Flip", "Elim"))] == ["Flip 1st Tanks (8-5-6)"]
    screen.tap("Same again")
    assert "8 to 5" in screen.text("verdict")


def test_each_side_rolls_its_own_dice_and_a_condition_is_counted(database):
    screen = Screen(database, Shelf(database).add(WEST_RULES).id)
    screen.tap("Nato attacks", "Attack 4", "Defence 4", "Attacking air", "Attacking air: more")
    assert "Roll 0" not in names(screen)
    screen.tap("Roll 12")
    assert "Roll 12 at 2:1" in screen.text("result")


def test_the_least_file_works_and_says_what_it_lacks(database):
    screen = Screen(database, Shelf(database).add(rules_text(more="")).id)
    assert "Tables" not in names(screen)
    screen.tap("Attack: more")
    screen.type("Any other attack", "40")
    screen.submit("Any other attack")
    screen.tap("Defence 12", "Roll 7")
    assert "40 to 12 counts as 3:1+" in screen.text("verdict")
    assert {"Say what it means", "Add terrain"} <= names(screen)


def test_a_roll_on_another_table_is_logged_and_corrected(screen):
    game = start(screen)
    screen.tap("Tables", "Roll 4")
    assert headlines(game) == ["Weather, roll 4: fair"]
    screen.tap("Correct this roll", "Other modifier: more", "Save the correction")
    assert headlines(game) == ["Weather, roll 4: rain"]
