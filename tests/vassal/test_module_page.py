import json
from pathlib import Path

import pytest

from assistant.boards.fit import fit_grid
from assistant.core.errors import BadInput
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.games.red_tide.setting_up.deployments import Deployed, deployed
from assistant.store.database import Database
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.user_data.tray import Trays
from assistant.store.user_data.user_data import UserData
from tests.dashboard_driver import Screen
from tests.vassal.modules import (
    SOUTH_SIZE,
    board,
    hexes,
    map_of,
    module,
    slot,
    south_grid,
    south_module,
    south_pixel,
    tag,
)

SOUTH = "red-tide-south"


@pytest.fixture
def database(tmp_path):
    return Database(tmp_path / "data")


def opened(database, data=None, game=SOUTH):
    screen = Screen(database, game)
    screen.tap("My copy")
    if data:
        screen.upload("Choose a module", "game.vmod", data)
    return screen


def enter(screen, *figures):
    for each in figures:
        screen.type("Figures", each)
        screen.submit("Figures")


def units(screen):
    return [(each.counter.name, each.hex, each.degraded) for each in screen.state.position.units.values()]


def test_a_module_gives_the_board_the_counters_and_set_ups_that_outlast_it(database):
    screen = opened(database, south_module())
    assert "840 of its 924 labels are hexes of Red Tide South" in screen.text("finding")
    screen.tap("Import the board and counters")
    (sheet,), grid = Pictures(database).sheets(SOUTH), screen.dashboard.context.board.grid
    assert fit_grid(grid, sheet.taps).to_pixels([grid.centre("4011")])[0] == pytest.approx(
        south_pixel("4011"), abs=1
    )

    screen = opened(database)  # a reload, with no module
    screen.tap("Place it in this game")
    assert "First enter the figures of this set-up's counters" in screen.text("problem")
    enter(screen, "10-8")
    assert "as in 10.8.6.5.4.6, not '10-8'" in screen.text("problem")
    enter(screen, "10.8.6.5.4.6", "1-2-3")
    screen.choose("Set-up", "Late start")
    screen.tap("Place it in this game")
    placed = [("1 Tank", "5205", True), ("Militia", "5305", False), ("Militia", "5306", False)]
    assert units(screen) == placed

    screen.tap("NATO")
    enter(screen, "6 7 6")
    screen.choose("Kind", "Air: fixed-wing")
    enter(screen, "2 1")
    assert "4 of 4 entered" in screen.text("heading")
    screen.tap("Place it in this game")
    assert units(screen) == [*placed, ("Ariete", None, False)]
    screen.tap("Place it in this game")
    assert "already in this game" in screen.text("problem")
    screen.choose("Set-up", "At the start")
    screen.tap("Place it in this game")
    assert units(screen) == [*placed, ("Ariete", "3008", False)]
    screen.tap("Undo", "Undo", "Undo")
    assert units(screen) == []

    screen.upload("Choose a module", "again.vmod", south_module())
    screen.tap("Import the board and counters", "1 Tank, 10-8-6 5-4-6")
    enter(screen, "9-8-6-1 5-4-6-0")
    tank, militia, ariete = UserData(database).counters(SOUTH).values()
    assert (tank["front"]["attack"], tank["front"]["support"], tank["hex"]) == (9, 1, "5404")
    assert (militia["nation"], militia["back"], ariete["nation"]) == ("soviet", None, "italian")
    (jets,) = UserData(database).counters(f"{SOUTH} air").values()
    assert (jets["name"], jets["nation"], jets["shift"], jets["modifier"]) == ("Jets", "italian", 2, 1)


def test_without_numbering_it_falls_back_on_taps_which_then_place_the_set_up(database):
    more = [slot(f"<i>Corps {number}", "../../gone.png") for number in range(30)]
    screen = opened(database, south_module(tag("mod.Grid"), more))
    screen.choose("Map", "Main")
    assert "own program code, 'mod.Grid'" in screen.text("finding")
    screen.tap("Import it and fit the grid")
    picture = screen.dashboard.page.parts["photo"]._editor.draft.picture
    assert (picture.width, picture.height) == SOUTH_SIZE

    screen.tap("VASSAL page", "Later counters")
    assert "13–24 of 34" in screen.text("reading")
    assert "1 picture could not be read" in screen.text("hint")
    screen.type("Find counters", "nato corps 29")
    assert screen.text("faces") == "No picture <i>Corps 29 NATO"
    screen.type("Find counters", "tank")
    enter(screen, "10-8-6")
    screen.tap("Place it in this game")
    assert "line it up by tapping four hexes" in screen.text("problem")
    taps = {hex: south_pixel(hex) for hex in ("2000", "6100", "2019", "6119")}
    Pictures(database).lay(SOUTH, MapSheet(name="South", picture=picture, taps=taps))
    screen.tap("Place it in this game")
    assert units(screen) == [("1 Tank", "5404", False)]


