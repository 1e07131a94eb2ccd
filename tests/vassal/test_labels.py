import pytest
from typer.testing import CliRunner

from assistant.boards.file import shipped_board
from assistant.cli import app
from assistant.core.errors import BadInput
from assistant.importers.vassal.boards.matching import match
from assistant.importers.vassal.boards.survey import survey
from assistant.importers.vassal.module import open_module
from tests.vassal.modules import SOUTH_SIZE, board, hexes, map_of, module, png, south_grid, south_pixel, tag


def labels(grid, *points, size=(640, 480)):
    with open_module(module(map_of(board(grid)), size=size)) as opened:
        return [opened.map("Main").board("Board").places.label(point) for point in points]


def zone(name, path, *grid, **attributes):
    return tag("Zone", *grid, name=name, path=path, **attributes)


# (150, 150) is the centre of raw hex (3, 2). Descending numbers count back from 11 across and 10 down.
@pytest.mark.parametrize(
    ("numbering", "label"),
    [
        ({}, "0403"),
        ({"stagger": "true"}, "0404"),
        ({"hDescend": "true"}, "0903"),
        ({"vDescend": "true", "stagger": "true"}, "0408"),
        ({"first": "V", "sep": ".", "hLeading": 0, "vLeading": 2}, "003.4"),
        ({"hType": "A", "hOff": 24}, "BB03"),
        ({"hType": "A", "hOff": -5, "vOff": -5}, "-C-03"),
        ({"locationFormat": "row $row$ of $column$"}, "row 03 of 04"),
        ({"kind": "ObliqueHexGridNumbering", "stagger": "true"}, "0405"),
        ({"kind": "ObliqueHexGridNumbering", "hDescend": "true"}, "0900"),
    ],
)
def test_numbering(numbering, label):
    assert labels(hexes(**numbering), (150, 150)) == [label]


def test_a_half_rounds_up_and_negative_odd_lines_are_pushed_too():
    assert labels(hexes(), (24, 29), (25, 29), (0, 30), (-26, -1)) == ["0101", "0201", "0102", "0000"]


def test_a_dx_left_at_its_default_follows_dy():
    assert labels(hexes({"dx": 55.42562584220407, "dy": 100}), (346, 0)) == ["0501"]


def test_a_sideways_grid_in_a_zone_descends_from_the_size_of_the_zone():
    grid = hexes({"sideways": "true", "x0": 10}, vDescend="true", stagger="true", hOff=0, vOff=0)
    zoned = tag("ZonedGrid", zone("Map", "0,0;600,0;600,300;0,300", grid, locationFormat="$gridLocation$"))
    assert labels(zoned, (150, 160), (150, 400)) == ["0303", ""]


def test_the_first_zone_names_a_point_and_owns_its_left_and_top_edges():
    square = tag(
        "SquareGrid", tag("SquareGridNumbering", hLeading=0, vLeading=0), dx=20, dy=20, x0=410, y0=10
    )
    regions = tag("RegionGrid", tag("Region", name="A", originx=0), tag("Region", name="B", originx=90))
    zoned = tag(
        "ZonedGrid",
        zone("Box", "100,100;200,100;oops;200,200;100,200"),
        hexes(),
        zone("East", "100,100;300,100;100,300", locationFormat="$name$ $gridLocation$", useParentGrid="true"),
        zone("Track", "400,0;600,0;600,20;400,20", square, locationFormat="Turn $gridLocation$"),
        zone("Pool", "0,400;99,400;99,480;0,480", regions, locationFormat="$gridLocation$"),
    )
    points = (100, 100), (200, 120), (200, 200), (455, 5), (60, 410)
    assert labels(zoned, *points) == ["Box", "East 0503", "0504", "Turn 31", "B"]


def offer(*grids, game="red-tide-south", size=SOUTH_SIZE):
    with open_module(module(map_of(board(*grids)), size=size)) as opened:
        return survey(opened, shipped_board(game).grid)[0]


