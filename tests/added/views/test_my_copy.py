import pytest

from assistant.boards.corrections import GridCorrection
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid
from assistant.games.added.rules import BARE_MAP
from assistant.importers.sheets.kinds import kinds_of
from assistant.importers.vassal.boards.matching import match
from assistant.importers.vassal.boards.survey import survey
from assistant.importers.vassal.module import open_module
from assistant.store.user_data.shelf import Shelf
from tests.added.views.test_map_view import LEAST, opened
from tests.dashboard_driver import Screen
from tests.own.photos import saved
from tests.reading.drawn_maps import drawn_map
from tests.vassal.modules import board, hexes, map_of, module


@pytest.mark.parametrize(
    ("numbering", "hex"), [({}, "0403"), ({"hType": "A"}, "D3"), ({"vDescend": "true"}, "0404")]
)
def test_a_module_gives_a_bare_grid_its_numbering_and_extent(database, numbering, hex):
    screen = opened(database, LEAST)
    screen.tap("My copy")
    screen.upload("Choose a module", "made.vmod", module(map_of(board(hexes(**numbering)))))
    screen.tap("Import the board and counters")
    grid = screen.dashboard.open_game.context.board.grid
    assert hex in grid
    assert grid.rows_reversed == ("vDescend" in numbering)
    assert len(grid.hexes) < 200
    assert "under the grid" in screen.text("finding")


@pytest.mark.parametrize("sideways", ["false", "true"])
@pytest.mark.parametrize("descending", [(), ("hDescend",), ("vDescend",), ("hDescend", "vDescend")])
def test_a_modules_map_lies_the_right_way_up_however_it_is_counted(sideways, descending):
    made = module(map_of(board(hexes({"sideways": sideways}, **dict.fromkeys(descending, "true")))))
    with open_module(made) as opened_module:
        (offer,) = survey(opened_module, BARE_MAP.grid, numbering_is_open=True)
        found = match(opened_module.maps[0].boards[0].places, offer.grid)
    (x, y), east, north = found.fit.to_pixels([(0, 0), (1, 0), (0, 1)])
    assert (east[0] - x, y - north[1]) == pytest.approx((59, 59), abs=2)  # a hex's width in pixels
    assert (offer.grid.pointy, offer.agreeing) == (sideways == "true", offer.labels)


def test_a_module_whose_hexes_point_up_gives_a_pointy_grid(database):
    screen = opened(database, LEAST)
    screen.tap("My copy")
    screen.upload("Choose a module", "made.vmod", module(map_of(board(hexes({"sideways": "true"})))))
    screen.tap("Import the board and counters")
    assert screen.dashboard.open_game.context.board.grid.pointy
    assert "under the grid" in screen.text("finding")


def test_a_grid_that_the_file_gives_keeps_its_numbering(screen):
    with pytest.raises(BadInput, match="numbering is known"):
        screen.dashboard.open_game.correct(GridCorrection(raised="odd", numbering="lettered"))


def test_cities_are_not_offered(screen):
    screen.tap("My copy")
    assert "Cities page" not in [button.name for button in screen.buttons()]
    assert kinds_of(screen.dashboard.open_game.game) == ["counters", "terrain"]


def test_counters_from_a_sheet_are_set_up_and_a_reinforcement_waits(database):
    screen = opened(database, LEAST)
    screen.tap("My copy", "Sheets page")
    sheet = "name,side,front,back,hex,turn\nOne,North,4-3-6,2-1-6,0505,\nTwo,south,5-4,,0909,3\n"
    screen.upload("Load a CSV file or a workbook", "counters.csv", sheet)
    screen.tap("Import")
    screen.tap("Map", "Counters tool", "Set up 2 counters")
    one, two = screen.state.position.units.values()
    assert (str(one), one.hex, one.steps) == ("One (4-3-6)", "0505", 2)
    assert (str(two), two.hex, two.enters) == ("Two (5-4)", None, (3, "0909"))


@pytest.mark.slow
def test_a_photo_of_a_lettered_map_gives_its_numbering(database):
    lettered = Grid("lettered", (1, 12), (1, 10), "odd")
    screen = opened(database, LEAST)
    screen.tap("My copy", "Photo page")
    screen.upload("Choose a photo or a scan", "map.png", saved(drawn_map(lettered, lettered.hexes).picture))
    screen.tap("Accept the fit")
    grid = screen.dashboard.open_game.context.board.grid
    assert (grid.numbering, grid.raised) == ("lettered", "odd")
    assert {*lettered.hexes} <= {*grid.hexes}


def test_a_pictures_grid_over_a_later_one_in_the_file_is_told_and_can_give_way(database):
    opened(database, LEAST).dashboard.open_game.correct(
        GridCorrection(raised="even", columns=(1, 5), rows=(1, 4))
    )
    Shelf(database).replace(f"{LEAST}[map]\ncolumns = [1, 9]\nrows = [1, 7]\n")
    screen = Screen(database, "least")
    screen.tap("Rules", "Map page")
    assert "0101 to 0504, with the even columns higher. The rules file gives 0101 to 0907" in screen.text(
        "warning"
    )
    screen.tap("Use the grid of the rules file")
    assert screen.dashboard.open_game.context.board.grid == Grid("column_row", (1, 9), (1, 7), "odd")
    assert "Use the grid of the rules file" not in [button.name for button in screen.buttons()]
