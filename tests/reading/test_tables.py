"""Reads drawn cards from end to end."""

import csv
from functools import cache

import pytest
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from assistant.cli import app
from assistant.core.errors import BadInput
from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.importers.reading.tables.finding import find_tables
from assistant.importers.reading.tables.order import OUT_OF_ORDER
from assistant.importers.reading.tables.reading import read_table
from tests.reading.cards import Table, card, photograph, results, typeface

pytestmark = pytest.mark.slow

SMALL = results(columns=("1:2", "1:1", "2:1", "3:1+"), rolls=("2-3", "4", "5", "6", "7-8", "9"))
MARKS = results(("-1", "0", "+1", "+2"), "12345", ("AE", "", "•", "-", "DR", "DE"), "Die")
COSTS = [["Terrain", "Movement\nCost", "Combat\nShift"], ["Clear", "1", "0"], ["Heavy\nwoods", "3", "-2"],
         ["Hill", "2", "-1"]]  # fmt: skip


@pytest.mark.parametrize(
    ("table", "face", "camera"),
    [
        (Table("Combat", SMALL, spacing=1.15), "DejaVuSerif.ttf", {"tilt": -6, "lean": 0.15, "blur": 0.8}),
        (Table("Combat", SMALL, True, True, True), "", {"tilt": 94, "glare": 0.6}),
        (Table("Combat", MARKS, ruled=True), "DejaVuSans-Bold.ttf", {"tilt": 182, "lean": 0.1}),
    ],
    ids=["tight and unruled", "banded and on its side", "marks and upside down"],
)
def test_a_photographed_table_is_read_as_printed(table, face, camera):
    photo = photograph(card(table, face=face), **camera)
    (found,) = find_tables(photo)
    assert found.title == "Combat"
    assert read_table(photo, found).texts == table.rows


def test_a_table_is_read_into_its_chart_with_its_lines_of_odds_and_its_runs_of_rolls():
    rows = [
        ["Clear", "1-2", "1-1", "2-1", ""],
        ["Woods", "1-1", "2-1", "3-1", "4-1"],
        ["2-4", "A1", "A1", "-", "D1"],
        ["5", "A1", "-", "D1", "D1"],
        ["6-11", "-", "D1", "D1", "Oops"],
        ["12", "D1", "D1", "D2", "D2"],
        ["13", "D1", "D2", "D2", "D2"],
    ]
    photo = photograph(card(Table("Combat", rows, ruled=True)), tilt=2)
    read = read_table(photo, find_tables(photo)[0], RESULTS)
    texts = {cell: each.text for cell, each in read.cells.items()}
    assert [texts[line, "#2"] for line in ("Clear", "Woods", "2", "4", "5", "9")] == [
        "1:1",
        "2:1",
        "A1",
        "A1",
        "-",
        "D1",
    ]
    assert texts["Clear", "#4"] == ""
    assert {cell for cell, each in read.cells.items() if each.doubt} == {
        (str(roll), "#4") for roll in range(6, 12)
    }
    assert read.left_out == ("row 13",)


@cache
def two_tables():
    misprinted = [list(row) for row in SMALL]
    misprinted[5][3] = "A2"
    return misprinted, card(Table("Terrain", COSTS), Table("Combat Results", misprinted), across=True)


def run(tmp_path, *options):
    two_tables()[1].save(tmp_path / "card.png")
    return CliRunner().invoke(app, ["read", "table", str(tmp_path / "card.png"), *options])


def test_the_command_prints_the_results_table_and_names_the_others_and_its_doubts(tmp_path):
    done = run(tmp_path)
    assert list(csv.reader(done.stdout.splitlines())) == two_tables()[0]
    assert done.stderr.splitlines() == [
        "Reading --table 1: Combat Results",
        "Also found --table 2: Terrain",
        f"Doubtful: row 7-8, column 2:1, read as A2: {OUT_OF_ORDER}.",
    ]


def test_the_command_reads_another_table_and_joins_its_stacked_lines(tmp_path):
    printed = run(tmp_path, "--table", "2").stdout.splitlines()
    assert list(csv.reader(printed)) == [[text.replace("\n", " ") for text in row] for row in COSTS]


def test_the_command_refuses_a_table_that_is_not_there(tmp_path):
    assert "it has no table 3; the last is 2" in str(run(tmp_path, "--table", "3").exception)


def test_a_picture_with_no_table_gets_a_sentence():
    prose = Image.new("RGB", (520, 200), "white")
    words = "Roll one die for each unit that fires, and\nadd the effect of the terrain. If the total\n" * 3
    ImageDraw.Draw(prose).text((20, 20), words, "black", typeface("", 20))
    for picture in (prose, Image.new("RGB", (300, 200), "grey"), Image.new("RGB", (1, 1))):
        with pytest.raises(BadInput, match=r"no table was found.*take it again"):
            find_tables(picture)


def test_a_blurred_table_gets_a_sentence():
    sharp = card(Table("Combat", SMALL))
    found = find_tables(photograph(sharp))[0]
    with pytest.raises(BadInput, match=r"too blurred.*from closer"):
        read_table(photograph(sharp, blur=4), found)
