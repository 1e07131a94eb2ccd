import csv

import pytest
from PIL import Image
from typer.testing import CliRunner

from assistant.cli.read import app
from assistant.core.errors import BadInput
from assistant.core.long_jobs import watched_by
from assistant.importers.reading.counters.cutting import cut_counters
from assistant.importers.reading.counters.read_counter import ReadCounter
from assistant.importers.reading.counters.reader import NONE_FOUND, read_counters
from assistant.importers.reading.counters.set_up import set_up
from assistant.importers.reading.counters.sorting import coloured, paired
from tests.reading.drawn_counters import (
    BLUE,
    GREY,
    RED,
    TAN,
    TYPEFACES,
    counter,
    laid_out,
    photographed,
    sheet,
)

FACES = ["4-4-12", "10-8-6", "2-3-4", "7-11-5", "1-2-8", "6-5-10", "3-3-9", "12-9-4"]
COLOURS = [TAN, TAN, TAN, BLUE, BLUE, RED, RED, GREY]


@pytest.fixture(scope="module")
def eight():
    return [
        counter(face, colour, f"{at + 1}207")
        for at, (face, colour) in enumerate(zip(FACES, COLOURS, strict=True))
    ]


LAYOUTS = {
    "abutting": lambda counters: sheet(counters, 4),
    "no margin": lambda counters: sheet(counters, 4, margin=0),
    "gutters": lambda counters: photographed(sheet(counters, 4, gutter=10)),
    "laid in rows": lambda counters: photographed(laid_out(counters, 4)),
    "sheet on a table": lambda counters: photographed(sheet([sheet(counters, 4)], 1, 0, 60, "#553311")),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_counters_are_cut_out_row_by_row(layout, eight):
    rows = cut_counters(LAYOUTS[layout](eight))
    assert [len(row) for row in rows] == [4, 4]
    cut = [ReadCounter("", each) for row in rows for each in row]
    assert all(88 < side < 106 for each in cut for side in each.picture.size)
    assert [each.colour for each in coloured(cut)] == [0, 0, 0, 1, 1, 2, 2, 3]


def test_a_short_last_row_has_no_blank_counters(eight):
    assert [len(row) for row in cut_counters(sheet(eight, 3))] == [3, 3, 2]


@pytest.mark.parametrize("size", [50, 200, 400])
def test_a_single_counter_is_kept_whole(size):
    ((cut,),) = cut_counters(counter(size=size))
    assert cut.size == (min(size, 256),) * 2


def test_a_clear_border_is_trimmed():
    picture = Image.new("RGBA", (110, 100))
    picture.paste(counter(size=80), (10, 10))
    assert cut_counters(picture)[0][0].tobytes() == counter(size=80).tobytes()


def test_a_picture_with_no_counters_says_what_to_change():
    with pytest.raises(BadInput, match="plain surface"):
        read_counters({"table.jpg": Image.new("RGB", (600, 400), "brown")})


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([("0654", True)], ("0654", None)),
        ([("019", True), ("4", True)], ("O19", None)),
        ([("10.25", False)], ("10.25", None)),
        ([("76mm 15", True)], ("", 15)),
        ([("12", False), ("T34", False), ("XX", True)], ("", None)),
    ],
)
def test_a_set_up_is_told_from_a_name(lines, expected):
    assert set_up(lines) == expected


def side(file, *face, colour=TAN, corner="", column=0):
    return ReadCounter(file, counter("", colour, corner, size=48), face, column=column)


def pairs(sides):
    return [(each.face, each.back and each.back.face) for each in paired(coloured(sides))]


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("3rd.gif", "3rd_Back.gif"),
        ("pz-front.png", "pz-back.png"),
        ("Inf.png", "InfBack.png"),
        ("u12f.png", "u12b.png"),
    ],
)
def test_a_back_is_paired_by_its_file_name(front, back):
    (unit,) = paired([side(back, 2, 4), side(front, 4, 4)])
    assert (unit.file, unit.back.file, unit.doubt) == (front, back, "")


