"""The rolls for the month, the weather and a repair: each is one entry, which can be corrected."""

import pytest

from assistant.games.tac_air.options import Options
from tests.dashboard_driver import Screen
from tests.tac_air.test_dashboard import switch_on

WEATHER = "\n".join(  # made up
    [
        "Month,Rolls," + ",".join(f"Turn {turn}" for turn in range(1, 9)),
        "March,11" + ",13 D 33" * 8,
        "May,31 to 33" + ",13 D 33" * 8,
    ]
)


@pytest.fixture
def screen(database):
    screen = Screen(database, "tac-air")
    screen.dashboard.receive({"do": ["charts", "open", "tac-air-weather"]})
    screen.type("Paste the cells, with their headings", WEATHER)
    screen.tap("Preview the paste", "Import")
    switch_on(screen, "time_and_weather")
    screen.tap("Start")
    return screen


def kinds(screen):
    return [moment.event.kind for moment in screen.dashboard.open_game.line[1:]]


def corrections(screen):
    screen.tap("Log")
    return [each.name for each in screen.buttons() if each.name.startswith("Correct:")]


def roll_weather(screen, fog, clouds):
    screen.type("Fog roll", fog)
    screen.type("Cloud roll", clouds)
    screen.tap("Set the weather")


def test_a_month_roll_is_corrected_in_place(screen):
    screen.type("Month roll", "32")
    screen.tap("Find the month")
    assert "Rolled 32: May" in screen.text("finding")
    screen.tap("Correct this month")
    screen.type("Month roll", "37")
    screen.tap("Find the month")
    assert "11 to 66" in screen.text("problem")
    screen.type("Month roll", "33")
    screen.tap("Find the month", "Save the correction")
    assert (kinds(screen), screen.dashboard.open_game.line[-1].event.roll) == (["month"], 33)


def test_a_weather_roll_is_corrected_from_the_log_a_step_later(screen):
    screen.choose("Month", "March")
    roll_weather(screen, "66", "11")
    assert screen.state.sky.clouds
    screen.tap("Next step")
    (correct,) = corrections(screen)
    screen.tap(correct)
    roll_weather(screen, "66", "66")
    assert screen.state.sky.clouds
    screen.tap("Save the correction")
    assert (screen.state.sky.clouds, kinds(screen).count("weather")) == (False, 1)


def test_weather_that_is_tapped_in_has_no_roll_to_correct(screen):
    screen.tap("Fog")
    assert (kinds(screen), corrections(screen)) == (["weather"], [])


def test_a_corrected_repair_takes_back_the_repair(screen):
    screen.tap("Games and settings", Options.model_fields["replacements"].title, "Flights")
    number = screen.state.track("pact")[0].number
    unit = f"Air unit {number}"
    screen.tap("Pact", unit, "To Recovery", unit, "Half flight", unit, "Keep it here for repair")
    screen.tap("Advance", unit, "Repair roll 1")
    first = screen.state.track("pact")[0].half_flight
    screen.tap("Correct this repair", "Rolled for repair 6", "Save the correction")
    assert (screen.state.track("pact")[0].half_flight, kinds(screen).count("repair")) == (not first, 1)


def test_a_second_weather_roll_in_a_turn_needs_overruling(screen):
    screen.choose("Month", "March")
    assert "Roll anyway" not in screen.text("fold")
    roll_weather(screen, "66", "11")
    screen.tap("Clouds")
    assert "already set" in screen.text("finding")
    assert "Roll anyway" in screen.text("fold")
    roll_weather(screen, "11", "66")
    assert screen.state.sky.fog


def test_a_second_repair_roll_in_a_turn_needs_overruling(screen):
    screen.tap("Games and settings", Options.model_fields["replacements"].title, "Flights")
    unit = f"Air unit {screen.state.track('pact')[0].number}"
    screen.tap("Pact", unit, "To Recovery", unit, "Half flight", unit, "Keep it here for repair")
    screen.tap("Advance", unit)
    assert "Roll anyway" not in screen.text("fold")
    screen.tap("Repair roll 6", unit)
    assert "had this turn's roll" in screen.text("finding")
    assert "Roll anyway" in screen.text("fold")
    screen.tap("Repair roll 1")
    assert kinds(screen).count("repair") == 2