def test_another_game_gets_the_board_and_a_bad_file_changes_nothing(database):
    screen = opened(database, b"PK, and no more", "tac-air")
    assert "Could not import game.vmod: this VASSAL module is damaged" in screen.text("problem")
    assert "counters and set-ups are left out" in screen.text("card")
    assert not database.path.parent.exists()
    lettered = board(south_grid(hType="A", hOff=0, vOff=1))
    data = module(map_of(lettered), tag("mod.Dice"), slot("A"), size=SOUTH_SIZE, files={"../../out": "x"})
    screen.upload("Choose a module", "game.vmod", data)
    assert "program code (mod.Dice)" in screen.text("hint")
    screen.tap("Import the board", "Check the fit")
    assert len(Pictures(database).sheets("tac-air")) == 1
    assert Trays(UserData(database)).tray("tac-air") is None


def test_version_1_opens_and_a_newer_one_is_refused_by_name(database):
    user_data, stored = (
        UserData(database),
        json.loads((Path(__file__).parents[1] / "fixtures/tray-1.json").read_text()),
    )
    for name, value in stored.items():
        user_data.remember(SOUTH, name, value)
    trays = Trays(user_data)
    assert [(spot.hex, spot.flipped) for spot in trays.tray(SOUTH).set_ups[0].spots] == [
        ("5205", True),
        (None, False),
    ]
    assert trays.links(SOUTH) == {"0123456789abcdef": 17}
    user_data.remember(SOUTH, "tray", stored["tray"] | {"version": 2})
    with pytest.raises(BadInput, match="format version 2"):
        trays.tray(SOUTH)


def test_a_set_up_follows_a_corrected_fit_and_a_counter_with_no_room_waits(database):
    screen = opened(database, south_module())
    screen.tap("Import the board and counters")
    (sheet,) = Pictures(database).sheets(SOUTH)
    a_row_lower = {str(int(hex) + 1): south_pixel(hex) for hex in ("2000", "6100", "2018", "6118")}
    Pictures(database).lay(SOUTH, sheet.but(taps=a_row_lower))
    enter(screen, "10-8-6")
    screen.tap("Place it in this game")
    assert units(screen) == [("1 Tank", "5405", False)]

    enemy = Counter.parse({"nation": "us", "kind": "armor", "front": {"movement": 6}})
    jets = AirCounter(nation="us")
    wanted = [
        Deployed(1, enemy, "5405"),
        Deployed(2, jets, "5405"),
        Deployed(3, enemy, "5406", degraded=True),
    ]
    event = deployed(screen.state, screen.dashboard.context, "Test", wanted)
    assert event.headline == "Test: 1 counter set up, and 2 waiting to enter; 5405 would not take 2 counters"
    assert [each.hex for each in event.fold(screen.state).position.pieces.values()] == [
        "5405",
        None,
        "5406",
        None,
    ]


def test_a_second_tap_on_keep_or_skip_does_not_act_on_the_next_counter(database):
    screen = opened(database, south_module())
    screen.tap("Import the board and counters")
    screen.type("Figures", "10-8-6")
    for name, shown in (("Keep", "Militia"), ("Skip", "Ariete")):
        button = next(each for each in screen.buttons() if each.name == name)
        screen.press(button)
        screen.press(button)
        assert (screen.text("about").startswith(shown), screen.text("problem")) == (True, "")
    assert "1 of 4 entered" in screen.text("heading")


@pytest.mark.parametrize(("stagger", "raised"), [("false", "even"), ("true", "odd")])
def test_both_staggers_are_tried_where_the_rulebook_leaves_it_open(database, stagger, raised):
    lattice = {"dx": 20, "dy": 23, "x0": 34, "y0": 14, "sideways": "true"}
    grid = hexes(lattice, stagger=stagger, vDescend="true", hOff=0, vOff=1)
    screen = opened(database, module(map_of(board(grid)), size=(1540, 1070)), "iron-tide")
    before = screen.dashboard.context.board.grid.raised
    assert ("changes the grid's stagger" in screen.text("finding")) == (raised != before)
    screen.tap("Import the board")
    ours = screen.dashboard.context.board
    (sheet,) = Pictures(database).sheets(ours.id)
    assert ours.grid.raised == raised
    assert fit_grid(ours.grid, sheet.taps).worst < 0.1