@pytest.mark.parametrize(
    ("grid", "said"),
    [
        ("", "no hex numbering"),
        (tag("HexGrid"), "no hex numbering"),
        (tag("mod.CurvedGrid"), "grid is made by the module's own program code"),
        (hexes(kind="mod.ObliqueHexGridNumbering"), "numbering is made by the module's own program code"),
        (hexes(locationFormat="{run()}"), "script"),
        (hexes(locationFormat="$Turn$"), "game property 'Turn'"),
        (hexes({"dx": 0}), "not a possible size"),
        (hexes({"dx": 1, "dy": 1}), "50,000 hexes"),
        (hexes(hLeading=10**8), "more than 100 characters"),
        (south_grid(hType="A"), "none of its"),
        (south_grid(stagger="true"), "numbered differently"),
        (south_grid(hDescend="true"), "numbered differently"),  # as in a mirror
    ],
    ids=range(12),
)
def test_a_board_that_cannot_be_laid_by_its_numbers_says_why(grid, said):
    found = offer(grid)
    assert said in found.problem
    assert (found.agreeing, found.size) == (0, SOUTH_SIZE)


def test_an_image_past_the_limit_is_refused_from_its_header():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>'
    with open_module(module(map_of(board(image="vast")), files={"images/vast": svg})) as opened:
        (found,) = survey(opened, shipped_board("tac-air").grid)
    assert (found.size, found.problem) == (
        None,
        "its image is 20,000 by 20,000, and the limit is 250 megapixels",
    )


def test_columns_and_rows_are_not_taken_for_serial_numbers():
    assert "numbered differently" in offer(south_grid(hOff=1, vOff=1), game="red-tide-west").problem


def test_letters_separators_and_pointed_tops_are_matched():
    lettered = south_grid(hType="A", hOff=0, vOff=1, vLeading=0, sep="-")
    pointed = hexes({"dx": 20, "dy": 23, "sideways": "true"}, vDescend="true", hLeading=0, sep=".", hOff=1)
    for found in (offer(lettered, game="tac-air"), offer(pointed, game="iron-tide", size=(490, 480))):
        assert found.agreeing > 0.9 * found.labels > 400
        assert found.error < 0.08


def test_a_chart_that_repeats_our_numbers_does_not_spoil_the_fit():
    chart = hexes({"dx": 12, "dy": 14, "x0": 500}, hOff=20)
    zones = [
        zone("Chart", "500,0;860,0;860,490;500,490", chart, locationFormat="$gridLocation$"),
        zone("Dead", "0,0;60,0;60,60;0,60"),
    ]
    grid = shipped_board("red-tide-south").grid
    data = module(map_of(board(tag("ZonedGrid", south_grid(), *zones))), size=SOUTH_SIZE)
    with open_module(data) as opened:
        found = match(opened.maps[0].boards[0].places, grid)
    assert found.ours > 2 * found.agreeing > 900  # the chart's are the more
    assert found.fit.to_pixels([grid.centre("3010")])[0] == pytest.approx(south_pixel("3010"), abs=1)
    assert [found.hex_at(south_pixel(hex)) for hex in ("3010", "2101", "5510")] == ["3010", None, None]


@pytest.fixture
def locate(tmp_path):
    def run(data, *pixels, map="Main", board="Board"):
        (path := tmp_path / "game.vmod").write_bytes(data)
        arguments = ["board", "locate", str(path), "--map", map, "--board", board, *pixels]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    return run


def test_locate_prints_a_line_for_each_pixel_from_the_header_of_the_image_alone(locate):
    grid = tag("ZonedGrid", hexes(hDescend="true"), zone("", "0,400;99,400;99,480;0,480"))
    data = module(map_of(board(grid, image="cut")), files={"images/cut.gif": png(640, 480)[:-30]})
    assert locate(data, "150,150", "5,410", "-100,-120") == "0903\n\n14-01\n"


def test_locate_names_what_is_wrong(locate):
    data = module(map_of(board(hexes()), board(name="Bare")), map_of(name="Tray"))
    for arguments, names, said in [
        (["1,1"], {"map": "Mian"}, "no map 'Mian'; it has 'Main' and 'Tray'"),
        (["1,1"], {"board": "B"}, "no board 'B'; it has 'Board' and 'Bare'"),
        (["1,1"], {"board": "bare"}, "board 'Bare': it has no hex numbering"),
        (["1;1"], {}, "two whole numbers"),
    ]:
        with pytest.raises(BadInput, match=said):
            locate(data, *arguments, **names)
