"""A learner who leaves the coach's path in Iron Tide's and Tac Air's practice games."""

import pytest

from assistant import BadInput
from assistant.ui.framework.tap_loop import FAULT
from assistant.wargame.turn import going_on
from tests.dashboard_driver import Screen

ALONE = "Play on without the coach"


def guided_until(database, title, words):
    """Returns the guided game at the first lesson whose plan has these words. Each choice is the first."""
    screen = Screen(database, title, query={"view": "games"})
    screen.tap("Start the guided game")
    game, coach = (
        screen.dashboard.open_game,
        screen.dashboard.page.view_at(screen.dashboard.page.tabs["map"]).tool,
    )
    while words not in (now := coach.lesson).plan:
        if now.asked:
            game.record(now.asked.event(now.asked.decision.options[0].key), game.history[-1].number)
        elif now.roll:
            game.record(now.roll.event(2))
        else:
            game.record(now.deed[1] if now.deed else going_on(game.game, game.state))
    screen.tap("Map")
    return screen


def tap_starting(screen, start):
    screen.press(next(each for each in screen.buttons() if each.name.startswith(start)))


def headline(screen):
    return screen.dashboard.open_game.history[-1].outcome.headline


def test_a_tac_air_counter_is_moved_by_hand(database):
    screen = guided_until(database, "tac-air", "Move Wolf")
    screen.tap(ALONE)
    screen.tap_hex("Q11", "Q13", "Q13")
    assert headline(screen) == "Wolf moves to Q13"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("title", "hexes"), [("iron-tide", ("0409", "0408", "0406")), ("tac-air", ("Q11", "Q13", "Q15"))]
)
def test_every_tool_takes_taps_on_the_practice_map(database, title, hexes):
    screen = guided_until(database, title, "Move Wolf")
    screen.tap(ALONE)
    for tool in [each.name for each in screen.buttons() if each.name.endswith(" tool")]:
        screen.tap(tool)
        for hex in hexes:
            screen.tap_hex(hex)
            assert FAULT not in screen.text("problem") + screen.text("toast"), (tool, hex)
            assert "no row" not in screen.text("map-panel"), (tool, hex)


def test_a_tool_that_cannot_be_drawn_leaves_the_others(database, monkeypatch):
    screen = Screen(database, "tac-air", query={"view": "games"})
    screen.tap("Try the practice game")

    def refuse():
        raise BadInput("", "this cannot be drawn")

    monkeypatch.setattr(
        screen.dashboard.page.view_at(screen.dashboard.page.tabs["map"]).tools["Range"], "draw", refuse
    )
    screen.tap("Range tool")
    assert "This cannot be drawn" in screen.text("map-panel")
    screen.tap("Move tool")
    assert "Tap a counter" in screen.text("map-panel")


def test_an_attack_is_corrected_from_the_log_while_the_coach_is_on(database):
    screen = guided_until(database, "iron-tide", "Attack 0605")
    screen.tap("Log")
    tap_starting(screen, "Correct: At 0406")
    assert screen.button("Save the correction")
    screen.tap("Cancel", "Show the Allies' zones of control")
    assert "Attack 0605" in screen.text("coach")


def test_an_air_unit_strikes_once_whatever_is_done_before_it_lands(database):
    screen = guided_until(database, "tac-air", "attacks only once")
    screen.tap("Roster")
    tap_starting(screen, "Fox")
    screen.tap("Non-moving side", "Map", "Land the air unit")
    assert headline(screen).startswith("Pact air 1: Recovery")
    assert "attacks only once" not in screen.text("coach")


def test_a_combat_is_logged_at_the_hex_of_its_defender(database):
    screen = guided_until(database, "tac-air", "Attack Birch")
    screen.tap("Roll 2", "Stay, at D2")
    assert headline(screen).startswith("At S16:")
    screen.tap(ALONE, "Attack tool")
    screen.tap_hex("P15", "P14", "Q15", "P15")  # Ash is picked first, and then gives way to Oak
    screen.tap("Roll 1")
    assert headline(screen).startswith("At Q15:")


def test_a_unit_that_is_eliminated_leaves_the_draft_of_an_iron_tide_attack(database):
    screen = Screen(database, "iron-tide", query={"view": "games"})
    screen.tap("Try the practice game", "Roster")
    tap_starting(screen, "Lynx")
    screen.tap("Put on the roster", "Combat", "Attack: Lynx (3-10)", "Defence 1")
    assert screen.text("verdict").startswith("3:1")
    screen.tap("Roster", "Eliminate", "Combat")
    assert screen.text("verdict").startswith("?")
    screen.tap("Undo")
    assert screen.text("verdict").startswith("3:1")


def test_the_counter_form_writes_initials_in_capitals(database):
    screen = Screen(database, "iron-tide", query={"view": "games"})
    screen.tap("Try the practice game", "Roster")
    assert {"US", "UK", "10 SS"} <= {each.name for each in screen.elements if each.tag == "option"}


def test_the_draft_of_an_iron_tide_attack_follows_a_roster_units_supply(database):
    screen = Screen(database, "iron-tide", query={"view": "games"})
    screen.tap("Try the practice game", "Roster")
    tap_starting(screen, "Lynx")
    screen.tap("Put on the roster", "Combat", "Attack: Lynx (3-10)", "Defence 1", "Roster")
    (cutting_off,) = (each.name for each in screen.buttons() if each.name.endswith("Out of supply"))
    screen.tap(cutting_off, "Combat")
    assert not screen.text("verdict").startswith(("3:1", "?"))
    screen.tap("Undo")
    assert screen.text("verdict").startswith("3:1")
