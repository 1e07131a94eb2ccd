"""Reads made-up tables and markers that are drawn in the manner of older wargames."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from assistant.importers.reading.counters.strengths import read_strengths
from assistant.importers.reading.tables.finding import find_tables
from assistant.importers.reading.tables.reading import read_table

pytestmark = pytest.mark.slow

ROWS = [
    line.split()
    for line in (
        "Roll 1-2 1-1 2-1 3-1 Roll",
        "1 AE AE A1 D1 1",
        "2 AE A1 A1 D1 2",
        "3 A1 A1 D1 D2 3",
        "4 A1 D1 D2 D2 4",
        "5 D1 D2 D2 DE 5",
        "6 D2 D2 DE DE 6",
    )
]


def write(picture, place, text, size=20):
    ImageDraw.Draw(picture).text(place, text, "black", ImageFont.load_default(size), "mm")


def card():
    picture = Image.new("RGB", (500, 310), "white")
    for down, row in enumerate(ROWS):
        for at, text in enumerate(row):
            write(picture, (90 + 70 * at, 65 + 34 * down), text)
    return picture


def read(picture):
    return read_table(picture, find_tables(picture)[0])


def test_a_caption_over_the_odds_is_not_taken_for_the_headings():
    picture = card()
    write(picture, (90, 31), "Die")
    write(picture, (300, 31), "Odds")
    table = read(picture)
    assert table.texts == ROWS
    assert not any(cell.doubt for cell in table.headings)


def test_a_caption_beside_the_rolls_is_not_taken_for_a_column():
    picture = card()
    write(picture, (35, 167), "Die")
    write(picture, (35, 201), "Roll")
    assert read(picture).texts == ROWS


def test_a_raised_mark_is_read_or_else_doubtful():
    picture = card()
    ImageDraw.Draw(picture).rectangle((316, 160, 318, 163), "black")
    cell = read(picture).rows[2][3]
    assert cell.doubt or cell.text == "D1*"


def test_a_word_over_one_figure_may_be_a_marker():
    picture = Image.new("RGB", (120, 120), "tan")
    write(picture, (60, 42), "Fort", 34)
    write(picture, (60, 82), "2", 34)
    figures, doubt = read_strengths(picture)
    assert figures == (2,)
    assert "marker" in doubt
