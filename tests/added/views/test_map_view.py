from base64 import b64decode
from xml.etree import ElementTree

import pytest

from assistant.games.added.game import game_from
from assistant.games.added.reading import example_text
from assistant.store.user_data.shelf import Shelf
from assistant.ui.framework.tabs import MAP
from assistant.ui.games.added.map.map_view import map_spec
from assistant.ui.games.added.map.paints import palette_of, side_colours
from assistant.ui.map import svg
from tests.dashboard_driver import Screen

LEAST = """
format = "tabletop-assistant-rules"
version = 1
id = "least"
title = "Least"
sides = ["north", "south"]
[combat]
dice = "1d6"
table = '''
roll, 1:1, 2:1
1-3,  AE,  DE
4-6,  DE,  DE
'''
"""
ODD_TERRAIN = """
[terrain]
"light woods" = { cost = 2 }
"heavy woods" = { cost = 3, colour = "#336633" }
"<b>&{x}" = { cost = 1 }
wire = { cost = "+1" }
"""


def opened(database, text):
    return Screen(database, Shelf(database).add(text).id)


def put(screen, start, to):
    screen.tap("Counters tool")
    screen.tap_hex(start)
    screen.tap("Put elsewhere")
    screen.tap_hex(to)


def add(screen, hex, name, side, front):
    screen.tap("Counters tool")
    screen.tap_hex(hex)
    screen.type("Name", name)
    screen.tap(side)
    screen.type("Front", front)
    screen.tap("Add the counter")


def test_the_counters_stand_on_the_map_before_a_game_is_saved(screen):
    assert not screen.dashboard.open_game.saved
    assert [str(unit) for unit in screen.state.position.stack("0202")] == ["1st Tanks (8-5-6)"]


def test_an_attack_is_played_to_its_advance_and_undone_as_one(screen):
    screen.tap("Map")
    put(screen, "0202", "0602")
    before = screen.state.position
    screen.tap("Attack tool")
    screen.tap_hex("0703", "0602")
    assert "8 against 4, town" in screen.text("verdict")
    assert "is not for attacks" in screen.text("warnings")
    screen.tap("Attack anyway", "Rain", "Roll 6")
    assert "Blue retreats A Company" in screen.text("decision")
    screen.tap_hex("0803")
    screen.tap("Advance 1st Tanks (8-5-6)")
    assert [screen.state.position.unit(id).hex for id in (1, 9)] == ["0703", "0803"]
    assert screen.state.taken["Northbridge"] == "red"
    screen.tap("Undo")
    assert screen.state.position == before


def test_a_reinforcement_is_due_in_its_sides_step_of_movement(screen):
    screen.tap("Turn")
    assert "Guards" not in screen.text("cited")
    screen.tap("Next step", "Next step", "Next step", "Next turn", "Next step")
    due = screen.dashboard.open_game.game.due_now(screen.state, screen.dashboard.open_game.context)
    assert [each.text for each in due[1:]] == ["Red brings on Guards (6-5-4) at 0103"]


def test_the_finder_knows_the_places(screen):
    screen.tap("Map")
    screen.type("Find a hex or a place", "kest")
    screen.tap("Find", "Tap 1003")


def test_the_least_file_takes_counters_with_one_strength_and_an_attack(database):
    screen = opened(database, LEAST)
    screen.tap("Map", "Terrain tool")
    screen.tap_hex("0505")
    assert "nothing to paint" in screen.text("prompt")
    add(screen, "0505", "Left", "North", "6-4")
    add(screen, "0506", "Right", "South", "3-4")
    assert [str(unit) for unit in screen.state.position.units.values()] == ["Left (6-4)", "Right (3-4)"]
    screen.tap("Attack tool")
    screen.tap_hex("0506", "0505")
    screen.tap("Attack anyway", "Roll 1")
    assert "no losses or retreats for DE" in screen.text("orders")
    screen.tap("Roster")
    assert "Left (6-4)" in screen.text("roster-unit")


def test_any_name_of_terrain_can_be_painted_and_drawn(database):
    screen = opened(database, LEAST + ODD_TERRAIN)
    screen.tap("Map", "Terrain tool")
    for brush, hex in (("light woods", "0101"), ("wire", "0101"), ("<b>&{x}", "0102")):
        screen.tap(f"Paint {brush}")
        screen.tap_hex(hex)
    game, board = screen.dashboard.open_game.game, screen.dashboard.open_game.context.board
    assert [board.hexes[hex].terrain for hex in ("0101", "0102")] == [("light woods", "wire"), ("<b>&{x}",)]
    drawn = ElementTree.fromstring(b64decode(map_spec(game).board_picture(board).partition(",")[2]))
    assert "{x}" not in drawn[0].text


@pytest.mark.parametrize("text", [LEAST + ODD_TERRAIN, example_text()], ids=["odd", "example"])
def test_no_terrain_or_side_is_told_by_colour_alone(text):
    rules = game_from(text).start.rules
    paints = [*palette_of(rules).grounds.values(), *palette_of(rules).features.values()]
    assert len({paint.sign for paint in paints}) == len(paints) > 3
    assert len(set(side_colours(rules).values())) == 2


