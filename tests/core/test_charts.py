"""The owner's charts: the editor, pastes and CSV files."""

import pytest

from assistant import BadInput, ask
from assistant.core.charts import Chart, ChartForm, Codes, Numbers, Words
from assistant.core.files import decode
from assistant.importers.sheets import LARGEST_SHEET
from tests.chart_text import chart_csv, read_chart
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST

COLUMNS = {"Shift": Numbers(-9, 9), "Result": Codes(("D1-(1)", "AE")), "Remark": Words()}
FORM = ChartForm("made-up", "A made-up chart", "1.0", "", "Roll", ("1", "2"), COLUMNS)
CLEAN = "Roll,Shift,Result,Remark\n1,-2,D1-(1),Würzburg\n2,7,AE,\n"
CELLS = {
    ("1", "Shift"): "-2",
    ("1", "Result"): "D1-(1)",
    ("1", "Remark"): "Würzburg",
    ("2", "Shift"): "7",
    ("2", "Result"): "AE",
}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", " ; "),
        "My chart\n\n" + CLEAN.replace("\n2", "\n,,,\n2"),
        "REMARK,notes,result,roll,shift\nWürzburg,x,d1 – (1),1,−2\n,y,ae,2,(7)",
        CLEAN.replace(",7,", ",7.0,").replace("\n2,", "\n2.0,"),
        CLEAN.partition("\n")[2],
        "-2\tD1-(1)\tWürzburg\n7\tAE\t\n",
    ],
)
def test_a_sheet_reads_alike_however_it_was_saved(text):
    assert read_chart(FORM, text) == CELLS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_alike_in_any_usual_encoding(encoding):
    assert read_chart(FORM, decode(CLEAN.encode(encoding))) == CELLS


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (CLEAN.replace(",7,", ",17,"), "row 2, column Shift: must be a whole number from -9 to 9, not '17'"),
        (CLEAN.replace("AE", "DE"), "row 2, column Result: must be D1-(1) or AE, not 'DE'"),
        (CLEAN.replace("\n2,", "\n3,"), "the chart has no row '3'"),
        (CLEAN.replace("\n2,", "\n1,"), "row 1: it is given twice"),
        (CLEAN.replace("Shift", "Shaft"), "the column Shift is missing from the headings"),
        (CLEAN.replace("Würzburg", "one, two"), "row 1: it has more cells than there are headings"),
        ("Roll,Shift,Result,Remark", "it leaves every cell of the chart empty"),
        ("hello", "give the headings Roll, Shift, Result and Remark, or exactly 2 rows of 3 cells"),
        ("PK\0\0", "this is not text"),
        ("x" * (LARGEST_SHEET + 1), "the limit for a sheet is 1 MB"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_fault_is_named_by_its_cell(text, error):
    with pytest.raises(BadInput) as raised:
        read_chart(FORM, text)
    assert str(raised.value).startswith(error)


@pytest.mark.parametrize("remark", ["=1+1", "+x", "-x", "@x", "'=x", 'a "b", c'])
def test_text_stays_text_in_a_spreadsheet_and_comes_back_unchanged(remark):
    cells = CELLS | {("2", "Remark"): remark}
    text = chart_csv(Chart(FORM, cells))
    assert text.splitlines()[2].removeprefix("2,7,AE,")[0] in "'\""
    assert read_chart(FORM, text) == cells


@pytest.fixture
def editor(database):
    screen = Screen(database)
    screen.tap("Charts", "Edit West's munitions chart")
    return screen


def points(letter):
    return ask(WEST, "factory", letter=letter).answer.points


def test_a_bad_cell_keeps_all_the_typing_and_saves_none(editor):
    editor.type("A: Points", "5")
    editor.type("B: Points", "many")
    editor.tap("Keep the chart")
    assert editor.text("problem").startswith("Row B, column Points: must be a whole number")
    assert (editor.field("A: Points").attributes["value"], points("A")) == ("5", None)
    editor.type("B: Points", "")
    editor.tap("Keep the chart")
    assert (points("A"), "1 of 32 cells entered" in editor.text("option")) == (5, True)


def test_a_chart_is_pasted_exported_undone_and_loaded_again(editor):
    editor.type("Paste the cells, with their headings", "Letter\tPoints\tPenalty\nC\t4\t<b>Lose one</b>")
    editor.tap("Preview the paste", "Import", "CSV template", "Undo the last change")
    assert points("C") is None
    editor.upload("Load a CSV file or a workbook", *editor.downloads[0])
    editor.tap("Import")
    assert (points("C"), editor.field("C: Penalty").attributes["value"]) == (4, "<b>Lose one</b>")


def test_typed_cells_outlast_opening_another_chart_and_stay_out_of_it(database):
    screen = Screen(database, "tac-air")
    screen.tap("Charts", "Edit Combat Results Table One")
    screen.type("Differential: #1", "-3")
    screen.tap("Edit Combat Results Table Two")
    assert not screen.field("Differential: #1").attributes.get("value")
    screen.tap("Edit Combat Results Table One")
    assert screen.field("Differential: #1").attributes["value"] == "-3"


def test_a_cell_follows_another_device_and_leaves_the_other_typing(editor, database):
    editor.type("A: Points", "5")
    other = Screen(database, device="phone")
    other.tap("Charts", "Edit West's munitions chart")
    other.type("B: Points", "7")
    other.tap("Keep the chart")
    editor.tap("Keep the chart")
    assert (points("A"), points("B")) == (5, 7)
