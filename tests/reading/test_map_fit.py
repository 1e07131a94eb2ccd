import math
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageFilter

from assistant.boards.corrections import GridCorrection, HexCorrection
from assistant.boards.file import shipped_board
from assistant.boards.fit import fit_grid
from assistant.core.errors import BadInput
from assistant.importers.reading.maps import fitting
from assistant.importers.reading.maps.lines import all_lines
from assistant.importers.reading.maps.numbers import Number, agreement, place_of
from assistant.store.pictures.library import Pictures
from assistant.store.user_data.user_data import UserData
from assistant.ui.specs import find_spec
from tests.dashboard_driver import Screen
from tests.own.photos import saved
from tests.reading.drawn_maps import drawn_map, part_of
from tests.vassal.modules import board, map_of, module

WEST, IRON, AIR = (shipped_board(id).grid for id in ("red-tide-west", "iron-tide", "tac-air"))
WEST_PART = part_of(WEST, range(3, 14), range(5, 14))


def worst_error(grid, taps, drawn):
    fit = fit_grid(grid, taps)
    return max(math.dist(fit.to_board(*at), grid.centre(hex)) for hex, at in drawn.centres.items())


def as_read(grid, drawn, place=lambda column, row: (column, row)):
    """Some of the printed numbers as a reader would give them, with one in four misread."""
    chance = Random(2)
    return [
        Number(
            place(grid.column(hex), grid.row(hex) + (at % 4 == 0) * chance.randint(1, 9)), drawn.numbers[hex]
        )
        for at, hex in enumerate(chance.sample(sorted(drawn.numbers), 28))
    ]


def fitted(grid, drawn, numbers, is_bare=False, needed=()):
    return fitting.grid_from(agreement(numbers, grid), drawn.picture.convert("L"), grid, is_bare, needed)


@pytest.mark.parametrize(
    ("grid", "text", "place"),
    [
        (IRON, "0412", (4, 12)),
        (IRON, "1O.25", (10, 25)),
        (IRON, "6070", (60, 70)),
        (IRON, "Spa", None),
        (WEST, "0412", (8, 12)),
        (WEST, "9999", None),
        (shipped_board("red-tide-south").grid, "5896", (59, -4)),
        (AIR, "QQ-7", (43, 7)),
        (AIR, "019", (15, 19)),
        (AIR, "12", None),
    ],
)
def test_a_printed_number_names_a_column_and_a_row(grid, text, place):
    assert place_of(text, grid) == place


@pytest.mark.parametrize("style", [{"turn": 4}, {"is_dark": True, "sideways": True, "turn": 100}])
def test_misread_numbers_are_dropped_and_the_centres_come_from_the_hexsides(style):
    drawn = drawn_map(WEST, WEST_PART, width=45, **style)
    found = fitted(WEST, drawn, as_read(WEST, drawn))
    assert (found.numbers, found.grid, found.is_centred) == (21, WEST, True)
    assert worst_error(WEST, found.taps, drawn) < 0.06


def test_without_hexsides_the_fit_says_that_it_is_centred_on_the_numbers():
    drawn = drawn_map(WEST, WEST_PART, width=45)
    drawn.picture = Image.new("L", drawn.picture.size, 200)
    assert not fitted(WEST, drawn, as_read(WEST, drawn)).is_centred


def test_one_row_of_numbers_or_scattered_figures_give_no_fit():
    chance = Random(3)
    row = [Number((column, 5), (60.0 * column, 35.0 * (column % 2))) for column in range(20)]
    scattered = [Number((chance.randrange(50), chance.randrange(60)), each.pixel[::-1]) for each in row]
    assert (agreement(row, IRON), agreement(scattered, IRON)) == (None, None)


def test_a_bare_grid_is_cut_where_the_map_ends_but_keeps_the_hexes_in_use():
    printed = replace(IRON, columns=(50, 60), rows=(1, 12), raised="even")
    drawn = drawn_map(printed, width=45, label=lambda hex: hex * (52 < printed.column(hex) < 58))
    numbers = as_read(printed, drawn)
    assert fitted(IRON, drawn, numbers, True).grid == printed
    assert fitted(IRON, drawn, numbers, True, ["1729"]).grid == replace(
        printed, columns=(1, 60), rows=(1, 66)
    )


def test_a_side_that_is_out_of_the_picture_stays_where_it_was():
    drawn = drawn_map(AIR, part_of(AIR, range(1, 16), range(1, 11)), width=45)
    drawn.picture = drawn.picture.crop((0, 0, 480, drawn.picture.height))
    drawn.numbers = {hex: at for hex, at in drawn.numbers.items() if at[0] < 460}
    assert fitted(AIR, drawn, as_read(AIR, drawn), True).grid == replace(AIR, rows=(1, 10))


def test_rows_counted_from_the_other_edge_are_told_on_a_bare_grid_and_refused_on_another():
    printed = replace(AIR, columns=(1, 11), rows=(1, 9))
    drawn = drawn_map(printed, width=45)
    numbers = as_read(printed, drawn, lambda column, row: (column, 10 - row))
    found = fitted(AIR, drawn, numbers, True)
    assert (found.is_reversed, found.grid) == (True, printed)
    assert worst_error(printed, found.taps, drawn) < 0.06
    with pytest.raises(BadInput, match="not numbered as this board's are"):
        fitted(AIR, drawn, numbers)