def test_a_wrong_roll_is_corrected_and_the_counters_follow(screen):
    screen.tap("Map")
    put(screen, "0202", "0604")
    screen.tap("Attack tool")
    screen.tap_hex("0705", "0604")
    screen.tap("Attack anyway", "Roll 3")  # an exchange of one step each
    assert [screen.state.position.unit(id).steps for id in (1, 11)] == [1, 1]
    screen.tap("Correct this attack", "Roll 2", "Save the correction")
    assert [screen.state.position.unit(id).steps for id in (1, 11)] == [2, 2]
    assert screen.state.attacked == {"0705"}


def test_an_attack_on_a_lettered_grid(database):
    rules = '[results]\nDE = { defender_loss = "all" }\n[map]\ncolumns = [1, 6]\nrows = [1, 6]\n'
    screen = opened(database, f'{LEAST}{rules}numbering = "lettered"\n')
    screen.tap("Map")
    add(screen, "C3", "Left", "North", "6-4")
    add(screen, "C4", "Right", "South", "3-4")
    screen.tap("Attack tool")
    screen.tap_hex("C4", "C3")
    screen.tap("Attack anyway", "Roll 1", "Advance Left (6-4)")
    assert [unit.hex for unit in screen.state.position.units.values()] == ["C4", None]


@pytest.mark.parametrize(
    ("key", "around"),
    [
        ("rows_reversed", ["0304", "0404", "0403", "0302", "0203", "0204"]),
        ("columns_reversed", ["0302", "0202", "0203", "0304", "0403", "0402"]),
    ],
)
def test_a_map_may_count_from_the_bottom_or_the_right(database, key, around):
    screen = opened(database, f"{LEAST}[map]\ncolumns = [1, 6]\nrows = [1, 5]\n{key} = true\n")
    grid = screen.dashboard.open_game.context.board.grid
    assert list(grid.neighbours("0303").values()) == around  # clockwise from the top
    assert [(grid.column(hex), grid.row(hex)) for hex in ("0104", "0205")] == [(1, 4), (2, 5)]
    west, south, east, north = svg.bounds(grid)
    assert all(west < x < east and south < y < north for x, y in map(grid.centre, grid.hexes))
    screen.tap("Map")
    add(screen, "0104", "Left", "North", "6-4")
    assert screen.state.position.unit(1).hex == "0104"


@pytest.mark.parametrize(("size", "zoom"), [((900, 746), 6), ((360, 300), 5.5)])
def test_a_small_map_opens_as_large_as_its_pane_allows(screen, size, zoom):
    screen.tap("Map")
    pane = screen.adapters.panes.map
    pane.size = size
    pane.measured()
    assert pane.zoom == zoom


@pytest.fixture
def seated(screen, database):
    """Red's device and Blue's, when Red has rolled a retreat for Blue."""
    screen.tap("Map")
    put(screen, "0202", "0602")
    blue = Screen(database, "two-bridges", device="phone", role="player")
    for each, side in ((screen, "red"), (blue, "blue")):
        each.dashboard.open_game.seat.take(side)
    screen.tap("Attack tool")
    screen.tap_hex("0703", "0602")
    screen.tap("Attack anyway", "Rain", "Roll 6")
    blue.dashboard.keep_up()
    blue.tap("Map", "Attack tool")
    return screen, blue


def offered(screen):
    screen.dashboard.keep_up()
    return {button.name for button in screen.buttons()}


def test_a_seated_side_makes_its_own_choices(seated):
    red, blue = seated
    assert "To 0803" not in offered(red)
    assert "their own device" in red.text("hint")
    red.tap_hex("0803")
    assert red.state.position.unit(9).hex == "0703"
    blue.tap("To 0803")
    assert "No advance" in offered(red) - offered(blue)
    red.tap("Advance 1st Tanks (8-5-6)")
    assert [red.state.position.unit(id).hex for id in (1, 9)] == ["0703", "0803"]


def test_a_correction_passes_the_other_sides_choice_to_its_device(seated):
    red, blue = seated
    blue.tap("To 0803")
    red.dashboard.keep_up()
    red.tap("No advance", "Correct this attack", "Rain", "Roll 5", "Save the correction")
    assert red.state.position.unit(9).hex == "0703"
    assert "To 0803" in offered(blue) - offered(red)


def test_each_step_opens_its_own_tool_once(screen):
    def open_tool():
        return screen.dashboard.page.view_at(MAP).tool.title

    screen.tap("Games and settings", "Play it on the screen", "Next step")
    assert (screen.state.this_step.does, open_tool()) == ("combat", "Attack")
    screen.tap("Range tool")
    assert open_tool() == "Range"
    screen.tap("Next step")
    assert (screen.state.this_step.does, open_tool()) == ("movement", "Move")
