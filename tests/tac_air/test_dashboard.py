"""The dashboard, without a browser."""

import json
import re
from html import unescape
from pathlib import Path
from random import Random

import pytest

from assistant.games.tac_air.options import Options
from assistant.store.journal.game_file import import_game
from tests.dashboard_driver import Screen
from tests.tac_air.made_up import CHARTS, GAME

FIXTURE = Path(__file__).with_name("game-1.json")


@pytest.fixture
def screen(database):
    return Screen(database, "tac-air")


def switch_on(screen, *names):
    screen.tap("Games and settings", *(Options.model_fields[name].title for name in names))


def enter_charts(screen):
    for id, text in CHARTS.items():
        screen.dashboard.receive({"do": ["charts", "open", id]})
        screen.type("Paste the cells, with their headings", text)
        screen.tap("Preview the paste", "Import")


def test_a_combat_takes_two_taps_and_a_refusal_keeps_the_form(screen):
    screen.tap("Attack 6", "Defence 4")
    assert screen.text("answer") == "+2"
    screen.tap("Attack counter 1", "Disruption 2")
    assert "7.3.1.3" in screen.text("verdict")
    screen.tap("Disruption 1", "Artillery", "Artillery 3")
    assert (screen.text("answer"), screen.dashboard.open_game.saved) == ("+4", None)


def test_the_basic_game_drops_the_advanced_facts(screen):
    screen.tap("Attack 6", "Defence 4", "Attack counter 1", "Out of supply")
    switch_on(screen, "advanced")
    screen.tap("Combat")
    assert screen.text("answer") == "+2"
    assert {"Out of supply", "Artillery", "Counterbattery page"}.isdisjoint(
        each.name for each in screen.buttons()
    )


def test_the_turns_weather_reaches_the_calculators_and_lapses(screen):
    switch_on(screen, "time_and_weather")
    screen.tap("Turn", "Night", "Combat", "Attack 6", "Attack 5", "Defence 4")
    assert "9 against 3" in screen.text("verdict")
    screen.tap("Turn", "Go to turn 2", "Combat", "Attack 6", "Attack 5", "Defence 4")
    assert "11 against 4" in screen.text("verdict")


def test_a_second_face_corrects_the_roll_and_undo_takes_it_back(screen):
    enter_charts(screen)
    screen.tap("Turn", "Next step", "Combat", "Attack 6", "Defence 4", "Roll 1", "Roll 6")
    assert rolls(screen) == ["Combat: 6 against 4 is +2; roll 6: D3"]
    screen.tap("Undo")
    assert "Roll 1 at +2" in screen.text("result")
    screen.tap("Undo")
    assert (screen.text("result"), screen.text("answer")) == ("", "+2")


def rolls(screen):
    return [moment.outcome.headline for moment in screen.dashboard.open_game.line[2:]]


def test_same_again_keeps_the_forces_and_a_factor_starts_the_next_combat(screen):
    screen.tap("Turn", "Next step", "Combat", "Attack 6", "Defence 4", "Roll 1", "Same again")
    assert (screen.text("answer"), screen.text("result")) == ("+2", "")
    screen.tap("Roll 2", "Attack 3")
    assert screen.text("answer") == "?"
    screen.tap("Defence 2", "Roll 5")
    assert rolls(screen) == [
        "Combat: 6 against 4 is +2; roll 1",
        "Combat: 6 against 4 is +2; roll 2",
        "Combat: 3 against 2 is +1; roll 5",
    ]


def test_same_again_rolls_for_another_unit(screen):
    screen.tap("Turn", "Next step", "Units", "Disruption 2", "Roll 1", "Same again", "Roll 5")
    assert rolls(screen) == ["Removal roll 1: 1 level left", "Removal roll 5: 2 levels left"]


def test_a_new_game_opens_on_its_first_step_and_names_each_mission(screen):
    screen.tap("Games and settings", "Start")
    assert "Pact disruption removal" in screen.text("verdict")
    screen.tap("Go to step 3", "Open the track", "Air unit 22", "Mission AI")
    assert "Interdiction" in screen.text("order")


def test_an_order_shows_nowhere_until_it_is_revealed(screen, database):
    screen.tap("Flights", "Air unit 10", "Mission AI")
    screen.type("Target hex", "ZZ99")
    screen.tap("Seal the order")
    assert "no hex ZZ99" in screen.text("problem")
    screen.type("Target hex", "DD27")
    screen.type("Remark", "pelican")
    screen.tap("Seal the order")
    screen.type("Note", "walrus")
    screen.tap("Seal the note")
    pages = [screen.dashboard.screen.html]
    for name in ("Undo", "Undo", "Redo", "Redo", "Air unit 11", "Mission AI", "Close", "Turn", "Log"):
        screen.tap(name)
        pages.append(screen.dashboard.screen.html)
    assert [word for word in ("DD27", "pelican", "walrus", "AI 10") if word in "".join(pages)] == []
    again = Screen(database, "tac-air")
    again.tap("Flights", "Reveal the order for air unit 10")
    assert "AI 10-DD27 (pelican)" in again.text("paper")
    assert "walrus" not in again.dashboard.screen.html


