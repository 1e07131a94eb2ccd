"""South's variable reinforcements come from the sea (3.2)."""

from assistant.games.red_tide.air.events import AirArrival, AircraftAdded
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import AirCounter
from tests.dashboard_driver import Screen
from tests.opponent.red_tide_positions import started, units
from tests.red_tide.field import counter
from tests.red_tide.theatre import SOUTH


def arrived(database, waiting):
    """Returns the screen in NATO's step 7 of turn 2, once the one waiting counter has made its roll."""
    screen = Screen(database, SOUTH)
    screen.dashboard.open_game.start("Made up", Compound(parts=(started(SOUTH, turn=2, step=7), waiting)))
    screen.dashboard.keep_up()
    screen.tap("Turn", "Arrival roll 1")
    return screen


def test_a_marine_that_is_tapped_among_the_reinforcements_lands_on_a_coast(database):
    screen = arrived(database, units((counter("us", kind="marine", variable=True), None)))
    screen.tap("Map", str(screen.state.position.unit(1)))
    screen.tap_hex("2110")
    assert "A landing needs an open coastal hex" in screen.text("warnings")
    screen.tap_hex("3609")
    assert screen.state.position.unit(1).hex == "3609"


def test_the_6th_fleet_arrives_at_sea_and_is_offered_airfields_only_afterwards(database):
    fleet = AirCounter(nation="us", variable=True)
    screen = arrived(database, AircraftAdded(arrivals=(AirArrival(counter=fleet),)))
    airfield = "Base it at 3307, Aviano"
    screen.tap("Air", "Bases page", f"More for {fleet}")
    assert airfield not in [each.name for each in screen.buttons()]
    screen.type("In hex", "3512")
    screen.tap("Base it", f"More for {fleet}")
    assert screen.state.position.air_unit(1).hex == "3512"
    screen.tap(airfield)
    assert screen.state.position.air_unit(1).hex == "3307"
