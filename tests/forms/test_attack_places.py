"""What Iron Tide's and Tac Air's attacks take from the owner's board, and Iron Tide's nations."""

from assistant.boards.corrections import HexCorrection
from assistant.games.tac_air.movement.terrain import DEFENCE, TERRAIN_CHART
from tests.dashboard_driver import Screen


def playing(database, game, *terrain):
    """Starts a game, and names as the attack's place a hex with that terrain, which is returned too."""
    screen = Screen(database, game)
    screen.tap("Games and settings", "Start", "Combat")
    open_game = screen.dashboard.open_game
    hex = next(iter(open_game.context.board.grid.hexes))
    open_game.correct(HexCorrection(hex=hex, terrain=terrain))
    screen.type("Place", hex)
    return screen, hex


def logged(screen):
    return screen.dashboard.open_game.line[-1].event


def test_iron_tide_takes_a_town_from_the_board(database):
    screen, hex = playing(database, "iron-tide", "woods", "town")
    screen.tap(f"Use the terrain of {hex}", "Attack 9", "Defence 3", "Roll 7")
    assert (logged(screen).combat.town, logged(screen).place) == (True, hex)


def test_iron_tides_nation_is_the_newest_counters_and_the_nexts(database):
    screen, _ = playing(database, "iron-tide", "clear")
    screen.tap("Attack 9", "Defence 3", "Defence 2", "Defence: British", "Defence: armor battalion")
    screen.tap("Defence 1", "Roll 7")
    assert [unit.nation for unit in logged(screen).combat.defenders] == ["us", "uk", "uk"]


def test_tac_air_gives_each_defender_the_owners_modifier_for_the_hex(database):
    screen, hex = playing(database, "tac-air", "woods")
    screen.tap("Charts", f"Edit {TERRAIN_CHART.title}")
    screen.type(f"Woods: {DEFENCE}", "2")
    screen.tap("Keep the chart", "Combat", "Attack 7", "Defence 3", "Defence 2")
    screen.tap(f"Use the terrain of {hex}", "Roll 4")
    assert [unit["terrain_modifier"] for unit in logged(screen).given["defenders"]] == [2, 2]