def test_a_flight_misses_a_turn_and_the_track_advances_once_a_turn(screen):
    def box():
        return screen.state.track("pact")[0].box

    screen.tap("Flights", "Air unit 10", "Seal the order", "Turn", "Go to turn 2", "Flights", "Advance")
    assert (box(), "land last turn's" in screen.text("toast").lower()) == ("mission", True)
    screen.tap("Land them all", "Advance")
    assert (box(), "Advance" in [each.name for each in screen.buttons()]) == ("refuel", False)
    screen.tap("Turn", "Go to turn 3", "Flights", "Advance")
    assert box() == "ready"


def test_the_scenario_that_is_chosen_during_a_practice_game_is_the_one_that_starts(database):
    screen = Screen(database, "tac-air")
    screen.tap("Games and settings", "Try the practice game", "Games and settings")
    screen.choose("Scenario", "4. Hasty Attack")
    screen.tap("Start")
    assert (screen.state.scenario_number, screen.dashboard.open_game.is_practice) == (4, False)


def test_the_scenario_that_was_last_chosen_is_offered_during_a_practice_game(database):
    screen = Screen(database, "tac-air")
    screen.tap("Games and settings")
    screen.choose("Scenario", "4. Hasty Attack")
    screen.tap("Try the practice game")
    reloaded = Screen(database, "tac-air")
    assert reloaded.dashboard.open_game.is_practice
    reloaded.tap("Games and settings", "Start")
    assert reloaded.state.scenario_number == 4


def test_a_fifth_standoff_order_is_refused(screen):
    switch_on(screen, "standoff_weapons")
    screen.choose("Scenario", "9. Stalemate")
    screen.tap("Start", "Flights")
    for unit in (4, 5, 6, 7, 8):
        screen.tap(f"Air unit {unit}", "Mission DAS")
        screen.choose("Load", "Standoff")
        screen.tap("Seal the order")
    assert (len(screen.state.papers), "20.7.1" in screen.text("problem")) == (4, True)


def test_a_turn_has_ten_air_rounds_and_the_game_ends_with_its_scenario(screen):
    """Rule 3.0."""
    screen.tap("Turn", "Go to turn 8", *["Next step"] * 19)
    assert screen.state.when == (8, "air", 10)
    screen.tap("Next step", "Result")
    assert "The game is over" in screen.text("verdict")


def test_the_lab_asks_for_the_table_and_then_compares_and_sweeps(screen):
    screen.tap("Attack 6", "Defence 4", "Lab", "Copy from Combat")
    assert "Combat Results Table One" in screen.text("verdict")
    enter_charts(screen)
    screen.tap("Lab", "Pin", "Sweep page")
    for each in GAME.lab.inputs.values():
        screen.choose("Across", each.title)
        assert screen.text("answer") == "83%"


def test_the_map_shades_a_span_and_owns_up_to_blank_hexes(screen):
    screen.tap("Map", "Span tool")
    screen.tap_hex("Q15")
    assert "60 dashed" in screen.text("verdict")
    screen.tap("Terrain tool", "Paint rough", "37 hexes")
    screen.tap_hex("Q15")
    screen.tap("Reach tool")
    screen.tap_hex("Q15")
    assert screen.text("answer") == "18"


def test_the_map_shades_an_area_and_the_units_view_follows_a_chain_of_command(screen):
    screen.tap("Map", "Area tool")
    screen.tap_hex("Q15")
    screen.choose("Hexes around each tapped hex", "2")
    assert screen.text("answer") == "19"
    screen.tap("Units", "Command page")
    screen.choose("The unit is", "In another formation")
    assert screen.text("answer") == "No"


def test_a_version_1_export_with_every_kind_of_event_still_opens(screen):
    open_game = screen.dashboard.open_game
    open_game.resume(import_game(open_game.journals, FIXTURE.read_bytes()))
    state = screen.state
    assert len({moment.event.kind for moment in open_game.line}) == 15
    assert (state.scenario.title, state.when, state.first, state.month) == (
        "Hof Gap",
        (9, "initiative", 1),
        "nato",
        "may",
    )
    assert (state.returns, state.tally.ask(open_game.context).answer.score) == (((4, "nato", "supply"),), -1)
    assert [(paper.text, paper.is_revealed) for paper in state.papers] == [("SEAD 7", True)]


def test_random_taps_with_every_option_and_chart_never_fail(screen, caplog):
    enter_charts(screen)
    every = Options().but(**{name: True for name, value in Options() if value is False})
    screen.dashboard.open_game.choose_options_unsaved(every)
    random = Random(0)
    for view in ("Combat", "Air", "Move", "Units", "Flights", "Turn"):
        screen.dashboard.receive({"do": ["frame", "show_view", view.lower()]})
        for _ in range(40):
            actions = re.findall(
                r'data-do="([^"]*)"[^>]* type="button"(?![^>]* disabled)', screen.dashboard.screen.html
            )
            taps = (json.loads(unescape(each)) for each in actions)
            screen.dashboard.receive(
                {"do": random.choice([tap for tap in taps if tap[0] not in ("frame", "why")])}
            )
    assert [record.exc_info for record in caplog.records if record.exc_info] == []
    assert len(screen.dashboard.open_game.line) > 10