@pytest.mark.parametrize("pointy", [False, True])
@pytest.mark.parametrize("key", ["columns_reversed", "rows_reversed"])
def test_a_grid_whose_numbering_is_open_is_counted_from_the_edges_that_the_map_is(key, pointy):
    bare = replace(AIR, pointy=pointy)
    printed = replace(bare, columns=(1, 10), rows=(1, 9), **{key: True})
    drawn = drawn_map(printed, width=45)
    read = fitting.as_counted(agreement(as_read(printed, drawn), bare))
    found = fitting.grid_from(read, drawn.picture.convert("L"), bare, True, ())
    assert (found.is_reversed, found.grid) == (False, printed)
    assert worst_error(printed, found.taps, drawn) < 0.06
    assert GridCorrection.between(bare, printed).applied_to(bare) == printed


def test_an_extent_adds_hexes_and_hides_others_until_it_is_undone(database):
    data, game = UserData(database), find_spec("iron-tide").game
    wider = GridCorrection(raised="odd", columns=(20, 60))
    data.correct(game, game.id, [wider, HexCorrection(hex="6001", terrain=("westwall",))])
    data.correct(game, game.id, [GridCorrection(raised="even")])
    now = data.board(game.id)
    assert now.grid == replace(IRON, raised="even", columns=(20, 60))
    assert (set(now.hexes), now.hexes["6001"].terrain) == (set(now.grid.hexes), ("westwall",))
    assert not now.find_city("Bastogne")
    with pytest.raises(BadInput, match="first must be lower"):
        data.correct(game, game.id, [GridCorrection(raised="odd", rows=(9, 2))])
    data.undo_correction(game.id)
    data.undo_correction(game.id)
    assert data.board(game.id).find_city("Bastogne")


@pytest.mark.parametrize(
    ("choice", "last"), [("Accept the fit", 58), ("Accept, but keep the grid's extent", 52)]
)
def test_the_page_proposes_a_fit_which_one_tap_accepts_and_one_undoes(database, monkeypatch, choice, last):
    printed = replace(IRON, columns=(44, 58), rows=(1, 10), raised="even")
    drawn = drawn_map(printed, width=45)
    monkeypatch.setattr(fitting, "read_numbers", lambda _, grid: agreement(as_read(printed, drawn), grid))
    screen, pictures = Screen(database, "iron-tide"), Pictures(database)
    screen.tap("My copy", "Photo page")
    screen.upload("Choose a photo or a scan", "map.png", saved(drawn.picture))
    assert "21 printed numbers agree" in screen.text("prompt")
    assert "will run from 0101 to 5866" in screen.text("card")
    assert not pictures.sheets("iron-tide")
    screen.tap(choice)
    assert UserData(database).board("iron-tide").grid == replace(IRON, raised="even", columns=(1, last))
    (sheet,) = pictures.sheets("iron-tide")
    assert worst_error(replace(printed, columns=(1, 58), rows=IRON.rows), sheet.taps, drawn) < 0.08
    screen.tap("See the map")
    assert screen.adapters.map.backdrop
    screen.tap("My copy", "Undo the fit")
    assert (UserData(database).board("iron-tide").grid, pictures.sheets("iron-tide")) == (IRON, [])


def test_hexes_that_were_picked_are_dropped_when_the_extent_changes(database):
    screen = Screen(database, "tac-air")
    screen.tap("Map", "Range tool")
    screen.tap_hex("A1", "A2")
    UserData(database).correct(
        find_spec("tac-air").game, "tac-air", [GridCorrection(raised="odd", rows=(3, 30))]
    )
    screen.tap("My copy", "Map")
    assert "Tap a hex" in screen.text("prompt")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("grid", "style"),
    [
        (IRON, {"label": lambda hex: f"{int(hex[:2])}.{hex[2:]}" * (int(hex[:2]) % 3 == 0), "turn": 183}),
        (AIR, {"sideways": True, "is_dark": True, "turn": -5, "font": "DejaVuSerif.ttf"}),
    ],
)
def test_a_photo_is_fitted_with_no_tap(grid, style):
    printed = replace(grid, columns=(3, 13), rows=(2, 11), raised="even")
    drawn = drawn_map(printed, **style)
    found = fitting.find_grid(drawn.picture, grid, is_bare=True)
    assert found.grid == printed
    assert worst_error(printed, found.taps, drawn) < 0.08


@pytest.mark.slow
def test_a_module_of_west_is_placed_with_no_tap(database):
    drawn = drawn_map(WEST, WEST_PART)
    screen = Screen(database, "red-tide-west")
    screen.tap("My copy")
    screen.upload(
        "Choose a module",
        "west.vmod",
        module(map_of(board(image="west.png")), files={"images/west.png": saved(drawn.picture)}),
    )
    screen.tap("Import it and fit the grid", "Accept the fit")
    assert worst_error(WEST, Pictures(database).sheets("red-tide-west")[0].taps, drawn) < 0.08


@pytest.mark.slow
def test_a_blurred_map_says_what_to_change_and_falls_back_on_taps(database):
    blurred = drawn_map(WEST, WEST_PART, width=35).picture.filter(ImageFilter.GaussianBlur(3))
    screen = Screen(database, "red-tide-west")
    screen.tap("My copy", "Photo page")
    screen.upload("Choose a photo or a scan", "map.png", saved(blurred))
    assert "take a sharper picture" in screen.text("hint")
    assert "Tap a hex's centre" in screen.text("prompt")


@pytest.mark.slow
def test_a_line_on_the_border_of_two_tiles_is_read_once():
    drawn = drawn_map(WEST, part_of(WEST, range(1, 12), [5]), width=90)
    lines = list(all_lines(drawn.picture))
    assert sorted(line.text for line in lines) == sorted(drawn.numbers)
    assert all(math.dist(line.centre, drawn.numbers[line.text]) < 6 for line in lines)
