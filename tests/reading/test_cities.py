"""Cities read from a made-up map. Every figure of points here is made up."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng
from PIL import Image, ImageDraw, ImageFont

from assistant.boards.file import shipped_board
from assistant.core.errors import BadInput
from assistant.importers.pictures import import_picture
from assistant.importers.reading.maps import cities
from assistant.importers.reading.maps.cities import FlatMap, cities_among, read_cities
from assistant.importers.reading.maps.lines import PrintedLine
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.user_data.user_data import UserData
from bench.images.photos import corner_taps
from bench.images.printed_map import SCALE, Print, aim, photograph
from tests.dashboard_driver import Screen
from tests.reading.test_print_reader import reading

WEST = shipped_board("red-tide-west")
GRID = WEST.grid
MUNICH, AUGSBURG = (WEST.city(name).hex for name in ("Munich", "Augsburg"))
BESIDE_MUNICH = max(GRID.neighbours(MUNICH).values(), key=GRID.centre)


def flat_map(*symbols):
    east, north = GRID.centre(MUNICH)
    flat = FlatMap(Image.new("RGB", (800, 800), "wheat"), GRID, east - 5, north + 5)
    for hex in symbols:
        ImageDraw.Draw(flat.picture).circle(flat.pixel(hex), 16, "dimgray")
    return flat


def line(text, hex, down=0.45, chance=1):
    x, y = np.add(flat_map().pixel(hex), (0, 80 * down))
    corners = np.float32([(x - 45, y - 9), (x + 45, y - 9), (x + 45, y + 9), (x - 45, y + 9)])
    return PrintedLine(corners, reading(*(part for each in text for part in ({each: chance}, {}))))


def read(lines, *symbols):
    return cities_among(lines, flat_map(*symbols), WEST)


def test_a_local_name_gives_our_city_with_its_points_and_the_hex_of_its_symbol():
    (city,) = read([line("München (12)", BESIDE_MUNICH), line("Isar", MUNICH, 2)], BESIDE_MUNICH)
    assert (city.name, city.points, city.hex, city.doubt) == ("Munich", 12, BESIDE_MUNICH, "")


def test_points_on_their_own_line_go_to_the_nearest_name():
    found = read([line("Augsburg", AUGSBURG), line("Munich", MUNICH), line("(-3)", MUNICH, 0.7)])
    assert {city.name: city.points for city in found} == {"Augsburg": None, "Munich": -3}


@pytest.mark.parametrize("symbols", [(), (MUNICH, BESIDE_MUNICH)])
def test_no_hex_is_given_unless_one_symbol_lies_beside_the_label(symbols):
    (city,) = read([line("Munich (7)", MUNICH, 0.3)], *symbols)
    assert city.hex is None
    assert MUNICH in city.near


@pytest.mark.parametrize(
    ("text", "chance", "doubt"),
    [
        ("Munlch (7)", 1, "reads “Munlch”"),
        ("Munich (l)", 1, "hard to read"),
        ("Munich (1", 1, "hard to read"),
        ("Munich (7)", 0.7, "hard to read"),
        ("Oberdorf (2)", 1, "no city of this name"),
        ("Hamburg (9)", 1, "far from where"),
    ],
)
def test_a_doubtful_city_says_why_and_comes_first(text, chance, doubt):
    first, second = read([line("Augsburg (4)", AUGSBURG), line(text, MUNICH, chance=chance)], MUNICH)
    assert doubt in first.doubt
    assert (second.name, second.doubt) == ("Augsburg", "")


def test_a_map_with_no_names_says_what_to_change():
    with pytest.raises(BadInput, match="from closer and in focus"):
        read([line("0540", MUNICH)])


def lay(database, labels, font):
    """Photographs the hexes around Munich. `labels` gives the print beside each city's hex."""
    hexes = [
        hex for hex in GRID.hexes if np.abs(np.subtract(GRID.centre(hex), GRID.centre(MUNICH))).max() < 5
    ]
    centres = np.array([GRID.centre(hex) for hex in hexes])
    west, north = centres[:, 0].min() - 5, centres[:, 1].max() + 5
    pen = ImageDraw.Draw(image := Image.new("RGB", (20 * SCALE, 20 * SCALE), "#e8e0b8"))
    for hex, (x, y) in zip(hexes, ((centres - (west, north)) * (SCALE, -SCALE)).tolist(), strict=True):
        pen.regular_polygon((x, y, SCALE * 0.577), 6, outline="#a09878")
        if hex in labels:
            pen.rectangle((x - 8, y - 7, x + 8, y + 7), "#58585c")
    for hex, text in labels.items():
        x, y = np.subtract(GRID.centre(hex), (west, north)) * (SCALE, -SCALE)
        pen.text((x, y + 12), text, "black", font, "ma", align="center", spacing=2)
    camera, pictures = aim(centres, random := default_rng(3), 1000), Pictures(database)
    picture = import_picture(pictures, photograph(Print(image, west, north), camera, random), lambda *_: None)
    pictures.lay(
        WEST.id, MapSheet(name="Map", picture=picture, taps=corner_taps(GRID, hexes, camera, random))
    )
    return pictures


@pytest.mark.slow
@pytest.mark.parametrize("font", [ImageFont.load_default(13), ImageFont.truetype("DejaVuSerif.ttf", 12)])
def test_cities_are_read_from_a_tilted_photo(database, font):
    pictures = lay(database, {BESIDE_MUNICH: "München\n(12)", AUGSBURG: "Augsburg (4)"}, font)
    found = {(city.name, city.points, city.hex) for city in read_cities(pictures, WEST)}
    assert found == {("Munich", 12, BESIDE_MUNICH), ("Augsburg", 4, AUGSBURG)}


def test_the_page_imports_what_is_accepted_and_one_undo_takes_it_back(database, monkeypatch):
    (munich,) = read([line("Munich (7)", MUNICH)])
    others = [replace(munich, name=name, doubt="Hard to read.") for name in ("Augsburg", "Hamburg")]
    monkeypatch.setattr(cities, "read_cities", lambda *_: [*others, munich])
    screen = Screen(database)
    screen.tap("My copy", "Cities page")
    assert screen.button("Add a picture of the map first")
    lay(database, {}, None)
    screen.tap("Cities page", "Read the cities")
    screen.finish_work()
    screen.tap("Preview the import")
    screen.type("Points", "seven")
    screen.tap("Preview the import")
    assert "Munich" in screen.text("problem")
    screen.type("Points", "5")
    screen.choose("Hex of Augsburg", MUNICH)
    screen.tap("Include Augsburg", "Preview the import")
    assert UserData(database).board(WEST.id).cities == WEST.cities
    screen.tap("Import")
    now = UserData(database).board(WEST.id).city
    assert (now("Augsburg").vp, now("Augsburg").hex) == (7, MUNICH)
    assert (now("Munich").vp, now("Munich").confirmed) == (5, ("vp",))
    assert now("Hamburg") == WEST.city("Hamburg")
    screen.tap("Undo the import")
    assert UserData(database).board(WEST.id).cities == WEST.cities
