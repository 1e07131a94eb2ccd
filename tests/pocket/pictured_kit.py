"""A kit made in the main edition, with two made-up photos that overlap, and a counter with a face."""

from PIL import Image, ImageDraw

from assistant.importers.pictures import import_picture
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.user_data.tray import Tray, TrayCounter, Trays
from assistant.store.user_data.user_data import UserData
from tests.own import photos
from tests.own.photos import GRID, WEST
from tests.own.test_kit import TANKS, exported

FACE, MARGIN = (230, 0, 200), (0, 0, 0)
COUNTERS_HEX = "0714"
# The first photo is tapped in the north, and the second in the south. Each is black where the other is
# tapped, so a hex has its colour only if the photo with the nearer taps is on top.
NORTH, SOUTH = ("0305", "0312", "1105", "1112"), ("0313", "0320", "1113", "1120")


def _photo(rows):
    image = Image.new("RGB", photos.SIZE, MARGIN)
    pen = ImageDraw.Draw(image)
    for hex in GRID.hexes:
        if GRID.row(hex) in rows:
            pen.circle(photos.pixel(hex), 7, photos.colour(hex))
    return image


def pictured_kit(database):
    pictures, user_data = Pictures(database), UserData(database)
    sideways = {hex: (y, photos.SIZE[0] - x) for hex, (x, y) in photos.taps(*SOUTH).items()}
    for name, image, taps in (
        ("North", _photo(range(13)), photos.taps(*NORTH)),
        ("South", _photo(range(13, 30)).transpose(Image.Transpose.ROTATE_90), sideways),
    ):
        picture = import_picture(pictures, photos.saved(image), lambda *_: None)
        pictures.lay(WEST, MapSheet(name=name, picture=picture, taps=taps))
    face = pictures.keep_small(photos.saved(Image.new("RGB", (128, 128), FACE)))
    trays = Trays(user_data)
    trays.keep(WEST, Tray(module="Made up", counters=(TrayCounter(key="a", name="9 Tank", front=face),)))
    trays.link(WEST, "a", user_data.keep_counter(WEST, TANKS.but(hex=COUNTERS_HEX)))
    return exported(database)