def test_lettered_companies_and_names_that_hold_back_are_not_backs():
    assert len(paired([side(name, 4, 4) for name in ("co_a.png", "co_b.png", "out.png", "outback.png")])) == 4


@pytest.mark.parametrize("step", [-1, 1])
@pytest.mark.parametrize("names", [("front.png", "back.png"), ("IMG_1.jpg", "IMG_2.jpg")])
def test_a_sheet_is_paired_with_its_back_mirrored_or_not(names, step):
    units = [(8, 4, TAN), (6, 5, TAN), (4, 6, BLUE)]
    fronts = [side(names[0], a, m, colour=c, column=at) for at, (a, m, c) in enumerate(units)]
    backs = [side(names[1], a // 2, m, colour=c, column=at) for at, (a, m, c) in enumerate(units[::step])]
    assert pairs(fronts + backs) == [((8, 4), (4, 4)), ((6, 5), (3, 5)), ((4, 6), (2, 6))]


def test_two_sheets_of_equal_strength_are_not_paired():
    assert (
        len(pairs([side(name, 4, at, column=at) for name in ("one.png", "two.png") for at in range(3)])) == 6
    )


def test_a_weaker_twin_is_a_doubtful_back():
    twin, other = paired(
        [side("x", 2, 4, corner="12"), side("y", 5, 4, corner="12"), side("z", 1, 4, corner="7")]
    )
    assert (twin.file, twin.back.file, other.back) == ("y", "x", None)
    assert "look" in twin.doubt


@pytest.mark.slow
@pytest.mark.parametrize("typeface", TYPEFACES)
def test_strengths_are_read_however_they_are_printed(typeface):
    printed = {"4-4-12": "4-4-12", "10 8 6": "10-8-6", "(3)  4": "3-4", "7": "7", "2 3 14 5": "2-3-14-5"}
    pictures = {
        face: counter(face, colour, typeface=typeface)
        for face, colour in zip(printed, COLOURS[2:], strict=False)
    }
    pictures["boxed"] = counter("1  2  4", typeface=typeface, boxed=0)
    pictures["words"] = counter("", words="Out of\nSupply", typeface=typeface)
    pictures["tally"] = counter("x10", words="VP", typeface=typeface)
    assert [each.face_text for each in read_counters(pictures)] == [*printed.values(), "1-2-4", "", ""]


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "turn"), [("abutting", 90), ("gutters", 0), ("laid in rows", 180)])
def test_a_photo_is_read_with_steady_progress(layout, turn, eight):
    progress = []
    with watched_by(lambda done, words: progress.append(done)):
        read = read_counters({"photo": LAYOUTS[layout](eight).rotate(turn, expand=True)})
    assert [(each.face_text, each.hex) for each in read] == [
        (face, f"{at + 1}207") for at, face in enumerate(FACES)
    ]
    assert progress == sorted(progress)
    assert len(progress) > len(FACES)


@pytest.mark.slow
def test_a_turn_is_read_and_what_cannot_be_is_doubtful():
    unit, crowded, nothing = read_counters(
        {"unit": counter(corner="7"), "crowded": counter("446"), "table": Image.new("RGB", (600, 400))}
    )
    assert (unit.turn, unit.hex, unit.doubt) == (7, "", "")
    assert (crowded.face, crowded.doubt) == ((4, 4, 6), "Its figures run together.")
    assert nothing.doubt == NONE_FOUND


@pytest.mark.slow
def test_the_command_prints_a_row_for_each_side(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    drawn = {"a_back.png": counter("2-2-12"), "a.png": counter(), "out.png": counter("", words="Out")}
    for name, picture in drawn.items():
        picture.save(name)
    rows = csv.DictReader(CliRunner().invoke(app, ["counters", *drawn]).stdout.splitlines())
    assert [(row["file"], row["face"], row["back of"]) for row in rows] == [
        ("a_back.png", "2-2-12", "a.png, row 1, column 1"),
        ("a.png", "4-4-12", ""),
        ("out.png", "", ""),
    ]
    assert "could not read lost.png" in str(CliRunner().invoke(app, ["counters", "lost.png"]).exception)
