"""What every game's attack form shares: a place and a note, and the forces that were used before."""

from typing import NamedTuple

import pytest

from tests.dashboard_driver import Screen


class Attack(NamedTuple):
    game: str
    view: str
    attackers: tuple[str, ...]
    defender: str
    again: str  # the button that offers the attackers again

    @property
    def taps(self):
        return (*self.attackers, self.defender, "Roll 4")


ATTACKS = [
    Attack(
        "red-tide-west",
        "Combat",
        ("Attack 9", "Attack 4", "Attack: Polish", "Attack support 1"),
        "Defence 3",
        "Attack: use Soviet 9, Polish 4 with support 1 again",
    ),
    Attack("iron-tide", "Combat", ("Attack 9", "Attack 4"), "Defence 3", "Attack: use 9, 4 again"),
    Attack(
        "red-storm-rising",
        "Attack",
        ("Attacker 5", "Armour", "Attacker's artillery"),
        "Defender 3",
        "Attacker: use 5 armour + artillery again",
    ),
    Attack("tac-air", "Combat", ("Attack 5", "Attack 4"), "Defence 3", "Attack: use 5, 4 again"),
]
pytestmark = pytest.mark.parametrize("attack", ATTACKS, ids=lambda attack: attack.game)


@pytest.fixture
def screen(database, attack):
    screen = Screen(database, attack.game)
    screen.tap("Games and settings", "Start", attack.view)
    return screen


def rolls(screen):
    return [each for each in screen.dashboard.open_game.line if each.event.is_roll]


def test_a_place_and_a_note_reach_the_log_and_the_report_and_no_other_attack(screen, attack):
    screen.type("Place", " Hill  <9> ")
    screen.type("Note for the log", "The second try")
    screen.tap(*attack.taps, "Same again")
    assert screen.field("Place").attributes["value"] == ""
    screen.tap("Roll 4", "Log")
    first, second = rolls(screen)
    assert first.outcome.headline == f"At Hill <9>: {second.outcome.headline}. Note: The second try"
    assert first.outcome.headline in screen.text("moment")
    assert not {"place", "note"} & second.event.as_json().keys()
    screen.tap("After-action report")
    assert "At Hill &lt;9&gt;: " in screen.downloads[-1][1]


def test_a_correction_keeps_the_place_and_can_add_a_note(screen, attack):
    screen.type("Place", "The ford")
    screen.tap(*attack.taps, "Log")
    screen.tap(f"Correct: {rolls(screen)[0].outcome.headline}")
    assert screen.field("Place").attributes["value"] == "The ford"
    screen.type("Note for the log", "At dawn")
    screen.tap("Save the correction")
    assert [each.event.remarks for each in rolls(screen)] == [{"place": "The ford", "note": "At dawn"}]


def test_a_note_that_is_too_long_is_refused_and_kept(screen, attack):
    screen.type("Note for the log", "x" * 161)
    screen.tap(*attack.taps)
    assert (screen.text("problem") or screen.text("toast"), rolls(screen)) == (
        "Note: the limit is 160 characters.",
        [],
    )
    assert len(screen.field("Note for the log").attributes["value"]) == 161


def test_a_force_in_the_log_is_one_tap_on_any_device_until_it_is_undone(screen, database, attack):
    screen.tap(*attack.taps)
    other = Screen(database, attack.game, device="phone")
    other.tap(attack.view)
    other.double_tap(attack.again)
    other.tap(attack.defender, "Roll 4")
    first, second = rolls(other)
    assert first.event == second.event
    other.tap("Undo", "Undo")
    assert attack.again not in [each.name for each in Screen(database, attack.game).buttons()]


def test_with_no_game_open_the_page_remembers_the_force(database, attack):
    screen = Screen(database, attack.game)
    screen.tap(attack.view, *attack.taps)
    first = screen.text("verdict")
    screen.tap(attack.again, attack.defender, "Roll 4")
    assert screen.text("verdict") == first
