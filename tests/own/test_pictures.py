import json
import os
import re
import shutil
import struct
import zlib
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pillow_heif
import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from assistant.core.errors import BadInput
from assistant.importers import drawings
from assistant.importers.pictures import import_picture, open_picture, picture_size, thumbnail
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.user_data.user_data import UserData
from assistant.ui.map.tiles import board_address
from assistant.ui.server.tiles import Tiles
from tests.own.photos import GRID, WEST, colour, is_near, photo, saved, taps

FIXTURES = Path(__file__).parents[1] / "fixtures"
RED, WHITE = (200, 30, 30), (255, 255, 255)
PHOTO = photo()


@pytest.fixture
def pictures(database):
    return Pictures(database)


def imported(pictures, data, **options):
    return import_picture(pictures, data, lambda share, words: None, **options)


def as_kept(pictures, data, **options):
    return Image.open(BytesIO(pictures.whole(imported(pictures, data, **options).id)))


def plain(fill, mode="RGB", size=(24, 16)):
    return Image.new(mode, size, fill)


def drawing(content, before="", size='width="24" height="16"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {size}>{content}</svg>".encode()


def png_claiming(width, height):
    data, header = saved(plain(RED)), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def heic(image, **options):
    pillow_heif.from_bytes("RGB", image.size, image.tobytes()).save(data := BytesIO(), **options)
    return data.getvalue()


def embedded(data, kind="png"):
    return f'<image width="24" height="16" href="data:image/{kind};base64,{b64encode(data).decode()}"/>'


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_as_its_exif_says_and_keeps_none_of_it(pictures, orientation):
    across, down = Image.linear_gradient("L").rotate(90), Image.linear_gradient("L")
    exif = Image.Exif()
    exif.update({274: orientation, 271: "A private camera"})
    data = saved(
        Image.merge("RGB", (across, down, down)).resize((600, 530)), "JPEG", exif=exif, comment="private"
    )
    kept, upright = as_kept(pictures, data), ImageOps.exif_transpose(Image.open(BytesIO(data)))
    assert kept.size == upright.size
    assert np.abs(np.asarray(kept, dtype=int) - upright).max() < 12
    assert not kept.getexif()
    assert not any(b"private" in file.read_bytes() for file in pictures.folder.iterdir())


def test_a_modules_image_is_not_turned(pictures):
    exif = Image.Exif()
    exif[274] = 6
    data = saved(plain(RED), "JPEG", exif=exif)
    turned, stored = imported(pictures, data), imported(pictures, data, turn=False)
    assert (turned.width, stored.width) == (16, 24)
    assert turned.id != stored.id


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
BOX = '<rect width="100%" height="100%" fill="rgb(200,30,30)"/>'
DOCTYPE = '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
TRAILER = b"\0\0\x01\x02Panorama\xff\x8b\x11\xff\xc4SEFT"
(HISTORY := PngImagePlugin.PngInfo()).add_text("XML:com.adobe.xmp", " " * 3 * 2**20, zip=True)
KINDS = {
    "HEIC": (heic(plain(RED)), RED),
    "WebP": (saved(plain(RED), "WEBP", lossless=True), RED),
    "TIFF": (saved(plain(RED), "TIFF"), RED),
    "packed TIFF": (saved(plain(RED), "TIFF", compression="tiff_lzw"), RED),
    "fax TIFF": (saved(plain(1, "1"), "TIFF", compression="group4"), WHITE),
    "a trailer and no end marker": (saved(plain(RED), "JPEG")[:-2] + TRAILER, RED),
    "no end marker": (saved(plain(RED), "JPEG")[:-2], RED),
    "long notes": (saved(plain(RED), pnginfo=HISTORY), RED),
    "CMYK": (saved(plain(RED).convert("CMYK"), "JPEG"), RED),
    "progressive": (saved(plain(RED), "JPEG", progressive=True), RED),
    "with a video after it": (saved(plain(RED), "JPEG") + b"\0\0\0\x18ftypmp42", RED),
    "damaged EXIF": (saved(plain(RED), "JPEG", exif=b"Exif\0\0II*\0\xff\xff\0\0"), RED),
    "a profile": (saved(plain(RED), "JPEG", icc_profile=SRGB), RED),
    "a damaged profile": (saved(plain(RED), "JPEG", icc_profile=b"nonsense"), RED),
    "16-bit": (saved(plain(0x8000, "I;16")), (128, 128, 128)),
    "1-bit": (saved(plain(1, "1")), WHITE),
    "palette": (saved(plain(RED).quantize()), RED),
    "clear palette": (saved(plain(RED).quantize(), transparency=0), WHITE),
    "half clear": (saved(plain((0, 0, 0, 128), "RGBA")), (127, 127, 127)),
    "clear grey": (saved(plain((0, 0), "LA")), WHITE),
    "GIF": (saved(plain(RED), "GIF"), RED),
    "SVG with a DOCTYPE": (drawing(BOX, DOCTYPE), RED),
    "SVG in UTF-16": (drawing(BOX).decode().encode("utf-16"), RED),
    "SVG with no namespace": (f'<svg viewBox="0 0 24 16">{BOX}</svg>'.encode(), RED),
    "SVG that reuses a part": (drawing(f'<defs><g id="a">{BOX}</g></defs><use xlink:href="#a"/>'), RED),
    "SVG around a PNG": (drawing(embedded(saved(plain(RED)))), RED),
}


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_picture_keeps_its_size_and_colour(pictures, kind):
    data, expected = KINDS[kind]
    kept = as_kept(pictures, data)
    assert kept.size == picture_size(BytesIO(data)) == (24, 16)
    assert is_near(kept.getpixel((12, 8)), expected, 4)


ENTITY = '<!DOCTYPE svg [<!ENTITY word "red">]>'
REFUSED = {
    "empty": (b"", "this file is empty"),
    "text": (b"name,hex", "not a JPEG, PNG, HEIC, WebP, TIFF, GIF, SVG or PDF"),
    "page": (b"<html></html>", "not a JPEG, PNG, HEIC"),
    "video": (b"\0\0\0\x18ftypmp42\0\0\0\0", "a video"),
    "raw photo": (saved(plain(RED), "TIFF", tiffinfo={254: 1}), "raw photo"),
    "cut HEIC": (heic(plain(RED))[:-20], "damaged or cut short"),
    "cut PDF": (b"%PDF-1.7", "PDF is damaged or cut short"),
    "cut TIFF": (saved(plain(RED), "TIFF")[:-99], "damaged or cut short"),
    "cut WebP": (saved(plain(RED), "WEBP")[:-9], "damaged or cut short"),
    "cut JPEG with a trailer": (PHOTO[: len(PHOTO) // 2] + TRAILER, "damaged or cut short"),
    "long TIFF": (saved(plain(1, "1", (70_000, 2)), "TIFF"), "65,000 pixels a side"),
    "huge in a PDF": (
        re.sub(rb"/(Width|Height) \d+", rb"/\1 20000", saved(plain(RED), "PDF")),
        "20,000 by 20,000 pixels",
    ),
    "cut JPEG": (PHOTO[: len(PHOTO) // 2], "damaged or cut short"),
    "cut header": (PHOTO[:30], "damaged or cut short"),
    "cut PNG": (saved(Image.effect_noise((99, 99), 50))[:4000], "damaged or cut short"),
    "cut SVG": (drawing(BOX)[:-9], "damaged or cut short"),
    "huge": (png_claiming(20_000, 20_000), "20,000 by 20,000 pixels, and the limit is 250 megapixels"),
    "long": (png_claiming(70_000, 2), "65,000 pixels a side"),
    "huge SVG": (drawing(BOX, size='width="900in" height="900in"'), "the limit is 250 megapixels"),
    "huge inside": (drawing(embedded(png_claiming(20_000, 20_000))), "the limit is 250 megapixels"),
    "SVG inside": (drawing(embedded(drawing(BOX))), "holds another"),
    "entity": (drawing("<text>&word;</text>", ENTITY), "entities, which the assistant does not read"),
    "deep": (drawing("<g>" * 300 + "</g>" * 300), "nested more than 200 deep"),
    "sizeless": (drawing(BOX, size='width="100%"'), "does not say how large"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_wrong_file_gets_a_sentence_and_leaves_nothing(pictures, home, kind):
    data, said = REFUSED[kind]
    with pytest.raises(BadInput, match=said):
        imported(pictures, data)
    assert not home.exists()


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_a_page_is_chosen_and_a_scan_keeps_its_pixels(pictures, kind):
    data = saved(plain(RED), kind, save_all=True, append_images=[plain(WHITE, size=(30, 50))], dpi=(200, 200))
    first, second = open_picture(data), as_kept(pictures, data, page=2)
    assert (first.size, second.size) == ((24, 16), (30, 50))
    assert is_near(first.getpixel((9, 9)), RED, 4)
    assert is_near(second.getpixel((9, 9)), WHITE, 4)
    assert imported(pictures, data).id != imported(pictures, data, page=2).id
    with pytest.raises(BadInput, match="has 2 pages, so there is no page 3"):
        open_picture(data, 3)


def test_a_drawn_page_has_300_dots_to_the_inch():
    with pypdfium2.PdfDocument.new() as document:
        document.new_page(144, 72)
        document.save(data := BytesIO())
    assert open_picture(data.getvalue()).size == (600, 300)


@pytest.mark.parametrize("kind", ["HEIC", "WEBP", "TIFF"])
def test_other_formats_are_turned_once(kind):
    image = plain(WHITE, size=(96, 64))
    image.paste(RED, (0, 0, 32, 32))
    (exif := Image.Exif())[274] = 6
    upright = open_picture(
        heic(image, exif=exif.tobytes()) if kind == "HEIC" else saved(image, kind, exif=exif)
    )
    assert upright.size == (64, 96)
    assert is_near(upright.getpixel((50, 12)), RED, 12)


def test_a_size_is_read_from_the_header_alone():
    assert picture_size(BytesIO(png_claiming(16_384, 12_288))) == (16_384, 12_288)


def test_an_svg_draws_no_file_outside_it(pictures, tmp_path):
    (other := tmp_path / "other.png").write_bytes(saved(plain(RED)))
    links = (f'<image width="24" height="16" {name}="{other}"/>' for name in ("href", "xlink:href"))
    assert as_kept(pictures, drawing("".join(links))).getpixel((12, 8)) == WHITE


def test_an_svg_that_is_too_slow_is_stopped(monkeypatch):
    monkeypatch.setattr(drawings, "SECONDS_IF_SMALL", 0.001)
    with pytest.raises(BadInput, match="seconds to draw"):
        thumbnail(drawing(BOX), 48)


def test_a_face_is_kept_small_with_its_clear_corners(pictures):
    face = thumbnail(saved(plain((9, 9, 9, 0), "RGBA", (300, 150))), 48)
    kept = Image.open(BytesIO(pictures.small(pictures.keep_small(face))))
    assert (kept.size, kept.getpixel((0, 0))[3]) == ((48, 24), 0)
    assert Image.open(BytesIO(thumbnail(drawing(BOX), 48))).size == (48, 32)


def test_progress_only_rises_and_a_failure_midway_leaves_no_file(pictures):
    shares = []
    import_picture(pictures, PHOTO, lambda share, words: shares.append(share))
    assert (shares, shares[-1]) == (sorted(shares), 1)

    def fill_the_disk(share, words):
        if share > 0.5:
            raise OSError(28, "No space left on device")

    before = set(pictures.folder.iterdir())
    with pytest.raises(BadInput, match="No space left"):
        import_picture(pictures, saved(plain(RED)), fill_the_disk)
    assert set(pictures.folder.iterdir()) == before


@pytest.mark.parametrize("id", ["../assistant", "", "A" * 32, "0" * 32 + "\n"])
def test_an_id_is_never_a_path(pictures, id):
    for use in (pictures.whole, pictures.small, pictures.discard):
        with pytest.raises(BadInput, match="not the id of a picture"):
            use(id)


def seen_at(pictures, hex, scale=20):
    east, north = GRID.centre(hex)
    view = pictures.view(WEST, GRID, (east - 3, north - 1, east + 1, north + 2), scale)
    return view.getpixel((3 * scale, 2 * scale))


@pytest.mark.parametrize("scale", [12, 60, 200])
def test_each_hex_of_a_photo_lies_under_its_place_in_the_grid(pictures, scale):
    pictures.lay(WEST, MapSheet(name="Photo", picture=imported(pictures, PHOTO), taps=taps()))
    for hex in ("0305", "0712", "0968", "1120"):
        assert is_near(seen_at(pictures, hex, scale), (*colour(hex), 255)), hex
    assert seen_at(pictures, "0745", scale)[3] == 0


def test_where_sheets_overlap_the_one_tapped_nearest_shows(pictures):
    for name, fill, hexes in [("North", RED, "0305 0310 1105 1110"), ("South", WHITE, "0315 0320 1115 1120")]:
        picture = imported(pictures, saved(plain(fill, size=(1100, 1000)), "JPEG"))
        pictures.lay(WEST, MapSheet(name=name, picture=picture, taps=taps(*hexes.split())))
    assert is_near(seen_at(pictures, "0711"), RED)
    assert is_near(seen_at(pictures, "0714"), WHITE)


def test_tiles_hold_the_same_hexes_and_an_old_address_is_refused(pictures, database):
    pictures.lay(WEST, sheet := MapSheet(name="Photo", picture=imported(pictures, PHOTO), taps=taps()))
    tiles, layout = Tiles(database), board_address(WEST, GRID, [sheet]).split("/")[3]
    east, north = GRID.centre("0712")
    (column, x), (row, y) = divmod(round(64 * east), 512), divmod(round(-64 * north), 512)
    tile = Image.open(BytesIO(tiles.of_board(WEST, layout, "6", str(column), str(row))))
    assert is_near(tile.getpixel((x, y)), colour("0712"))
    edge = Image.open(BytesIO(tiles.of_picture(sheet.picture.id, "0", "2", "0")))
    assert (edge.size, edge.getpixel((70, 0))[3], edge.getpixel((80, 0))[3]) == ((512, 512), 255, 0)
    pictures.lay(WEST, sheet.but(taps=taps("0305", "0320", "1105", "1119")))
    with pytest.raises(BadInput, match="have changed"):
        tiles.of_board(WEST, layout, "5", "0", "0")


def test_only_a_picture_that_no_sheet_has_used_for_a_day_is_tidied_away(pictures):
    used, removed, old = (imported(pictures, saved(plain((n, 0, 0)))) for n in range(3))
    pictures.lay("red-tide-south", MapSheet(name="Used", picture=used, taps=taps()))
    pictures.lay(WEST, MapSheet(name="Removed", picture=removed, taps=taps()))
    for file in pictures.folder.iterdir():
        os.utime(file, (0, 0))
    pictures.remove(WEST, "Removed")
    pictures.tidy()
    pictures.discard(used.id)
    assert [pictures.file(each.id).exists() for each in (used, removed, old)] == [True, True, False]


def test_version_1_opens_and_a_newer_one_is_refused_by_name(pictures, database):
    stored = json.loads((FIXTURES / "sheets-1.json").read_text())
    UserData(database).remember(WEST, "sheets", stored)
    (sheet,) = pictures.sheets(WEST)
    pictures.folder.mkdir()
    shutil.copy(FIXTURES / "picture-1.zip", file := pictures.file(sheet.picture.id))
    assert is_near(seen_at(pictures, "0101"), RED)
    with ZipFile(file, "w") as archive:
        archive.writestr("picture.json", '{"format": "tabletop-assistant-picture", "version": 2}')
    with pytest.raises(BadInput, match="this picture is in format version 2"):
        pictures.whole(sheet.picture.id)
    UserData(database).remember(WEST, "sheets", stored | {"version": 2})
    with pytest.raises(BadInput, match="list of sheets is in format version 2"):
        pictures.remove(WEST, "North")
