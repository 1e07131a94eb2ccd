"""A loaded Red Tide game fills in the air, the civilians, nuclear weapons and the other victories."""

import pytest

import assistant
from assistant import BadInput
from assistant.games.red_tide.air.events import AircraftAdded
from assistant.ui.games.red_tide.civilians.civilians_view import CiviliansView
from tests.api.test_game_questions import COMBINED, SOUTH, WEST, Table
from tests.red_tide.field import counter
from tests.red_tide.playing import BOARD, adjustment


def airfield(country):
    return next(hex for hex, facts in BOARD.hexes.items() if facts.airfield and facts.country == country)


def test_the_air_units_fill_in_bases_air_combat_and_drops(database):
    table, west, east = Table(database, WEST), airfield("west_germany"), airfield("east_germany")
    wings = [("us", 2, west), ("uk", 1, west), ("soviet", 0, east)]
    arrivals = [{"counter": {"nation": each, "modifier": plus}, "hex": hex} for each, plus, hex in wings]
    table.record(AircraftAdded.parse({"arrivals": arrivals}))
    game = table.load()
    assert game.ask("airbase", hex=west) == assistant.ask(WEST, "airbase", fixed_wing=2)
    assert game.ask("air-combat", units=[1, 2, 3], hex=east) == assistant.ask(
        WEST, "air-combat", nato_modifiers=[2, 1], pact_modifiers=[0], closer_base="pact"
    )
    zone = next(
        hex
        for hex, facts in BOARD.hexes.items()
        if (facts.terrain, facts.country) == (("clear",), "west_germany")
    )
    between = BOARD.grid.distance(zone, west) - 1
    assert game.ask("drop", hex=zone) == assistant.ask(WEST, "drop", side="pact", hexes_between=between)
    with pytest.raises(BadInput, match="units: no air unit in play has the id 9"):
        game.ask("air-combat", units=[9])


def test_the_pacts_counters_fill_in_civilians_and_threat(database):
    table, hex = Table(database, WEST), BOARD.grid.neighbours(BOARD.city("Kassel").hex)["SW"]
    table.put(hex, counter("soviet"))
    game = table.load()
    fleeing = game.ask("civilians")
    assert fleeing.answer.cities
    assert fleeing == table.page.part(CiviliansView).ruling()
    assert game.ask("civilian-move", hex="Kassel") == assistant.ask(
        WEST, "civilian-move", hex=BOARD.city("Kassel").hex, pact_units=[hex]
    )
    assert game.ask("threat") == assistant.ask(
        WEST, "threat", side="pact", units=[{"hex": hex, "allowance": 6}]
    )
    assert game.ask("threat", side="nato").answer.hexes == ()


def test_the_nuclear_record_fills_in_detonation_and_armageddon(database):
    table = Table(database, WEST)
    table.screen.tap("Nuclear")
    table.screen.type("Target hexes, one for each marker", "0729 0729")
    table.screen.tap("Aim")
    table.screen.tap("Launch the markers")
    game = table.load()
    assert game.ask("detonation", hex="Kassel") == assistant.ask(WEST, "detonation", side="pact", markers=2)
    assert game.ask("armageddon") == assistant.ask(
        WEST, "armageddon", side="pact", turn=1, markers=2, pact_points=game.points
    )
    with pytest.raises(BadInput, match="hex: no such nuclear marker waits in 0729"):
        game.ask("detonation", hex="Kassel", side="nato")


def test_the_other_victories_are_the_games_own(database):
    south, combined, west = (Table(database, title) for title in (SOUTH, COMBINED, WEST))
    for table in (south, combined):
        table.record(adjustment(3))
    assert south.load().ask("victory").answer.modifier == assistant.ask(SOUTH, "victory").answer.modifier + 3
    assert combined.load().ask("victory").answer.points == -42
    assert combined.load().ask("victory-roll", roll=6).answer == (
        assistant.ask(COMBINED, "victory-roll", roll=6, pact_points=-42).answer
    )
    west.play("options", options={"simplified_victory": True})
    assert "orange" in west.load().ask("victory").headline
    assert west.load().ask("victory").headline == west.load().ask("simplified-victory").headline
